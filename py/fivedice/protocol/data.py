"""Export and import."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Literal, NotRequired, TypedDict

from fivedice.protocol.common import Omittable, Reason, Time, Trusted, Unchecked
from fivedice.protocol.daily import Attempt, NotesRequest
from fivedice.protocol.game import GameFacts, Stored, SummaryPlayer, Who
from fivedice.protocol.history import GameId, GameText, KnownGames, ReplyEntry
from fivedice.protocol.play import RecordRequest
from fivedice.protocol.practice import Puzzle
from fivedice.protocol.rules import RulesSpec

ListName = Literal["houseRules", "puzzles", "replies", "dailies", "setAside"]
"""The stores that a file holds besides the games."""
MergeResult = Literal["new", "updated", "here", "ours", "empty", "refused"]
"""`here` if ours has it all already, `ours` if ours differs and stays, and `empty` if it has no move."""


class HouseRulesRow(RulesSpec):
    changed: NotRequired[Time]
    was: NotRequired[list[str]]
    """Its former names."""
    earlier: NotRequired[list[int]]
    """When its former versions were changed."""


SetAsideRow = TypedDict("SetAsideRow", {"from": NotRequired[str], "at": NotRequired[int], "value": object})
"""Something damaged, as it was found, or a copy that lost to another."""


class PlanExportRequest(TypedDict):
    lengths: list[int]
    """Of the games' records."""


class FilePart(TypedDict):
    """The games that one file holds."""

    start: int
    end: int


class DeviceRows(TypedDict):
    """Each store's rows by key, and the settings."""

    houseRules: Mapping[str, object]
    puzzles: Mapping[str, object]
    replies: Mapping[str, object]
    dailies: Mapping[str, object]
    settings: Mapping[str, object]


class ExportedRows(DeviceRows):
    setAside: list[str]
    """Each as JSON text, since what is damaged may be nested too deeply for a request."""


class ExportJsonRequest(TypedDict):
    now: Time
    games: list[str]
    """Their records."""
    accuracy: Mapping[str, object]
    """What reviews found, by game."""
    rest: ExportedRows | None
    """For the first file."""


class CsvPlayer(SummaryPlayer):
    shown: NotRequired[str]
    """Their name as the screen shows it."""


class WhyNoAccuracy(TypedDict):
    """Each reason, in the reader's language."""

    left: str
    noRolls: str
    notYet: str


class CsvGame(GameFacts):
    """A summary, with what only the page knows: the time zone, and words in the reader's language."""

    players: list[CsvPlayer]
    offset: Annotated[float, "utc_offset"]
    """Minutes from UTC."""
    rulesName: NotRequired[str]


class ExportCsvRequest(TypedDict):
    summaries: Trusted[list[CsvGame]]
    whyNoAccuracy: WhyNoAccuracy | None


class OpenImportRequest(TypedDict):
    """The attachment is the file."""


class Imported(GameId, GameText):
    number: Omittable[int | None]
    """Its place in the file."""


class LeftOut(TypedDict):
    list: ListName
    number: int
    reason: Reason


class ImportLists(TypedDict):
    houseRules: Sequence[Unchecked[HouseRulesRow]]
    puzzles: Sequence[Unchecked[Puzzle]]
    replies: Sequence[Unchecked[ReplyEntry]]
    dailies: Sequence[Unchecked[Attempt]]
    setAside: Sequence[Unchecked[SetAsideRow]]
    settings: Mapping[str, object]


class OpenedImport(ImportLists):
    batches: list[list[Imported]]
    """The games, which `merge_games` checks. All copies of one game are in one batch."""
    leftOut: list[LeftOut]


class MergeGamesRequest(KnownGames):
    games: list[Imported]


Rename = TypedDict("Rename", {"key": str, "from": str, "to": str})


class AboutGame(TypedDict):
    """A game's date and players, as far as they can be read."""

    updated: Time | None
    players: list[Who]


class GameOutcome(TypedDict):
    result: MergeResult
    number: int | None
    """Its place in the file."""
    note: NotRequired[Attempt | None]
    """The daily note that it makes."""
    setAside: NotRequired[Mapping[str, SetAsideRow]]
    """By key."""
    about: NotRequired[AboutGame]
    renames: NotRequired[list[Rename]]
    hasNewMoves: NotRequired[bool]
    reason: NotRequired[Reason]


class MergedGame(GameOutcome):
    game: NotRequired[Stored]


class DeviceData(DeviceRows):
    setAside: list[str]
    """Only the keys."""
    defaults: Mapping[str, object]
    """Of the settings."""


class MergeImportRequest(ImportLists):
    leftOut: list[LeftOut]
    outcomes: list[GameOutcome]
    """From `merge_games`."""
    ours: DeviceData


class RowsToStore(TypedDict, total=False):
    """By key. Null deletes a row."""

    houseRules: Mapping[str, Unchecked[HouseRulesRow | None]]
    puzzles: Mapping[str, Unchecked[Puzzle]]
    replies: Mapping[str, Unchecked[ReplyEntry]]
    dailies: Mapping[str, Attempt]
    setAside: Mapping[str, Unchecked[SetAsideRow | None]]


class ReportedCount(TypedDict):
    what: str
    """Its message is `import.` and this."""
    count: int


class ReportedGame(AboutGame):
    number: int | None
    message: Literal["refused", "updatedWins", "oursWins", "continued"]
    reason: Reason | None
    isTaken: bool


class ImportReport(TypedDict):
    taken: list[ReportedCount]
    alreadyHere: int
    renames: list[Rename]
    games: list[ReportedGame]
    leftOut: list[LeftOut]
    unlisted: int
    """How many more of those two there are."""


class MergedImport(TypedDict):
    rows: RowsToStore
    settings: Mapping[str, object]
    replacedRules: Mapping[str, Unchecked[RulesSpec]]
    """What has become of house rules that a remembered set-up may have, by the name that they had."""
    report: ImportReport


class BringBackRequest(RecordRequest, NotesRequest):
    key: str
    """Under which `record` was set aside."""
    ours: Omittable[str | None]
    """The record that it replaces, if there is one."""
    now: Time


class Rewritten(TypedDict):
    """What to store, all at once."""

    games: list[Stored]
    rows: RowsToStore
