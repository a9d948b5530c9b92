"""What an entry does to a sheet, for those who look ahead: the points that it gains, and the state that it leaves."""

from collections.abc import Callable
from typing import NamedTuple, TypeVar

from fivedice.rules import RuleSet
from fivedice.rules.sheet import State

Value = TypeVar("Value")


class Step(NamedTuple):
    gain: int
    """Bonuses included."""
    state: State


def step_of(rules: RuleSet, state: State, position: int, points: int, extra: int = 0) -> Step:
    mask, upper, paid = state
    box, gain = rules.boxes[position], points + extra
    if box.face and upper < rules.upper_target:
        upper = min(upper + points, rules.upper_target)
        gain += rules.bonus_for(upper)
    return Step(gain, State(mask | 1 << position, upper, paid or (box.id == rules.five_alike_box and points > 0)))


def columns_of(rules: RuleSet, mask: int, worth: Callable[[int, int], Value]) -> dict[int, list[Value]]:
    """For each open box, `worth(position, points)` of writing each roll there. Five alike has rules of its own."""
    columns = {}
    for position in rules.available(mask):
        worths = {points: worth(position, points) for points in set(rules.payouts[position])}
        columns[position] = list(map(worths.__getitem__, rules.payouts[position]))
    return columns
