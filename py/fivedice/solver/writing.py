"""The end of a turn, for a batch of states at once: what each roll is worth when it must be written down.

It reads `rules.payouts`, `placements`, `bonus_for` and `extra_for`, and assumes:

- No move pays less than 0.
- Only five alike departs from `payouts`, and never in what an upper box or the first box for five alike pays.
- For five alike, filling a box takes that box away and changes nothing else, unless it is that face's upper box, the
  first box for five alike or the last lower box.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import product

import numpy as np
from numpy.typing import NDArray

from fivedice.rules import RuleSet
from fivedice.rules.dice import FACES, FIVE_ALIKE_ROLLS, ROLL_INDEX, ROLLS
from fivedice.solver.best_box import BestBox
from fivedice.solver.turn import ROLL_ORDER
from fivedice.solver.values import Arithmetic, Indices, Values
from fivedice.table.layout import Layout, Lower

SPARE = -1
"""Where a box that can't be written leads. Any cell would do, since such a move gains minus infinity."""

_ROLL_INDICES = [ROLL_INDEX[roll] for roll in ROLL_ORDER]
_FIVE_ALIKE_ROWS = np.array([ROLL_ORDER.index(dice) for dice in FIVE_ALIKE_ROLLS])


class UpperBox:
    """Writing here moves along a row of the grid. Its arrays are indexed by amount and column."""

    def __init__(self, rules: RuleSet, layout: Layout, position: int, amounts: list[int]) -> None:
        masks, totals = _columns(layout)
        points = np.array(amounts)[:, None]
        reached = np.minimum(totals + points, rules.upper_target)
        bonus = np.array([rules.bonus_for(total) for total in range(rules.upper_target + 1)])
        distinct, which = np.unique(masks, return_inverse=True)
        after = distinct | _is_open(rules, position, distinct, layout.upper_mask) << position
        columns = np.array([layout.columns_of(mask) for mask in after.tolist()], np.intp)
        is_open = (after != distinct)[which]
        self._open = is_open.tobytes()
        self._next = np.where(is_open, columns[which, reached], SPARE)
        self._gain = np.where(is_open, points + bonus[reached] - bonus[totals], -np.inf).astype(np.float32)

    def is_open(self, _rows: slice, columns: slice) -> bool:
        return 1 in self._open[columns]

    def values(self, grid: Values, rows: slice, columns: slice) -> Values:
        after = grid[rows].take(self._next[:, columns], axis=1, mode="wrap").swapaxes(0, 1)
        return np.add(after, self._gain[:, None, columns], order="C")


class LowerBox:
    """Writing here moves to another row of the grid: one for a 0, and one for any points."""

    def __init__(self, rules: RuleSet, layout: Layout, position: int, amounts: list[int]) -> None:
        masks, paid, first_rows = _rows(layout)
        is_open = _is_open(rules, position, masks, ~layout.upper_mask)
        self._open = is_open.tobytes()
        if_zero = first_rows[masks | is_open << position] + paid
        sets_flag = rules.remembers_five_alike and rules.boxes[position].id == rules.five_alike_box
        self._next = np.where(is_open, [if_zero, if_zero + sets_flag], SPARE)
        self._pays = np.array([bool(points) for points in amounts], np.intp)
        self._amounts = np.array(amounts, np.float32)[:, None, None]
        self._barred = np.where(is_open, 0, -np.inf).astype(np.float32)[:, None]

    def is_open(self, rows: slice, _columns: slice) -> bool:
        return 1 in self._open[rows]

    def values(self, grid: Values, rows: slice, columns: slice) -> Values:
        after: Values = (grid[self._next[:, rows], columns] + self._barred[rows]).take(self._pays, axis=0)
        after += self._amounts
        return after


