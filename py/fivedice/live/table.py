"""What one device knows of a live table, and how it takes in a list."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import combinations

from fivedice.game.evening import Result
from fivedice.game.people import Sender
from fivedice.live.limits import MAX_LISTS, MAX_STRANGERS
from fivedice.live.lists import SeatList, key_id
from fivedice.live.lobby import Lobby, find_lobby
from fivedice.live.merging import Line, merge
from fivedice.live.seats import Seat

_VERSIONS_KEPT = 2
"""Of a rewritten list: the one that counts, and another as proof."""


@dataclass(frozen=True)
class Delivery:
    """How far this device's newest list is known to have come."""

    mark: str = ""
    stored: bool = False
    """Whether a broker has given it back from its store. An echo proves nothing."""
    shared: bool = False
    """Whether the player has passed on a link with it."""
    heard_by: tuple[str, ...] = ()


@dataclass(frozen=True)
class Earlier:
    """What a table was before it went on to its present game."""

    hosts: tuple[tuple[str, str], ...]
    ended: tuple[str, int]
    opened: int


@dataclass(frozen=True)
class LiveTable:
    key: str
    """This device's public key."""
    secret: str
    """The far end of its hash chain for this game."""
    hosts: tuple[tuple[str, str], ...]
    """The key id and name of each who may host this game, in order of precedence. With none, anybody may."""
    game: int = 1
    lists: tuple[SeatList, ...] = ()
    told: int = 0
    """How many moves that were set aside the player has been told of."""
    ended: tuple[str, int] = ("", 0)
    """The last state in which the game was over, and when this device first saw it."""
    opened: int = 0
    """When this device came to this game, by its own clock."""
    sender: Sender | None = None
    """The person who sits here."""
    since: tuple[str, int] = ("", 0)
    """The game's state, and when this device first saw it."""
    delivery: Delivery = field(default_factory=Delivery)
    earlier: Earlier | None = None
    results: tuple[Result, ...] = ()
    """Those of the evening, up to the game before."""

    @cached_property
    def me(self) -> str:
        return key_id(self.key)

    def of_game(self, game: int) -> tuple[SeatList, ...]:
        return tuple(held for held in self.lists if held.game == game)

    @cached_property
    def current(self) -> tuple[SeatList, ...]:
        return self.of_game(self.game)

    @cached_property
    def host_keys(self) -> tuple[str, ...]:
        return tuple(key for key, _ in self.hosts) or tuple(held.author for held in self.current if held.opens_lobby)

    @cached_property
    def line(self) -> Line | None:
        return merge(self.current, self.host_keys)

    @cached_property
    def lobby(self) -> Lobby | None:
        return None if self.line else find_lobby(self.current, self.host_keys)

    @cached_property
    def previous(self) -> "LiveTable | None":
        """The game before, whose true end may yet arrive, and which others may still need."""
        if not (was := self.earlier):
            return None
        table = LiveTable(self.key, self.secret, was.hosts, self.game - 1, self.lists, 0, was.ended, was.opened)
        return replace(table, results=self.results[:-1])

    @property
    def is_closed(self) -> bool:
        """Whether everyone has left its lobby."""
        has_left = any(held.said.has_quit for held in self.current)
        return not self.line and not self.lobby and has_left and not any(held.said.start for held in self.current)

    @cached_property
    def people(self) -> list[Seat]:
        """The seats of people, in the game or in the lobby."""
        if self.line:
            return [seat for seat in self.line.seats if seat.key]
        return [*self.lobby.joined.values()] if self.lobby else []

    @cached_property
    def own(self) -> SeatList | None:
        """If it was rewritten, as by restoring a backup, the version that the game follows furthest."""
        states = self.line.states if self.line else {}
        return max(
            (held for held in self.current if held.author == self.me),
            key=lambda held: (sum(move.after in states for move in held.said.moves), len(held.entries)),
            default=None,
        )

    @cached_property
    def seat(self) -> int | None:
        return self.line.seat_of(self.me) if self.line else None

    @cached_property
    def set_aside(self) -> int:
        """How many of this device's moves are no part of the game."""
        made = {move.after for held in self.current if held.author == self.me for move in held.said.moves}
        return len(made - self.line.states.keys() - self.line.errands) if self.line else 0

    def name_of(self, key: str) -> str | None:
        """None for a key that has no seat."""
        return next((seat.player.name for seat in self.people if seat.key == key), None)


def with_list(table: LiveTable, new: SeatList) -> LiveTable:
    """The same `table` if the list brings nothing new, or there is no room for it."""
    same_game = table.of_game(new.game)
    versions = [held for held in same_game if held.author == new.author]
    if any(held.continues(new) for held in versions) or not (versions or _has_room(table, same_game, new)):
        return table
    others = [held for held in table.lists if held not in versions]
    versions = [new, *(held for held in versions if not new.continues(held))]
    pairs = combinations(sorted(versions, key=lambda held: held.text), _VERSIONS_KEPT)
    choices = (holding(table, [*others, *pair]) for pair in pairs)
    is_crowded = len(versions) > _VERSIONS_KEPT
    after = (
        max(choices, key=lambda each: _support(each, new.author)) if is_crowded else holding(table, others + versions)
    )
    return table if after.lists == table.lists else after


def _support(table: LiveTable, author: str) -> int:
    """How much of the others' play stands. No new version of a list may push out one that the game rests on."""
    if not table.line:
        return -1
    theirs = (move for held in table.current if held.author != author for move in held.said.moves)
    return sum(move.after in table.line.states for move in theirs)


def _has_room(table: LiveTable, same_game: tuple[SeatList, ...], new: SeatList) -> bool:
    if len(same_game) < MAX_STRANGERS or new.author == table.me:
        return True
    named = new.author in dict(table.hosts) or any(new.author in held.named for held in same_game)
    return named and len(same_game) < MAX_LISTS


def holding(table: LiveTable, lists: list[SeatList]) -> LiveTable:
    """The game before is kept for whoever missed its end, and the newest for a device that is far behind."""
    games = {table.game - 1, table.game, table.game + 1, max([table.game, *(held.game for held in lists)])}
    kept = sorted(
        (held for held in lists if held.game in games), key=lambda held: (held.game, held.author, held.entries)
    )
    return replace(table, lists=tuple(kept))
