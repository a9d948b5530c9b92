"""Where a solved table keeps each state: a grid of lower parts (rows) by upper parts (columns).

Both are listed by how many boxes they have filled, so a move always leads to a later row or column.
"""

from bisect import bisect_left
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from fivedice.rules import UPPER_TARGET, RuleSet

SETTLED = UPPER_TARGET
"""The target stands for every upper total with no bonus to come, earned or out of reach: they all play alike."""

Amounts = tuple[int, ...]


class Upper(NamedTuple):
    mask: int
    total: int


class Lower(NamedTuple):
    mask: int
    five_alike_paid: bool


class Layout:
    """Stored tables depend on every detail of this: see `file.VERSION`."""

    def __init__(self, rules: RuleSet) -> None:
        boxes = tuple((1 << position, box.amounts) for position, box in enumerate(rules.boxes) if box.face)
        self.upper_mask = sum(bit for bit, _ in boxes)
        self.uppers, self._columns = _upper_parts(boxes, rules.upper_target, bool(rules.upper_bonus))
        self._paying_bit = 1 << rules.index[rules.five_alike_box] if rules.remembers_five_alike else 0
        self.lowers = [
            Lower(mask, paid)
            for mask in _subsets(rules.full_mask & ~self.upper_mask)
            for paid in ((False, True) if mask & self._paying_bit else (False,))
        ]
        self._rows: dict[tuple[int, bool], int] = {lower: row for row, lower in enumerate(self.lowers)}
        self.width = len(self.uppers)
        self.size = len(self.lowers) * self.width
        self.start = self._columns[0][0]
        """The cell of the empty sheet."""

    def row_of(self, mask: int, five_alike_paid: bool) -> int:
        return self._rows[mask & ~self.upper_mask, bool(five_alike_paid and mask & self._paying_bit)]

    def columns_of(self, mask: int) -> tuple[int, ...]:
        """The column of each upper total, from 0 to the target."""
        return self._columns[mask & self.upper_mask]


@lru_cache(maxsize=8)
def layout_of(rules: RuleSet) -> Layout:
    return Layout(rules)


def _subsets(mask: int) -> list[int]:
    subsets = [0]
    for position in range(mask.bit_length()):
        if mask >> position & 1:
            subsets += [subset | 1 << position for subset in subsets]
    return sorted(subsets, key=int.bit_count)


def _sums(boxes: Iterable[Amounts]) -> set[int]:
    """Every total that some upper boxes can add up to."""
    sums = {0}
    for amounts in boxes:
        sums = {total + amount for total in sums for amount in amounts}
    return sums


@lru_cache(maxsize=8)
def _upper_parts(
    boxes: tuple[tuple[int, Amounts], ...], target: int, has_bonus: bool
) -> tuple[list[Upper], dict[int, tuple[int, ...]]]:
    """The upper parts that differ in play, and for each mask the column of every total."""
    uppers: list[Upper] = []
    columns = {}
    for mask in _subsets(sum(bit for bit, _ in boxes)):
        reachable = _sums(amounts for bit, amounts in boxes if mask & bit)
        to_come = sorted(_sums(amounts for bit, amounts in boxes if not mask & bit))
        column_of_total = [len(uppers)] * (target + 1)
        uppers.append(Upper(mask, target))
        # Totals play alike if the same least sum takes them to the bonus: with only sixes open, 57 to 62 do.
        column_of_need: dict[int, int] = {}
        for total in range(max(0, target - to_come[-1]), target):
            if has_bonus and total in reachable:
                need = bisect_left(to_come, target - total)
                if need not in column_of_need:
                    column_of_need[need] = len(uppers)
                    uppers.append(Upper(mask, total))
                column_of_total[total] = column_of_need[need]
        columns[mask] = tuple(column_of_total)
    return uppers, columns
