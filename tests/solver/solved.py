"""What the solver's tests share."""

from functools import cache

from fivedice.rules import RuleSet
from fivedice.solver import solve
from fivedice.table import Table


@cache
def table_of(rules: RuleSet) -> Table:
    return solve(rules)


def reachable_masks(rules: RuleSet) -> list[int]:
    return [mask for mask in range(rules.full_mask + 1) if rules.order == "free" or not mask & mask + 1]


def reachable_totals(rules: RuleSet, mask: int) -> list[int]:
    filled = tuple(box.amounts for position, box in enumerate(rules.boxes) if box.face and mask >> position & 1)
    return _reachable(filled, rules.upper_target)


@cache
def _reachable(boxes: tuple[tuple[int, ...], ...], target: int) -> list[int]:
    totals = {0}
    for amounts in boxes:
        totals = {min(total + amount, target) for total in totals for amount in amounts}
    return sorted(totals)
