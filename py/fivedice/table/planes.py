"""Compresses cells as planes: every cell's lowest byte, then every next byte, and so on."""

import sys
import zlib
from array import array

from fivedice.errors import Refused


def deflate(cells: "array[int]") -> bytes:
    # Low bytes are noise and high ones nearly constant. Apart, and with no search for repeats, they pack best.
    stream, mixed, width = zlib.compressobj(strategy=zlib.Z_RLE), cells.tobytes(), cells.itemsize
    return stream.compress(b"".join(mixed[plane::width] for plane in range(width))) + stream.flush()


def inflate(body: bytes, typecode: str, count: int) -> "array[int]":
    stream, width = zlib.decompressobj(), array(typecode).itemsize
    try:
        # One byte too many is enough to tell, however much more there would be.
        planes = stream.decompress(body, width * count + 1)
    except zlib.error as error:
        raise damaged("it can't be decompressed") from error
    if len(planes) != width * count or not stream.eof or stream.unused_data:
        raise damaged("its grid has the wrong size")
    mixed = bytearray(len(planes))
    for plane in range(width):
        mixed[plane::width] = planes[plane * count : (plane + 1) * count]
    return array(typecode, mixed)


def little_endian(cells: "array[int]") -> "array[int]":
    """From this machine's order to a file's, or back, in place."""
    if sys.byteorder == "big":
        cells.byteswap()
    return cells


def damaged(reason: str) -> Refused:
    return Refused("table_damaged", f"the table is damaged: {reason}")
