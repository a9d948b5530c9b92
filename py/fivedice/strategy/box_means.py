"""What perfect play writes in each box, on average.

A table holds only the sum. So this follows perfect play from the empty sheet, with the exact chance of every entry, and
thins the states to a few after each round.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from math import fsum
from operator import mul
from typing import NamedTuple

from fivedice.rules import RuleSet
from fivedice.rules.sheet import Sheet, State, possible_points
from fivedice.strategy.chances.for_points import likely_steps
from fivedice.strategy.chances.sample import bonus_to_come
from fivedice.strategy.steps import Step, step_of
from fivedice.table import Table

STATES = 100
_FITS = 6


class BoxMeans(NamedTuple):
    boxes: list[float]
    bonus: float


def box_means(table: Table, states: int = STATES) -> BoxMeans:
    """Exact if no round has more than so many `states`."""
    rules = table.rules
    boxes, bonus = [0.0] * len(rules.boxes), 0.0
    reach = {Sheet(rules).state: 1.0}
    for _ in rules.boxes:
        later: dict[State, float] = defaultdict(float)
        for state, chance in _thinned(table, reach, states).items():
            for step, step_chance in likely_steps(table, state).items():
                position, points, earned = _entry(rules, state, step)
                boxes[position] += chance * step_chance * points
                bonus += chance * step_chance * earned
                later[step.state] += chance * step_chance
        reach = later
    return BoxMeans(boxes, bonus)


def _entry(rules: RuleSet, state: State, step: Step) -> tuple[int, int, int]:
    """The box that `step` fills, the points written there, and the upper bonus that they earn."""
    position = (step.state.mask ^ state.mask).bit_length() - 1
    return next(
        (position, points, step.gain - points - extra)
        for extra in (0, rules.extra_bonus)
        for points in possible_points(rules, rules.boxes[position].id)
        if step_of(rules, state, position, points, extra).gain == step.gain
    )


def _thinned(table: Table, reach: Mapping[State, float], room: int) -> Mapping[State, float]:
    """Evenly spaced draws, weighted so that every trait keeps its mean."""
    if len(reach) <= room:
        return reach
    traits = {state: _traits(table, state) for state in reach}
    drawn = _draws(reach, sorted(reach), room)
    wanted = [_dot(reach.values(), column) for column in zip(*traits.values(), strict=True)]
    columns = list(zip(*map(traits.__getitem__, drawn), strict=True))
    weights = list(drawn.values())
    for _ in range(_FITS):
        for column, mean in zip(columns, wanted, strict=True):
            has = _dot(weights, column)
            gaps = [trait - has for trait in column]
            if (variance := _dot(weights, (gap**2 for gap in gaps))) > 1e-9:
                weights = [
                    max(0, w * (1 + (mean - has) * gap / variance)) for w, gap in zip(weights, gaps, strict=True)
                ]
                total = sum(weights)
                weights = [weight / total for weight in weights]
    return dict(zip(drawn, weights, strict=True))


def _dot(first: Iterable[float], second: Iterable[float]) -> float:
    return fsum(map(mul, first, second))


def _draws(reach: Mapping[State, float], order: Iterable[State], count: int) -> dict[State, float]:
    drawn, passed, made = {}, 0.0, 0
    for state in order:
        passed += reach[state]
        if times := round(passed * count) - made:
            drawn[state], made = times / count, made + times
    return drawn


def _traits(table: Table, state: State) -> list[float]:
    rules, bonus = table.rules, bonus_to_come(table, state)
    return [*(state.mask >> position & 1 for position in range(len(rules.boxes))), state.five_alike_paid, bonus]
