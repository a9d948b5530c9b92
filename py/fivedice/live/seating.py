"""What hosts and guests do in the lobby."""

from __future__ import annotations

from dataclasses import replace

from fivedice import protocol
from fivedice.errors import Refused
from fivedice.game.handicaps import NO_HANDICAP, Handicap
from fivedice.game.people import Sender
from fivedice.live import evening
from fivedice.live.lists import key_id
from fivedice.live.lobby import Lobby
from fivedice.live.luck import digest
from fivedice.live.merging import Line, may_have_chosen
from fivedice.live.setups import Setup, check_fits
from fivedice.live.table import LiveTable
from fivedice.live.writing import Moment, commitment, next_salt, written
from fivedice.names import check_distinct, clean_name, same_name
from fivedice.rules import RuleSet

_REMOVALS_KEPT = 20


def founded(
    key: str, rules: RuleSet, rules_name: str, name: str, moment: Moment, sender: Sender | None = None
) -> LiveTable:
    check_fits(rules, rules_name)
    table = LiveTable(key, moment.fresh("chain"), ((key_id(key), ""),), opened=moment.now, sender=sender)
    return hosting(table, Setup(rules, rules_name, (table.me,)), name)


def invited(key: str, founder: str, moment: Moment) -> LiveTable:
    return LiveTable(key, moment.fresh("chain"), ((founder, ""),), opened=moment.now)


def hosting(table: LiveTable, setup: Setup, name: str) -> LiveTable:
    return written(table, _join(table, commitment(table), 0, name), setup=setup)


def joined(table: LiveTable, lobby: Lobby, name: str) -> LiveTable:
    if lobby.is_taken(clean_name(name)):
        raise same_name(clean_name(name))
    return asking(table, lobby, name)


def asking(table: LiveTable, lobby: Lobby, name: str) -> LiveTable:
    rank = min(999, 1 + max((join.rank for join in lobby.joins.values()), default=0))
    return written(table, _join(table, lobby.host.commitment, rank, name))


def asking_for_next(table: LiveTable, line: Line, name: str) -> LiveTable:
    """A watcher's request. It names the game's start where a guest's names the host."""
    check_distinct([*(seat.player.name for seat in line.seats), *asked_for_next(table).values(), clean_name(name)])
    return written(table, _join(table, line.start.after, len(asked_for_next(table)), name))


def asked_for_next(table: LiveTable) -> dict[str, str]:
    """The watchers' names, by key, in the order in which they asked."""
    start = table.line and table.line.start.after
    wishes = {held.author: wish for held in table.current if (wish := held.said.wish) and wish.host == start}
    in_order = sorted(wishes, key=lambda key: wishes[key].rank)
    return {key: wishes[key].name for key in in_order if table.name_of(key) is None}


def _join(table: LiveTable, host: str, rank: int, name: str) -> str:
    if not clean_name(name):
        raise Refused("name_needed", "the others need a name to know you by")
    return f"join {host} {next_salt(table)} {rank} {clean_name(name)}"


def as_it_stands(lobby: Lobby) -> Setup:
    """For the host to change, after which it is also for the host to start."""
    return replace(lobby.setup, seats=lobby.seats, when_full=False)


def with_computer(lobby: Lobby, level: protocol.Level) -> Setup:
    return replace(as_it_stands(lobby), seats=(*lobby.seats, level))


def without_seat(lobby: Lobby, seat: int) -> Setup:
    setup, holder = as_it_stands(lobby), lobby.seats[seat]
    if holder == lobby.host.author:
        raise Refused("live_not_now", "the host leaves as anyone does")
    removed = (*setup.removed, lobby.joins[holder].ticket) if holder in lobby.joined else setup.removed
    return replace(setup, seats=setup.seats[:seat] + setup.seats[seat + 1 :], removed=removed[-_REMOVALS_KEPT:])


def with_handicap(lobby: Lobby, holder: str, handicap: Handicap) -> Setup:
    setup = as_it_stands(lobby)
    given = ((each, handicap if each == holder else setup.handicap_of(each)) for each in setup.people)
    return replace(setup, handicaps=tuple(each for each in given if each[1] != NO_HANDICAP))


def moved_up(lobby: Lobby, seat: int) -> Setup:
    seats = [*lobby.seats]
    seats.insert(max(0, seat - 1), seats.pop(seat))
    return replace(as_it_stands(lobby), seats=tuple(seats))


def shuffled(lobby: Lobby, moment: Moment) -> Setup:
    order = sorted(range(len(lobby.seats)), key=lambda seat: digest(moment.entropy, seat))
    return replace(as_it_stands(lobby), seats=tuple(lobby.seats[seat] for seat in order))


def may_start(lobby: Lobby) -> bool:
    return len(lobby.seats) - len(lobby.missing) >= 2


def starting_order(lobby: Lobby, starter: str) -> list[str]:
    """Without those who have not come."""
    seats = [seat for seat in lobby.seats if seat not in lobby.missing]
    people = [seat for seat in seats if seat in lobby.joined]
    if may_have_chosen(starter, lobby.host.author, people):
        first, second = map(seats.index, people[:2])
        seats[first], seats[second] = seats[second], seats[first]
    return seats


def started(table: LiveTable, lobby: Lobby, moment: Moment) -> LiveTable:
    seats = tuple(starting_order(lobby, lobby.holder_of(table.me) or ""))
    tickets = tuple(lobby.joins[seat].ticket for seat in seats if seat in lobby.joined)
    names = {seat: lobby.joins[seat].name for seat in seats if seat in lobby.joined}
    setup = evening.at_start(table, replace(lobby.setup, seats=seats, tickets=tickets, removed=()), names)
    return written(table, f"start {setup.hash} {next_salt(table)} {moment.now}", setup=setup)


def tended(table: LiveTable, moment: Moment, *, goes_on_alone: bool) -> LiveTable:
    """What a device does in the lobby unasked. It `goes_on_alone` if the host can't be expected to start."""
    lobby, wish = table.lobby, table.own and table.own.said.wish
    if not lobby:
        return table
    # Two people have opened a rematch at once, and the other's lobby stands.
    if wish and wish.host != lobby.host.commitment and not (table.own and table.own.said.heirs):
        return tended(asking(table, lobby, wish.name), moment, goes_on_alone=goes_on_alone)
    hosts, is_last = lobby.host_key == table.me, lobby.holder_of(table.me) == _last_to_join(lobby)
    starts = hosts or (is_last and goes_on_alone)
    if lobby.setup.when_full and not lobby.missing and may_start(lobby) and starts:
        return started(table, lobby, moment) if may_write_start(table) else table
    is_outdated = hosts and lobby.seats != lobby.setup.seats
    return written(table, setup=replace(lobby.setup, seats=lobby.seats)) if is_outdated else table


def may_write_start(table: LiveTable) -> bool:
    """A list holds one start at most."""
    return not (table.own and table.own.said.start)


def _last_to_join(lobby: Lobby) -> str:
    return max(lobby.joins, key=lambda holder: (lobby.joins[holder].rank, holder))
