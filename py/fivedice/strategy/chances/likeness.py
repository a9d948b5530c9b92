"""Which states have curves of a like shape, so that a few can stand for the rest.

A curve has a lump for each box that pays all or nothing, and one for the bonus. So the distance between two states is
that between the shapes that their open boxes would make, plus a part for their different hopes of the bonus.
"""

from bisect import bisect_left, bisect_right
from cmath import rect
from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import accumulate, repeat
from math import dist, inf, pi, prod, sqrt, tau
from operator import add, mul, sub
from typing import NamedTuple

from fivedice.rules.sheet import State
from fivedice.strategy.chances.for_points import likely_steps
from fivedice.table import Table

_WAVES = [n * tau / 160 for n in range(1, 9)]
"""Shapes are compared at wavelengths from 160 points down to 20. Earlier turns blur whatever is finer."""
_HOPE_GAP = 0.15
"""About the distance that going from no hope to a sure bonus covers, for each root of a point in the bonus."""
_FIVE_ALIKE = 0.046
"""Its chance in a turn of three rolls."""
_TRIES = 2
"""A box is taken to get the best of so many turns, since it can wait for its dice."""


class _Place(NamedTuple):
    boxes: int
    """The mask, with one more bit for five alike paid."""
    hope: float
    """What the upper bonus adds to the mean, as a share of the bonus. It is 0 once earned, too."""
    mean: float
    """Of the points to come, without the bonus."""


class Likeness:
    def __init__(self, table: Table) -> None:
        self.places, self.shapes, self.bonus = _Places(table), _Shapes(table), table.rules.upper_bonus
        self.hope_gap = sqrt(self.bonus) * _HOPE_GAP

    def thinned(self, reach: Mapping[State, float], room: int) -> Mapping[State, float]:
        """Picks `room` states, each likely and unlike those before it. Each takes its neighbours' odds."""
        if len(reach) <= room:
            return reach
        # The root evens the odds out, since an unusual target makes unusual states likely.
        states, weights = list(reach), list(map(sqrt, reach.values()))
        groups = defaultdict(list)
        for index, state in enumerate(states):
            boxes, hope, _ = self.places[state]
            groups[boxes].append((index, hope))
        distances, nearest, farthest = [inf] * len(states), states[:], dict.fromkeys(groups, inf)
        taken = weights.index(max(weights))
        for _ in range(room):
            its_boxes, its_hope, _ = self.places[states[taken]]
            its_shape = self.shapes[its_boxes]
            for boxes, group in groups.items():
                if (box_gap := dist(self.shapes[boxes], its_shape)) < farthest[boxes]:
                    for index, hope in group:
                        gap = abs(hope - its_hope)
                        # A bonus that is certain has no more doubt in it than one that is out of reach.
                        distance = box_gap + self.hope_gap * (gap if hope and its_hope else min(gap, 1 - gap))
                        if distance < distances[index]:
                            distances[index], nearest[index] = distance, states[taken]
                    farthest[boxes] = max(distances[index] for index, _ in group)
            needs = list(map(mul, weights, distances))
            taken = needs.index(max(needs))
        merged: dict[State, float] = defaultdict(float)
        for state, kept in zip(states, nearest, strict=True):
            merged[kept] += reach[state]
        return merged


