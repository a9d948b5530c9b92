"""Puzzles."""

from contextlib import suppress
from dataclasses import replace

from fivedice.api import records
from fivedice.api.advice import BEST_FEW, own_move
from fivedice.api.tables import table_for
from fivedice.errors import IllegalMove, Refused
from fivedice.fields import Fields, Json
from fivedice.game.luck import fresh_token
from fivedice.names import name_key
from fivedice.rules.spec import read_rules
from fivedice.strategy import puzzles
from fivedice.strategy.coach import Advice
from fivedice.strategy.review import review
from fivedice.views.advice import advice_view, position_view
from fivedice.views.game import player_view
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
        if not (kinds := puzzles.kinds_under(rules)):
            raise Refused("no_puzzles", "these rules leave nothing to choose")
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
    right = puzzles.is_right(advice, move)
    answered = puzzle.answered(request.day("today"), right=right)
    return {"right": right, "advice": advice_view(advice, BEST_FEW, move), "puzzle": answered.to_data()}


def op_puzzle_source(request: Fields) -> Json:
    """Whose mistake a `puzzle` is in the `record` that it came from. It no longer `stands` if that was corrected."""
    puzzle, game = puzzles.read_puzzle(request.child("puzzle")), records.read(request).game
    if game.over:
        # It was weighed for the win when it was made, and that is too slow to do again.
        findings = review(table_for(game.rules), game, weighed={})
        for seat in puzzles.learners(game):
            if puzzle.id in (puzzles.puzzle_of(each, "").id for each in puzzles.blunders(findings, seat)):
                name, owner = game.players[seat].name, request.need("owner", str)
                yours = len(game.people) == 1 and (not name or not owner or name_key(name) == name_key(owner))
                yours = yours or (bool(game.elsewhere) and seat == puzzles.owners_seat(game, owner))
                return {"stands": True, "who": None if yours else player_view(game, seat)}
    return {"stands": False, "who": None}


def op_dismiss_puzzle(request: Fields) -> Json:
    """It stays stored, or the next review or import would bring it back."""
    return replace(puzzles.read_puzzle(request.child("puzzle")), due=None, dismissed=True).to_data()
