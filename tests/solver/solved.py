"""What the solver's tests share."""

from functools import cache

from fivedice import rules_from
from fivedice.rules import RuleSet
from fivedice.rules.sheet_data import sheet_data
from fivedice.solver import solve
from fivedice.table import Table


@cache
def table_of(rules: RuleSet) -> Table:
    return solve(rules)


def shortened(rules: RuleSet) -> RuleSet:
    """With three boxes fewer, solving takes an eighth of the time. A joker still has every kind of box."""
    sheet = sheet_data(rules)
    return rules_from(sheet | {"boxes": [box for box in sheet["boxes"] if box["id"] not in ("ones", "twos", "fours")]})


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
