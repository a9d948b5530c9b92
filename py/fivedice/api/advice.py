"""Everything that asks a table about a game: the coach, computer players, the analyser and the review."""

from dataclasses import replace

from fivedice.api import records
from fivedice.api.tables import table_for
from fivedice.errors import IllegalMove, Refused
from fivedice.fields import Fields, Json, bad_field
from fivedice.history.summary import summarise
from fivedice.links import Analysis, encode
from fivedice.rules.dice import DICE_COUNT, parse_dice
from fivedice.rules.sheet import read_points, read_sheet
from fivedice.rules.spec import read_rules
from fivedice.strategy import bots
from fivedice.strategy.advisor import Choice, Move, Position, checked_position
from fivedice.strategy.coach import Advice
from fivedice.strategy.puzzles import from_mistakes, learners, owners_seat
from fivedice.strategy.review import review
from fivedice.strategy.same_dice import perfect_total
from fivedice.strategy.winning import score_to_beat
from fivedice.views.advice import advice_view, position_view
from fivedice.views.review import review_view

BEST_FEW = 3
_ALL_MOVES = 64


def op_coach(request: Fields) -> Json:
    """Advice for the person to move. At a real table the request may bring the `dice` and `rerolls`."""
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
    advice = Advice(table_for(game.rules), position, to_beat)
    return advice_view(advice, BEST_FEW, own_move(request, advice)) | {"toBeat": to_beat}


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
    """`filled` and `dice` are as they were typed. A `box` or `held` is judged, and `brief` lists only the best few."""
    rules, name = read_rules(request.child("rules"))
    typed = request.child("filled")
    filled = {box: read_points(rules.box(box).id, text) for box in typed.data if (text := typed.need(box, str)).strip()}
    sheet = read_sheet(rules, filled, struck_out=False)
    position = checked_position(sheet, parse_dice(request.need("dice", str)), request.need("rerolls", int))
    advice = Advice(table_for(rules), position)
    return {
        "position": position_view(position),
        "advice": advice_view(advice, BEST_FEW if request.flag("brief") else _ALL_MOVES, own_move(request, advice)),
        "code": encode(Analysis(position, name)),
    }


def op_review(request: Fields) -> Json:
    """Its puzzles are those of the device's `owner`, if one is given."""
    record = records.read(request)
    game = record.game
    if not game.over:
        raise Refused("not_finished", "only a finished game has a review")
    table = table_for(game.rules)
    findings = review(table, game)
    summary = summarise(record, [verdict.accuracy for verdict in findings.verdicts])
    if request.flag("summaryOnly"):
        return {"summary": summary}
    today, owner = request.day("today"), request.get("owner", str)
    mistakes = {seat: from_mistakes(findings, seat, today, record.rules_name) for seat in learners(game)}
    seats = [seat for seat in mistakes if owner is None or seat == owners_seat(game, owner)]
    return {
        "summary": summary,
        "review": review_view(game, findings) | {"perfect": perfect_total(table, game.seed) if game.seed else None},
        "puzzles": [replace(puzzle, game=record.id).to_data() for seat in seats for puzzle in mistakes[seat]],
        "mistakes": [puzzle.id for puzzles in mistakes.values() for puzzle in puzzles],
    }
