"""A large grid as pages that are compressed apart, so that a table loads at once and unpacks only what is read."""

import struct
from array import array
from collections.abc import Callable, Sequence
from itertools import accumulate
from operator import sub
from typing import overload

from fivedice.cache import Cache
from fivedice.table.planes import damaged, deflate, inflate, little_endian

PAGE_CELLS = 2048
STEPS_PER_POINT = 256
_PAGES_KEPT = 256
_BIAS = 0x80808080
"""Added to each difference, so that small ones of either sign have the same high bytes."""


def pack_pages(cells: Sequence[float], scale: float, progress: Callable[[float], None]) -> list[bytes]:
    """The length of each page, and then the pages. A page holds each cell's difference from the one before."""
    pages = []
    for start in range(0, len(cells), PAGE_CELLS):
        progress(start / len(cells))
        steps = [int(cell * scale + 0.5) for cell in cells[start : start + PAGE_CELLS]]
        pages.append(deflate(little_endian(array("I", [_BIAS + change for change in map(sub, steps, [0, *steps])]))))
    return [struct.pack(f"<{len(pages)}H", *map(len, pages)), *pages]


class Pages(Sequence[int]):
    """The `size` cells that `pack_pages` put into `data[start:end]`."""

    def __init__(self, data: bytes, start: int, end: int, size: int) -> None:
        lengths = struct.Struct(f"<{-(-size // PAGE_CELLS)}H")
        if start + lengths.size > end:
            raise damaged("its grid has the wrong size")
        self._edges = list(accumulate(lengths.unpack_from(data, start), initial=start + lengths.size))
        if self._edges[-1] != end:
            raise damaged("its grid has the wrong size")
        self._data, self._size = data, size
        self._unpacked: Cache[int, array[int]] = Cache(_PAGES_KEPT)

    def __len__(self) -> int:
        return self._size

    @overload
    def __getitem__(self, index: int) -> int: ...
    @overload
    def __getitem__(self, index: slice) -> list[int]: ...
    def __getitem__(self, index: int | slice) -> int | list[int]:
        if isinstance(index, slice):
            return [self[each] for each in range(self._size)[index]]
        page, cell = divmod(range(self._size)[index], PAGE_CELLS)
        sums = self._unpacked.values.get(page) or self._unpacked.put(page, self._unpack(page))
        return sums[cell] - (cell + 1) * _BIAS

    def _unpack(self, page: int) -> "array[int]":
        count = min(PAGE_CELLS, self._size - page * PAGE_CELLS)
        changes = little_endian(inflate(self._data[self._edges[page] : self._edges[page + 1]], "I", count))
        return array("q", accumulate(changes))
