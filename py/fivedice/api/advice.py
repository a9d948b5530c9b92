"""Everything that asks a table about a game: the coach, computer players and the analyser."""

from dataclasses import replace

from fivedice.api import records
from fivedice.api.analyser_form import read_form
from fivedice.api.review import op_review as op_review  # its released path
from fivedice.api.tables import table_for
from fivedice.errors import IllegalMove, Refused
from fivedice.fields import Fields, Json, bad_field
from fivedice.links import encode
from fivedice.rules.dice import DICE_COUNT
from fivedice.strategy import bots
from fivedice.strategy.advisor import Choice, Move, Position, checked_position
from fivedice.strategy.chances.contest import contest_of
from fivedice.strategy.chances.race import race
from fivedice.strategy.coach import Advice
from fivedice.strategy.winning import score_to_beat
from fivedice.views.advice import advice_view, position_view

BEST_FEW = 3
_ALL_MOVES = 64


def op_coach(request: Fields) -> Json:
    """Advice for the person to move. At a real table the request may bring the `dice` and `rerolls`.

    The `aim` is "win" or "points". Without one the answer is always quick: for points, but for a last turn whose
    target is final.
    """
    record = records.read(request)
    game = record.game
    if not record.allows_coach:
        raise Refused("coach_off", "challenges and daily games are played without the coach")
    if game.dice:
        position = Position(game.sheet, game.dice, game.rolls_left)
    elif game.real_dice:
        position = checked_position(game.sheet, request.each("dice", int), request.need("rerolls", int))
    else:
        raise IllegalMove("roll_first", "roll before asking for advice")
    to_beat = score_to_beat(game.sheets, game.seat, game.dropped)
    if (aim := request.get("aim", str)) not in (None, "win", "points"):
        raise bad_field("aim")
    for_win = aim == "win" if aim else to_beat is not None
    advice = Advice(table_for(game.rules), position, contest=contest_of(game, game.seat) if for_win else None)
    return advice_view(advice, BEST_FEW, own_move(request, advice)) | {"toBeat": to_beat}


def op_think_ahead(request: Fields) -> None:
    """Does the slow part of this turn's advice for the win before it is asked for. It gives none, so it is no help."""
    game = records.read(request).game
    if not game.over and (contest := contest_of(game, game.seat)):
        _ = race(table_for(game.rules), game.sheet, contest).before


def op_mark_helped(request: Fields) -> Json:
    record, seat = records.read(request), request.need("seat", int)
    if seat not in range(len(record.game.players)):
        raise bad_field("seat")
    return records.saved(replace(record, helped=record.helped | {seat}), records.read_trail(request))


def own_move(request: Fields, advice: Advice) -> Move | None:
    """The move that `box` or `held` stands for, if it is a legal one."""
    held = request.each("held", int)
    choice: Choice | None = request.get("box", str)
    if choice is None and request.get("held", list) is not None:
        choice = tuple(sorted(advice.position.dice[die] for die in range(DICE_COUNT) if die in held))
    return None if choice is None else advice.move(choice)


def op_computer(request: Fields) -> Json:
    record = records.read(request)
    game = record.game
    level = game.computer_at(game.seat)
    if not level:
        raise IllegalMove("out_of_turn", "it is a person's turn", seat=game.seat + 1)
    return records.moved(request, record, bots.step(table_for(game.rules), game, level))


def op_analyse(request: Fields) -> Json:
    """The request is the form, as it was typed. A `box` or `held` is judged, and `brief` lists only the best few."""
    analysis = read_form(request)
    position = analysis.position
    advice = Advice(table_for(position.sheet.rules), position, contest=analysis.contest)
    return {
        "position": position_view(position),
        "advice": advice_view(advice, BEST_FEW if request.flag("brief") else _ALL_MOVES, own_move(request, advice)),
        "code": encode(analysis),
    }
