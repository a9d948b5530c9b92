"""The best box for every roll, in few comparisons.

A box pays only a few different amounts, so it sorts the 252 rolls into a few classes. Two boxes are compared once for
each pair of classes that some roll has; the result is compared with another, and so on up a tree.
"""

from collections.abc import Sequence
from itertools import combinations

import numpy as np

from fivedice.solver.values import Arithmetic, Indices, Values


class BestBox:
    def __init__(self, classes: Sequence[Sequence[int]]) -> None:
        """`classes[box][roll]` is the row of that box's values which holds for the roll."""
        self._steps: list[tuple[int, Indices, int, Indices]] = []
        waiting = dict(enumerate(classes))
        if len(waiting) == 1:
            # A lone box is compared with itself, which spreads its classes over the rolls.
            own = np.array(classes[0], np.intp)
            self._steps.append((0, own, 0, own))
        while len(waiting) > 1:
            one, other = min(
                combinations(waiting, 2),
                key=lambda nodes: len(set(zip(waiting[nodes[0]], waiting[nodes[1]], strict=True))),
            )
            pairs = list(zip(waiting.pop(one), waiting.pop(other), strict=True))
            # The root has a row for every roll, alike or not.
            rows = list(dict.fromkeys(pairs)) if waiting else pairs
            row_of = {pair: row for row, pair in enumerate(rows)}
            waiting[len(classes) + len(self._steps)] = [row_of[pair] for pair in pairs]
            one_rows, other_rows = np.array(rows, np.intp).T.copy()
            self._steps.append((one, one_rows, other, other_rows))

    def __call__(self, boxes: Sequence[Values], arithmetic: Arithmetic) -> Values:
        """From each box's values, a row per class, to the best value of each roll."""
        nodes = list(boxes)
        for one, one_rows, other, other_rows in self._steps:
            nodes.append(arithmetic.gather(("boxes", len(nodes)), nodes[one], one_rows))
            arithmetic.raise_to(nodes[-1], nodes[other], other_rows)
        return nodes[-1]
