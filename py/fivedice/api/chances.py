"""The chance of winning during a game. These can take a second, so the page asks its second worker."""

from fivedice.api import records
from fivedice.api.tables import table_for
from fivedice.errors import IllegalMove, Refused
from fivedice.fields import Fields, Json
from fivedice.game.players import CHAMPION
from fivedice.strategy import bots
from fivedice.strategy.advisor import Position, checked_position, leftmost
from fivedice.strategy.chances.contest import contest_of
from fivedice.strategy.chances.standing import standing
from fivedice.views.meter import meter_bar


def op_chances(request: Fields) -> Json:
    """Every seat's, for the meter. At a real table the request may bring `dice` and `rerolls` that aren't entered."""
    record = records.read(request)
    game, typed = record.game, request.each("dice", int)
    if bar := meter_bar(record):
        raise Refused("no_meter", "this game has no meter", why=bar)
    position = None
    if typed and game.real_dice and not game.dice:
        position = checked_position(game.sheet, typed, request.need("rerolls", int))
    found = standing(table_for(game.rules), game, position)
    assert found
    dropped = game.dropped
    return {
        "chances": [None if seat in dropped else chance for seat, chance in enumerate(found.chances)],
        "exact": found.exact,
        # Before any dice, the figures tell nobody anything about a move.
        "helps": bool(game.turns or game.dice or position),
    }


def op_ponder(request: Fields) -> Json:
    """The request that makes the move which a Champion chooses. Nothing is played yet."""
    game = records.read(request).game
    if not game.champion_chooses or not game.dice:
        raise IllegalMove("out_of_turn", "no Champion has a move to choose", seat=game.seat + 1)
    position = Position(game.sheet, game.dice, game.rolls_left)
    choice = bots.choose(table_for(game.rules), position, CHAMPION, contest=contest_of(game, game.seat))
    return (
        {"op": "score", "box": choice}
        if isinstance(choice, str)
        else {"op": "roll", "held": leftmost(game.dice, choice)}
    )
