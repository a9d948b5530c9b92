"""A game as the page draws and stores it."""

from collections.abc import Mapping, Sequence
from typing import Literal, NotRequired, TypedDict

from fivedice.protocol.common import Dice, IsoDate, Level, Time
from fivedice.protocol.rules import Rules, RulesSpec

Action = Literal[
    "roll",
    "enter_roll",
    "hold",
    "score",
    "enter",
    "computer",
    "drop_computer",
    "coach",
    "correct",
    "undo",
    "redo",
    "turn_to",
    "skip",
    "join",
    "come_back",
    "rename_seat",
    "leave",
    "challenge_link",
]
"""Each is an operation's name, but for `hold`, which only prepares a roll, and `correct`, which is an `enter`."""
MeterBar = Literal["no_coach", "host", "alone", "shared_dice"]
GameState = Literal["new", "open", "over"]


class Seat(TypedDict):
    name: str
    computer: Level | None
    number: NotRequired[int | None]
    """Of an unnamed person, if it isn't their seat's."""
    twin: NotRequired[bool]
    """A computer with another just like it at the table."""


class Who(Seat):
    """All that it takes to name a player."""

    seat: int
    role: NotRequired[str]
    """What to call someone who gave no name, if not "Player 2"."""
    left: NotRequired[bool]
    """A summary of version 1 has neither this nor the next two."""
    standIn: NotRequired[Level | None]
    """The computer that plays on with their sheet."""
    cutShort: NotRequired[bool]
    """They left with boxes open, so the total is not their result."""


class Person(Who):
    key: str
    """What ties their games together."""


class Sheet(TypedDict):
    filled: Mapping[str, int]
    upper: int
    toBonus: int
    bonus: int
    bonusState: Literal["open", "earned", "missed"]
    extra: int
    total: int


class PlayerMarks(TypedDict, total=False):
    helped: bool
    again: bool
    place: int


class Player(Person, Sheet, PlayerMarks):
    pass


class Offer(TypedDict):
    points: int
    extra: int
    bonus: int
    joker: bool


Offers = Mapping[str, Offer]


class WritablePoints(TypedDict):
    points: list[int]
    fiveAlike: list[int]
    """Those that five alike can make."""


Writable = Mapping[str, WritablePoints]
"""For each open box, the points that can be typed into it on the score pad."""


class Entry(TypedDict):
    """A finished turn."""

    seat: int
    box: str
    points: int
    bonus: int
    extra: int
    dice: Dice | None
    fiveAlike: bool
    firstRoll: bool
    standIn: NotRequired[Level | None]
    """The computer that made it for someone who had left."""


class Rival(Player):
    """A challenger, after as many rounds as the player has finished."""

    last: Entry | None
    places: Sequence[int]
    """The player's, then the challenger's."""


class Meter(TypedDict):
    bar: MeterBar | None
    """Why the game has no meter."""
    toMark: list[int]
    """The seats to mark as helped before it is shown."""


class Lesson(TypedDict):
    """See game/lesson.py."""

    step: int
    turn: int
    turns: int
    say: str
    hold: Sequence[int] | None
    box: str | None
    done: bool


class GameView(TypedDict):
    id: str
    rules: Rules
    players: list[Player]
    seat: int
    round: int
    over: bool
    wonHere: bool
    actions: list[Action]
    """What this device may do now."""
    undoesCorrection: bool
    undoesRename: bool
    undoesLeaving: bool
    skipped: int | None
    """The seat that has just been skipped."""
    due: int
    """Whose turn it is by the order of play. On the score pad, `seat` may be someone else's for one entry."""
    turnsDue: int
    """How many turns they play in a row: more than one if they are catching up."""
    mayTurnTo: list[int]
    """The seats that `turn_to` is open for."""
    mayLeave: list[int]
    """The seats that `leave` is open for."""
    eventCount: int
    moves: str
    """Differs whenever the moves or the player to move do, and not for a new name."""
    mostHeld: int
    localSeats: list[int]
    seededSeat: int | None
    """The person whose dice a seed gives."""
    realDice: bool
    daily: IsoDate | None
    again: bool
    """Whether the dice were known beforehand; a daily game is then a repeat."""
    coachAllowed: bool
    meter: Meter
    championChooses: bool
    hasChampion: bool
    mayCoachForWin: bool
    dice: Dice | None
    held: Sequence[int]
    rollsLeft: int
    offers: Offers
    called: str | None
    """The box of the rare combination to call out."""
    turnCount: int
    last: Entry | None
    computersLast: list[Entry]
    """The computers' entries since the last person's."""
    rival: Rival | None
    turns: list[Entry]
    """Empty but on the score pad."""
    writable: Writable
    """Empty but on the score pad."""
    asksFirstRoll: NotRequired[bool]
    """Whether it matters that entered dice were a turn's first."""
    latecomer: NotRequired[Who]
    """Who would join next, if they gave no name."""
    lesson: NotRequired[Lesson]


class SummaryPlayer(Person):
    total: int
    place: int
    bonus: bool
    helped: bool
    accuracy: float | None
    boxes: list[int | None]


class GameFacts(TypedDict):
    """A summary but for its players. Version 1 has no `version`, `challenge` or `again`."""

    version: NotRequired[int]
    challenge: NotRequired[str | None]
    again: NotRequired[bool]
    id: str
    started: Time
    updated: Time
    state: GameState
    round: int
    rounds: int
    rules: RulesSpec
    fingerprint: str
    realDice: bool
    daily: IsoDate | None
    board: str | None
    """The same for all games on the same dice under the same rules."""
    reviewed: bool


class Summary(GameFacts):
    """What lists and statistics need of a game, so that neither has to replay it."""

    players: list[SummaryPlayer]


class TrailPlayer(Seat):
    seat: int
    helped: bool


class TrailStep(TypedDict):
    """See game/undo.py."""

    kept: int
    events: list[str]
    players: NotRequired[list[TrailPlayer]]


class Trail(TypedDict):
    """The score pad's steps for undo and redo. The page stores them, and hands them back with its next move."""

    past: list[TrailStep]
    undone: list[TrailStep]


class Stored(TypedDict):
    record: str
    summary: Summary


class Saved(Stored):
    view: GameView
    trail: Trail
