"""A 0 that would surprise someone who learned the game under other rules."""

from __future__ import annotations

from functools import lru_cache

from fivedice import protocol
from fivedice.rules import RuleSet
from fivedice.rules.dice import Dice
from fivedice.rules.presets import PRESETS
from fivedice.rules.starters import base_of
from fivedice.rules.well_known import WELL_KNOWN

_LOOKED_AT = "small_straight"
"""Whoever has four in a row looks here first. Any other 0 puzzles only someone who picks its box."""


def surprising_zeros(rules: RuleSet, dice: Dice | None, hand: protocol.Hand) -> list[protocol.SurprisingZero]:
    """None under house rules, whose players have agreed on what pays."""
    base = base_of(rules.id)
    if not dice or not base or base.fingerprint != rules.fingerprint:
        return []
    return [
        {"box": box, "elsewhere": paid, "atSight": box == _LOOKED_AT and not hand["called"]}
        for box, offer in hand["offers"].items()
        if not offer["points"] and (paid := _paid_elsewhere(box, tuple(sorted(dice))))
    ]


@lru_cache(maxsize=1024)
def _paid_elsewhere(box: str, dice: Dice) -> dict[str, int]:
    having = (name for name in WELL_KNOWN if box in PRESETS[name].index)
    return {name: points for name in having if (points := PRESETS[name].box(box).points(dice))}
