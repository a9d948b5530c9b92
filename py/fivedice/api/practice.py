"""Puzzles."""

from contextlib import suppress

from fivedice.api.advice import BEST_FEW, own_move
from fivedice.api.tables import table_for
from fivedice.errors import IllegalMove, Refused
from fivedice.fields import Fields, Json
from fivedice.game.luck import fresh_token
from fivedice.rules.spec import read_rules
from fivedice.strategy import puzzles
from fivedice.strategy.coach import Advice
from fivedice.views.advice import advice_view, position_view
from fivedice.views.rules import rules_view


def _stored(request: Fields) -> tuple[list[puzzles.Puzzle], list[puzzles.Puzzle]]:
    """All the player's puzzles, and those that are due, longest first."""
    today = request.day("today")
    known = []
    for item in request.need("puzzles", list):
        # A damaged puzzle stays stored, but must not stop the rest.
        with suppress(Refused):
            known.append(puzzles.read_puzzle(Fields(item)))
    return known, sorted((p for p in known if p.due and p.due <= today), key=lambda puzzle: puzzle.due or "")


def op_puzzle_progress(request: Fields) -> Json:
    known, due = _stored(request)
    return {"kinds": puzzles.progress(known), "due": len(due)}


def op_next_puzzle(request: Fields) -> Json:
    """A puzzle that is due; with none due, or if a `fresh` one is wanted, a new one of the weakest kind."""
    known, due = _stored(request)
    progress = puzzles.progress(known)
    if due and not request.flag("fresh"):
        puzzle = due[0]
    else:
        rules, name = read_rules(request.child("rules"))
        kinds = [kind for kind in puzzles.KINDS if kind != "bonus" or rules.upper_bonus]
        wanted = min(kinds, key=lambda kind: progress[kind]["right"])
        puzzle = puzzles.generate(table_for(rules), fresh_token(), wanted, request.day("today"), name)
    return {
        "puzzle": puzzle.to_data(),
        "rules": rules_view(puzzle.position.sheet.rules, puzzle.rules_name),
        "position": position_view(puzzle.position),
    }


def op_answer_puzzle(request: Fields) -> Json:
    puzzle = puzzles.read_puzzle(request.child("puzzle"))
    advice = Advice(table_for(puzzle.position.sheet.rules), puzzle.position)
    move = own_move(request, advice)
    if move is None:
        raise IllegalMove("not_a_move", "that is not a legal move here")
    right = advice.cost(move) <= puzzles.CLOSE_ENOUGH
    answered = puzzle.answered(request.day("today"), right=right)
    return {"right": right, "advice": advice_view(advice, BEST_FEW, move), "puzzle": answered.to_data()}
