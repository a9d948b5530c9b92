"""Puzzles."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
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
from fivedice.game.luck import fresh_token
from fivedice.game.people import seat_key
from fivedice.game.players import UNNAMED
from fivedice.history.people import whose
from fivedice.history.summary import who_data
from fivedice.rules.spec import read_spec
from fivedice.strategy import puzzles
from fivedice.strategy.coach import Advice
from fivedice.views.advice import advice_view, position_view
from fivedice.views.rules import rules_view

_MOST_COUNTED = 50
"""For the home screen, where a first roll must not wait behind the reading of thousands."""


def _readable(stored: Iterable[object]) -> Iterator[tuple[object, puzzles.Puzzle]]:
    """Each as it is stored, and as it reads. A damaged puzzle stays stored, but must not stop the rest."""
    for item in stored:
        try:
            puzzle = puzzles.read_puzzle(Fields(item))
        except Refused:
            continue
        yield item, puzzle


def _own(request: protocol.PuzzlesRequest) -> list[object]:
    """The person's. Once two people are merged, both may have a position; the copy with more tries stands."""
    people, own = request["people"], {}
    rows = [item for item in request["puzzles"] if isinstance(item, dict) and isinstance(item.get("tries"), int)]
    for item in sorted(rows, key=lambda item: (item.get("dismissed") is True, item["tries"])):
        if whose(people, str(item.get("person", UNNAMED))) == whose(people, request["person"]):
            own[str(item.get("id"))] = item
    return list(own.values())


def _due(request: protocol.PuzzlesRequest) -> list[object]:
    """The longest due first. They are not read here, since there may be thousands and the first is often enough."""
    dated = [(item.get("due"), item) for item in _own(request) if isinstance(item, dict)]
    due = [(day, item) for day, item in dated if isinstance(day, str) and "" < day <= request["today"]]
    return [item for _, item in sorted(due, key=lambda pair: pair[0])]


def op_puzzles_due(request: protocol.PuzzlesRequest) -> protocol.PuzzlesDue:
    count = len(list(islice(_readable(_due(request)), _MOST_COUNTED + 1)))
    return {"count": min(count, _MOST_COUNTED), "hasMore": count > _MOST_COUNTED}


def op_puzzle_progress(request: protocol.PuzzlesRequest) -> protocol.Progress:
    known = [puzzle for _, puzzle in _readable(_own(request))]
    due = [puzzle for puzzle in known if puzzle.due and puzzle.due <= request["today"]]
    return {"kinds": puzzles.progress(known), "due": len(due)}


def op_next_puzzle(request: protocol.NextPuzzleRequest) -> protocol.NextPuzzle:
    """A puzzle that is due; with none due, or if a `fresh` one is wanted, a new one of the weakest kind."""
    stale: list[object] = []
    for item, puzzle in _readable([] if request["fresh"] else _due(request)):
        if puzzle.game and puzzle.game not in request["records"]:
            return {"kind": "gameNeeded", "game": puzzle.game}
        if not (game := _game_of(request["records"].get(puzzle.game or ""))):
            return _puzzle_view(puzzle, stale)
        seat = puzzles.seat_that_erred(table_for(game.rules), game, puzzle) if game.over else None
        if seat is None:
            stale.append(item)
        elif whose(request["people"], seat_key(game, seat)) == whose(request["people"], request["person"]):
            return {**_puzzle_view(puzzle, stale), "origin": "own"}
        else:
            return {**_puzzle_view(puzzle, stale), "origin": "theirs", "who": who_data(game, seat)}
    return _puzzle_view(_generated(request, stale), stale)


def _game_of(record: str | None) -> Game | None:
    """A damaged game is reported when it is opened. Its puzzles are as those of a game that is gone."""
    with suppress(Refused):
        return records.recent.read(record).game if record else None
    return None


def _generated(request: protocol.NextPuzzleRequest, stale: list[object]) -> puzzles.Puzzle:
    rules, name = read_spec(request["rules"])
    if not (kinds := puzzles.kinds_under(rules)):
        raise Refused("no_puzzles", "these rules leave nothing to choose")
    progress = puzzles.progress(puzzle for item, puzzle in _readable(_own(request)) if item not in stale)
    weakest = min(kinds, key=lambda kind: progress[kind]["right"])
    puzzle = puzzles.generate(table_for(rules), fresh_token(), weakest, request["today"], name)
    return replace(puzzle, person=request["person"])


def _puzzle_view(puzzle: puzzles.Puzzle, stale: list[object]) -> protocol.PuzzleView:
    return {
        "kind": "puzzle",
        "puzzle": puzzle.to_data(),
        "rules": rules_view(puzzle.position.sheet.rules, puzzle.rules_name),
        "position": position_view(puzzle.position),
        "origin": "earlier" if puzzle.own else None,
        "who": None,
        "stale": stale,
    }


def op_answer_puzzle(request: protocol.AnswerPuzzleRequest) -> protocol.Judgement:
    puzzle = puzzles.read_puzzle(Fields(request["puzzle"], "puzzle"))
    advice = Advice(table_for(puzzle.position.sheet.rules), puzzle.position)
    move = required_move(request, advice)
    right = puzzles.is_right(advice, move)
    answered = puzzle.answered(request["today"], right=right)
    return {"advice": advice_view(advice, move), "puzzle": answered.to_data()}


def op_dismiss_puzzle(request: protocol.PuzzleRequest) -> protocol.Puzzle:
    """It stays stored, or the next review or import would bring it back."""
    return replace(puzzles.read_puzzle(Fields(request["puzzle"], "puzzle")), due=None, dismissed=True).to_data()