class Writing:
    def __init__(self, rules: RuleSet, layout: Layout, *, first_roll: bool = False) -> None:
        self._boxes: list[UpperBox | LowerBox] = []
        classes = []
        for position, box in enumerate(rules.boxes):
            paid = [box.points(roll, first_roll=True) for roll in ROLLS] if first_roll else rules.payouts[position]
            payouts = [paid[index] for index in _ROLL_INDICES]
            amounts = sorted(set(payouts))
            self._boxes.append((UpperBox if box.face else LowerBox)(rules, layout, position, amounts))
            classes.append(list(map(amounts.index, payouts)))
        self._best_box = BestBox(classes)
        self._five_alike_classes: Indices = np.array(classes)[:, _FIVE_ALIKE_ROWS]
        self._lowers, self._uppers = _rows(layout)[0], _columns(layout)[0]
        kinds, self._kind_of_row = _kinds_of_row(rules, layout)
        self._changes = _five_alike_changes(replace(rules, order="free"), kinds, first_roll)
        self._row_changes = np.take(self._changes.any(axis=(0, 1, 2)), self._kind_of_row)
        bits = [_own_bit(rules, face) for face in FACES]
        self._own_filled = np.array([self._uppers & bit == bit for bit in bits])
        self._top_down = rules.order == "down"

    def values(self, grid: Values, rows: slice, columns: slice, arithmetic: Arithmetic) -> Values:
        """A row per roll and a column per state of `grid[rows, columns]`, whose successors must all be solved."""
        boxes = {
            position: box.values(grid, rows, columns)
            for position, box in enumerate(self._boxes)
            if box.is_open(rows, columns)
        }
        if self._top_down:
            # The top open box of a row and that of a column can't both be next.
            filled = self._lowers[rows, None] | self._uppers[columns]
            for position, box in boxes.items():
                box[:, ~filled & (1 << position) - 1 != 0] = -np.inf
        flat = {position: np.ascontiguousarray(box).reshape(len(box), -1) for position, box in boxes.items()}
        rolls = self._best_box(list(map(flat.get, range(len(self._boxes)))), arithmetic)
        # Jokers, extra bonuses and locked boxes set five alike apart from the classes.
        if self._row_changes[rows].any():
            own_open, own_filled = self._changes[:, list(boxes)].take(self._kind_of_row[rows], axis=-1)[..., None]
            options = np.where(self._own_filled[:, None, columns], own_filled, own_open)
            for option, (position, box) in zip(options, boxes.items(), strict=True):
                option += box.take(self._five_alike_classes[position], axis=0)
            rolls[_FIVE_ALIKE_ROWS] = options.max(axis=0).reshape(len(FACES), -1)
        return rolls


def _is_open(rules: RuleSet, position: int, masks: Indices, part: int) -> NDArray[np.bool_]:
    """Whether a box may be written after each of `masks`, as far as the upper or the lower `part` of a sheet says."""
    above = (1 << position) - 1 & part if rules.order == "down" else 0
    is_open: NDArray[np.bool_] = masks & (above | 1 << position) == above
    return is_open


@lru_cache(maxsize=1)
def _columns(layout: Layout) -> tuple[Indices, Indices]:
    """Each column's mask and total."""
    masks, totals = (np.array(column, np.intp) for column in zip(*layout.uppers, strict=True))
    return masks, totals


@lru_cache(maxsize=1)
def _rows(layout: Layout) -> tuple[Indices, Indices, Indices]:
    """Each row's mask and flag, and for each mask its first row."""
    masks, paid = (np.array(column, np.intp) for column in zip(*layout.lowers, strict=True))
    first_rows = np.zeros(masks[-1] + 1, np.intp)
    first_rows[masks] = np.arange(len(masks)) - paid
    return masks, paid, first_rows


def _own_bit(rules: RuleSet, face: int) -> int:
    """The mask of a face's upper box; 0 if it has none."""
    return 1 << rules.upper_index[face] if face in rules.upper_index else 0


def _kinds_of_row(rules: RuleSet, layout: Layout) -> tuple[list[Lower], Indices]:
    """The few rows that stand for all in how five alike is treated, and which of them stands for each.

    Only the box for five alike matters, and whether any lower box is left: filling another only takes that box away.
    """
    masks, paid, _ = _rows(layout)
    five_alike = 1 << rules.index[rules.five_alike_box] if rules.five_alike_box else 0
    kinds, which = np.unique(2 * np.where(masks == masks[-1], masks, masks & five_alike) + paid, return_inverse=True)
    return [Lower(kind // 2, bool(kind % 2)) for kind in kinds.tolist()], which


def _five_alike_changes(rules: RuleSet, kinds: Sequence[Lower], first_roll: bool) -> Values:
    """How the rest of the sheet changes five alike's usual points, by [own upper box filled, box, face, kind of row].

    The other upper boxes are left open when asking the rules: filling one only takes that box away.
    A box that is open but not allowed changes by minus infinity.
    """
    changes = np.zeros((2, len(rules.boxes), len(FACES), len(kinds)), np.float32)
    if rules.joker == "none" and not rules.remembers_five_alike:
        return changes
    for own_filled, (face, dice), (kind, lower) in product((0, 1), enumerate(FIVE_ALIKE_ROLLS), enumerate(kinds)):
        mask, paid = lower.mask | own_filled * _own_bit(rules, dice[0]), lower.five_alike_paid
        change = changes[own_filled, :, face, kind]
        change[rules.available(mask)] = -np.inf
        for position, points in rules.placements(dice, mask, paid, first_roll=first_roll):
            usual = rules.boxes[position].points(dice, first_roll=first_roll)
            change[position] = points + rules.extra_for(dice, position, paid) - usual
    return changes
