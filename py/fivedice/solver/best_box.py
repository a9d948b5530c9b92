"""The best box for every roll, in few comparisons.

A box pays only a few different amounts, so it sorts the 252 rolls into a few classes. Two boxes are compared once for
each pair of classes that some roll has; the result is compared with another, and so on up a tree.
"""

from collections.abc import Sequence
from functools import cache
from itertools import combinations
from typing import NamedTuple

import numpy as np

from fivedice.solver.values import Arithmetic, Indices, Values


class _Node(NamedTuple):
    values: Values
    rows: Indices | None = None
    """Where each class is in `values`, if they were passed up the tree with nothing to be compared with."""

    def at(self, classes: Indices) -> tuple[Values, Indices]:
        return self.values, classes if self.rows is None else self.rows[classes]


class BestBox:
    def __init__(self, classes: Sequence[Sequence[int]]) -> None:
        """`classes[box][roll]` is the row of that box's values which holds for the roll."""
        self._steps: list[tuple[int, Indices, int, Indices]] = []
        waiting = dict(enumerate(classes))

        @cache
        def comparisons(nodes: tuple[int, int]) -> int:
            return len(set(zip(waiting[nodes[0]], waiting[nodes[1]], strict=True)))

        while len(waiting) > 1:
            one, other = min(combinations(waiting, 2), key=comparisons)
            pairs = list(zip(waiting.pop(one), waiting.pop(other), strict=True))
            # The root has a row for every roll, alike or not.
            rows = list(dict.fromkeys(pairs)) if waiting else pairs
            row_of = {pair: row for row, pair in enumerate(rows)}
            waiting[len(classes) + len(self._steps)] = [row_of[pair] for pair in pairs]
            one_rows, other_rows = np.array(rows, np.intp).T.copy()
            self._steps.append((one, one_rows, other, other_rows))
        [self._root_rows] = (np.array(rows, np.intp) for rows in waiting.values())

    def __call__(self, boxes: Sequence[Values | None], arithmetic: Arithmetic) -> Values:
        """From each box's values, a row per class, to the best value of each roll. None is a box that isn't open."""
        nodes = [None if values is None else _Node(values) for values in boxes]
        for one, one_rows, other, other_rows in self._steps:
            sides = [node.at(rows) for node, rows in ((nodes[one], one_rows), (nodes[other], other_rows)) if node]
            if len(sides) == 2:
                best = arithmetic.gather(("boxes", len(nodes)), *sides[0])
                arithmetic.raise_to(best, *sides[1])
                nodes.append(_Node(best))
            else:
                nodes.append(_Node(*sides[0]) if sides else None)
        root = nodes[-1]
        assert root, "a full sheet has no best box"
        if self._steps and root.rows is None:
            return root.values
        return arithmetic.gather("rolls", *root.at(self._root_rows))
