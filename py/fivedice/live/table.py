"""What one device knows of a live table, and how it takes in a list."""

import re
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import combinations

from fivedice.fields import Fields, bad_field, dump_json, parse_json
from fivedice.formats.record import check_format
from fivedice.game.people import Sender, read_sender
from fivedice.live.limits import MAX_LISTS, MAX_STRANGERS
from fivedice.live.lists import MAX_GAMES, SeatList, key_id, read_list
from fivedice.live.lobby import Lobby, find_lobby
from fivedice.live.luck import HASH
from fivedice.live.merging import Line, merge

FORMAT = "fivedice-live"
VERSION = 1
_VERSIONS_KEPT = 2
"""Of a rewritten list: the one that counts, and another as proof."""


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
        return tuple(key for key, _ in self.hosts) or tuple(held.author for held in self.current if held.setup)

    @cached_property
    def line(self) -> Line | None:
        return merge(self.current, self.host_keys)

    @cached_property
    def lobby(self) -> Lobby | None:
        return None if self.line else find_lobby(self.current, self.host_keys)

    @property
    def is_closed(self) -> bool:
        hosts = (held for held in self.current if held.setup and held.author in self.host_keys)
        return not self.line and not self.lobby and any(held.said.has_quit for held in hosts)

    @cached_property
    def own(self) -> SeatList | None:
        """If it was rewritten, as by restoring a backup, the version that the game follows furthest."""
        states = self.line.states if self.line else frozenset()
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
        return len(made - self.line.states) if self.line else 0

    def name_of(self, key: str) -> str | None:
        """None for a key that has no seat."""
        if self.line:
            seat = self.line.seat_of(key)
            return None if seat is None else self.line.seats[seat].player.name
        return self.lobby.joined[key].name if self.lobby and key in self.lobby.joined else None

    def to_json(self) -> str:
        data = {"format": FORMAT, "version": VERSION, "key": self.key, "secret": self.secret, "game": self.game}
        hosts = [{"key": key, "name": name} for key, name in self.hosts]
        lists = [{"key": held.key, "text": held.text, "signature": held.signature} for held in self.lists]
        ended = {"state": self.ended[0], "time": self.ended[1]}
        optional = {"opened": self.opened, "person": self.sender and str(self.sender)}
        data |= {name: value for name, value in optional.items() if value}
        return dump_json(data | {"hosts": hosts, "told": self.told, "ended": ended, "lists": lists})


def read_table(text: str) -> LiveTable:
    fields = Fields(parse_json(text), "table")
    check_format(fields, FORMAT, VERSION)
    if not re.fullmatch(HASH, fields.need("secret", str)) or not 1 <= fields.need("game", int) <= MAX_GAMES:
        raise bad_field("table")
    lists = (
        read_list(held.need("key", str), held.need("text", str), held.need("signature", str))
        for held in fields.children("lists")
    )
    return LiveTable(
        key=fields.need("key", str),
        secret=fields.need("secret", str),
        hosts=tuple((host.need("key", str), host.need("name", str)) for host in fields.children("hosts")),
        game=fields.need("game", int),
        lists=tuple(lists),
        told=fields.need("told", int),
        ended=(fields.child("ended").need("state", str), fields.child("ended").time("time")),
        opened=fields.time_or_zero("opened"),
        sender=read_sender(fields.get("person", str)),
    )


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
