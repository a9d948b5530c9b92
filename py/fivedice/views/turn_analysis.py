"""Analysed turns as the page keeps them. It hands them back with a review's request, and never looks inside."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress

from fivedice import protocol
from fivedice.errors import Refused
from fivedice.fields import Fields, bad_field
from fivedice.game import Game
from fivedice.strategy.chances.standing import Standing
from fivedice.strategy.turn_analysis import MoveAnalysis, Ruling, TurnAnalysis

_ROUNDING = 1e-6


def analysis_data(turn: TurnAnalysis) -> protocol.TurnAnalysis:
    return {"start": _standing_data(turn.start), "moves": list(map(_move_data, turn.moves))}


def _move_data(move: MoveAnalysis) -> protocol.MoveAnalysis:
    ruling, before, after = move
    return {
        "best": ruling.best,
        "is_mistake": ruling.is_mistake,
        "is_for_the_win": ruling.is_for_the_win,
        "chance_lost": ruling.chance_lost,
        "points_suit_win": ruling.points_suit_win,
        "before": _standing_data(before),
        "after": None if after == before else _standing_data(after),
    }


def _standing_data(standing: Standing) -> protocol.Standing:
    return {"chances": standing.chances, "exact": standing.exact}


def read_analyses(data: Mapping[str, object], game: Game) -> dict[int, TurnAnalysis]:
    """A turn that is missing or damaged is left out, and so is analysed again."""
    found = {}
    for index, turn in enumerate(game.turns):
        with suppress(Refused):
            fields = Fields(data.get(str(index)))
            moves = tuple(_read_move(move, game, turn.seat) for move in fields.children("moves"))
            if len(moves) == (len(turn.rolls) or bool(turn.dice)):
                found[index] = TurnAnalysis(_read_standing(fields.child("start"), game, turn.seat), moves)
    return found


def _read_move(move: Fields, game: Game, seat: int) -> MoveAnalysis:
    ruling = Ruling(
        best=move.need("best", str) if isinstance(move.data.get("best"), str) else tuple(move.each("best", int)),
        is_mistake=move.need("is_mistake", bool),
        is_for_the_win=move.need("is_for_the_win", bool),
        chance_lost=_read_chance(move.data.get("chance_lost")),
        points_suit_win=move.need("points_suit_win", bool),
    )
    before = _read_standing(move.child("before"), game, seat)
    after = _read_standing(move.child("after"), game, seat) if move.get("after", dict) else before
    return MoveAnalysis(ruling, before, after)


def _read_standing(standing: Fields, game: Game, seat: int) -> Standing:
    chances = tuple(map(_read_chance, standing.need("chances", list)))
    if not seat < len(chances) <= len(game.players):
        raise bad_field("chances")
    return Standing(chances, standing.need("exact", bool))


def _read_chance(value: object) -> float:
    if not isinstance(value, int | float) or not -_ROUNDING <= value <= 1 + _ROUNDING:
        raise bad_field("chance")
    return float(value)
