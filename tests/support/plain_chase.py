"""The exact chance of reaching a total, by a plain search that shares nothing with the engine but the scoring."""

from collections import Counter
from functools import cache, reduce
from itertools import combinations, combinations_with_replacement, product

import numpy as np

from fivedice.rules import RuleSet
from fivedice.rules.sheet import Sheet

KEEPS = [keep for size in range(6) for keep in combinations_with_replacement(range(1, 7), size)]
ROLLS = KEEPS[-252:]


def parts_of(dice):
    return [keep for size in range(6) for keep in combinations(dice, size)]


def _rolls_after(keep):
    throws = Counter(tuple(sorted(keep + dice)) for dice in product(range(1, 7), repeat=5 - len(keep)))
    return [throws[roll] / throws.total() for roll in ROLLS]


_ROLLS_AFTER = np.array([_rolls_after(keep) for keep in KEEPS], dtype=np.float32)
_ONE_LESS = [
    np.array([[KEEPS.index(less) for less in combinations(keep, size - 1)] for keep in KEEPS if len(keep) == size]).T
    for size in range(1, 6)
]


def _best_holds(keeps):
    """For each roll, the best of itself and all its parts."""
    done = 1
    for smaller in _ONE_LESS:
        larger = keeps[done : (done := done + smaller.shape[1])]
        for each in smaller:
            np.maximum(larger, keeps[each], out=larger)
    return keeps[-len(ROLLS) :]


class PlainChase:
    """For rules that pay nothing more for a first roll."""

    def __init__(self, rules: RuleSet, needs: int = 200) -> None:
        """A curve has the best chance of winning when 0, 1, 2 … more points win outright, and one fewer ties."""
        self._end = np.array([1, 0.5] + [0] * (needs - 2), np.float32)
        self.rules, self._curves, self._choices = rules, {}, cache(self._list_choices)

    def chances(self, sheet: Sheet, dice, rerolls: int, rival_total: int) -> dict[str, float]:
        """Of every move against a finished rival, where a tie counts half. The names are those of the fixtures."""
        dice, need, state = tuple(sorted(dice)), rival_total + 1 - sheet.total, sheet.state
        entries = self._entries(state.mask, state.five_alike_paid, dice)
        curves = {self.rules.boxes[entry[0]].id: self._after(*state, *entry) for entry in entries}
        if rerolls:
            keeps = self._keeps(*state, rerolls)
            curves |= {"keep " + "".join(map(str, keep)): keeps[KEEPS.index(keep)] for keep in parts_of(dice)[:-1]}
        return {name: float(curve[need]) for name, curve in curves.items()}

    def curve(self, mask: int, upper: int, paid: bool):
        rules = self.rules
        if mask == rules.full_mask:
            return self._end
        most = upper + sum(5 * face for face, box in rules.upper_index.items() if not mask >> box & 1)
        if most < rules.upper_target or not rules.upper_bonus:
            upper = rules.upper_target  # No bonus is to come, either way.
        state = mask, min(upper, rules.upper_target), paid and rules.remembers_five_alike
        if state not in self._curves:
            self._curves[state] = self._keeps(*state, rules.rolls)[0].copy()
        return self._curves[state]

    def _keeps(self, mask, upper, paid, rerolls):
        entries, choices = self._choices(mask, paid)
        curves = np.array([self._after(mask, upper, paid, *entry) for entry in entries])
        rolls = reduce(np.maximum, (curves[choice] for choice in choices))
        for _ in range(rerolls - 1):
            rolls = _best_holds(_ROLLS_AFTER @ rolls)
        return _ROLLS_AFTER @ rolls

    def _list_choices(self, mask, paid):
        """Every entry, and each roll's own by their numbers, repeated so that all rolls have equally many."""
        legal = [self._entries(mask, paid, roll) for roll in ROLLS]
        numbers = {entry: number for number, entry in enumerate(set().union(*legal))}
        most = max(map(len, legal))
        return list(numbers), np.array([[numbers[entry] for entry in (each * most)[:most]] for each in legal]).T

    def _entries(self, mask, paid, dice):
        return [
            (box, points, self.rules.extra_for(dice, box, paid))
            for box, points in self.rules.placements(dice, mask, paid)
        ]

    def _after(self, mask, upper, paid, position, points, extra):
        rules, box = self.rules, self.rules.boxes[position]
        later = upper + points * bool(box.face)
        gain = points + extra + rules.bonus_for(later) - rules.bonus_for(upper)
        curve = self.curve(mask | 1 << position, later, paid or (box.id == rules.five_alike_box and points > 0))
        return np.concatenate([np.ones(gain, np.float32), curve])[: len(curve)]
