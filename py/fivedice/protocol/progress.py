"""A person's rank, and their leaks."""

from typing import Literal, TypedDict

from fivedice.protocol.advice import Move, Position
from fivedice.protocol.common import Unchecked
from fivedice.protocol.habits import Habit, Theme
from fivedice.protocol.history import HistoryRequest
from fivedice.protocol.play import RecordRequest
from fivedice.protocol.rank import Rank
from fivedice.protocol.rules import Rules, RulesSpec

Trend = Literal["shrinking", "growing", "steady"]


class RecentPlayRequest(HistoryRequest):
    person: str


class RankChangesRequest(HistoryRequest):
    game: str
    """Its id."""


class RankChange(TypedDict):
    """What one game did for one of those who played it on this device."""

    seat: int
    accuracy: float | None
    """That game's."""
    says: Literal["pending", "helped", "noRolls", "knownDice", "noChoices", "guest", "first", "up", "down", "same"]
    """The first six are why it doesn't count, or not yet."""
    rank: Rank | None
    gained: float
    """In the rank's accuracy."""
    waitsFor: list[int]
    """The numbers of earlier games whose reviews may change this."""


class RatedGame(TypedDict):
    """A `RatedSeat`, with what its game's summary has."""

    id: str
    weight: float
    fingerprint: str
    rules: Unchecked[RulesSpec]
    leaks: Unchecked[str | None]


class LeaksRequest(TypedDict):
    games: list[RatedGame]
    """Newest first."""


class Slip(TypedDict):
    """Where a mistake is in a game."""

    game: str
    turn: int
    rerolls: int


class Leak(TypedDict):
    theme: Theme
    points: float
    """Per game."""
    bars: list[float]
    """Its points per game in each run of games, oldest first. Empty while there are too few."""
    trend: Trend | None


class BiggestLeak(TypedDict):
    theme: Theme
    habit: Habit
    points: float
    example: Slip


class Leaks(TypedDict):
    games: int
    """How many they come from."""
    loss: float
    """The sum of the `leaks`."""
    leaks: list[Leak]
    """Costliest first."""
    biggest: BiggestLeak | None
    lacking: list[int]
    """Indexes of the games that must be reviewed again to be part of this."""


class SlipRequest(RecordRequest):
    turn: int
    rerolls: int


class SlipView(TypedDict):
    rules: Rules
    position: Position
    round: int
    made: Move
    best: Move
    cost: float


class PerfectMeans(TypedDict):
    boxes: list[float]
    bonus: float
