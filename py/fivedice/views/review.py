"""The review, the replay and the comparison of two games on the same dice."""

from __future__ import annotations

from collections.abc import Iterator

from fivedice import protocol
from fivedice.game import Game
from fivedice.rules.sheet import Sheet
from fivedice.strategy.coach import shown_cost
from fivedice.strategy.review import Decision, Review
from fivedice.views.advice import move_view, position_view
from fivedice.views.game import player_view, sheet_view
from fivedice.views.win_chart import win_chart_view


def review_view(game: Game, review: Review) -> protocol.Review:
    index = {id(decision): number for number, decision in enumerate(review.decisions)}
    return {
        "decisions": [
            {**decision_view(decision), "chance": chance}
            for decision, chance in zip(review.decisions, _chances(game, review), strict=True)
        ],
        "unweighed": [{"turn": turn, "seat": game.turns[turn].seat} for turn in review.unanalysed],
        "fortunes": win_chart_view(game, review) if review.analyses and not review.unanalysed else None,
        "written": [
            {
                "turn": number,
                "seat": turn.seat,
                "round": len(turn.after.entries),
                "sheet": sheet_view(turn.before),
                "box": turn.ending.box,
                "points": turn.points,
            }
            for number, turn in enumerate(game.turns)
            if turn.dice is None
        ],
        "players": [
            {
                **player_view(game, seat),
                "par": verdict.par / 100,
                "accuracy": verdict.accuracy,
                "waiting": any(decision.waiting for decision in review.decisions if decision.seat == seat),
                "turnsWithoutRolls": verdict.turns_without_rolls,
                "turnsWithoutDice": verdict.turns_without_dice,
                "outlook": verdict.outlook,
                "everyMistake": [index[id(decision)] for decision in review.costliest(seat)],
                "shown": _shown_sum(review, seat),
            }
            for seat, verdict in enumerate(review.verdicts)
        ],
    }


def _shown_sum(review: Review, seat: int) -> protocol.ScoreTerms:
    """To one decimal place, and still exact: the mistakes are those shown one by one, and luck takes the rounding."""
    verdict = review.verdicts[seat]
    par = round(10 * verdict.outlook[0])
    own = [decision for decision in review.decisions if decision.seat == seat]
    mistakes = sum(shown_cost(decision.cost) for decision in own if not decision.for_the_win)
    spent = sum(shown_cost(decision.cost) for decision in own if decision.for_the_win)
    luck = 10 * verdict.total - par + mistakes + spent
    return {"par": par / 10, "luck": luck / 10, "mistakes": mistakes / 10, "forTheWin": spent / 10}


def _chances(game: Game, review: Review) -> Iterator[protocol.ChanceSteps | None]:
    """For each decision, its player's chance of winning before the roll, with the dice down, and after the move."""
    for index, (turn, played) in enumerate(zip(game.turns, review.played_turns, strict=True)):
        if index not in review.analyses:
            yield from [None] * len(played.moves)
            continue
        earlier, moves = review.analyses[index]
        for _, before, after in moves:
            yield {
                "earlier": earlier.chances[turn.seat],
                "rolled": before.chances[turn.seat],
                "made": after.chances[turn.seat],
                "exact": before.exact,
            }
            earlier = after


def decision_view(decision: Decision) -> protocol.Decision:
    return {
        "turn": decision.turn,
        "seat": decision.seat,
        "round": decision.round,
        "position": position_view(decision.position),
        "made": {**move_view(decision.position, decision.made), "held": decision.held},
        "best": move_view(decision.position, decision.best),
        "luck": decision.luck,
        "shownCost": shown_cost(decision.cost) / 10,
        "forTheWin": decision.for_the_win,
        "byStandIn": decision.by_stand_in,
        "mistake": decision.mistake,
        "waiting": decision.waiting,
        "chanceLost": decision.chance_lost,
        "mostPoints": move_view(decision.position, decision.best_for_points or decision.best)
        if decision.for_the_win
        else None,
        # Only these are taken to the analyser, and eight sheets for every move would be most of the reply.
        "rivals": list(map(_rival_view, decision.contest.rivals))
        if decision.contest and (decision.mistake or decision.for_the_win)
        else [],
    }


def _rival_view(sheet: Sheet) -> protocol.RivalSheet:
    return {"filled": sheet.filled, "extra": sheet.extra}
