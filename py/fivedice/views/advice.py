"""Moves as the coach, the analyser and the puzzles show them."""

from __future__ import annotations

from fivedice import protocol
from fivedice.strategy.advisor import Move, Position, leftmost
from fivedice.strategy.coach import Advice
from fivedice.strategy.puzzles import is_right
from fivedice.strategy.reasons import Reason, fault, merit
from fivedice.strategy.stakes import stakes
from fivedice.views.game import offers_view, sheet_view


def position_view(position: Position) -> protocol.Position:
    return {
        "sheet": sheet_view(position.sheet),
        "dice": position.dice,
        "rerolls": position.rerolls,
        "offers": offers_view(position.sheet, position.dice, first_roll=position.first_roll),
    }


def move_view(position: Position, move: Move) -> protocol.Move:
    return {
        "box": move.box,
        "points": position.offers[move.box] if move.box else None,
        "keep": move.keep,
        "held": None if move.keep is None else leftmost(position.dice, move.keep),
        "expected": move.expected,
    }


def advice_view(advice: Advice, count: int, own: Move | None = None) -> protocol.Advice:
    return {
        "forWin": advice.plays_for_win,
        "exact": advice.exact,
        "stakes": [{"code": code, "params": params} for code, params in stakes(advice)],
        "warns": bool(own and advice.deserves_warning(own)),
        "moves": [_explained(advice, move) for move in advice.moves[:count]],
        "own": _explained(advice, own) if own else None,
        "right": _is_right(advice, own) if own else None,
        "instead": _reason_view(merit(advice, advice.moves[0], own)) if own else None,
    }


def _is_right(advice: Advice, move: Move) -> bool:
    return not advice.is_mistake(move) or (not advice.chance_given_up(move) and is_right(advice, move))


def _reason_view(reason: Reason | None) -> protocol.MoveReason | None:
    return {"code": reason.code, "params": reason.params} if reason else None


def _explained(advice: Advice, move: Move) -> protocol.ExplainedMove:
    return {
        **move_view(advice.position, move),
        "cost": advice.cost(move),
        "shownCost": advice.shown_cost(move),
        "merit": _reason_view(merit(advice, move)),
        "fault": _reason_view(fault(advice, move)),
        "mistake": advice.is_mistake(move),
        "forTheWin": advice.is_for_the_win(move),
        # An estimate that is higher than the best move's by too little to trust would only confuse.
        "chance": min(map(advice.worth, (move, advice.moves[0]))) if advice.plays_for_win else None,
        "chanceLost": advice.chance_given_up(move),
    }
