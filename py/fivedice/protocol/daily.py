"""The daily game, and which games on seeded dice count."""

from collections.abc import Mapping
from typing import Literal, TypedDict

from fivedice.protocol.common import IsoDate, Omittable, Time, Unchecked
from fivedice.protocol.game import GameState, Saved
from fivedice.protocol.play import RecordRequest

DayState = Literal["unplayed", "open", "given_up", "finished"]
Grade = Literal["best", "close", "costly"]


class Attempt(TypedDict):
    """The note of a day's first attempt under one preset."""

    date: IsoDate
    rules: str
    id: str
    started: Time
    total: int | None


class NotesRequest(TypedDict):
    noted: Mapping[str, Unchecked[Attempt]]
    """The device's daily notes, by key."""


class DailyRequest(NotesRequest):
    rules: str
    today: IsoDate
    date: str | None
    """Another day, which is given if it has been played."""
    unfinished: list[str]
    """The ids of the device's unfinished games."""


class DayScore(TypedDict):
    rules: str
    total: int


class Day(TypedDict):
    date: IsoDate
    state: DayState
    attempt: Attempt | None
    streak: int
    waiting: list[Attempt]
    """Other attempts that are unfinished."""
    calendar: Mapping[str, DayScore]
    """By date, every day that has a score: under the rules asked for, or else under others."""


class Grid(TypedDict):
    """How well each round was played. See history/grid.py."""

    rows: list[list[Grade]]
    text: str


class DailyPerfectRequest(TypedDict):
    rules: str
    date: IsoDate


class KnownPlayer(TypedDict):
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
    today: IsoDate


class Acquaintance(TypedDict):
    """How well a device knows some dice."""

    spoils: bool
    """Whether seeing a friend's game would give them away."""
    finished: str | None
    """The id of a finished game on them."""
    underWay: str | None
    again: bool


class KnownDice(Acquaintance):
    isOwn: bool
    """Whether the challenge was made of one of this device's games."""
    daily: IsoDate | None
    """The date whose daily attempt it would be, or repeat."""


class CountAttemptRequest(SameDiceRequest, RecordRequest):
    pass


class CountedAttempt(TypedDict):
    game: Saved
    """Marked if it is a second try."""
    notes: Mapping[str, Attempt]
    """To store along with it."""


class DailyGame(TypedDict):
    id: str
    daily: IsoDate
    rules: str
    again: Omittable[bool]


class RepeatsRequest(NotesRequest):
    games: list[DailyGame]
