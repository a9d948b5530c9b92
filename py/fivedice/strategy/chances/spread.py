"""A distribution of points."""

from collections.abc import Mapping, Sequence
from struct import unpack
from typing import NamedTuple

_WIDTH = 64
_PRECISION = 28
"""Bits to a chance, so that the product of two fits a lane."""


class Spread(NamedTuple):
    least: int
    packed: int
    """The chance of each number of points from `least` up, side by side."""

    def chances(self) -> list[float]:
        count = _lane_count(self.packed)
        lanes = unpack(f"<{count}Q", self.packed.to_bytes(count * _WIDTH // 8, "little"))
        # Rounding has shaved a little off each.
        total = sum(lanes)
        return [lane / total for lane in lanes]


NOTHING = Spread(0, 1 << _PRECISION)


def spread_of(chances: Mapping[int, float]) -> Spread:
    return mixture([(NOTHING, points, chance) for points, chance in chances.items()])


def mixture(parts: Sequence[tuple[Spread, int, float]]) -> Spread:
    """Each part is a spread, points to add to it, and its chance."""
    least = min(spread.least + added for spread, added, _ in parts)
    packed = sum(
        spread.packed * round(chance * NOTHING.packed) << _WIDTH * (spread.least + added - least)
        for spread, added, chance in parts
    )
    kept = ((1 << _WIDTH - _PRECISION) - 1).to_bytes(_WIDTH // 8, "little") * _lane_count(packed)
    packed = packed >> _PRECISION & int.from_bytes(kept, "little")
    empty = ((packed & -packed).bit_length() - 1) // _WIDTH
    return Spread(least + empty, packed >> _WIDTH * empty)


def _lane_count(packed: int) -> int:
    return -(-packed.bit_length() // _WIDTH)
