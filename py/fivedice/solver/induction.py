"""Backward induction: fill the grid of states from the full sheet back to the empty one, a block at a time."""

from array import array
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby, product
from math import ceil

import numpy as np

from fivedice.rules import RuleSet
from fivedice.solver.turn import turn_values
from fivedice.solver.values import Arithmetic, Values
from fivedice.solver.writing import Writing
from fivedice.table.layout import Layout, Lower, Upper

BLOCK_STATES = 1536
"""About as many states as keep a turn's arrays in the processor's cache."""


def solve_grid(
    rules: RuleSet,
    layout: Layout,
    progress: Callable[[float], None],
    arithmetic: Arithmetic,
    cells: "array[float] | None" = None,
) -> Values:
    """The grid is kept in `cells`, all 0, if they are given: the largest takes 100 MB, which is too much to copy."""
    flat = np.zeros(layout.size, np.float32) if cells is None else np.frombuffer(cells, np.float32)
    grid = flat.reshape(layout.height, layout.width)
    writing = Writing(rules, layout)
    first = Writing(rules, layout, first_roll=True) if any(box.first_roll for box in rules.boxes) else None
    done = 0
    for rows, columns in _blocks(layout):
        block = grid[rows, columns]
        if layout.lowers[rows.start].mask | layout.uppers[columns.start].mask != rules.full_mask:
            # Copied, since both are worked out in the same buffer.
            at_once = first.values(grid, rows, columns, arithmetic).copy() if first else None
            rolls = writing.values(grid, rows, columns, arithmetic)
            block[:] = turn_values(rolls, arithmetic, rules.rolls - 1, at_once).reshape(block.shape)
        done += block.size
        progress(done / layout.size)
    return grid


def _blocks(layout: Layout) -> Iterator[tuple[slice, slice]]:
    """Rectangles of states that don't depend on one another, each after all that it does depend on."""
    for rows, columns in product(_runs(layout.lowers, int.bit_count), _column_runs(layout)):
        count = min(len(rows), ceil(len(rows) * len(columns) / BLOCK_STATES))
        for part in range(count):
            first, last = (rows.start + len(rows) * edge // count for edge in (part, part + 1))
            yield slice(first, last), slice(columns.start, columns.stop)


def _column_runs(layout: Layout) -> Iterator[range]:
    """Columns too many for a block go one set of boxes at a time, so that its filled boxes can be skipped."""
    for level in _runs(layout.uppers, int.bit_count):
        if len(level) <= BLOCK_STATES:
            yield level
        else:
            yield from (run for run in _runs(layout.uppers, int) if run.start in level)


def _runs(parts: Sequence[Lower | Upper], key: Callable[[int], int]) -> list[range]:
    """The runs of `parts` whose masks have the same `key`, fullest first."""
    runs = [list(run) for _, run in groupby(range(len(parts)), lambda index: key(parts[index].mask))]
    return [range(run[0], run[-1] + 1) for run in reversed(runs)]
