"""Moves as the coach, the analyser and the puzzles show them."""

from __future__ import annotations

from fivedice import protocol
from fivedice.rules.sheet import Sheet
from fivedice.strategy.advisor import Move, Position, leftmost
from fivedice.strategy.coach import Advice
from fivedice.strategy.puzzles import is_right
from fivedice.strategy.reasons import Reason, fault, merit
from fivedice.strategy.stakes import stakes
from fivedice.views.game import offers_view, sheet_view
from fivedice.views.rounding import read_alike, steps

_BEST_FEW = 3
_CLOSE_CHANCES = 0.015


def position_view(position: Position) -> protocol.Position:
    return {
        "sheet": sheet_view(position.sheet),
        "dice": position.dice,
        "rerolls": position.rerolls,
        "offers": offers_view(position.sheet, position.dice, first_roll=position.first_roll),
    }


def typed_sheet(sheet: Sheet) -> protocol.TypedSheet:
    typed: protocol.TypedSheet = {"filled": {box: str(points) for box, points in sheet.entries}}
    if sheet.extra:
        typed["extra"] = str(sheet.extra)
    if sheet.head_start:
        typed["headStart"] = str(sheet.head_start)
    return typed


def move_view(position: Position, move: Move) -> protocol.Move:
    return {"box": move.box, "points": position.offers[move.box] if move.box else None, "keep": move.keep}


def advice_view(advice: Advice, own: Move | None = None, *, in_full: bool = False) -> protocol.Advice:
    """The best few moves, each with one reason; or `in_full` all of them, with what speaks for and against each."""
    moves = advice.moves if in_full else advice.moves[:_BEST_FEW]
    places = 2 if in_full else 1
    # A box that is in the list has its fault there.
    is_listed = own and own.box and own in moves
    return {
        "forWin": advice.plays_for_win,
        "exact": advice.exact,
        "measure": ("chance" if advice.exact else "estimate") if advice.plays_for_win else "expected",
        "stakes": [
            {"key": f"stakes.{code}", "params": params, "places": 1, "exact": advice.exact}
            for code, params in stakes(advice)
        ],
        "moves": [_ranked(advice, move, places, in_full=in_full) for move in moves],
        "places": places,
        "boxRanks": {move.box: str(rank) for rank, move in enumerate(moves[:_BEST_FEW], 1) if move.box},
        "own": _own(advice, own) if own else None,
        "ownFault": reasons_view(fault(advice, own)) if own and not is_listed else [],
        "warns": bool(own and advice.deserves_warning(own)),
    }


def reasons_view(reason: Reason | None) -> list[protocol.MoveReason]:
    """A sentence each."""
    if not reason:
        return []
    params = reason.params
    # Two chances that are set against each other must not read alike.
    places = int(abs(params.get("chance", 0) - params.get("otherChance", 0)) < _CLOSE_CHANCES)
    codes = [reason.code, "forBonus"] if params.get("forBonus") else [reason.code]
    return [{"key": f"reason.{code}", "params": params, "places": places, "exact": True} for code in codes]


def _ranked(advice: Advice, move: Move, places: int, *, in_full: bool) -> protocol.RankedMove:
    reasons = reasons_view(merit(advice, move))
    if in_full or not reasons:
        reasons += reasons_view(fault(advice, move))
    # A cost reads the same wherever it is told, so the expected total takes the rounding.
    cost = steps(advice.cost(move) if in_full else advice.shown_cost(move), places)
    return {
        **move_view(advice.position, move),
        "held": None if move.keep is None else leftmost(advice.position.dice, move.keep),
        "expected": (steps(advice.best_for_points.expected, places) - cost) / 10**places,
        "chance": _chance(advice, move),
        "cost": cost / 10**places if in_full or not advice.plays_for_win else 0.0,
        "reasons": reasons,
    }


def _chance(advice: Advice, move: Move) -> float | None:
    # An estimate that is higher than the best move's by too little to trust would only confuse.
    return min(map(advice.worth, (move, advice.moves[0]))) if advice.plays_for_win else None


def _own(advice: Advice, move: Move) -> protocol.OwnMove:
    chance = _chance(advice, move) or 0.0
    best_chance = chance + advice.chance_given_up(move)
    is_close = not advice.chance_given_up(move) and is_right(advice, move)
    return {
        "says": _cost_message(advice, move, chance, best_chance),
        "shownCost": advice.shown_cost(move),
        "chance": chance,
        "bestChance": best_chance,
        "judgement": ("closeEnough" if is_close else "wrong") if advice.is_mistake(move) else "right",
    }


def _cost_message(advice: Advice, move: Move, chance: float, best_chance: float) -> str:
    if not advice.plays_for_win:
        return ("onlyPoints" if advice.contest else "costs") if advice.cost(move) else "isBest"
    if advice.chance_given_up(move):
        return "costsSlightChance" if read_alike(chance, best_chance, exact=advice.exact) else "costsChance"
    return "costsOnlyPoints" if advice.is_mistake(move) else "isBestChance"
