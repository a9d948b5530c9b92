"""The plain solver: the tests' reference and the benchmark's baseline.

It takes one set of boxes at a time, over all upper totals, in double precision. It merges no states and asks the
rules about every set of boxes, so it shares none of the real solver's shortcuts. It has its own reading of all
that hangs on the first five alike having paid, but for the joker: the extra bonus, and a box such as Double Generala.
"""

import numpy as np

from fivedice.rules import RuleSet
from fivedice.rules.boxes import Alike
from fivedice.rules.dice import FACES, ROLL_INDEX, ROLLS
from fivedice.rules.keeps import WITH_ONE_LESS, WITH_ONE_MORE

ONE_MORE = [np.array(layer) for layer in WITH_ONE_MORE]
ONE_LESS = [np.array(layer) for layer in WITH_ONE_LESS]


def solve_plainly(rules: RuleSet) -> np.ndarray:
    """The points to come, by [mask, five alike paid, upper total]. Nothing counts as paid unless that matters."""
    totals = np.arange(rules.upper_target + 1)
    values = np.zeros((rules.full_mask + 1, 2, len(totals)))
    payouts = np.array(
        [[[box.points(roll, first_roll=first) for roll in ROLLS] for box in rules.boxes] for first in (0, 1)]
    )
    opener = opening_box(rules)
    bonus = np.array([rules.bonus_for(total) for total in totals])

    def after_writing(mask: int, paid: int, position: int, points: np.ndarray) -> np.ndarray:
        box = rules.boxes[position]
        points = points[:, None] * (paid if box.after_five_alike else 1)
        reached = np.minimum(totals + points, rules.upper_target) if box.face else totals
        now_paid = (points > 0).astype(int) if position == opener else paid
        return points + bonus[reached] - bonus + values[mask | 1 << position][now_paid, reached]

    def written(mask: int, paid: int, first: int) -> np.ndarray:
        rolls = np.zeros((len(ROLLS), len(totals)))
        for position in rules.available(mask):
            rolls = np.maximum(rolls, after_writing(mask, paid, position, payouts[first, position]))
        for dice in ((face,) * 5 for face in FACES):
            options = []
            for position, offered in rules.placements(dice, mask, bool(paid), first_roll=bool(first)):
                box = rules.boxes[position]
                points = payouts[first, position, ROLL_INDEX[dice]] if box.after_five_alike else offered
                earns_extra = paid and (rules.extra_bonus_in == "any" or box.face in dice)
                options.append(
                    after_writing(mask, paid, position, np.array([points])) + earns_extra * rules.extra_bonus
                )
            rolls[ROLL_INDEX[dice]] = np.max(options, axis=0)
        return rolls

    for mask in reversed(range(rules.full_mask)):
        for paid in paid_flags(rules, mask):
            rolls = written(mask, paid, 0)
            for _ in range(rules.rolls - 1):
                rolls = best_keeps(keep_values(rolls))
            if any(box.first_roll for box in rules.boxes):
                rolls = np.maximum(rolls, written(mask, paid, 1))
            values[mask, paid] = keep_values(rolls)[0]
    return values


def opening_box(rules: RuleSet) -> int | None:
    """The position of the box for five alike, if later turns depend on its having paid."""
    if rules.extra_bonus or not rules.joker_after_zero or any(box.after_five_alike for box in rules.boxes):
        return [box.pattern == Alike(5) and not box.after_five_alike for box in rules.boxes].index(True)
    return None


def paid_flags(rules: RuleSet, mask: int) -> tuple[int, ...]:
    opener = opening_box(rules)
    return (0, 1) if opener is not None and mask >> opener & 1 else (0,)


def keep_values(rolls: np.ndarray) -> list[np.ndarray]:
    layers = [rolls]
    for one_more in reversed(ONE_MORE):
        layers.insert(0, layers[0][one_more].mean(axis=1))
    return layers


def best_keeps(layers: list[np.ndarray]) -> np.ndarray:
    best = layers[0]
    for layer, one_less in zip(layers[1:], ONE_LESS[1:], strict=True):
        best = np.maximum(layer, best[one_less].max(axis=1))
    return best
