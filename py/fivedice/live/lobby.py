"""Who sits where before the start. It needs nothing more of the host, whose phone is likely to be in a chat app."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

from fivedice import protocol
from fivedice.game import MAX_PLAYERS
from fivedice.game.players import LEVELS
from fivedice.live.entries import Join
from fivedice.live.lists import SeatList
from fivedice.live.seats import ByAuthor, Seat, by_author, seat_from
from fivedice.live.setups import Setup
from fivedice.names import name_key


@dataclass(frozen=True)
class Lobby:
    host: SeatList
    """The list that opened it. Its author may have left since."""
    setup: Setup
    seats: tuple[str, ...]
    """As in a set-up, so a person's is named by its holder: the key that asked for it. It may be kept for someone."""
    joined: dict[str, Seat]
    """The people who are seated, by holder."""
    turned_away: dict[str, protocol.TableRole]
    """Why the others who asked are not: `removed`, `name_taken` or `full`."""

    @property
    def missing(self) -> list[str]:
        return [seat for seat in self.seats if seat not in LEVELS and seat not in self.joined]

    @property
    def joins(self) -> dict[str, Join]:
        return {holder: seat.join for holder, seat in self.joined.items() if seat.join}

    @property
    def host_key(self) -> str | None:
        """The key that has the host's seat now."""
        return self.joined[self.host.author].key if self.host.author in self.joined else None

    def holder_of(self, key: str) -> str | None:
        """None unless that key has a seat now."""
        return next((holder for holder, seat in self.joined.items() if seat.key == key), None)

    def has_room_for(self, key: str) -> bool:
        return key in self.seats or len(self.seats) < MAX_PLAYERS

    def is_taken(self, name: str) -> bool:
        return any(name_key(join.name) == name_key(name) for join in self.joins.values())


def find_lobby(lists: Sequence[SeatList], hosts: Sequence[str]) -> Lobby | None:
    """Of two, one whose host has stayed, and then that of the first of `hosts`. After a host's start there is none."""
    grouped = by_author(lists)
    theirs = [grouped[key][-1] for key in hosts if key in grouped]
    if any(held.said.start for held in theirs):
        return None
    lobbies = (_seated(held, held.setup, grouped) for held in theirs if held.setup and _is_still_open(held))
    open_ones = (lobby for lobby in lobbies if lobby.joined)
    return max(open_ones, key=lambda lobby: (lobby.host_key is not None, lobby.setup.term), default=None)


def _is_still_open(host: SeatList) -> bool:
    """A host may have gone over to another's lobby."""
    return host.opens_lobby and host.said.joins[-1].host == host.commitment


def _seated(host: SeatList, setup: Setup, lists: ByAuthor) -> Lobby:
    asked = {key: seat for key, held in lists.items() if (seat := _asked_for(held[-1], host, lists))}
    if host.author in asked:
        setup = next(held.setup for held, _ in reversed(asked[host.author].lists) if held.setup)
    left = {key for key, held in lists.items() if held[-1].said.has_quit or (key not in asked and held[-1].said.heirs)}
    lobby = Lobby(host, setup, tuple(seat for seat in setup.seats if seat not in left), {}, {})
    wishes = {key: seat.join for key, seat in asked.items() if seat.join}
    # Those whom the host has seen come first, so that a latecomer can't unseat them.
    for key in sorted(wishes, key=lambda key: (key not in setup.seats, wishes[key].rank, wishes[key].ticket)):
        join, present = wishes[key], asked[key].key or key
        if join.ticket in setup.removed:
            lobby.turned_away[present] = "removed"
        elif not lobby.has_room_for(key):
            lobby.turned_away[present] = "full"
        elif lobby.is_taken(join.name):
            lobby.turned_away[present] = "name_taken"
        else:
            with_them = lobby.seats if key in lobby.seats else (*lobby.seats, key)
            lobby = replace(lobby, seats=with_them, joined=lobby.joined | {key: asked[key]})
    return lobby


def _asked_for(held: SeatList, host: SeatList, lists: ByAuthor) -> Seat | None:
    """The standing request in that list, unless the key that it has moved to has left, or has asked again itself."""
    join = held.said.wish
    if not join or join.host != host.commitment:
        return None
    seat = seat_from(held, join, lists, set())
    asked_again = any(later.said.joins for later, _ in seat.lists if later.author != held.author)
    return None if seat.quits or asked_again else seat
