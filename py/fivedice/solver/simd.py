"""The same arithmetic through simd.wat, for the browser, where NumPy takes one number at a time."""

from collections.abc import Callable, Hashable
from typing import Any
from weakref import ref

from numpy.typing import NDArray

from fivedice.solver.values import Arithmetic, Indices, Values

Kernel = Callable[[int, int, int, int, int], None]
"""Takes the addresses of the target, the source and the row numbers; then the count of rows, and a row's bytes."""

_LANES = 4


class SimdArithmetic(Arithmetic):
    def __init__(self, mean: Kernel, raise_to: Kernel) -> None:
        super().__init__()
        self._mean, self._raise_to = mean, raise_to
        self._addresses: dict[int, tuple[ref[NDArray[Any]], int]] = {}

    def mean(self, name: Hashable, source: Values, rows: Indices) -> Values:
        if source.shape[1] < _LANES:
            return super().mean(name, source, rows)
        mean = self._buffer(name, rows.shape[1], source.shape[1])
        self._run(self._mean, mean, source, rows)
        return mean

    def raise_to(self, best: Values, source: Values, rows: Indices) -> None:
        if source.shape[1] < _LANES:
            super().raise_to(best, source, rows)
        else:
            self._run(self._raise_to, best, source, rows)

    def _run(self, kernel: Kernel, target: Values, source: Values, rows: Indices) -> None:
        address = self._address
        kernel(address(target), address(source), address(rows), rows.shape[-1], source.shape[1] * source.itemsize)

    def _address(self, array: NDArray[Any]) -> int:
        """Most arrays come again and again, and asking NumPy each time would take a tenth of a solve."""
        known = self._addresses.get(id(array))
        # An array that has gone leaves its id to another.
        if known and known[0]() is array:
            return known[1]
        if not array.flags.c_contiguous:
            raise ValueError("a kernel can only read an array that is stored row by row")
        address = int(array.__array_interface__["data"][0])
        self._addresses[id(array)] = ref(array), address
        return address
