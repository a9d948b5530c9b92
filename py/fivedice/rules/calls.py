"""Which hand is worth calling out."""

from collections.abc import Mapping
from functools import lru_cache
from math import factorial, prod

from fivedice.rules.boxes import Pattern
from fivedice.rules.dice import DICE_COUNT, FACES, ROLLS, Dice
from fivedice.rules.rule_set import RuleSet

RARE = 1 / 6
"""A hand that one throw makes more often than this, such as three alike, would be called all the time."""


def called_box(rules: RuleSet, dice: Dice, offers: Mapping[str, int]) -> str | None:
    """Of the boxes on offer, that of the rarest hand which the `dice` make, if it is rare."""
    ordered = tuple(sorted(dice))
    made = (box for box in map(rules.box, offers) if not box.face and offers[box.id] and box.pattern.match(ordered))
    rarest = min(made, key=lambda box: chance_in_one_throw(box.pattern), default=None)
    return rarest.id if rarest and chance_in_one_throw(rarest.pattern) < RARE else None


@lru_cache(maxsize=256)
def chance_in_one_throw(pattern: Pattern) -> float:
    ways = (
        factorial(DICE_COUNT) // prod(map(factorial, map(roll.count, FACES))) for roll in filter(pattern.match, ROLLS)
    )
    return sum(ways) / float(len(FACES) ** DICE_COUNT)
