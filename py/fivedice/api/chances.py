"""The chance of winning during a game. These can take a second, so the page asks its second worker."""

from __future__ import annotations

from fivedice import protocol
from fivedice.api import records
from fivedice.api.checking import required
from fivedice.api.solved_tables import table_for
from fivedice.errors import IllegalMove, Refused
from fivedice.game.players import CHAMPION
from fivedice.strategy import bots
from fivedice.strategy.advisor import Position, checked_position, leftmost
from fivedice.strategy.chances.contest import contest_of
from fivedice.strategy.chances.standing import standing
from fivedice.views.meter import why_no_meter
from fivedice.views.rounding import shown_shares


def op_chances(request: protocol.ChancesRequest) -> protocol.Chances:
    """Every seat's, for the meter."""
    record = records.read(request)
    game, typed = record.game, request["dice"]
    if reason := why_no_meter(record):
        raise Refused("no_meter", "this game has no meter", why=reason)
    position = None
    if typed and game.real_dice and not game.dice:
        position = checked_position(game.sheet, typed, required(request["rerolls"], "rerolls"))
    found = standing(table_for(game.rules), game, position)
    assert found
    dropped = game.dropped
    return {
        "chances": [None if seat in dropped else chance for seat, chance in enumerate(found.chances)],
        "shown": shown_shares(found.chances),
        "exact": found.exact,
        "helps": bool(game.turns or game.dice or position),
    }


def op_champion_move(request: protocol.RecordRequest) -> protocol.ChosenMove:
    """The request that makes the move which a Champion chooses. Nothing is played yet."""
    game = records.read(request).game
    if not game.champion_chooses or not game.dice:
        raise IllegalMove("out_of_turn", "no Champion has a move to choose", seat=game.seat + 1)
    position = Position(game.sheet, game.dice, game.rolls_left)
    choice = bots.choose(table_for(game.rules), position, CHAMPION, contest=contest_of(game, game.seat))
    if isinstance(choice, str):
        return {"op": "score", "box": choice}
    return {"op": "roll", "held": leftmost(game.dice, choice)}
