"""Import, and the spreadsheet."""

from collections.abc import Mapping
from typing import Annotated, Literal, NotRequired, TypedDict

from fivedice.protocol.common import Directory, Omittable, Profile, Thing, Time, Trusted
from fivedice.protocol.rules import RulesSpec
from fivedice.protocol.saved import SummaryPlayer
from fivedice.protocol.things import DisputedGame, Outcome

Within = Literal["start", "fields", "games", "after", "end"]


class CsvPlayer(SummaryPlayer):
    shown: NotRequired[str]
    """Their name as the screen shows it."""


class WhyNoAccuracy(TypedDict):
    """Each reason, in the reader's language."""

    left: str
    noRolls: str
    notYet: str


class CsvGame(TypedDict):
    """Part of a summary, with what only the page knows: the time zone, and words in the reader's language."""

    id: str
    updated: Time
    reviewed: bool
    players: list[CsvPlayer]
    ruleSet: int
    offset: Annotated[float, "utc_offset"]
    """Minutes from UTC."""
    rulesName: NotRequired[str]


class ExportCsvRequest(TypedDict):
    """For some of the file's games, since all at once may be too many for a phone."""

    games: Trusted[list[CsvGame]]
    ruleSets: Trusted[list[RulesSpec]]
    """Those of the whole file, which decide its columns."""
    isFirst: bool
    whyNoAccuracy: WhyNoAccuracy | None


class PlaceInFile(TypedDict):
    offset: int
    """In bytes."""
    encoding: str
    within: Within
    games: int
    """How many lie before it."""
    alone: Mapping[str, int]
    """How many of those were played alone under each name."""


class AboutFile(TypedDict):
    owner: str
    notedDays: list[str] | None
    """For a file that may lack its daily games' notes, the dates and rules that it has one for."""


class ReadFileRequest(TypedDict):
    place: PlaceInFile | None
    isLast: bool
    """Whether the attachment reaches to the file's end."""
    file: AboutFile | None
    """Given the second time through."""


class FilePiece(TypedDict):
    place: PlaceInFile
    fields: Mapping[str, str]
    """As JSON."""
    things: list[Thing]


class OpenImportRequest(TypedDict):
    fields: Mapping[str, str]
    alone: Mapping[str, int] | None


class OpenedImport(TypedDict):
    things: list[Thing]
    file: AboutFile
    settings: Mapping[str, object]
    accuracy: Mapping[str, object]
    """By game."""


class AboutDevice(TypedDict):
    """What one device tells another besides its things."""

    owner: str
    settings: Mapping[str, object]


class FinishImportRequest(TypedDict):
    outcomes: list[Outcome]
    theirs: AboutDevice
    ours: AboutDevice
    defaults: Mapping[str, object]
    """Of the settings."""
    people: Directory
    hadGames: bool


class ReportedCount(TypedDict):
    what: str
    """Its message is `import.` and this."""
    count: int


class ImportCounts(TypedDict):
    taken: list[ReportedCount]
    alreadyHere: int
    offered: list[Thing]
    """What the other side still uses, but was deleted here."""
    disputed: list[DisputedGame]
    leftOut: list[Outcome]
    unlisted: int
    """How many more of those two there are."""


class ImportReport(ImportCounts):
    otherOwner: Profile | None
    """Who may be this device's owner too."""
    mayBeOurs: bool
    """Whether games came from an owner with no name, who may be this device's."""
    tookSettings: bool
    """Only the page knows whether they made a difference."""


class FinishedImport(TypedDict):
    report: ImportReport
    settings: Mapping[str, object]
    owner: str | None
    """Who is to own this device."""


class NamedSeat(TypedDict):
    key: str
    name: str
    started: Time


class AnsweredChallenge(TypedDict):
    code: str
    started: Time


class UpgradeRowsRequest(TypedDict):
    stored: Mapping[str, str]
    players: list[NamedSeat]
    """One for each key and spelling in the games."""
    alone: Mapping[str, int] | None
    """How many games were played alone under each name."""
    challenges: Omittable[list[AnsweredChallenge]]
    settings: object


class UpgradedRows(TypedDict):
    things: list[Thing]
    owner: str
    setups: Mapping[str, object]
