"""What a hold plays for: the good endings of its turn, and their chances."""

from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple

from fivedice.rules import RuleSet
from fivedice.rules.dice import FIVE_ALIKE_ROLLS, ROLL_INDEX, ROLLS, Dice
from fivedice.strategy.advisor import Move
from fivedice.strategy.coach import Advice
from fivedice.strategy.lookahead import Lookahead
from fivedice.strategy.prospects import Ending

EXTRA_BONUS = ""
"""In place of a box: five alike for the extra bonus, in any box that pays it."""
_SECOND_GOAL_SHARE = 0.3
_SECOND_GOAL_CHANCE = 0.02
_NOISE = 1e-9


class Goal(NamedTuple):
    """Dice that pay at least so many points in a box."""

    box: str
    least: int


def chance_of(advice: Advice, keep: Dice, goal: Goal) -> float:
    """If the rest of the turn goes for `goal` alone, as a player reckons it. The best play may turn to another."""
    sheet, is_extra = advice.position.sheet, goal.box == EXTRA_BONUS
    for_five_alike = tuple(
        any(sheet.extra_for(dice, box) for box in offers) if is_extra else offers.get(goal.box, 0) >= goal.least
        for dice, offers in zip(FIVE_ALIKE_ROLLS, map(sheet.offers, FIVE_ALIKE_ROLLS), strict=True)
    )
    return _chase(sheet.rules, goal, for_five_alike).value(keep, advice.position.rerolls)


@lru_cache(maxsize=64)
def _chase(rules: RuleSet, goal: Goal, for_five_alike: tuple[bool, ...]) -> Lookahead:
    """Only whether five alike meets the goal depends on the sheet, so most turns find this cached."""
    payouts = None if goal.box == EXTRA_BONUS else rules.payouts[rules.index[goal.box]]
    met = [float(points >= goal.least) for points in payouts] if payouts else [0.0] * len(ROLLS)
    for dice, meets in zip(FIVE_ALIKE_ROLLS, for_five_alike, strict=True):
        met[ROLL_INDEX[dice]] = float(meets)
    return Lookahead(met)


def main_goals(advice: Advice, keep: Dice, *, has_hand: bool) -> list[Goal]:
    """The one or two that do most for `keep`, beyond what it already has."""
    endings = advice.prospects.endings(keep)
    usual = sum(chance * advice.value(ending) for ending, chance in endings.items())
    if advice.decides:
        usual = 0.0
    elif not has_hand:
        # With good dice in hand, merely finishing the job is a goal too.
        before = advice.race.before if advice.race and advice.plays_for_win else advice.prospects.before.expected
        usual = min(usual, before)
    lifts: dict[str, float] = defaultdict(float)
    least: dict[str, int] = {}
    for ending, gain in _gains(advice, endings, usual).items():
        box, points = _goal(ending)
        if advice.decides or ending.extra or points > _in_hand(advice, keep, box):
            lifts[box] += endings[ending] * gain
            least[box] = min(points, least.get(box, points))
    goals = [Goal(box, least[box]) for box in sorted(lifts, key=lambda box: -lifts[box])]
    seconds = (
        goal
        for goal in goals[1:]
        if lifts[goal.box] >= _SECOND_GOAL_SHARE * lifts[goals[0].box]
        and chance_of(advice, keep, goal) >= _SECOND_GOAL_CHANCE
    )
    return [*goals[:1], *seconds][:2]


def goal_missed(advice: Advice, move: Move, better: Move, least_cost: float) -> Goal | None:
    """The goal whose lower chance costs one hold most beside a better one, if that is at least `least_cost`."""
    keeps = move.keep or (), better.keep or ()
    mine, theirs = map(advice.prospects.endings, keeps)
    gains = _gains(advice, theirs | mine, advice.worth(move))
    costs: dict[Goal, float] = {}
    so_far: dict[str, float] = defaultdict(float)
    for ending in sorted(gains, key=lambda ending: -ending.points):
        goal = _goal(ending)
        so_far[goal.box] += (theirs.get(ending, 0.0) - mine.get(ending, 0.0)) * gains[ending]
        costs[goal] = so_far[goal.box]
    for goal in sorted((goal for goal in costs if costs[goal] >= least_cost), key=lambda goal: -costs[goal]):
        if clearly_less(*(chance_of(advice, keep, goal) for keep in keeps)):
            return goal
    return None


def clearly_less(chance: float, other: float) -> bool:
    """By enough to be worth a sentence, and to show in a percentage."""
    return other - chance >= max(0.002, other / 10)


def _in_hand(advice: Advice, keep: Dice, box: str) -> int:
    """What `keep` pays in `box` whatever is rolled."""
    return advice.position.sheet.rules.box(box).points(keep)


def _goal(ending: Ending) -> Goal:
    return Goal(EXTRA_BONUS, 0) if ending.extra else Goal(ending.box, ending.points)


def _gains(advice: Advice, endings: dict[Ending, float], usual: float) -> dict[Ending, float]:
    """The endings to hope for, each with how far it beats `usual`."""
    gains = {ending: advice.value(ending) - usual for ending in endings if ending.points or ending.extra}
    return {ending: gain for ending, gain in gains.items() if gain > _NOISE}
