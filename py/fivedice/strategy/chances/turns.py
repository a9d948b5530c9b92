"""A whole turn in whole numbers.

Sums stand in for means, so nothing is divided or rounded. One long integer can then carry many numbers side by side,
and Python adds them all at once: the speed of arrays, without NumPy.
"""

from collections.abc import Callable
from functools import cache
from math import factorial, prod
from operator import mul

from fivedice.rules import RuleSet
from fivedice.rules.dice import DICE_COUNT, FACES, FIVE_ALIKE_ROLLS, ROLL_INDEX, ROLLS
from fivedice.rules.keeps import WITH_ONE_LESS, WITH_ONE_MORE
from fivedice.rules.sheet import State
from fivedice.strategy.steps import Step, columns_of, step_of

Best = Callable[..., int]
"""As `max`, given two or more."""

THROWS: int = len(FACES) ** DICE_COUNT
WAYS = [factorial(DICE_COUNT) // prod(factorial(roll.count(face)) for face in FACES) for roll in ROLLS]
PARTS = [[tuple(dict.fromkeys(parts)) for parts in layer] for layer in WITH_ONE_LESS[1:]]
"""For each keep of one die or more, the numbers of those with one die less."""
FIRST_THROW = tuple(ways / THROWS for ways in WAYS)
"""The chance of each roll."""


def pays_for_first_roll(rules: RuleSet) -> bool:
    return any(box.first_roll for box in rules.boxes)


def throws_in_a_turn(rules: RuleSet) -> int:
    """Divide `sum_over_a_turn` by this to get the mean."""
    return int(THROWS**rules.rolls)


def best_entries(rules: RuleSet, state: State, worth: Callable[[Step], int], best: Best) -> list[list[int]]:
    """The worth of each roll's best entry; and then the same for a first roll, if the sheet pays more for one."""

    @cache
    def entry(position: int, points: int, extra: int = 0) -> int:
        return worth(step_of(rules, state, position, points, extra))

    def at_once(position: int, points: int) -> int:
        return entry(position, points and points + rules.boxes[position].first_roll)

    lists, paid = [], state.five_alike_paid
    for first_roll in (False, True) if pays_for_first_roll(rules) else (False,):
        columns = list(columns_of(rules, state.mask, at_once if first_roll else entry).values())
        rolls = list(map(best, *columns)) if columns[1:] else columns[0]
        for dice in FIVE_ALIKE_ROLLS:
            legal = rules.placements(dice, state.mask, paid, first_roll=first_roll)
            worths = (entry(position, points, rules.extra_for(dice, position, paid)) for position, points in legal)
            rolls[ROLL_INDEX[dice]] = best(0, *worths)
        lists.append(rolls)
    return lists


def sum_over_a_turn(rules: RuleSet, entries: list[list[int]], best: Best) -> int:
    """The turn's worth under the best holds, summed over every way for its dice to fall."""
    rolls = entries[0]
    for _ in range(rules.rolls - 1):
        sums = [rolls]
        for extensions in reversed(WITH_ONE_MORE):
            up = sums[-1]
            sums.append([up[a] + up[b] + up[c] + up[d] + up[e] + up[f] for a, b, c, d, e, f in extensions])
        rolls = sums.pop()
        for held, parts in enumerate(PARTS, 1):
            # A held die counts for all six of its faces, so that every hold sums equally many throws.
            keeps, smaller = map((len(FACES) ** held).__mul__, sums.pop()), rolls.__getitem__
            rolls = [best(keep, *map(smaller, its_parts)) for keep, its_parts in zip(keeps, parts, strict=True)]
    for at_once in entries[1:]:
        rolls = list(map(best, rolls, map((throws_in_a_turn(rules) // THROWS).__mul__, at_once)))
    return sum(map(mul, rolls, WAYS))


def lanes_of(packed: int, width: int, count: int) -> list[int]:
    """The numbers that lie side by side in `packed`, `width` bits each, lowest first."""
    return [packed >> width * lane & (1 << width) - 1 for lane in range(count)]
