"""The page's database. docs/formats.md gives each store's keys. Any row may turn out to be damaged."""

from typing import NotRequired, TypedDict

from fivedice.protocol.common import Time
from fivedice.protocol.daily import Attempt
from fivedice.protocol.game import GameView
from fivedice.protocol.history import ReplyEntry
from fivedice.protocol.house_rules import HouseRulesRow
from fivedice.protocol.live import Opened
from fivedice.protocol.practice import Puzzle
from fivedice.protocol.saved import Summary, Trail
from fivedice.protocol.things import BinRow

SetAsideRow = TypedDict("SetAsideRow", {"from": NotRequired[str], "at": NotRequired[int], "value": object})
"""Something damaged, as it was found, or a copy of a game that couldn't be saved."""


class GameRow(TypedDict):
    record: str
    view: NotRequired[GameView]
    """While the game is unfinished, to draw before Python has started."""
    release: NotRequired[str]
    """The version that made `view`; another's may have another shape."""
    trail: NotRequired[Trail]


class CachedTable(TypedDict):
    """A solved table's line in the list of those that are stored."""

    key: str
    bytes: int


class Heir(TypedDict):
    key: str
    """The private key that a private link carries."""
    of: str
    """The game and the key whose seat it gives."""


class LiveRow(Opened):
    key: str
    """The public key in use."""
    keys: list[str]
    """The private keys of all that this device has signed with."""
    heir: NotRequired[Heir]
    games: NotRequired[list[str]]
    """The ids of those that it has given to the history."""
    forgotten: NotRequired[bool]
    """It is kept, unlisted, only until the others have heard that its player has left."""
    unsent: bool
    updated: Time


class Stores(TypedDict):
    """The row of each store."""

    games: GameRow
    unfinished: Summary
    finished: Summary
    houseRules: HouseRulesRow
    people: object
    bin: BinRow
    liveTables: LiveRow
    tables: bytes | list[CachedTable]
    device: object
    puzzles: Puzzle
    replies: ReplyEntry
    dailies: Attempt
    setAside: SetAsideRow
