"""Weighed turns as the page keeps them. It hands them back with a review's request, and never looks inside."""

from contextlib import suppress

from fivedice.errors import Refused
from fivedice.fields import Fields, Json, bad_field
from fivedice.game import Game
from fivedice.strategy.chances.standing import Standing
from fivedice.strategy.weighing import Ruling, WeighedMove, WeighedTurn

_ROUNDING = 1e-6


def weighed_data(turn: WeighedTurn) -> Json:
    moves = [
        ruling._asdict() | {"before": before._asdict(), "after": None if after == before else after._asdict()}
        for ruling, before, after in turn.moves
    ]
    return {"start": turn.start._asdict(), "moves": moves}


def read_weighed(data: Json, game: Game) -> dict[int, WeighedTurn]:
    """A turn that is missing or damaged is left out, and so is weighed again."""
    found = {}
    for index, turn in enumerate(game.turns):
        with suppress(Refused):
            fields = Fields(data.get(str(index)))
            moves = tuple(_read_move(move, game, turn.seat) for move in fields.children("moves"))
            if len(moves) == (len(turn.rolls) or bool(turn.dice)):
                found[index] = WeighedTurn(_read_standing(fields.child("start"), game, turn.seat), moves)
    return found


def _read_move(move: Fields, game: Game, seat: int) -> WeighedMove:
    ruling = Ruling(
        best=move.need("best", str) if isinstance(move.data.get("best"), str) else tuple(move.each("best", int)),
        is_mistake=move.need("is_mistake", bool),
        is_for_the_win=move.need("is_for_the_win", bool),
        chance_lost=_read_chance(move.data.get("chance_lost")),
        points_suit_win=move.need("points_suit_win", bool),
    )
    before = _read_standing(move.child("before"), game, seat)
    after = _read_standing(move.child("after"), game, seat) if move.get("after", dict) else before
    return WeighedMove(ruling, before, after)


def _read_standing(standing: Fields, game: Game, seat: int) -> Standing:
    chances = tuple(map(_read_chance, standing.need("chances", list)))
    if not seat < len(chances) <= len(game.players):
        raise bad_field("chances")
    return Standing(chances, standing.need("exact", bool))


def _read_chance(value: object) -> float:
    if not isinstance(value, int | float) or not -_ROUNDING <= value <= 1 + _ROUNDING:
        raise bad_field("chance")
    return float(value)
