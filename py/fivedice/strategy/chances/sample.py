"""The states that a sheet may pass through, thinned to a few in each round, which stand in for the rest."""

from collections import defaultdict
from collections.abc import Mapping
from functools import lru_cache
from operator import mul
from typing import NamedTuple

from fivedice.rules import RuleSet
from fivedice.rules.sheet import State
from fivedice.strategy.chances.for_points import every_step, likely_steps
from fivedice.table import Table

STATES = 120
"""About how many states are worked out beyond those after the next turn. Time grows with it, and the error falls."""


class Sample(NamedTuple):
    rounds: list[list[State]]
    """The first has the sheet's own state, and the second every state that its turn can leave."""
    stand_ins: dict[State, State]


@lru_cache(maxsize=32)
def sample_from(table: Table, start: State) -> Sample:
    left = len(table.rules.boxes) - start.mask.bit_count()
    sample = Sample([[start]], {})
    reach = {start: 1.0}
    for turn in range(left):
        reach = _a_turn_later(table, reach)
        if not turn:
            reach = dict.fromkeys(sorted(step.state for step in every_step(table, start)), 0.0) | reach
        # States with one box are few, and every game shares them.
        elif turn < left - 2 and len(reach) > (room := STATES // (left - 3)):
            stand_ins = _nearest_of_a_few(table, reach, room)
            sample.stand_ins.update(stand_ins)
            merged = dict.fromkeys(stand_ins.values(), 0.0)
            for state, chance in reach.items():
                merged[stand_ins[state]] += chance
            reach = merged
        sample.rounds.append(list(reach))
    return sample


def _a_turn_later(table: Table, reach: Mapping[State, float]) -> dict[State, float]:
    later: dict[State, float] = defaultdict(float)
    for state, chance in reach.items():
        for step, step_chance in likely_steps(table, state).items():
            later[step.state] += chance * step_chance
    return later


def _nearest_of_a_few(table: Table, reach: Mapping[State, float], room: int) -> dict[State, State]:
    """Picks `room` states, each time one that is likely and unlike those picked. Maps every state to its nearest."""
    rules, states, chances = table.rules, list(reach), list(reach.values())
    boxes = [mask | paid << len(rules.boxes) for mask, _, paid in states]
    bonuses = [bonus_to_come(table, state) * rules.upper_bonus / 2 for state in states]
    unlike = _Unlikeness.of(rules)
    distances, nearest = [float("inf")] * len(states), states[:]
    taken = chances.index(max(chances))
    for _ in range(room):
        its_boxes, its_bonus = boxes[taken], bonuses[taken]
        for index, own_boxes in enumerate(boxes):
            # The boxes alone rule most states out.
            if (distance := unlike[own_boxes ^ its_boxes]) < distances[index]:
                distance += abs(bonuses[index] - its_bonus)
                if distance < distances[index]:
                    distances[index], nearest[index] = distance, states[taken]
        needs = list(map(mul, chances, distances))
        taken = needs.index(max(needs))
    return dict(zip(states, nearest, strict=True))


def bonus_to_come(table: Table, state: State) -> float:
    mask, upper, paid = state
    return table.look_up(mask, upper, paid)[1] - table.look_up(mask, table.rules.upper_target, paid)[1]


def _variance(amounts: tuple[int, ...]) -> float:
    return sum(amount**2 for amount in amounts) / len(amounts) - (sum(amounts) / len(amounts)) ** 2


class _Unlikeness(dict[int, float]):
    """Roughly the variance of the boxes in which two states differ. The bit after the boxes is five alike paid."""

    def __init__(self, rules: RuleSet) -> None:
        super().__init__({0: 0.0})
        unlocked = rules.extra_bonus + sum(box.amounts[-1] for box in rules.boxes if box.after_five_alike)
        self._variances = [*(_variance(box.amounts) for box in rules.boxes), unlocked**2 / 8]

    def __missing__(self, boxes: int) -> float:
        last = boxes.bit_length() - 1
        self[boxes] = self[boxes ^ 1 << last] + self._variances[last]
        return self[boxes]

    @staticmethod
    @lru_cache(maxsize=2)
    def of(rules: RuleSet) -> "_Unlikeness":
        return _Unlikeness(rules)
