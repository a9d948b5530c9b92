"""What can be written on a sheet, and with which rolls."""

from collections import defaultdict
from functools import lru_cache

from fivedice.rules import RuleSet
from fivedice.rules.dice import FIVE_ALIKE_ROLLS, ROLL_INDEX, ROLLS
from fivedice.rules.sheet import State
from fivedice.strategy.steps import step_of

Rolls = int
"""A set of rolls, as an integer with a byte for each of `ROLLS`, which is 1 or 0."""
Entries = list[tuple[int, bool, list[tuple[int, Rolls]]]]
"""Those of one box, by the state that they leave: its `upper` and `five_alike_paid`, and each gain with its rolls."""
_FiveAlike = tuple[tuple[int, int, Rolls], ...] | None
"""The points and the extra bonus that five alike earn in one box; None if they score as any roll does."""

EVERY_ROLL = int.from_bytes(b"\1" * len(ROLLS), "little")
_FIVE_ALIKE = {dice: 1 << 8 * ROLL_INDEX[dice] for dice in FIVE_ALIKE_ROLLS}


def entries_of(rules: RuleSet, state: State, *, first_roll: bool) -> list[tuple[int, Entries]]:
    """For each box that may be written next, the mask that it leaves and its entries."""
    mask, upper, paid = state
    return [
        (mask | 1 << position, _in_box(rules, position, upper, paid, first_roll, five_alike))
        for position, five_alike in _open_boxes(rules, mask, paid, first_roll).items()
    ]


@lru_cache(maxsize=1024)
def _open_boxes(rules: RuleSet, mask: int, paid: bool, first_roll: bool) -> dict[int, _FiveAlike]:
    is_filled = rules.five_alike_box and mask >> rules.index[rules.five_alike_box] & 1
    if not is_filled and not rules.after_five_alike_mask & ~mask:
        return dict.fromkeys(rules.available(mask))
    earnings: dict[int, list[tuple[int, int, Rolls]]] = {position: [] for position in rules.available(mask)}
    for dice, roll in _FIVE_ALIKE.items():
        for position, points in rules.placements(dice, mask, paid, first_roll=first_roll):
            earnings[position].append((points, rules.extra_for(dice, position, paid), roll))
    return {position: tuple(earned) for position, earned in earnings.items()}


@lru_cache(maxsize=1024)
def _in_box(rules: RuleSet, position: int, upper: int, paid: bool, first_roll: bool, five_alike: _FiveAlike) -> Entries:
    at_once = rules.boxes[position].first_roll * first_roll
    usual = EVERY_ROLL if five_alike is None else EVERY_ROLL - sum(_FIVE_ALIKE.values())
    earnings = [(points and points + at_once, 0, rolls & usual) for points, rolls in _rolls_paying(rules, position)]
    by_state = defaultdict(list)
    for points, extra, rolls in (*earnings, *(five_alike or ())):
        gain, after = step_of(rules, State(0, upper, paid), position, points, extra)
        by_state[after].append((gain, rolls))
    return [(after.upper, after.five_alike_paid, gains) for after, gains in by_state.items()]


@lru_cache(maxsize=64)
def _rolls_paying(rules: RuleSet, position: int) -> list[tuple[int, Rolls]]:
    rolls: dict[int, Rolls] = defaultdict(int)
    for roll, points in enumerate(rules.payouts[position]):
        rolls[points] |= 1 << 8 * roll
    return sorted(rolls.items())