class StandIns:
    """Reads a state between two kept ones with like boxes: one with less hope of the bonus, and one with more."""

    def __init__(self, likeness: Likeness, kept: Sequence[State]) -> None:
        self._likeness = likeness
        hopes = [(likeness.places[state].hope, state) for state in kept]
        # With the bonus added, a state that has none to come serves for one that is sure of it.
        self._kept = sorted(hopes + [(1.0, state) for hope, state in hopes if not hope])
        self._hopes = [hope for hope, _ in self._kept]
        self._shapes = [likeness.shapes[likeness.places[state].boxes] for _, state in self._kept]
        self._nearest: dict[int, tuple[list[int], list[int]]] = {}

    def of(self, state: State) -> list[tuple[State, float, float]]:
        """Each stand-in, the points to add to it, and its weight. Together they have the state's own mean."""
        places = self._likeness.places
        boxes, hope, mean = places[state]
        below, above = self._nearest_to(boxes)
        last, first = bisect_right(self._hopes, hope) - 1, bisect_left(self._hopes, hope)
        less, lower = self._kept[below[last] if last >= 0 else above[0]]
        more, higher = self._kept[above[first] if first < len(above) else below[-1]]
        share = (hope - less) / (more - less) if more > less else 0.0
        missing = hope - less - share * (more - less)
        return [
            (other, mean - places[other].mean + (taken - places[other].hope + missing) * self._likeness.bonus, weight)
            for other, taken, weight in ((lower, less, 1 - share), (higher, more, share))
            if weight
        ]

    def _nearest_to(self, boxes: int) -> tuple[list[int], list[int]]:
        """For each place in the order of hope, the nearest among those up to it, and among those from it on."""
        if boxes not in self._nearest:
            box_gaps = list(map(dist, repeat(self._likeness.shapes[boxes]), self._shapes))
            hope_gaps, places = [self._likeness.hope_gap * hope for hope in self._hopes], range(len(box_gaps))
            below = accumulate(zip(map(sub, box_gaps, hope_gaps), places, strict=True), min)
            above = accumulate([*zip(map(add, box_gaps, hope_gaps), places, strict=True)][::-1], min)
            self._nearest[boxes] = [place for _, place in below], [place for _, place in above][::-1]
        return self._nearest[boxes]


class _Places(dict[State, _Place]):
    def __init__(self, table: Table) -> None:
        self._table = table

    def __missing__(self, state: State) -> _Place:
        rules, value = self._table.rules, self._table.value
        mean = value(State(state.mask, rules.upper_target, state.five_alike_paid))
        hope = min(max((value(state) - mean) / rules.upper_bonus, 0), 1) if rules.upper_bonus else 0
        self[state] = _Place(state.mask | state.five_alike_paid << len(rules.boxes), hope, mean)
        return self[state]


class _Shapes(dict[int, tuple[float, ...]]):
    """For each `_Place.boxes`, the Fourier transform of its curve about the mean, if the boxes were independent."""

    def __init__(self, table: Table) -> None:
        rules = self._rules = table.rules
        alone = (
            State(rules.full_mask ^ 1 << position, rules.upper_target, box.after_five_alike)
            for position, box in enumerate(rules.boxes)
        )
        spreads = [[(step.gain, chance) for step, chance in likely_steps(table, state).items()] for state in alone]
        spreads.append([(0, 1 - _FIVE_ALIKE), (rules.extra_bonus, _FIVE_ALIKE)])
        self._boxes = [_transform(_best_of_a_few(spread)) for spread in spreads]

    def __missing__(self, boxes: int) -> tuple[float, ...]:
        # A box counts while it is open and not locked, and five alike once it has paid.
        counted = boxes ^ self._rules.full_mask
        if boxes <= self._rules.full_mask:
            counted &= ~self._rules.after_five_alike_mask
        factors = (each for bit, each in enumerate(self._boxes) if counted >> bit & 1)
        # Scaled so that the distance between two is the root of the summed squares of the gaps between their curves.
        scales = (sqrt(_WAVES[0] / pi) / wave for wave in _WAVES)
        terms = list(map(prod, zip(scales, *factors, strict=True)))
        self[boxes] = (*(term.real for term in terms), *(term.imag for term in terms))
        return self[boxes]


def _best_of_a_few(spread: list[tuple[int, float]]) -> list[tuple[int, float]]:
    amounts, chances = zip(*sorted(spread), strict=True)
    at_most = [chance**_TRIES for chance in accumulate(chances, initial=0.0)]
    return list(zip(amounts, map(sub, at_most[1:], at_most), strict=True))


def _transform(spread: list[tuple[int, float]]) -> list[complex]:
    mean = sum(points * chance for points, chance in spread)
    return [sum(rect(chance, wave * (points - mean)) for points, chance in spread) for wave in _WAVES]
