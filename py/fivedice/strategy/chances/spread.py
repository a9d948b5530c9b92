"""Distributions of points, each packed into one integer so that they mix quickly."""

from array import array
from collections.abc import Sequence
from math import floor
from struct import unpack
from typing import NamedTuple

_WIDTH = 64
_PRECISION = 28
"""The bits in one chance. The product of two must fit in a lane, the run of bits that each number has."""


class Spread(NamedTuple):
    least: int
    packed: int
    """The chance of each number of points from `least` up, side by side."""

    def chances(self) -> Sequence[float]:
        count = _lane_count(self.packed)
        lanes = unpack(f"<{count}Q", self.packed.to_bytes(count * _WIDTH // 8, "little"))
        # Rounding has shaved a little off each.
        total = sum(lanes)
        return array("d", [lane / total for lane in lanes])


NOTHING = Spread(0, 1 << _PRECISION)


def mixture(parts: Sequence[tuple[Spread, float, float]]) -> Spread:
    """Each part is a spread, points to add to it, and its chance. A fraction is shared out so as to keep the mean."""
    least = min(spread.least + floor(added) for spread, added, _ in parts)
    packed = 0
    for spread, added, chance in parts:
        above = round(chance * (added % 1) * NOTHING.packed)
        both = round(chance * NOTHING.packed) - above + (above << _WIDTH)
        packed += spread.packed * both << _WIDTH * (spread.least + floor(added) - least)
    kept = ((1 << _WIDTH - _PRECISION) - 1).to_bytes(_WIDTH // 8, "little") * _lane_count(packed)
    packed = packed >> _PRECISION & int.from_bytes(kept, "little")
    empty = ((packed & -packed).bit_length() - 1) // _WIDTH
    return Spread(least + empty, packed >> _WIDTH * empty)


def _lane_count(packed: int) -> int:
    return -(-packed.bit_length() // _WIDTH)
