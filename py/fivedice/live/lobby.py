"""Who sits where before the start. Guests are seated without the host, whose phone is likely to be in a chat app."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from fivedice import protocol
from fivedice.game import MAX_PLAYERS
from fivedice.game.players import LEVELS
from fivedice.live.entries import Join
from fivedice.live.lists import SeatList
from fivedice.live.setups import Setup
from fivedice.names import name_key


@dataclass(frozen=True)
class Lobby:
    host: SeatList
    setup: Setup
    seats: tuple[str, ...]
    """As in a set-up. A seat may be kept for someone who has not yet joined."""
    joined: dict[str, Join]
    """The people who are seated, by key id."""
    turned_away: dict[str, protocol.TableRole]
    """Why the others who asked are not: `removed`, `name_taken` or `full`."""

    @property
    def missing(self) -> list[str]:
        return [seat for seat in self.seats if seat not in LEVELS and seat not in self.joined]

    def has_room_for(self, key: str) -> bool:
        return key in self.seats or len(self.seats) < MAX_PLAYERS

    def is_taken(self, name: str) -> bool:
        return any(name_key(join.name) == name_key(name) for join in self.joined.values())


def find_lobby(lists: Sequence[SeatList], hosts: Sequence[str]) -> Lobby | None:
    """That of the latest of `hosts` to open one, or the first of two at once. After a start there is none."""
    newest = {held.author: held for held in lists}
    theirs = [newest[key] for key in hosts if key in newest]
    if any(held.said.start for held in theirs):
        return None
    hosting = [
        (held, held.setup)
        for held in theirs
        if held.setup and held.said.wish and held.said.wish.host == held.commitment
    ]
    return _seated(*max(hosting, key=lambda each: each[1].term), newest) if hosting else None


def _seated(host: SeatList, setup: Setup, newest: dict[str, SeatList]) -> Lobby:
    wishes = {key: join for key, held in newest.items() if (join := held.said.wish) and join.host == host.commitment}
    seats = [seat for seat in setup.seats if seat not in newest or not newest[seat].said.has_quit]
    lobby = Lobby(host, setup, tuple(seats), {}, {})
    # Those whom the host has seen come first, so that a latecomer can't unseat them.
    for key in sorted(wishes, key=lambda key: (key not in seats, wishes[key].rank, wishes[key].ticket)):
        join = wishes[key]
        if join.ticket in setup.removed:
            lobby.turned_away[key] = "removed"
        elif not lobby.has_room_for(key):
            lobby.turned_away[key] = "full"
        elif lobby.is_taken(join.name):
            lobby.turned_away[key] = "name_taken"
        else:
            with_them = lobby.seats if key in lobby.seats else (*lobby.seats, key)
            lobby = Lobby(host, setup, with_them, lobby.joined | {key: join}, lobby.turned_away)
    return lobby
