"""What is made of all the stored games: statistics, milestones and evenings."""

from collections.abc import Mapping
from typing import Literal, NotRequired, TypedDict

from fivedice.protocol.common import Directory, IsoDate, Time, Trusted, Unchecked
from fivedice.protocol.daily import NotesRequest
from fivedice.protocol.game import Phrase
from fivedice.protocol.play import RecordRequest
from fivedice.protocol.players import Person
from fivedice.protocol.rank import RecentPlay, Rung
from fivedice.protocol.rules import Rules, RulesSpec
from fivedice.protocol.saved import GameState, Summary

SeatColumn = Literal[
    "seat", "total", "place", "bonus", "helped", "cutShort", "elsewhere", "headStart", "hints", "excused"
]
"""The fields of a summary's player that are packed as they are, in this order."""
BoardRole = Literal["challenger", "friend", "own"]


class PlayedRules(TypedDict):
    fingerprint: str
    rules: Unchecked[RulesSpec]


class StoredHistory(NotesRequest):
    """Every stored game's summary, in columns. A game's number is its index in them; the one played last comes last."""

    ids: Trusted[list[str]]
    started: Trusted[list[Time]]
    states: Trusted[list[GameState]]
    dailies: Trusted[list[IsoDate | None]]
    boards: Trusted[list[str | None]]
    challenges: Trusted[list[str | None]]
    again: Trusted[list[bool | None]]
    reviewed: Trusted[list[bool]]
    rules: Trusted[list[int]]
    """Indexes into `ruleSets`."""
    ruleSets: Trusted[list[PlayedRules]]
    """One for each fingerprint, id and name."""
    players: Trusted[list[Person]]
    """One for each key and spelling."""
    mostBoxes: int


class HistoryRequest(TypedDict):
    """The attachment has a row for each seat of each game: see history/ledger.py."""

    history: StoredHistory


class SeenResult(TypedDict):
    """What a daily result's code holds, without its moves. See links/chains.py."""

    name: str
    total: int
    tag: int
    sender: str
    renamed: Time


class ReplyEntry(TypedDict):
    """A friend's reply, or their daily `result`, as it is stored."""

    code: str
    board: str
    opened: int
    result: NotRequired[SeenResult]


class BoardsRequest(HistoryRequest):
    replies: list[Unchecked[ReplyEntry]]


class Board(TypedDict):
    """What the leaderboard of some dice is made from."""

    board: str
    codes: list[str]
    """Of the replies, oldest first."""
    games: list[str]
    """The ids of this device's finished games on those dice."""
    opened: int
    """When the latest reply was opened, or 0."""


class Meeting(TypedDict):
    """Someone else's game, on the same dice as one of this device's."""

    id: str
    """Of this device's game."""
    ourKey: str
    ourTotal: int
    key: str
    name: str
    role: BoardRole
    total: int
    helped: bool


class StatisticsRequest(BoardsRequest):
    fingerprint: str | None
    """Of the rule set that is wanted. Otherwise it is the one played last."""
    withHelp: bool
    player: str | None
    """The key of the one whose details are wanted."""
    meetings: Mapping[str, list[Meeting]]
    """From the leaderboards that have been read so far, by board."""


class PlayerStatistics(Person):
    games: int
    contests: int
    wins: int
    mean: float
    best: int


class HeadToHead(Person):
    ahead: int
    level: int
    behind: int


class PlayerDetails(TypedDict):
    player: Person
    boxMeans: list[float]
    bonusMean: float
    gamesPerPoint: int
    numbers: list[int]
    """Of the last game in each point of the charts."""
    totals: list[float]
    firstGame: int
    """This and `lastGame` are numbers in the history."""
    lastGame: int
    versus: list[HeadToHead]


class RulesOption(TypedDict):
    fingerprint: str
    rules: Unchecked[RulesSpec]


class Statistics(TypedDict):
    """For the finished games of one rule set."""

    options: list[RulesOption]
    fingerprint: str
    rules: Rules
    players: list[PlayerStatistics]
    details: PlayerDetails | None
    person: Person
    """Whose progress it is."""
    everyone: list[Person]
    """Those who have finished a game, under any rules."""
    recent: RecentPlay
    ladder: list[Rung]
    handicapped: int
    """How many scores are left out, for a head start or hints of their own."""
    unread: list[Board]
    """The leaderboards that may add to `meetings`."""


class MilestonesRequest(HistoryRequest):
    person: str
    today: IsoDate


class EarnedInRequest(HistoryRequest):
    game: str
    """Its id."""
    today: IsoDate


class MilestoneProgress(TypedDict):
    reached: int
    goal: int


class Milestone(TypedDict):
    id: str
    game: int | None
    """The number of the game that earned it."""
    progress: MilestoneProgress | None


class Earned(TypedDict):
    seat: int
    previousBest: int | None
    """Null unless the game beat it."""
    milestones: list[str]


class EveningsRequest(TypedDict):
    games: Trusted[list[Summary]]
    people: Directory
    now: Time


class EveningStanding(Person):
    wins: int
    points: int
    place: int


class EveningStandings(TypedDict):
    games: list[str]
    """Their ids, oldest first."""
    keys: list[list[str]]
    """For each of the `games`, who had each seat."""
    played: int
    """More than the `games`, at a live table whose first ones this device didn't see."""
    planned: int
    """0 for no set number."""
    hasChampion: bool
    """If so, it is whoever has the first place."""
    says: list[Phrase]
    """Who leads, or is champion. Its seats are indexes into `standings`."""
    standings: list[EveningStanding]
    """Best first."""


class Evening(EveningStandings):
    """Games in a row by the same people."""

    mayEnd: bool
    mayResume: bool
    """Whether it can go on, though they have ended it."""
    followedBy: str | None
    """The game to mark as a beginning before one of these is deleted, or it would take that one's place."""


class MarkEveningRequest(RecordRequest):
    mark: Literal["ends", "resumes", "begins"]


class UpgradeSummariesRequest(TypedDict):
    summaries: Trusted[list[Summary]]
    records: list[str]
    """One for each summary."""
