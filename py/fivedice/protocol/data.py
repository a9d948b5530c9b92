"""Export and import."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Literal, NotRequired, TypedDict

from fivedice.protocol.common import Omittable, Reason, Time, Trusted, Unchecked
from fivedice.protocol.daily import Attempt, NotesRequest
from fivedice.protocol.friends import ReplyEntry
from fivedice.protocol.game import GameFacts, Stored, SummaryPlayer, Who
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


class ExportJsonRequest(TypedDict):
    now: Time
    games: list[str]
    """Their records."""
    others: Mapping[str, object]
    """The file's other keys."""
    setAside: Omittable[list[str]]
    """Each as JSON text."""


class CsvPlayer(SummaryPlayer):
    shown: NotRequired[str]
    """Their name as the screen shows it."""
    noAccuracy: NotRequired[str]
    """Why they have none."""


class CsvGame(GameFacts):
    """A summary, with what only the page knows: the time zone, and words in the reader's language."""

    players: list[CsvPlayer]
    offset: Annotated[float, "utc_offset"]
    """Minutes from UTC."""
    rulesName: NotRequired[str]


class ExportCsvRequest(TypedDict):
    summaries: Trusted[list[CsvGame]]


class OpenImportRequest(TypedDict):
    """The attachment is the file."""


class GameText(TypedDict):
    text: str
    accuracy: object
    """What a review found for each seat, if anything."""


class Imported(GameText):
    id: str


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
    games: list[Imported]
    """Not yet checked: they are many, so `merge_games` takes them in batches."""
    leftOut: list[LeftOut]


class MergeGamesRequest(TypedDict):
    games: list[Imported]
    known: Mapping[str, GameText | None]
    """Our own copies, by id."""


Rename = TypedDict("Rename", {"key": str, "from": str, "to": str})


class AboutGame(TypedDict):
    """A game's date and players, as far as they can be read."""

    updated: Time | None
    players: list[Who]


class MergedGame(TypedDict):
    result: MergeResult
    game: NotRequired[Stored]
    note: NotRequired[Attempt | None]
    """The daily note that it makes."""
    aside: NotRequired[Mapping[str, SetAsideRow]]
    """What to set aside, by key."""
    about: NotRequired[AboutGame]
    renames: NotRequired[list[Rename]]
    hasNewMoves: NotRequired[bool]
    reason: NotRequired[Reason]


class DeviceData(TypedDict):
    """Each store's rows by key, the settings, and their defaults."""

    houseRules: Mapping[str, object]
    puzzles: Mapping[str, object]
    replies: Mapping[str, object]
    dailies: Mapping[str, object]
    setAside: Mapping[str, object]
    settings: Mapping[str, object]
    defaults: Mapping[str, object]


class MergeImportRequest(ImportLists):
    attempts: list[Unchecked[Attempt]]
    """The notes that `merge_games` gave."""
    ours: DeviceData


class RowsToStore(TypedDict):
    houseRules: Mapping[str, Unchecked[HouseRulesRow | None]]
    """Null for a name that has been given up."""
    puzzles: Mapping[str, Unchecked[Puzzle]]
    replies: Mapping[str, Unchecked[ReplyEntry]]
    dailies: Mapping[str, Attempt]
    setAside: Mapping[str, Unchecked[SetAsideRow]]


class MergedImport(TypedDict):
    stores: RowsToStore
    counts: Mapping[str, int]
    """How many were taken, for the report."""
    settings: Mapping[str, object]
    leftOut: list[LeftOut]


class BringBackRequest(RecordRequest, NotesRequest):
    ours: Omittable[str | None]
    """The record that it replaces, if there is one."""
    now: Time


class BroughtBack(TypedDict):
    game: Stored
    aside: Mapping[str, SetAsideRow]
    notes: Mapping[str, Attempt]
