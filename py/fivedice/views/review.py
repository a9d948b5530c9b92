"""The review, the replay and the comparison of two games on the same dice."""

from collections.abc import Iterator

from fivedice.fields import Json
from fivedice.game import Game
from fivedice.rules.sheet import Sheet
from fivedice.strategy.coach import shown_cost
from fivedice.strategy.review import Decision, Review
from fivedice.views.advice import move_view, position_view
from fivedice.views.fortunes import fortunes_view
from fivedice.views.game import player_view, sheet_view

_COSTLIEST_SHOWN = 3


def review_view(game: Game, review: Review) -> Json:
    index = {id(decision): number for number, decision in enumerate(review.decisions)}
    return {
        "decisions": [
            decision_view(decision) | {"chance": chance}
            for decision, chance in zip(review.decisions, _chances(game, review), strict=True)
        ],
        "unweighed": [{"turn": turn, "seat": game.turns[turn].seat} for turn in review.unweighed],
        "fortunes": fortunes_view(game, review) if review.weighed and not review.unweighed else None,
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
                "forTheWin": verdict.for_the_win / 100,
                "accuracy": verdict.accuracy,
                "waiting": any(decision.waiting for decision in review.decisions if decision.seat == seat),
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
    own = [decision for decision in review.decisions if decision.seat == seat]
    mistakes = sum(shown_cost(decision.cost) for decision in own if not decision.for_the_win)
    spent = sum(shown_cost(decision.cost) for decision in own if decision.for_the_win)
    luck = 10 * verdict.total - par + mistakes + spent
    return {"par": par / 10, "luck": luck / 10, "mistakes": mistakes / 10, "forTheWin": spent / 10}


def _chances(game: Game, review: Review) -> Iterator[Json | None]:
    """For each decision, its player's chance of winning before the roll, with the dice down, and after the move."""
    for index, (turn, course) in enumerate(zip(game.turns, review.courses, strict=True)):
        if index not in review.weighed:
            yield from [None] * len(course.occasions)
            continue
        earlier, moves = review.weighed[index]
        for _, before, after in moves:
            steps = zip(("earlier", "rolled", "made"), (earlier, before, after), strict=True)
            yield {name: each.chances[turn.seat] for name, each in steps} | {"exact": before.exact}
            earlier = after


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


def _rival_view(sheet: Sheet) -> Json:
    return {"filled": sheet.filled, "extra": sheet.extra}
