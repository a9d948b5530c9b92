"""What is made of all the stored games: statistics and milestones, and renaming a person in them."""

from collections.abc import Mapping
from typing import Literal, TypedDict

from fivedice.protocol.common import IsoDate, Omittable, Time, Trusted, Unchecked
from fivedice.protocol.game import Person, Stored, Summary
from fivedice.protocol.play import RulesRequest
from fivedice.protocol.rules import Rules, RulesSpec

BoardRole = Literal["challenger", "friend", "own"]


class RivalResult(TypedDict):
    """A game that was played elsewhere, on the same dice as one of this device's."""

    key: str
    name: str
    role: BoardRole
    total: int
    helped: bool


class NumberedMeeting(RivalResult):
    game: int
    """The number of this device's game among those that are packed, or -1."""


class StatisticsRequest(RulesRequest):
    """The attachment has the rows of `Results` in history/stats.py."""

    people: Trusted[list[Person]]
    withHelp: bool
    player: str | None
    """The key of the one whose details are wanted."""
    meetings: list[NumberedMeeting]


class PlayerStatistics(Person):
    games: int
    contests: int
    wins: int
    mean: float
    best: int
    bonusRate: float
    accuracy: float | None


class HeadToHead(Person):
    ahead: int
    level: int
    behind: int


class PlayerDetails(TypedDict):
    boxMeans: list[float]
    gamesPerPoint: int
    numbers: list[int]
    """Of the last game in each point of the charts."""
    totals: list[float]
    accuracies: list[float | None]
    firstGame: int
    """This and `lastGame` are indexes into the games that were sent."""
    lastGame: int
    versus: list[HeadToHead]


class Statistics(TypedDict):
    rules: Rules
    players: list[PlayerStatistics]
    chosen: str | None
    details: PlayerDetails | None


class NumberedRecord(TypedDict):
    game: int
    record: Omittable[Unchecked[str]]


class MilestonesRequest(TypedDict):
    """The attachment has the rows of `Ledger` in history/ledger.py."""

    columns: list[str]
    people: list[str]
    ruleSets: list[Unchecked[RulesSpec]]
    records: list[NumberedRecord]
    today: IsoDate
    bestsOf: Omittable[int | None]
    """The game whose personal bests are wanted too."""


class MilestoneProgress(TypedDict):
    reached: int
    goal: int


class Milestone(TypedDict):
    id: str
    game: int | None
    """The number of the game that earned it, counting from the oldest."""
    seats: list[int]
    progress: MilestoneProgress | None


class PersonalBest(TypedDict):
    seat: int
    previous: int


class Milestones(TypedDict):
    milestones: list[Milestone]
    bests: list[PersonalBest]
    wanted: list[int]
    """Games whose records may change this answer. While there are any, ask again with those `records` added."""


class UpgradeSummariesRequest(TypedDict):
    summaries: Trusted[list[Summary]]
    records: list[str]
    """One for each summary."""


class RenameRequest(TypedDict):
    key: str
    name: str
    records: Omittable[list[str]]
    summaries: Omittable[Trusted[list[Summary]]]
    """Of the `records`, for what their reviews found."""
    now: Omittable[Time | None]
    settings: Omittable[object]
    soloOnly: Omittable[bool]
    """Leaves alone the remembered set-ups that seat several people."""


class Renamed(TypedDict):
    games: list[Stored]
    key: str
    """The person's new key."""
    settings: Mapping[str, object]
