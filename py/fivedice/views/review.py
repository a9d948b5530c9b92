"""The review, the replay and the comparison of two games on the same dice."""

from fivedice.fields import Json
from fivedice.game import Game
from fivedice.strategy.coach import shown_cost
from fivedice.strategy.review import Decision, Review
from fivedice.views.advice import move_view, position_view
from fivedice.views.game import player_view, sheet_view

_COSTLIEST_SHOWN = 3


def review_view(game: Game, review: Review) -> Json:
    index = {id(decision): number for number, decision in enumerate(review.decisions)}
    return {
        "decisions": list(map(decision_view, review.decisions)),
        "written": [
            {
                "turn": number,
                "seat": turn.seat,
                "round": len(turn.after.entries),
                "sheet": sheet_view(turn.before),
                "box": turn.ending.box,
                "points": turn.points,
            }
            # These turns hold no decision to judge, but a replay still steps through them.
            for number, turn in enumerate(game.turns)
            if turn.dice is None
        ],
        "players": [
            player_view(game, seat)
            | {
                "par": verdict.par / 100,
                "luck": verdict.luck / 100,
                "mistakes": verdict.mistakes / 100,
                "accuracy": verdict.accuracy,
                "turnsWithoutRolls": verdict.turns_without_rolls,
                "turnsWithoutDice": verdict.turns_without_dice,
                "outlook": verdict.outlook,
                "costliest": [index[id(decision)] for decision in review.costliest(seat, _COSTLIEST_SHOWN)],
                "everyMistake": [index[id(decision)] for decision in review.costliest(seat)],
                "shown": _shown_sum(review, seat),
            }
            for seat, verdict in enumerate(review.verdicts)
        ],
    }


def _shown_sum(review: Review, seat: int) -> Json:
    """To one decimal place, and still exact: the mistakes are those shown one by one, and luck takes the rounding."""
    verdict = review.verdicts[seat]
    par = round(10 * verdict.outlook[0])
    mistakes = sum(shown_cost(decision.cost) for decision in review.decisions if decision.seat == seat)
    return {"par": par / 10, "luck": (10 * verdict.total - par + mistakes) / 10, "mistakes": mistakes / 10}


def decision_view(decision: Decision) -> Json:
    return {
        "turn": decision.turn,
        "seat": decision.seat,
        "round": decision.round,
        "position": position_view(decision.position),
        "made": move_view(decision.position, decision.made) | {"held": decision.held},
        "best": move_view(decision.position, decision.best),
        "luck": decision.luck,
        "cost": decision.cost / 100,
        "shownCost": shown_cost(decision.cost) / 10,
        "forTheWin": decision.for_the_win,
        "byStandIn": decision.by_stand_in,
    }
