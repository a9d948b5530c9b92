"""The end of a turn, for a batch of states at once: what each roll is worth when it must be written down."""

from dataclasses import replace

import numpy as np

from fivedice.rules import RuleSet
from fivedice.rules.dice import FACES, FIVE_ALIKE_ROLLS
from fivedice.solver.best_box import BestBox
from fivedice.solver.turn import ROLL_ORDER
from fivedice.solver.values import Arithmetic, Indices, Values
from fivedice.table.layout import Layout

SPARE = -1
"""The grid's row, and column, of zeros."""

_FIVE_ALIKE_ROWS = np.array([ROLL_ORDER.index(dice) for dice in FIVE_ALIKE_ROLLS])


class UpperBox:
    """Writing here moves along a row of the grid. Its arrays are indexed by amount and column."""

    def __init__(self, rules: RuleSet, layout: Layout, position: int, amounts: list[int]) -> None:
        bit = 1 << position
        masks, totals = np.array(layout.uppers).T
        points = np.array(amounts)[:, None]
        reached = np.minimum(totals + points, rules.upper_target)
        bonus = np.array([rules.bonus_for(total) for total in range(rules.upper_target + 1)])
        distinct, which = np.unique(masks, return_inverse=True)
        columns = np.array([layout.columns_of(mask | bit) for mask in distinct.tolist()], np.intp)
        self._next = np.where(masks & bit, SPARE, columns[which, reached])
        self._gain = np.where(masks & bit, 0, points + bonus[reached] - bonus[totals]).astype(np.float32)

    def values(self, grid: Values, rows: slice, columns: slice) -> Values:
        after = grid[rows].take(self._next[:, columns], axis=1, mode="wrap").swapaxes(0, 1)
        return np.add(after, self._gain[:, None, columns], order="C")


class LowerBox:
    """Writing here moves to another row of the grid. Its arrays are indexed by amount and row."""

    def __init__(self, rules: RuleSet, layout: Layout, position: int, amounts: list[int]) -> None:
        bit = 1 << position
        sets_flag = rules.boxes[position].id == rules.five_alike_box
        if_zero = [layout.row_of(mask | bit, paid) for mask, paid in layout.lowers]
        if_paid = [layout.row_of(mask | bit, True) for mask, _ in layout.lowers] if sets_flag else if_zero
        filled = [bool(mask & bit) for mask, _ in layout.lowers]
        self._next = np.where(filled, SPARE, [if_paid if points else if_zero for points in amounts])
        self._gain = np.where(filled, 0, np.array(amounts)[:, None]).astype(np.float32)

    def values(self, grid: Values, rows: slice, columns: slice) -> Values:
        after: Values = grid[self._next[:, rows], columns]
        after += self._gain[:, rows, None]
        return after


class Writing:
    def __init__(self, rules: RuleSet, layout: Layout, *, first_roll: bool = False) -> None:
        self._boxes: list[UpperBox | LowerBox] = []
        classes = []
        for position, box in enumerate(rules.boxes):
            payouts = [box.points(roll, first_roll=first_roll) for roll in ROLL_ORDER]
            amounts = sorted(set(payouts))
            self._boxes.append((UpperBox if box.face else LowerBox)(rules, layout, position, amounts))
            classes.append(list(map(amounts.index, payouts)))
        self._best_box = BestBox(classes)
        self._five_alike_classes: Indices = np.array(classes)[:, _FIVE_ALIKE_ROWS]
        self._changes = _five_alike_changes(replace(rules, order="free"), layout, first_roll)
        self._change_counts = np.count_nonzero(self._changes, axis=(0, 1, 2))
        self._lowers, self._uppers = (np.array([mask for mask, _ in parts]) for parts in (layout.lowers, layout.uppers))
        bits = [_own_bit(rules, face) for face in FACES]
        self._own_filled = np.array([self._uppers & bit == bit for bit in bits])
        self._top_down = rules.order == "down"

    def values(self, grid: Values, rows: slice, columns: slice, arithmetic: Arithmetic) -> Values:
        """A row per roll and a column per state of `grid[rows, columns]`, whose successors must all be solved."""
        boxes = [box.values(grid, rows, columns) for box in self._boxes]
        if self._top_down:
            # A box is legal only if it is open and all above it are filled.
            filled = self._lowers[rows, None] | self._uppers[columns]
            for position, box in enumerate(boxes):
                box[:, filled & (2 << position) - 1 != (1 << position) - 1] = -np.inf
        rolls = self._best_box([np.ascontiguousarray(box).reshape(len(box), -1) for box in boxes], arithmetic)
        # Jokers and extra bonuses set five alike apart from the classes.
        if self._change_counts[rows].any():
            own_open, own_filled = self._changes[..., rows, None]
            options = np.where(self._own_filled[:, None, columns], own_filled, own_open)
            for option, box, classes in zip(options, boxes, self._five_alike_classes, strict=True):
                option += box.take(classes, axis=0)
            rolls[_FIVE_ALIKE_ROWS] = options.max(axis=0).reshape(len(FACES), -1)
        return rolls


def _own_bit(rules: RuleSet, face: int) -> int:
    """The mask of a face's upper box; 0 if it has none."""
    return 1 << rules.upper_index[face] if face in rules.upper_index else 0


def _five_alike_changes(rules: RuleSet, layout: Layout, first_roll: bool) -> Values:
    """How jokers and extra bonuses change five alike's usual points, by [own upper box filled, box, face, row].

    The other upper boxes are left open when asking the rules: filling one only takes that box away.
    A box that is open but not allowed changes by minus infinity.
    """
    changes = np.zeros((2, len(rules.boxes), len(FACES), len(layout.lowers)), np.float32)
    if rules.joker == "none" and not rules.extra_bonus:
        return changes
    for face, dice in enumerate(FIVE_ALIKE_ROLLS):
        usual = [box.points(dice, first_roll=first_roll) for box in rules.boxes]
        for own_filled in (0, 1):
            by_row = []
            for lower_mask, paid in layout.lowers:
                mask = lower_mask | own_filled * _own_bit(rules, dice[0])
                change = [0 if mask >> position & 1 else -np.inf for position in range(len(usual))]
                extra = rules.extra_for(dice, paid)
                for position, points in rules.placements(dice, mask, paid, first_roll=first_roll):
                    change[position] = points + extra - usual[position]
                by_row.append(change)
            changes[own_filled, :, face] = np.array(by_row).T
    return changes
