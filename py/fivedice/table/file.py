"""A table as bytes: a header, the compressed grid and a checksum. docs/solver.md describes the format."""

import struct
import sys
import zlib
from array import array
from collections.abc import Sequence

from fivedice.errors import Refused
from fivedice.rules import RuleSet
from fivedice.table.deltas import from_deltas, to_deltas
from fivedice.table.layout import layout_of

MAGIC = b"5DTB"
VERSION = 1
"""Raise this with any change to the layout, the deltas or the meaning of a value: players' devices keep tables."""
MAX_BYTES = 4_000_000
"""Over twice the largest preset's grid, uncompressed. A larger grid raises the limit with it."""

_HEADER = struct.Struct("<4sH16sHd")
_CHECKSUM_BYTES = 4
# Steps to a point, and the type of a cell. A table takes the first that fits; only an own sheet needs the last.
_CELLS = {256: "H", 128: "H", 512: "I"}


def pack(rules: RuleSet, par: float, cells: Sequence[float], unit: float) -> bytes:
    """`cells` is the grid, counted in `unit` points."""
    highest = max(cells) * unit
    per_point = next(count for count, kind in _CELLS.items() if highest * count < 256 ** array(kind).itemsize - 1)
    scale = unit * per_point
    steps = _swapped_if_big_endian(array(_CELLS[per_point], [int(cell * scale + 0.5) for cell in cells]))
    deltas = to_deltas(layout_of(rules), steps).tobytes()
    # Low bytes are noise and high ones nearly constant. Apart, and with no search for repeats, they pack best.
    deflate = zlib.compressobj(strategy=zlib.Z_RLE)
    body = (
        deflate.compress(b"".join(deltas[plane :: steps.itemsize] for plane in range(steps.itemsize))) + deflate.flush()
    )
    content = _HEADER.pack(MAGIC, VERSION, rules.fingerprint.encode(), per_point, par) + body
    return content + _checksum(content)


def unpack(rules: RuleSet, data: bytes) -> "tuple[float, array[int], float]":
    """Par, the grid in steps, and the points in a step."""
    layout = layout_of(rules)
    content = _checked_content(data, max(MAX_BYTES, 5 * layout.size))
    _, version, fingerprint, per_point, par = _HEADER.unpack_from(content)
    if version != VERSION:
        raise Refused("table_wrong", f"the table has format {version}, and this version reads format {VERSION}")
    if fingerprint != rules.fingerprint.encode():
        raise Refused("table_wrong", "the table was solved for other rules")
    if per_point not in _CELLS:
        raise _damaged("its size of step is unknown")
    width = array(_CELLS[per_point]).itemsize
    planes = _inflate(content[_HEADER.size :], width * layout.size)
    deltas = bytearray(len(planes))
    for plane in range(width):
        deltas[plane::width] = planes[plane * layout.size : (plane + 1) * layout.size]
    steps = _swapped_if_big_endian(from_deltas(layout, array(_CELLS[per_point], deltas)))
    if not abs(steps[layout.start] - par * per_point) <= 1:
        raise _damaged("its par is not the value of its empty sheet")
    return par, steps, 1 / per_point


def _checked_content(data: object, most: int) -> bytes:
    if not isinstance(data, bytes | bytearray | memoryview):
        raise _damaged(f"it is {type(data).__name__}, not bytes")
    if not _HEADER.size + _CHECKSUM_BYTES <= len(data) <= most:
        raise _damaged(f"no table is {len(data)} bytes long")
    content, checksum = bytes(data[:-_CHECKSUM_BYTES]), bytes(data[-_CHECKSUM_BYTES:])
    if not content.startswith(MAGIC):
        raise _damaged("it does not begin as a table does")
    if _checksum(content) != checksum:
        raise _damaged("its checksum is wrong")
    return content


def _inflate(body: bytes, size: int) -> bytes:
    inflate = zlib.decompressobj()
    try:
        # One byte too many is enough to tell, however much more there would be.
        planes = inflate.decompress(body, size + 1)
    except zlib.error as error:
        raise _damaged("it can't be decompressed") from error
    if len(planes) != size or not inflate.eof or inflate.unused_data:
        raise _damaged("its grid has the wrong size")
    return planes


def _checksum(content: bytes) -> bytes:
    return zlib.crc32(content).to_bytes(_CHECKSUM_BYTES, "little")


def _swapped_if_big_endian(steps: "array[int]") -> "array[int]":
    if sys.byteorder == "big":
        steps.byteswap()
    return steps


def _damaged(reason: str) -> Refused:
    return Refused("table_damaged", f"the table is damaged: {reason}")
