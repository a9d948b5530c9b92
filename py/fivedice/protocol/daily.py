"""The daily game, and which games on seeded dice count."""

from collections.abc import Mapping
from typing import Literal, TypedDict

from fivedice.protocol.common import Directory, IsoDate, Omittable, Time, Unchecked
from fivedice.protocol.play import RecordRequest
from fivedice.protocol.players import Person
from fivedice.protocol.saved import GameState, Saved

DayState = Literal["unplayed", "open", "given_up", "finished", "missed"]
Grade = Literal["best", "close", "costly"]


class Attempt(TypedDict):
    """The note of a game that was begun as someone's attempt at a day's dice. See history/attempts.py."""

    date: IsoDate
    rules: str
    id: str
    started: Time
    total: int | None
    ended: Time | None
    person: str
    stamp: Time
    """When it was given to that person."""


class NotesRequest(TypedDict):
    noted: list[Unchecked[Attempt]]
    """The device's daily notes."""
    people: Directory


class ResultsRequest(NotesRequest):
    """All that a device has seen of the daily game."""

    person: str
    replies: list[object]
    challenges: list[object]
    """The `code` and `board` of those that a finished daily game answered."""


class DailyRequest(ResultsRequest):
    rules: str
    orInPlay: Omittable[bool | None]
    """Whether to give other rules, if today's game is being played under those and not under these."""
    today: IsoDate
    date: str | None
    """Another day, which is given if someone has played it."""
    unfinished: list[str]
    """The ids of the device's unfinished games."""
    monthsTurned: Omittable[int | None]
    """How far the calendar has been turned on from the day's own month, or back."""
    firstWeekday: Omittable[int | None]
    """Of the calendar's weeks: 1 for Monday, up to 7 for Sunday, which is the default."""


class DayScore(TypedDict):
    rules: str
    """Those asked for, or else the first that were begun that day."""
    total: int


class CalendarDay(TypedDict):
    date: IsoDate
    score: DayScore | None


class CalendarMonth(TypedDict):
    first: IsoDate
    turned: int
    """`monthsTurned`, within the months that there are."""
    hasPrevious: bool
    hasNext: bool
    weeks: list[list[CalendarDay | None]]
    """Each from Sunday, with null for another month's days."""
    hasOtherRules: bool


class RankedPlayer(Person):
    total: int
    place: int


class DayRow(RankedPlayer):
    game: str | None
    """Its id, if it was played here."""
    removable: list[str]
    """The keys of its rows among the replies, if deleting them would remove it."""


class Day(TypedDict):
    rules: str
    today: IsoDate
    date: IsoDate
    state: DayState
    stateToday: DayState
    attempt: Attempt | None
    table: list[DayRow]
    """Everyone whose result has been seen, best first."""
    streak: int
    waiting: list[Attempt]
    """Other attempts that are unfinished."""
    calendar: CalendarMonth


class Grid(TypedDict):
    """How well each round was played. See history/grid.py."""

    rows: list[list[Grade]]
    text: str


class DailyPerfectRequest(TypedDict):
    rules: str
    date: IsoDate


class KnownPlayer(TypedDict):
    key: str
    name: str
    boxes: list[int | None]


class KnownGame(TypedDict):
    """As much of a summary as tells whether its dice are known."""

    id: str
    started: Time
    state: GameState
    again: Omittable[bool]
    challenge: Omittable[str | None]
    players: list[KnownPlayer]


class SameDiceRequest(NotesRequest):
    """What the device has stored for the dice in question."""

    games: list[KnownGame]
    replies: list[object]


class KnownDiceRequest(SameDiceRequest):
    challenge: str
    person: str
    today: IsoDate


class Acquaintance(TypedDict):
    """How well a device knows some dice."""

    spoils: bool
    """Whether seeing a friend's game would give them away."""
    finished: str | None
    """The id of a finished game on them."""
    underWay: str | None
    again: bool


class KnownDice(TypedDict):
    """What the invitation to a challenge says and offers. The words are the messages `challenge.*`."""

    spoils: bool
    """This and the next two are as in `Acquaintance`."""
    finished: str | None
    underWay: str | None
    earlier: Literal["halfPlayed", "yours", "played"] | None
    """What to say of those games."""
    mayAnswer: bool
    """Whether the `finished` game can be sent as the reply."""
    warning: Literal["isDaily", "isRepeat", "isSecondTry"] | None
    """How a new game would count."""
    daily: IsoDate | None
    """The date whose daily attempt it would be, or repeat."""


class CountAttemptRequest(SameDiceRequest, RecordRequest):
    today: IsoDate | None


class CountedAttempt(TypedDict):
    game: Saved
    """Marked if it is a second try, and no daily game if its day passed before its first roll."""
    notes: Mapping[str, Attempt]
    """To store along with it."""
