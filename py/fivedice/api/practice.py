"""Puzzles."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace

from fivedice import protocol
from fivedice.api import records
from fivedice.api.advice import BEST_FEW, own_move
from fivedice.api.solved_tables import table_for
from fivedice.errors import IllegalMove, Refused
from fivedice.fields import Fields
from fivedice.game.luck import fresh_token
from fivedice.names import name_key
from fivedice.rules.spec import read_spec
from fivedice.strategy import puzzles
from fivedice.strategy.coach import Advice
from fivedice.strategy.review import review
from fivedice.views.advice import advice_view, position_view
from fivedice.views.game import who_view
from fivedice.views.rules import rules_view


def _stored(request: protocol.PuzzlesRequest) -> tuple[list[puzzles.Puzzle], list[puzzles.Puzzle]]:
    """All the player's puzzles, and those that are due, longest first."""
    today = request["today"]
    known = []
    for item in request["puzzles"]:
        # A damaged puzzle stays stored, but must not stop the rest.
        with suppress(Refused):
            known.append(puzzles.read_puzzle(Fields(item)))
    return known, sorted((p for p in known if p.due and p.due <= today), key=lambda puzzle: puzzle.due or "")


def op_puzzle_progress(request: protocol.PuzzlesRequest) -> protocol.Progress:
    known, due = _stored(request)
    return {"kinds": puzzles.progress(known), "due": len(due)}


def op_next_puzzle(request: protocol.NextPuzzleRequest) -> protocol.PuzzleView:
    """A puzzle that is due; with none due, or if a `fresh` one is wanted, a new one of the weakest kind."""
    known, due = _stored(request)
    progress = puzzles.progress(known)
    if due and not request["fresh"]:
        puzzle = due[0]
    else:
        rules, name = read_spec(request["rules"])
        if not (kinds := puzzles.kinds_under(rules)):
            raise Refused("no_puzzles", "these rules leave nothing to choose")
        wanted = min(kinds, key=lambda kind: progress[kind]["right"])
        puzzle = puzzles.generate(table_for(rules), fresh_token(), wanted, request["today"], name)
    return {
        "puzzle": puzzle.to_data(),
        "rules": rules_view(puzzle.position.sheet.rules, puzzle.rules_name),
        "position": position_view(puzzle.position),
    }


def op_answer_puzzle(request: protocol.AnswerPuzzleRequest) -> protocol.Judgement:
    puzzle = puzzles.read_puzzle(Fields(request["puzzle"], "puzzle"))
    advice = Advice(table_for(puzzle.position.sheet.rules), puzzle.position)
    move = own_move(request, advice)
    if move is None:
        raise IllegalMove("not_a_move", "that is not a legal move here")
    right = puzzles.is_right(advice, move)
    answered = puzzle.answered(request["today"], right=right)
    return {"advice": advice_view(advice, BEST_FEW, move), "puzzle": answered.to_data()}


def op_puzzle_source(request: protocol.PuzzleSourceRequest) -> protocol.PuzzleSource:
    """Whose mistake a `puzzle` is in the `record` that it came from."""
    puzzle, game = puzzles.read_puzzle(Fields(request["puzzle"], "puzzle")), records.read(request).game
    if game.over:
        # Its turn was analysed for the win when it was made, and that is too slow to do again.
        findings = review(table_for(game.rules), game, analyses={})
        for seat in puzzles.learners(game):
            if puzzle.id in (puzzles.puzzle_of(each, "").id for each in puzzles.blunders(findings, seat)):
                name, owner = game.players[seat].name, request["owner"]
                yours = len(game.people) == 1 and (not name or not owner or name_key(name) == name_key(owner))
                yours = yours or (bool(game.elsewhere) and seat == puzzles.owners_seat(game, owner))
                return {"stands": True, "who": None if yours else who_view(game, seat)}
    return {"stands": False, "who": None}


def op_dismiss_puzzle(request: protocol.PuzzleRequest) -> protocol.Puzzle:
    """It stays stored, or the next review or import would bring it back."""
    return replace(puzzles.read_puzzle(Fields(request["puzzle"], "puzzle")), due=None, dismissed=True).to_data()
