"""Figures that still add up once they are rounded. In a sum, "<1%" counts as 0 and ">99%" as 100."""

from __future__ import annotations

from collections.abc import Sequence
from decimal import ROUND_HALF_UP, Decimal
from math import floor

from fivedice.strategy.coach import CHANCE_NOISE


def steps(value: float, places: int) -> int:
    """`value` in units of its last decimal place, rounded as the page rounds it."""
    return int(Decimal(value).quantize(Decimal(10) ** -places, ROUND_HALF_UP).scaleb(places))


def apportioned(chances: Sequence[float], whole: int) -> list[int]:
    """Parts of `whole`, for chances that add up to 1. The largest remainders are rounded up, and the rest down."""
    # Rounded, so that float noise decides nothing between equal chances.
    quotas = [round(whole * chance, 7) for chance in chances]
    parts = list(map(floor, quotas))
    for index in sorted(range(len(parts)), key=lambda index: parts[index] - quotas[index])[: whole - sum(parts)]:
        parts[index] += 1
    return parts


def shown_shares(chances: Sequence[float]) -> list[float]:
    """In whole per cents that add up to 100. Half a per cent from an end stands for "<1%" or ">99%"."""

    def shown(part: int, chance: float) -> float:
        return (part if _is_certain(chance) else min(max(part, 0.5), 99.5)) / 100

    return list(map(shown, apportioned(chances, 100), chances))


def chance_gap(chance: float, better: float) -> float:
    """The difference of the two as they are shown, to one decimal place. If that is none, it reads as "<0.1%"."""
    return (_per_mille(better) - _per_mille(chance)) / 1000 or better - chance


def read_alike(chance: float, other: float, *, exact: bool) -> bool:
    """To one decimal place. Only an exact certainty is shown as 0% or 100%."""
    return _per_mille(chance) == _per_mille(other) and (not exact or _is_certain(chance) == _is_certain(other))


def _is_certain(chance: float) -> bool:
    return min(chance, 1 - chance) <= CHANCE_NOISE


def _per_mille(chance: float) -> int:
    per_cent = 100 * chance
    return 0 if per_cent < 0.1 else 1000 if per_cent > 99.9 else steps(per_cent, 1)
