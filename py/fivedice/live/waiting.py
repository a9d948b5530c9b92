"""Whom a table waits for, and for how long."""

from fivedice.live.knowing import is_unsent, uninformed
from fivedice.live.limits import CLOSING_WAIT, HAND_OVER_WAIT, IDLE_WAIT, SETTLING, SLOW_WAIT
from fivedice.live.table import LiveTable
from fivedice.live.wire import Wire


def awaited_key(table: LiveTable) -> str | None:
    """That of the person whose turn it is, unless they sit here."""
    line = table.line
    if not line or line.play.game.over or line.play.is_closing or line.play.awaited == table.seat:
        return None
    return line.seats[line.play.awaited].key


def moves_here(table: LiveTable, wire: Wire, now: int) -> bool:
    """Whether this device is to make the next move, for its player or for a computer."""
    line = table.line
    if not line or line.play.game.over or not line.is_playing(table.seat):
        return False
    if not line.play.is_closing:
        return line.play.awaited == table.seat
    if now >= (closing_at(table, wire) or 0):
        return True
    here = (seat for seat in (line.play.awaited, *line.play.present) if line.is_playing(seat))
    return next(seat for seat in here if line.seats[seat].key in (table.me, *wire.connected)) == table.seat


def closing_at(table: LiveTable, wire: Wire) -> int | None:
    """When to stop waiting for another device to play the computers' last turns. It may be asleep."""
    return max(wire.since, wire.arrived) + CLOSING_WAIT if table.line and table.line.play.is_closing else None


def settled_at(wire: Wire) -> int:
    """From then on, someone who hasn't answered is away."""
    return wire.arrived + SETTLING


def is_host_away(table: LiveTable, wire: Wire, now: int) -> bool:
    if not table.lobby or wire.quiet:
        return False
    host = table.lobby.host_key
    return host is None or (host not in (table.me, *wire.connected) and settled_at(wire) <= now)


def _overdue_at(wire: Wire) -> int:
    return wire.since + SETTLING


def out_of_reach(table: LiveTable, wire: Wire, now: int) -> set[str]:
    """Those who may lack this device's last word. Someone who is connected has a moment to say that they have it."""
    lacking = {*uninformed(table)}
    return lacking if _overdue_at(wire) <= now else lacking - wire.connected


def nudge_at(table: LiveTable, wire: Wire) -> int | None:
    """When a player may ring the phone of someone who is connected but does nothing."""
    is_playing = table.line is not None and table.line.is_playing(table.seat)
    last = max(wire.since, wire.nudged, wire.greeted.get(table.me, 0))
    return last + IDLE_WAIT if is_playing and awaited_key(table) in wire.connected else None


def hand_over_at(table: LiveTable, wire: Wire) -> int | None:
    """When this device may go on without the person whom the table waits for, if they do nothing."""
    line, key = table.line, awaited_key(table)
    if not line or not key or not line.is_playing(table.seat):
        return None
    if key in uninformed(table) and is_unsent(table):
        return None
    # With no broker, it may be this device that is cut off, and an answer by link takes its time.
    if line.setup.slow or not wire.links:
        return max(table.since[1] + SLOW_WAIT, settled_at(wire))
    if key in wire.connected:
        return wire.nudged + IDLE_WAIT if wire.nudged > wire.since else None
    return max(wire.since, wire.seen.get(key, 0)) + HAND_OVER_WAIT


def deadlines(table: LiveTable, wire: Wire) -> tuple[int | None, ...]:
    """When the answers here change, if nothing else happens."""
    overdue = _overdue_at(wire) if uninformed(table) else None
    return settled_at(wire), closing_at(table, wire), nudge_at(table, wire), hand_over_at(table, wire), overdue
