"""What the others are sure to have. Their own lists prove it: nobody moves without all that led to their move."""

from dataclasses import replace
from functools import lru_cache

from fivedice.live.lists import SeatList
from fivedice.live.merging import Line
from fivedice.live.seating import asked_for_next
from fivedice.live.seats import Seat
from fivedice.live.table import Delivery, LiveTable
from fivedice.live.wire import Wire


def entries_known(table: LiveTable, held: SeatList, reader: str) -> int:
    """How many of a list's first entries the device with that key has."""
    if held.author == reader:
        return len(held.entries)
    line = table.line
    return _known_in_game(line, held, _reach(line, seat)) if line and (seat := line.seat_of(reader)) is not None else 0


@lru_cache(maxsize=64)
def _reach(line: Line, seat: int) -> int:
    """How many of the game's steps that seat has seen; -1 if it may not even have the start."""
    lists = [held for held, _ in line.seats[seat].lists]
    states = [move.after for held in lists for move in held.said.moves] + [held.end for held in lists]
    states += [line.play.name] if line.end in states else []
    return max([0 if seat == line.starter else -1, *(line.states.get(state, -1) for state in states)])


@lru_cache(maxsize=256)
def _known_in_game(line: Line, held: SeatList, reach: int) -> int:
    def last_move(each: SeatList) -> int:
        seen = (move for move in each.said.moves if line.states.get(move.after, reach + 1) <= reach)
        return max((move.place + 1 for move in seen), default=0)

    known = [int(held is line.host), last_move(held)]
    if reach >= 0 and held.said.start == line.start:
        known.append(line.start.index + 1)
    for seat in line.seats if reach >= 0 else ():
        if seat.join and seat.keys[0] == held.author:
            known.append(seat.join.index + 1)
        # Whoever has seen a move from a seat's present key has all that passed the seat on.
        if any(map(last_move, seat.present_lists)):
            known.append(_entries_that_passed(seat, held))
    return max(known)


def _entries_that_passed(seat: Seat, held: SeatList) -> int:
    if held.said.passed:
        return len(held.entries) if held.said.passed[0] in seat.keys else 0
    retired = (count for each, count in seat.lists if each is held and held.author in seat.keys[:-1])
    return min(next(retired, 0), len(held.entries))


def has_gone_on(table: LiveTable, seat: Seat) -> bool:
    return any(held.author == seat.key and held.game > table.game for held in table.lists)


def without_the_end(table: LiveTable) -> list[Seat]:
    """Everyone, until the game is over."""
    if not (line := table.line):
        return table.people
    others = (line.seats[number] for number in line.people if not (line.play.game.over and number == table.seat))
    return [
        seat
        for seat in others
        if not has_gone_on(table, seat) and all(held.end != line.end for held in seat.present_lists)
    ]


def is_finished_everywhere(table: LiveTable) -> bool:
    return table.line is not None and table.line.play.game.over and not without_the_end(table)


def is_finisher(table: LiveTable) -> bool:
    """Whether the game, or the evening after it, was ended here. This device sees that the others get that."""
    return table.line is not None and table.line.play.game.over and table.line.finisher == table.seat


def owes_end(table: LiveTable) -> bool:
    """Whether a game that was finished here, this one or the one before, has yet to reach someone."""
    return any(game and is_finisher(game) and without_the_end(game) for game in (table, table.previous))


def owes_receipt(table: LiveTable) -> bool:
    """Whether the finisher may still be waiting to hear that this device has the end."""
    line, delivery = table.line, table.delivery
    if not line or not line.play.game.over or table.seat is None or is_finisher(table):
        return False
    return not delivery.stored and line.seats[line.finisher].key not in delivery.heard_by


@lru_cache(maxsize=16)
def uninformed(table: LiveTable) -> frozenset[str]:
    """The keys of those who may lack this device's last word, or the game's end."""
    line, lobby, own = table.line, table.lobby, table.own
    is_outside = table.me not in asked_for_next(table) if line else lobby and table.me in lobby.joined
    if is_outside and table.name_of(table.me) is None:
        return frozenset()
    if line and line.play.game.over and table.seat is not None:
        keys, own = [seat.key or "" for seat in without_the_end(table)], None
    elif line and own:
        keys = [line.seats[number].key or "" for number in line.play.present if number in line.people]
        keys = [key for key in keys if entries_known(table, own, key) < len(own.entries)]
    elif lobby and own and lobby.host_key not in (None, table.me):
        # The host passes the seats on to the rest.
        is_seen = len(own.entries) == 1 and table.me in lobby.setup.seats and not lobby.setup.when_full
        keys = [] if is_seen else [lobby.host_key or "", *lobby.missing]
    else:
        keys = [*(seat.key or "" for seat in table.people), *lobby.missing] if lobby and own else []
    return frozenset(keys).difference([table.me], table.delivery.heard_by if own else ())


def is_unsent(table: LiveTable) -> bool:
    """Whether this device has said something that the others need, and it may be nowhere else."""
    has_the_last_word = not (table.line and table.line.play.game.over) or is_finisher(table)
    return has_the_last_word and not (table.delivery.stored or table.delivery.shared) and bool(uninformed(table))


def rivals(table: LiveTable) -> list[str]:
    """The keys of those who have a seat kept in the lobby, but are still in one of their own."""
    missing = table.lobby.missing if table.lobby else ()
    return [held.author for held in table.current if held.author in missing and held.said.wish]


def with_delivery(table: LiveTable, wire: Wire) -> LiveTable:
    """Remembers what the brokers and the connected players have shown that they hold."""
    if not table.own:
        return table
    mark, links = table.own.mark, wire.links.values()
    # Someone who has opened a rival lobby can't have seen what was shared before.
    subject = mark + "".join(rivals(table))
    last = table.delivery if table.delivery.mark == subject else Delivery(subject)
    stored = any(copy.stored and copy.mark == mark for link in links for copy in link.retained.values())
    holders = {peer.author for link in links for peer in link.peers.values() if mark in peer.has}
    named = {*(seat.key for seat in table.people), *(table.lobby.missing if table.lobby else ())}
    heard_by = tuple(sorted({*last.heard_by, *(key for key in holders if key in named)}))
    delivery = replace(last, stored=last.stored or stored, heard_by=heard_by)
    return table if delivery == table.delivery else replace(table, delivery=delivery)
