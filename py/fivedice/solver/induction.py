"""Backward induction: fill the grid of states from the full sheet back to the empty one, a block at a time."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby, product
from math import ceil

import numpy as np

from fivedice.rules import RuleSet
from fivedice.solver.turn import turn_values
from fivedice.solver.values import Arithmetic, Values
from fivedice.solver.writing import SPARE, Writing
from fivedice.table.layout import Layout, Lower, Upper

BLOCK_STATES = 1536
"""About as many states as keep a turn's arrays in the processor's cache."""


def solve_grid(rules: RuleSet, layout: Layout, progress: Callable[[float], None], arithmetic: Arithmetic) -> Values:
    # The spare last row and column stay 0: writing in a filled box leads there, and so never beats a legal move.
    grid = np.zeros((len(layout.lowers) + 1, layout.width + 1), np.float32)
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
    return grid[:SPARE, :SPARE]


def _blocks(layout: Layout) -> Iterator[tuple[slice, slice]]:
    """Rectangles of states that don't depend on one another, each after all that it does depend on."""
    for rows, columns in product(_levels(layout.lowers), _levels(layout.uppers)):
        count = min(len(rows), ceil(len(rows) * len(columns) / BLOCK_STATES))
        for part in range(count):
            first, last = (rows.start + len(rows) * edge // count for edge in (part, part + 1))
            yield slice(first, last), slice(columns.start, columns.stop)


def _levels(parts: Sequence[Lower | Upper]) -> list[range]:
    """The runs of `parts` with the same number of boxes filled, fullest first."""
    runs = [list(run) for _, run in groupby(range(len(parts)), lambda index: parts[index].mask.bit_count())]
    return [range(run[0], run[-1] + 1) for run in reversed(runs)]
