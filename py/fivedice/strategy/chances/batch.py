"""One turn for many states and many targets at once. Each pair of them has a lane: 32 bits of one long integer."""

from array import array
from collections.abc import Iterable, Mapping
from functools import lru_cache, reduce
from operator import mul
from typing import NamedTuple

from fivedice.rules import RuleSet
from fivedice.rules.dice import DICE_COUNT, FACES, FIVE_ALIKE_ROLLS, ROLLS, Dice, is_five_alike
from fivedice.rules.keeps import WITH_ONE_MORE
from fivedice.strategy.chances.turns import PARTS, THROWS, WAYS, pays_for_first_roll

WIDTH = 32
_SUM_BITS = THROWS.bit_length()
CERTAIN: int = 1 << WIDTH - 1 - _SUM_BITS
"""A chance of 1. It leaves room in a lane for a sum over all throws, and for a guard bit."""


class Entry(NamedTuple):
    position: int
    points: int
    extra: int = 0


Slot = tuple[int, int] | tuple[int, Dice, bool]
"""What an entry has in common with those of other states: a box and its points. What five alike pays depends on the
state, so its slot is a box, the dice, and whether they are a first roll."""


@lru_cache(maxsize=256)
def filled_slots(rules: RuleSet, mask: int, five_alike_paid: bool) -> dict[Slot, Entry]:
    """Every entry that some roll allows."""
    entries: dict[Slot, Entry] = {}
    for first_roll in _first_rolls(rules):
        for position in rules.available(mask):
            entries.update(_usual_entries(rules, position, first_roll))
        for dice in FIVE_ALIKE_ROLLS:
            for position, points in rules.placements(dice, mask, five_alike_paid, first_roll=first_roll):
                entries[position, dice, first_roll] = Entry(
                    position, points, rules.extra_for(dice, position, five_alike_paid)
                )
    return entries


def pack(lanes: Iterable[int]) -> int:
    return int.from_bytes(array("I", lanes), "little")


def unpack(packed: int, count: int) -> "array[int]":
    return array("I", packed.to_bytes(count * WIDTH // 8, "little"))


def best_turns(rules: RuleSet, worths: Mapping[Slot, int], count: int) -> list[int]:
    """Each lane's chance before the turn. `worths` has it after each entry, with 0 where that is not allowed."""
    lanes = _Lanes(count)
    rolls, scale = lanes.best_entries(rules, worths, first_roll=False), 1.0
    for _ in range(rules.rolls - 1):
        rolls = list(map(lanes.shrunk, lanes.best_holds(rolls)))
        scale *= THROWS / (1 << _SUM_BITS)
    if True in _first_rolls(rules):
        factor = round(scale * (1 << _SUM_BITS))
        at_once = (lanes.shrunk(worth * factor) for worth in lanes.best_entries(rules, worths, first_roll=True))
        rolls = list(map(lanes.better, rolls, at_once))
    return [min(round(total / THROWS / scale), CERTAIN) for total in unpack(sum(map(mul, rolls, WAYS)), count)]


class _Lanes:
    def __init__(self, count: int) -> None:
        ones = pack([1] * count)
        self._guards, self._chances = ones << WIDTH - 1, ones * (2 * CERTAIN - 1)

    def better(self, one: int, other: int) -> int:
        # Compares all lanes at once: a guard bit survives the subtraction only where `one` is no smaller.
        gaps = (one | self._guards) - other
        ahead = gaps & self._guards
        return one if ahead == self._guards else other + (gaps & ahead - (ahead >> WIDTH - 1))

    def shrunk(self, sums: int) -> int:
        return sums >> _SUM_BITS & self._chances

    def best_entries(self, rules: RuleSet, worths: Mapping[Slot, int], *, first_roll: bool) -> list[int]:
        # Rolls that pay alike in the boxes so far share one result, so the boxes with the fewest amounts go first.
        positions = sorted({slot[0] for slot in worths}, key=lambda position: len(rules.boxes[position].amounts))
        results, groups = [0], [0] * len(ROLLS)
        for position in positions:
            pairs = list(zip(groups, _slots(rules, position, first_roll), strict=True))
            numbers = {pair: number for number, pair in enumerate(dict.fromkeys(pairs))}
            results = [self.better(results[group], worths.get(slot, 0)) for group, slot in numbers]
            groups = list(map(numbers.__getitem__, pairs))
        return list(map(results.__getitem__, groups))

    def best_holds(self, rolls: list[int]) -> list[int]:
        """For each roll, the best hold's worth, summed over the throws of five dice."""
        sums = [rolls]
        for extensions in reversed(WITH_ONE_MORE):
            up = sums[-1]
            sums.append([up[a] + up[b] + up[c] + up[d] + up[e] + up[f] for a, b, c, d, e, f in extensions])
        best = sums.pop()
        for held in range(1, DICE_COUNT + 1):
            smaller, unrolled = best.__getitem__, len(FACES) ** held
            best = [
                self.better(reduce(self.better, map(smaller, parts)), worth * unrolled)
                for worth, parts in zip(sums.pop(), PARTS[held - 1], strict=True)
            ]
        return best


def _first_rolls(rules: RuleSet) -> tuple[bool, ...]:
    return (False, True) if pays_for_first_roll(rules) else (False,)


@lru_cache(maxsize=64)
def _slots(rules: RuleSet, position: int, first_roll: bool) -> list[Slot]:
    """One box's, for each roll."""
    more = first_roll * rules.boxes[position].first_roll
    return [
        (position, dice, first_roll) if is_five_alike(dice) else (position, points and points + more)
        for dice, points in zip(ROLLS, rules.payouts[position], strict=True)
    ]


@lru_cache(maxsize=64)
def _usual_entries(rules: RuleSet, position: int, first_roll: bool) -> dict[Slot, Entry]:
    return {slot: Entry(*slot) for slot in _slots(rules, position, first_roll) if len(slot) == 2}
