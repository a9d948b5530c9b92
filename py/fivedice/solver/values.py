"""The solver's arrays of expected points, a column to a state, and the arithmetic on their rows."""

from collections.abc import Hashable

import numpy as np
from numpy.typing import NDArray

Values = NDArray[np.float32]
Indices = NDArray[np.intp]


class Arithmetic:
    """Results go into named arrays that every batch reuses, since fresh ones can cost more than the sums do.

    Each is good until its name is used again.
    """

    def __init__(self) -> None:
        self._buffers: dict[Hashable, Values] = {}
        self._views: dict[tuple[Hashable, int, int], Values] = {}

    def gather(self, name: Hashable, source: Values, rows: Indices) -> Values:
        """`source[rows]`."""
        # The default mode would fill a copy first, in case an index turned out to be bad.
        return source.take(rows, 0, self._buffer(name, len(rows), source.shape[1]), "wrap")

    def mean(self, name: Hashable, source: Values, rows: Indices) -> Values:
        """The mean of `source[rows[0]]` to `source[rows[5]]`."""
        mean = self.gather(name, source, rows[0])
        for more in rows[1:]:
            mean += self.gather("operand", source, more)
        # Multiplying by a rounded sixth would err the same way every time, and move par by 0.0005.
        mean /= len(rows)
        return mean

    def raise_to(self, best: Values, source: Values, rows: Indices) -> None:
        """Raise the leading rows of `best` to `source[rows]`, where that is greater."""
        raised = best[: len(rows)]
        np.maximum(raised, self.gather("operand", source, rows), out=raised)

    def _buffer(self, name: Hashable, height: int, width: int) -> Values:
        if (view := self._views.get((name, height, width))) is None:
            if name not in self._buffers or self._buffers[name].size < height * width:
                self._buffers[name] = np.empty(height * width, np.float32)
                self._views.clear()
            view = self._views[name, height, width] = self._buffers[name][: height * width].reshape(height, width)
        return view
