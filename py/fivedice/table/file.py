"""A table as bytes: a header, the compressed grid and a checksum. docs/solver.md describes the format."""

import struct
import zlib
from array import array
from collections.abc import Callable, Sequence

from fivedice.errors import Refused
from fivedice.rules import RuleSet
from fivedice.table.deltas import from_deltas, to_deltas
from fivedice.table.layout import layout_of
from fivedice.table.pages import STEPS_PER_POINT, Pages, pack_pages
from fivedice.table.planes import damaged, deflate, inflate, little_endian

MAGIC = b"5DTB"
VERSION = 2
"""Raise this with any change to the layout, the deltas or the meaning of a value: players' devices keep tables."""
MAX_BYTES = 4_000_000
"""Over twice the largest preset's grid, uncompressed. A larger grid raises the limit with it."""

_WHOLE, _PAGED = 1, 2
"""The two formats. A whole grid packs smaller, but all of it must be unpacked before any can be read."""
_MOST_WHOLE_CELLS, _MOST_WHOLE_ROWS = 1_000_000, 4096
_HEADER = struct.Struct("<4sH16sHd")
_CHECKSUM_BYTES = 4
# Steps to a point, and the type of a cell. A whole grid takes the first that fits; only an own sheet needs the last.
_CELLS = {256: "H", 128: "H", 512: "I"}


def pack(
    rules: RuleSet,
    par: float,
    cells: Sequence[float],
    unit: float,
    progress: Callable[[float], None] = lambda _share: None,
) -> bytes:
    """`cells` is the grid, counted in `unit` points."""
    layout = layout_of(rules)
    # A whole grid predicts each row from others, which a top-down sheet lacks.
    if layout.size > _MOST_WHOLE_CELLS or layout.height > _MOST_WHOLE_ROWS or rules.order == "down":
        version, per_point = _PAGED, STEPS_PER_POINT
        body = pack_pages(cells, unit * per_point, progress)
    else:
        version, highest = _WHOLE, max(cells) * unit
        per_point = next(count for count, kind in _CELLS.items() if highest * count < 256 ** array(kind).itemsize - 1)
        scale = unit * per_point
        steps = little_endian(array(_CELLS[per_point], [int(cell * scale + 0.5) for cell in cells]))
        body = [deflate(to_deltas(layout, steps))]
    parts = [_HEADER.pack(MAGIC, version, rules.fingerprint.encode(), per_point, par), *body]
    progress(1.0)
    return b"".join([*parts, _checksum(parts)])


def unpack(rules: RuleSet, data: bytes) -> tuple[float, Sequence[int], float]:
    """Par, the grid in steps, and the points in a step."""
    layout = layout_of(rules)
    data = _checked(data, max(MAX_BYTES, 5 * layout.size))
    _, version, fingerprint, per_point, par = _HEADER.unpack_from(data)
    if version not in (_WHOLE, _PAGED):
        raise Refused("table_wrong", f"the table has format {version}, and this version reads up to {VERSION}")
    if fingerprint != rules.fingerprint.encode():
        raise Refused("table_wrong", "the table was solved for other rules")
    if per_point not in _CELLS:
        raise damaged("its size of step is unknown")
    steps: Sequence[int]
    if version == _PAGED:
        steps = Pages(data, _HEADER.size, len(data) - _CHECKSUM_BYTES, layout.size)
    elif rules.order == "down":
        raise Refused("table_wrong", f"a top-down sheet has no table of format {version}")
    else:
        deltas = inflate(data[_HEADER.size : -_CHECKSUM_BYTES], _CELLS[per_point], layout.size)
        steps = little_endian(from_deltas(layout, deltas))
    if not abs(steps[layout.start] - par * per_point) <= 1:
        raise damaged("its par is not the value of its empty sheet")
    return par, steps, 1 / per_point


def _checked(data: object, most: int) -> bytes:
    if not isinstance(data, bytes | bytearray | memoryview):
        raise damaged(f"it is {type(data).__name__}, not bytes")
    if not _HEADER.size + _CHECKSUM_BYTES <= len(data) <= most:
        raise damaged(f"no table is {len(data)} bytes long")
    data = bytes(data)
    if not data.startswith(MAGIC):
        raise damaged("it does not begin as a table does")
    if _checksum([memoryview(data)[:-_CHECKSUM_BYTES]]) != data[-_CHECKSUM_BYTES:]:
        raise damaged("its checksum is wrong")
    return data


def _checksum(parts: Sequence[bytes | memoryview]) -> bytes:
    checksum = 0
    for part in parts:
        checksum = zlib.crc32(part, checksum)
    return checksum.to_bytes(_CHECKSUM_BYTES, "little")
