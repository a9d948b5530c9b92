"""What the page needs before Python has started. The build writes it into release.js."""

from collections.abc import Mapping, Sequence
from typing import TypedDict

from fivedice.protocol.common import Face, Level, Partial
from fivedice.protocol.game import GameView
from fivedice.protocol.history import SeatColumn
from fivedice.protocol.players import Player
from fivedice.protocol.rules_page import ComparedRow, Example


class Topics(TypedDict):
    lists: str
    gone: str


class LiveCatalog(TypedDict):
    """See live/limits.py."""

    greetings: Sequence[str]
    topics: Topics
    maxMessageBytes: int
    maxWaiting: int
    burst: int
    perSecond: int


class DatabaseCatalog(TypedDict):
    version: int
    stores: Sequence[str]


class ExportCatalog(TypedDict):
    """See formats/archive.py."""

    head: Mapping[str, object]
    lists: Sequence[str]
    fullAtBytes: int
    maxItems: int
    maxMegabytes: int
    gamesWorthIt: int


class SetupChoices(TypedDict):
    """What the set-up offers for some players."""

    sharedDice: bool
    meter: bool
    meterOnSharedDice: bool
    """In place of `meter`, if shared dice are asked for."""


class Seating(TypedDict):
    """What differs from an opening, whatever its rules, when more people play."""

    view: Partial[GameView]
    players: list[Partial[Player]]


class WellKnown(TypedDict):
    """See rules/well_known.py."""

    pictures: Mapping[str, list[Example]]
    """What sets each apart, by its id."""
    likely: Mapping[str, Sequence[str]]
    """Ids, by a language tag in lower case."""


class Catalog(TypedDict):
    openings: Mapping[str, GameView]
    """For each built-in rule set, the game before its first roll, for one unnamed person."""
    seatings: list[Seating]
    """By the number of players less one."""
    setupChoices: list[list[SetupChoices]]
    """By the number of players less one, and then by the number of computers among them."""
    switches: Sequence[str]
    presetsCompared: list[ComparedRow]
    wellKnown: WellKnown
    seatColumns: Sequence[SeatColumn]
    levels: Sequence[Level]
    headStarts: Sequence[int]
    eveningLengths: Sequence[int]
    greetings: Sequence[str]
    maxPlayers: int
    maxPadPlayers: int
    faces: Sequence[Face]
    colours: int
    database: DatabaseCatalog
    kinds: Mapping[str, Sequence[str]]
    """The stores of each kind of thing."""
    daysInTheBin: int
    export: ExportCatalog
    droppedFromNames: str
    unnamedOwner: str
    """The key of a lone player who gave no name."""
    dailyPrefix: str
    summaryVersion: int
    live: LiveCatalog
