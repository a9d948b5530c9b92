"""What hosts and guests do in the lobby."""

from __future__ import annotations

from dataclasses import replace

from fivedice import protocol
from fivedice.errors import Refused
from fivedice.game.people import Sender
from fivedice.live.lists import key_id
from fivedice.live.lobby import Lobby
from fivedice.live.luck import digest
from fivedice.live.setups import Setup, check_fits
from fivedice.live.table import LiveTable
from fivedice.live.writing import Moment, commitment, written
from fivedice.names import clean_name, same_name
from fivedice.rules import RuleSet

_REMOVALS_KEPT = 20


def founded(
    key: str, rules: RuleSet, rules_name: str, name: str, moment: Moment, sender: Sender | None = None
) -> LiveTable:
    check_fits(rules, rules_name)
    table = LiveTable(key, moment.fresh("chain"), ((key_id(key), ""),), opened=moment.now, sender=sender)
    return hosting(table, Setup(rules, rules_name, (table.me,)), name, moment)


def invited(key: str, founder: str, moment: Moment) -> LiveTable:
    return LiveTable(key, moment.fresh("chain"), ((founder, ""),), opened=moment.now)


def hosting(table: LiveTable, setup: Setup, name: str, moment: Moment) -> LiveTable:
    return written(table, _join(commitment(table), 0, name, moment), setup=setup)


def joined(table: LiveTable, lobby: Lobby, name: str, moment: Moment) -> LiveTable:
    if lobby.is_taken(clean_name(name)):
        raise same_name(clean_name(name))
    return asking(table, lobby, name, moment)


def asking(table: LiveTable, lobby: Lobby, name: str, moment: Moment) -> LiveTable:
    rank = min(999, 1 + max((join.rank for join in lobby.joined.values()), default=0))
    return written(table, _join(lobby.host.commitment, rank, name, moment))


def _join(host: str, rank: int, name: str, moment: Moment) -> str:
    if not clean_name(name):
        raise Refused("name_needed", "the others need a name to know you by")
    return f"join {host} {moment.fresh('join')} {rank} {clean_name(name)}"


def as_it_stands(lobby: Lobby) -> Setup:
    """For the host to change, after which it is also for the host to start."""
    return replace(lobby.setup, seats=lobby.seats, when_full=False)


def with_computer(lobby: Lobby, level: protocol.Level) -> Setup:
    return replace(as_it_stands(lobby), seats=(*lobby.seats, level))


def without_seat(lobby: Lobby, seat: int) -> Setup:
    setup, holder = as_it_stands(lobby), lobby.seats[seat]
    if holder == lobby.host.author:
        raise Refused("live_not_now", "the host can close the table, but not leave it")
    removed = (*setup.removed, lobby.joined[holder].ticket) if holder in lobby.joined else setup.removed
    return replace(setup, seats=setup.seats[:seat] + setup.seats[seat + 1 :], removed=removed[-_REMOVALS_KEPT:])


def moved_up(lobby: Lobby, seat: int) -> Setup:
    seats = [*lobby.seats]
    seats.insert(max(0, seat - 1), seats.pop(seat))
    return replace(as_it_stands(lobby), seats=tuple(seats))


def shuffled(lobby: Lobby, moment: Moment) -> Setup:
    order = sorted(range(len(lobby.seats)), key=lambda seat: digest(moment.entropy, seat))
    return replace(as_it_stands(lobby), seats=tuple(lobby.seats[seat] for seat in order))


def may_start(lobby: Lobby) -> bool:
    return len(lobby.seats) - len(lobby.missing) >= 2


def started(table: LiveTable, lobby: Lobby, moment: Moment) -> LiveTable:
    """Without those who have not come."""
    seats = tuple(seat for seat in lobby.seats if seat not in lobby.missing)
    tickets = tuple(lobby.joined[seat].ticket for seat in seats if seat in lobby.joined)
    setup = replace(lobby.setup, seats=seats, tickets=tickets, removed=())
    return written(table, f"start {setup.hash} {moment.fresh('start')} {moment.now}", setup=setup)


def tended(table: LiveTable, moment: Moment) -> LiveTable:
    """What a device does in the lobby unasked."""
    lobby, wish = table.lobby, table.own and table.own.said.wish
    if not lobby or not wish:
        return table
    # Two people have opened a rematch at once, and the other's lobby stands.
    if wish.host != lobby.host.commitment:
        return asking(table, lobby, wish.name, moment)
    if lobby.host.author != table.me:
        return table
    if lobby.setup.when_full and not lobby.missing and may_start(lobby):
        return started(table, lobby, moment)
    return table if lobby.seats == lobby.setup.seats else written(table, setup=replace(lobby.setup, seats=lobby.seats))
