"""Where a solved table keeps each state: a grid of lower parts (rows) by upper parts (columns).

Both are listed by how many boxes they have filled, so a move always leads to a later row or column.
"""

from collections.abc import Iterable
from functools import cached_property, lru_cache, reduce
from operator import or_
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
        top_down = rules.order == "down"
        self.upper_mask = sum(bit for bit, _ in boxes)
        self.uppers, self._columns = _upper_parts(boxes, rules.upper_target, bool(rules.upper_bonus), top_down)
        self._paying_bit = 1 << rules.index[rules.five_alike_box] if rules.remembers_five_alike else 0
        self._first_rows: dict[int, int] = {}
        self.height = 0
        for mask in _masks(rules.full_mask & ~self.upper_mask, top_down):
            self._first_rows[mask] = self.height
            self.height += 2 if mask & self._paying_bit else 1
        self.width = len(self.uppers)
        self.size = self.height * self.width
        self.start = self._columns[0][0]
        """The cell of the empty sheet."""

    @cached_property
    def lowers(self) -> list[Lower]:
        """Listed only on request: there can be 98,304, and looking a value up needs none."""
        return [
            Lower(mask, paid)
            for mask in self._first_rows
            for paid in ((False, True) if mask & self._paying_bit else (False,))
        ]

    def row_of(self, mask: int, five_alike_paid: bool) -> int:
        return self._first_rows[mask & ~self.upper_mask] + bool(five_alike_paid and mask & self._paying_bit)

    def columns_of(self, mask: int) -> tuple[int, ...]:
        """The column of each upper total, from 0 to the target."""
        return self._columns[mask & self.upper_mask]


@lru_cache(maxsize=8)
def layout_of(rules: RuleSet) -> Layout:
    return Layout(rules)


def _masks(boxes: int, top_down: bool) -> list[int]:
    """Each set of `boxes` that can be the filled ones, the smaller first."""
    masks = [0]
    for position in range(boxes.bit_length()):
        if boxes >> position & 1:
            masks += [mask | 1 << position for mask in (masks[-1:] if top_down else masks)]
    return sorted(masks, key=int.bit_count)


def _sums(boxes: Iterable[Amounts]) -> int:
    """Bit n is set if some upper boxes can add up to n."""
    sums = 1
    for amounts in boxes:
        sums = reduce(or_, (sums << amount for amount in amounts))
    return sums


@lru_cache(maxsize=8)
def _upper_parts(
    boxes: tuple[tuple[int, Amounts], ...], target: int, has_bonus: bool, top_down: bool
) -> tuple[list[Upper], dict[int, tuple[int, ...]]]:
    """The upper parts that differ in play, and for each mask the column of every total."""
    uppers: list[Upper] = []
    columns = {}
    for mask in _masks(sum(bit for bit, _ in boxes), top_down):
        reachable = _sums(amounts for bit, amounts in boxes if mask & bit)
        to_come = _sums(amounts for bit, amounts in boxes if not mask & bit)
        column_of_total = [len(uppers)] * (target + 1)
        uppers.append(Upper(mask, target))
        # Totals play alike if the same sums take them to the bonus: with only sixes open, 57 to 62 do.
        column_of_need: dict[int, int] = {}
        for total in range(target if has_bonus else 0):
            if reachable >> total & 1 and (enough := (to_come >> target - total).bit_count()):
                if enough not in column_of_need:
                    column_of_need[enough] = len(uppers)
                    uppers.append(Upper(mask, total))
                column_of_total[total] = column_of_need[enough]
        columns[mask] = tuple(column_of_total)
    return uppers, columns
