"""Making one game of two copies that went their own ways on two devices. Moves and names are settled apart."""

import hashlib
from contextlib import suppress
from dataclasses import dataclass, replace

from fivedice.errors import Refused
from fivedice.fields import Json, dump_json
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
    if _continues(ours.game, theirs.game):
        return Merged(_with_names(ours, ours, theirs), None)
    if _continues(theirs.game, ours.game):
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
    return Merged(_with_names(latest, ours, copy), None if _continues(copy.game, ours.game) else ours)


def set_aside(kind: str, name: str, changed: int, value: Json) -> Json:
    """Named by its content, so that meeting the same copy again sets nothing more aside."""
    digest = hashlib.sha256(dump_json(value).encode(errors="replace")).hexdigest()[:8]
    return {"from": f"{kind}/{name}/{digest}", "at": max(changed, 1), "value": value}


def _same_table(one: Game, other: Game) -> bool:
    def table(game: Game) -> object:
        return game.rules, game.source, [player.computer for player in game.players]

    return table(one) == table(other)


def _continues(game: Game, earlier: Game) -> bool:
    return _same_table(game, earlier) and game.events[: len(earlier.events)] == earlier.events


def _with_names(moves: Record, ours: Record, theirs: Record) -> Record:
    """`moves`, with each seat's latest name and the marks of both copies."""
    if not _same_table(ours.game, theirs.game):
        return moves

    def latest(seat: int) -> Record:
        # Release 1.0.0 didn't note when it renamed. There a name beats none, and then the copy played later.
        return max(ours, theirs, key=lambda r: (r.renamed_at(seat), bool(r.game.players[seat].name), r.updated))

    sources = list(map(latest, range(len(moves.game.players))))
    marked = replace(moves, helped=ours.helped | theirs.helped, again=ours.again or theirs.again)
    # Each device may have given one name to another seat.
    with suppress(Refused):
        players = [source.game.players[seat] for seat, source in enumerate(sources)]
        return with_players(marked, players, [source.renamed_at(seat) for seat, source in enumerate(sources)])
    return marked
