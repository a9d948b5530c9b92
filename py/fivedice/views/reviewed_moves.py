"""Each move of a reviewed game: its verdict, the move to set beside it, and what to ask for their reasons."""

from __future__ import annotations

from collections.abc import Container, Iterator
from typing import NamedTuple

from fivedice import protocol
from fivedice.game import Game
from fivedice.history.summary import who_data
from fivedice.rules.dice import as_text
from fivedice.strategy.advisor import Move
from fivedice.strategy.coach import Advice, shown_cost
from fivedice.strategy.finds import Find, find_in
from fivedice.strategy.reasons import fault, merit
from fivedice.strategy.review import Decision, Review
from fivedice.strategy.story import DECISIVE_CHANCE, find_of
from fivedice.views.advice import move_view, position_view, reasons_view, typed_sheet
from fivedice.views.game import sheet_view
from fivedice.views.rounding import chance_gap


class _Chances(NamedTuple):
    """The mover's chance of winning around one decision."""

    roll: protocol.ChanceSwing
    after_move: float


def moves_view(game: Game, review: Review, in_stories: Container[int]) -> list[protocol.ReviewedMove]:
    """In the order of play. `in_stories` has the `id` of each decision that a story shows."""
    decided = zip(review.decisions, _chances(game, review), strict=True)
    moves: list[protocol.ReviewedMove] = [
        decision_view(game, decision, chances, in_story=id(decision) in in_stories) for decision, chances in decided
    ]
    moves += (_written_view(game, index) for index, turn in enumerate(game.turns) if turn.dice is None)
    return sorted(moves, key=lambda move: move["turn"])


def _chances(game: Game, review: Review) -> Iterator[_Chances | None]:
    """One for each decision; None where its turn has no analysis."""
    for index, (turn, played) in enumerate(zip(game.turns, review.played_turns, strict=True)):
        if index not in review.analyses:
            yield from [None] * len(played.moves)
            continue
        earlier, moves = review.analyses[index]
        for _, rolled, moved in moves:
            before, after = earlier.chances[turn.seat], rolled.chances[turn.seat]
            yield _Chances({"before": before, "after": after, "exact": rolled.exact}, moved.chances[turn.seat])
            earlier = moved


def _written_view(game: Game, index: int) -> protocol.WrittenTurn:
    turn = game.turns[index]
    return {
        "kind": "written",
        "turn": index,
        "round": len(turn.after.entries),
        "mover": _mover(game, turn.seat, by_stand_in=False),
        "made": {"box": turn.ending.box, "points": turn.points, "keep": None},
        "sheet": sheet_view(turn.before),
    }


def _mover(game: Game, seat: int, *, by_stand_in: bool) -> protocol.Person:
    """Someone who left later on was still there for their own moves."""
    who = who_data(game, seat)
    return who if by_stand_in else {**who, "left": False, "standIn": None}


def decision_view(
    game: Game, decision: Decision, chances: _Chances | None = None, *, in_story: bool = False
) -> protocol.Decision:
    lost, made = decision.chance_lost, chances.after_move if chances else 0.0
    find = None if decision.mistake else find_of(decision)
    is_explained = not decision.waiting and (decision.mistake or decision.for_the_win or find or in_story)
    rivals = decision.contest.rivals if decision.contest else ()
    return {
        "kind": "decision",
        "turn": decision.turn,
        "mover": _mover(game, decision.seat, by_stand_in=decision.by_stand_in),
        "made": move_view(decision.position, decision.made),
        "round": decision.round,
        "position": position_view(decision.position),
        "luck": decision.luck,
        "swing": chances.roll if chances else None,
        "verdict": _verdict(decision),
        "badges": _badges(decision, find),
        "shownCost": shown_cost(decision.cost) / 10,
        "shownGain": shown_cost(round(100 * find.gain)) / 10 if find else 0.0,
        "shownChanceLost": chance_gap(made, made + lost),
        "choices": _choices(decision, find, made if chances and lost else None),
        # Eight sheets for every move would be most of the reply.
        "question": _question(decision) if is_explained else None,
        # Against full sheets, as where dice are shared, there is only a score to beat.
        "slow": any(rival.open_boxes for rival in rivals),
    }


def _verdict(decision: Decision) -> protocol.MoveVerdict:
    if decision.waiting:
        return "waiting"
    return "forTheWin" if decision.for_the_win else "mistake" if decision.mistake else "best"


def _badges(decision: Decision, find: Find | None) -> list[str]:
    if decision.mistake:
        costs = {"cost": decision.cost, "chanceCost": decision.chance_lost}
        badges = [badge for badge, cost in costs.items() if cost]
        return badges[::-1] if decision.chance_lost >= DECISIVE_CHANCE else badges
    if find and not decision.waiting:
        return ["find"]
    return ["checkingMove" if decision.waiting else "forTheWin" if decision.for_the_win else "bestMove"]


def _choices(decision: Decision, find: Find | None, chance: float | None) -> list[protocol.ShownChoice]:
    """`chance` is that of winning after the move made, where the two moves' chances are worth showing."""

    def choice(kind: protocol.ChoiceKind, label: str, move: Move, more: float = 0.0) -> protocol.ShownChoice:
        after = None if chance is None else chance + more
        return {"kind": kind, "label": label, "move": move_view(decision.position, move), "chance": after}

    if decision.mistake:
        better = choice("better", "better", decision.best, decision.chance_lost)
        return [choice("worse", "played", decision.made), better]
    played = choice("played", "played", decision.made)
    if decision.for_the_win:
        return [played, choice("better", "mostPoints", decision.best_for_points or decision.best)]
    return [played, choice("tempting", "tempting", find.tempting)] if find else [played]


def _question(decision: Decision) -> protocol.MoveQuestion:
    position, sheet = decision.position, typed_sheet(decision.position.sheet)
    return {
        "filled": sheet["filled"],
        "extra": sheet.get("extra", ""),
        "headStart": sheet.get("headStart", ""),
        "rivals": list(map(typed_sheet, decision.contest.rivals if decision.contest else ())),
        "dice": as_text(position.dice),
        "rerolls": position.rerolls,
        "box": decision.made.box,
        "held": None if decision.held is None else list(decision.held),
        "forTheWin": decision.for_the_win,
    }


def choice_reasons(advice: Advice, made: Move, *, for_the_win: bool) -> list[list[protocol.MoveReason]]:
    """For the move made, and then for the one that is shown beside it."""
    if for_the_win and advice.contest:
        # The other move is the best for points, and advice for the win has nothing to say for it.
        return [reasons_view(merit(advice, made)), []]
    if not for_the_win and not advice.is_mistake(made):
        points = advice.for_points
        find = find_in(points.position, points.moves, made)
        if not find:
            return [reasons_view(merit(advice, made)), []]
        return [reasons_view(merit(points, made, find.tempting)), reasons_view(fault(points, find.tempting))]
    own = [] if for_the_win else reasons_view(fault(advice, made))
    return [own, reasons_view(merit(advice, advice.moves[0], made))]
