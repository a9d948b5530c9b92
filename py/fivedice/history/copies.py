"""Making one game of two copies that went their own ways on two devices. Moves and names are settled apart."""

from __future__ import annotations

import hashlib
from contextlib import suppress
from dataclasses import dataclass, replace

from fivedice import protocol
from fivedice.errors import Refused
from fivedice.fields import dump_json
from fivedice.formats.record import Record
from fivedice.game import Game
from fivedice.history.renaming import with_players


@dataclass(frozen=True)
class Merged:
    record: Record
    loser: Record | None
    """The copy whose moves are not in `record`, which must be set aside."""


def merge(ours: Record, theirs: Record) -> Merged:
    """A copy that continues the other keeps its moves. Otherwise the one changed later wins, and ours on a tie."""
    if _continues(ours, theirs):
        return Merged(_with_names(ours, ours, theirs), None)
    if _continues(theirs, ours):
        return Merged(_with_names(theirs, ours, theirs), None)
    # A finished daily score stands.
    gives_way = theirs.last_change > ours.last_change and not (ours.daily and ours.game.over)
    winner, loser = (theirs, ours) if gives_way else (ours, theirs)
    return Merged(_with_names(winner, ours, theirs), loser)


def brought_back(copy: Record, ours: Record | None, now: int) -> Merged:
    """A copy that was set aside, in place of ours. That is its latest change, so the next import leaves it there."""
    if ours is None:
        return Merged(copy, None)
    latest = replace(copy, changed=max(now, ours.last_change + 1))
    return Merged(_with_names(latest, ours, copy), None if _continues(copy, ours) else ours)


def set_aside(kind: str, name: str, changed: int, value: object) -> protocol.SetAsideRow:
    """Named by its content, so that meeting the same copy again sets nothing more aside."""
    digest = hashlib.sha256(dump_json(value).encode(errors="replace")).hexdigest()[:8]
    return {"from": f"{kind}/{name}/{digest}", "at": max(changed, 1), "value": value}


def _same_setup(one: Game, other: Game) -> bool:
    def setup(game: Game) -> object:
        return game.rules, game.source, [player.computer for player in game.players[: game.starters]]

    return setup(one) == setup(other)


def shared_seats(one: Record, other: Record) -> int:
    """How many seats are one person's in both copies. Each device may have seated a latecomer of its own."""

    def is_shared(seat: int) -> bool:
        names = {record.game.players[seat].identity(seat) for record in (one, other)}
        return seat < one.game.starters or len(names) == 1 or any(record.renamed_at(seat) for record in (one, other))

    seats = min(len(one.game.players), len(other.game.players))
    return next((seat for seat in range(seats) if not is_shared(seat)), seats)


def _continues(record: Record, earlier: Record) -> bool:
    events = earlier.game.events
    same_moves = _same_setup(record.game, earlier.game) and record.game.events[: len(events)] == events
    return same_moves and shared_seats(record, earlier) == len(earlier.game.players)


def _with_names(moves: Record, ours: Record, theirs: Record) -> Record:
    """`moves`, with each seat's latest name and the marks of both copies."""
    if not _same_setup(ours.game, theirs.game):
        return moves
    shared = range(shared_seats(ours, theirs))

    def latest(seat: int) -> Record:
        # Release 1.0.0 didn't note when it renamed. There a name beats none, and then the copy played later.
        return max(ours, theirs, key=lambda r: (r.renamed_at(seat), bool(r.game.players[seat].name), r.updated))

    sources = [latest(seat) if seat in shared else moves for seat in range(len(moves.game.players))]
    helped = moves.helped | (ours.helped | theirs.helped).intersection(shared)
    marked = replace(moves, helped=helped, again=ours.again or theirs.again)
    # Each device may have given one name to another seat.
    with suppress(Refused):
        players = [source.game.players[seat] for seat, source in enumerate(sources)]
        return with_players(marked, players, [source.renamed_at(seat) for seat, source in enumerate(sources)])
    return marked
