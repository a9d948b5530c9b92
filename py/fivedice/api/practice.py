"""The day's drills, and further puzzles."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import islice

from fivedice import protocol
from fivedice.api import records
from fivedice.api.advice import required_move
from fivedice.api.solved_tables import table_for
from fivedice.errors import Refused
from fivedice.fields import Fields
from fivedice.game import Game
from fivedice.game.people import seat_key
from fivedice.history.leaks import RecentLeaks
from fivedice.history.people import whose
from fivedice.history.practice import DRILLS_A_DAY, Practice, Stored
from fivedice.history.summary import who_data
from fivedice.rules import RuleSet
from fivedice.rules.spec import read_spec
from fivedice.strategy import puzzles
from fivedice.strategy.coach import Advice
from fivedice.strategy.puzzles import Puzzle
from fivedice.views.advice import advice_view, position_view
from fivedice.views.rules import rules_view

_MOST_COUNTED = 50
"""For the home screen, where a first roll must not wait behind the reading of thousands."""
_DUE_WEIGHED = 5
_SLIPS_WEIGHED = 3


def op_drills(request: protocol.PuzzlesRequest) -> protocol.Drills:
    practice, leaks = Practice(request), RecentLeaks(request["games"])
    due = len(list(islice(practice.due(), _MOST_COUNTED + 1)))
    return {
        "leak": leaks.biggest,
        "games": leaks.count,
        "results": practice.drills_today[:DRILLS_A_DAY],
        "count": DRILLS_A_DAY,
        "due": min(due, _MOST_COUNTED),
        "hasMore": due > _MOST_COUNTED,
    }


def op_next_puzzle(request: protocol.NextPuzzleRequest) -> protocol.NextPuzzle:
    """The day's next drill, or else a puzzle that is due. With neither, or if a `fresh` one is wanted, a new one."""
    practice, leaks = Practice(request), RecentLeaks(request["games"])
    theme = leaks.biggest["theme"] if leaks.biggest else None
    drill = theme if not request["fresh"] and len(practice.drills_today) < DRILLS_A_DAY else None
    rules, name = read_spec(leaks.usual["rules"] if drill else request["rules"])
    candidates: Iterator[Stored] = iter([]) if request["fresh"] else practice.due()
    if drill:
        slips = leaks.slips_to_drill(drill)
        unused = list(islice((each for each in slips if not practice.has(each["game"], drill)), _SLIPS_WEIGHED))
        if lacking := [each["game"] for each in unused if each["game"] not in request["records"]]:
            return {"kind": "gamesNeeded", "games": lacking}
        due = (each for each in practice.due(drill) if each[1].position.sheet.rules.fingerprint == rules.fingerprint)
        own = [*islice(due, _DUE_WEIGHED), *_from_slips(request, unused, drill, rules, name)]
        candidates = iter(practice.graded(table_for(rules), own))
    stale: list[object] = []
    for item, puzzle in candidates:
        if puzzle.game and puzzle.game not in request["records"]:
            return {"kind": "gamesNeeded", "games": [puzzle.game]}
        if not (game := _game_of(request, puzzle.game)):
            return _puzzle_view(puzzle, stale, drill)
        seat = puzzles.seat_that_erred(table_for(game.rules), game, puzzle) if game.over else None
        if seat is None:
            stale += [item] if item else []
        elif whose(request["people"], seat_key(game, seat)) == whose(request["people"], request["person"]):
            return {**_puzzle_view(puzzle, stale, drill), "origin": "own"}
        else:
            return {**_puzzle_view(puzzle, stale, drill), "origin": "theirs", "who": who_data(game, seat)}
    generated = practice.generated(table_for(rules), theme)
    return _puzzle_view(replace(generated, rules_name=name), stale, drill)


def _from_slips(
    request: protocol.NextPuzzleRequest, slips: list[protocol.Slip], theme: protocol.Theme, rules: RuleSet, name: str
) -> Iterator[Stored]:
    """Mistakes that were too small to be stored as puzzles when they were made."""
    for slip in slips:
        game = _game_of(request, slip["game"])
        played = (
            game
            and game.rules.fingerprint == rules.fingerprint
            and puzzles.move_at(game, slip["turn"], slip["rerolls"])
        )
        if played:
            puzzle = Puzzle(played.position, theme, own=True, due=request["today"], rules_name=name)
            yield None, replace(puzzle, game=slip["game"], person=request["person"])


def _game_of(request: protocol.NextPuzzleRequest, game_id: str | None) -> Game | None:
    """A damaged game is reported when it is opened. Its puzzles are as those of a game that is gone."""
    with suppress(Refused):
        return records.recent.read(record).game if (record := request["records"].get(game_id or "")) else None
    return None


def _puzzle_view(puzzle: Puzzle, stale: list[object], drill: protocol.Theme | None) -> protocol.PuzzleView:
    return {
        "kind": "puzzle",
        "puzzle": puzzle.to_data(),
        "rules": rules_view(puzzle.position.sheet.rules, puzzle.rules_name),
        "position": position_view(puzzle.position),
        "origin": "earlier" if puzzle.own else None,
        "who": None,
        "isDrill": bool(drill),
        "stale": stale,
    }


def op_answer_puzzle(request: protocol.AnswerPuzzleRequest) -> protocol.Judgement:
    puzzle = puzzles.read_puzzle(Fields(request["puzzle"], "puzzle"))
    advice = Advice(table_for(puzzle.position.sheet.rules), puzzle.position)
    move = required_move(request, advice)
    right = puzzles.is_right(advice, move)
    answered = puzzle.answered(request["today"], right=right, now=request["now"], is_drill=request["isDrill"])
    return {"advice": advice_view(advice, move), "puzzle": answered.to_data()}


def op_dismiss_puzzle(request: protocol.PuzzleRequest) -> protocol.Puzzle:
    """It stays stored, or the next review or import would bring it back."""
    return replace(puzzles.read_puzzle(Fields(request["puzzle"], "puzzle")), due=None, dismissed=True).to_data()
