"""One player's sheet: its sums, and whether the points on it are possible."""

import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from fivedice.errors import IllegalMove, Refused, shown
from fivedice.rules.boxes import Box
from fivedice.rules.dice import DICE_COUNT, FACES, FIVE_ALIKE_ROLLS, ROLLS, Dice, check_dice, is_five_alike
from fivedice.rules.rule_set import RuleSet, check_rules


class State(NamedTuple):
    """All that the rest of a game depends on."""

    mask: int
    upper: int
    """The upper total, capped at the bonus's target."""
    five_alike_paid: bool


@dataclass(frozen=True)
class Sheet:
    rules: RuleSet
    entries: tuple[tuple[str, int], ...] = ()
    extra: int = 0
    """Extra bonuses earned so far."""
    mask: int = 0
    upper: int = 0
    head_start: int = 0

    def write(self, box_id: str, points: int, extra: int = 0) -> "Sheet":
        bit = 1 << self.rules.index[box_id]
        upper = self.upper + points if bit & self.rules.upper_mask else self.upper
        entries = (*self.entries, (box_id, points))
        return Sheet(self.rules, entries, self.extra + extra, self.mask | bit, upper, self.head_start)

    @property
    def filled(self) -> dict[str, int]:
        return dict(self.entries)

    @property
    def state(self) -> State:
        return State(self.mask, min(self.upper, self.rules.upper_target), self.five_alike_paid)

    @property
    def five_alike_paid(self) -> bool:
        return bool(self.filled.get(self.rules.five_alike_box))

    @property
    def open_boxes(self) -> list[Box]:
        return [box for position, box in enumerate(self.rules.boxes) if not self.mask >> position & 1]

    @property
    def bonus(self) -> int:
        return self.rules.bonus_for(self.upper)

    @property
    def bonus_in_reach(self) -> bool:
        return self.upper + sum(box.amounts[-1] for box in self.open_boxes if box.face) >= self.rules.upper_target

    @property
    def bonus_undecided(self) -> bool:
        return bool(self.rules.upper_bonus) and not self.bonus and self.bonus_in_reach

    @property
    def total(self) -> int:
        return sum([points for _, points in self.entries]) + self.bonus + self.extra + self.head_start

    @property
    def possible_extras(self) -> list[int]:
        """What `extra` could be: it doesn't show whether an entry was made before the first five alike or after."""
        rules = self.rules
        if not (rules.extra_bonus and self.five_alike_paid):
            return [0]
        earners = len(self.entries) - 1
        if rules.extra_bonus_in == "upper":
            earners = sum(_may_hold_five_of_its_face(rules.box(box), points) for box, points in self.entries)
        return [count * rules.extra_bonus for count in range(earners + 1)]

    def amounts(self, box: Box) -> tuple[int, ...]:
        """All that `box` can pay this turn, jokers aside, from the least."""
        return (0,) if box.is_locked(self.five_alike_paid) else box.amounts

    def offers(self, dice: Dice, *, first_roll: bool = False) -> dict[str, int]:
        placements = self.rules.placements(tuple(sorted(dice)), self.mask, self.five_alike_paid, first_roll=first_roll)
        return {self.rules.boxes[position].id: points for position, points in placements}

    def extra_for(self, dice: Dice, box_id: str) -> int:
        return self.rules.extra_for(dice, self.rules.index[box_id], self.five_alike_paid)

    def most_extra(self, box: Box) -> int:
        """What some five alike would earn extra in `box` now."""
        return self.rules.most_extra(box) if self.five_alike_paid else 0

    def writable(self, box_id: str, *, five_alike: bool) -> dict[int, Dice]:
        """The points that a box could be given now, by five alike or by other dice, each with a roll that does it."""
        if self.rules.index[box_id] not in self.rules.available(self.mask):
            return {}
        box = self.rules.box(box_id)
        return self._by_five_alike(box) if five_alike else dict(_other_rolls(box, self._timings(box)))

    def after_dice(self, box_id: str, dice: Dice, *, first_roll: bool = False) -> "Sheet":
        box = self._open_box(box_id)
        if not is_five_alike(dice):
            # No joker or extra bonus can come into it.
            return self.write(box_id, box.points(tuple(sorted(dice)), first_roll=first_roll))
        paid = self.five_alike_paid
        points = self._five_alike_points(box, dice, paid, first_roll)
        if points is None:
            offered = list(self.offers(dice))
            raise IllegalMove("forced_joker", f"the forced joker must go into {' or '.join(offered)}", boxes=offered)
        return self.write(box_id, points, self.extra_for(dice, box_id))

    def after_points(self, box_id: str, points: int, *, five_alike: bool) -> "Sheet":
        """Points that only five alike can make count as five alike, whether marked so or not."""
        box = self._open_box(box_id)
        others = {} if five_alike else _other_rolls(box, self._timings(box))
        if type(points) is int and points in others:
            return self.write(box_id, points)
        _check_unlocked(self.rules, box, points, self.five_alike_paid)
        rolls = {**self._by_five_alike(box), **others}
        possible = sorted(rolls)
        if five_alike and points not in possible:
            message = f"five alike can't put {shown(points)} into {box_id} now"
            raise IllegalMove("not_by_five_alike", message, box=box_id, points=shown(points))
        check_points(box_id, points, possible)
        return self.write(box_id, points, self.extra_for(rolls[points], box_id))

    def _timings(self, box: Box) -> tuple[bool, ...]:
        """Each value of `first_roll` that is possible, and may make a difference to `box`."""
        return (False, True) if box.first_roll and self.rules.rolls > 1 else (True,)

    def _by_five_alike(self, box: Box) -> dict[int, Dice]:
        paid, timings = self.five_alike_paid, self._timings(box)
        return {
            points: roll
            for roll in FIVE_ALIKE_ROLLS
            for first in timings
            if (points := self._five_alike_points(box, roll, paid, first)) is not None
        }

    def _five_alike_points(self, box: Box, dice: Dice, paid: bool, first_roll: bool) -> int | None:
        """What an available box offers for five alike; None if a forced joker must go elsewhere."""
        forced = self.rules.forced_boxes(dice, self.mask, paid)
        if forced and self.rules.index[box.id] not in forced:
            return None
        if box.is_locked(paid):
            return 0
        return box.points(dice, joker=self.rules.is_joker(dice, self.mask, paid), first_roll=first_roll)

    def _open_box(self, box_id: str) -> Box:
        box, position = self.rules.box(box_id), self.rules.index[box_id]
        if self.mask >> position & 1:
            raise IllegalMove("box_filled", f"{box_id} is already filled", box=box_id)
        if self.rules.order == "down" and position not in self.rules.available(self.mask):
            raise _out_of_order(self.rules, self.mask)
        return box


def _may_hold_five_of_its_face(box: Box, points: int) -> bool:
    dice = (box.face,) * DICE_COUNT
    return bool(box.face) and points in (box.points(dice), box.points(dice, first_roll=True))


def _check_unlocked(rules: RuleSet, box: Box, points: object, five_alike_paid: bool) -> None:
    if points and box.is_locked(five_alike_paid):
        message = f"{box.id} can hold only 0 until {rules.five_alike_box} has paid"
        raise IllegalMove("box_locked", message, box=box.id, boxes=[rules.five_alike_box])


def check_order(rules: RuleSet, mask: int) -> None:
    """No game leaves a gap in a top-down sheet, so its table has no such state."""
    if rules.order == "down" and mask & mask + 1:
        raise _out_of_order(rules, mask)


def _out_of_order(rules: RuleSet, mask: int) -> IllegalMove:
    top = rules.boxes[rules.available(mask)[0]].id
    return IllegalMove("out_of_order", f"this sheet is filled from the top, so {top} is next", box=top)


@lru_cache(maxsize=256)
def _other_rolls(box: Box, timings: tuple[bool, ...]) -> Mapping[int, Dice]:
    """All that dice other than five alike can pay in `box`, each with a roll that does."""
    return {box.points(roll, first_roll=first): roll for roll in ROLLS if not is_five_alike(roll) for first in timings}


def offers(
    rules: RuleSet, dice: Iterable[int], filled: Mapping[str, int], *, first_roll: bool = False
) -> dict[str, int]:
    """Each box that is legal for `dice` now, with its points; bonuses are left out."""
    return read_sheet(rules, filled).offers(check_dice(dice), first_roll=first_roll)


def read_sheet(rules: RuleSet, filled: Mapping[str, int], *, struck_out: bool = True) -> Sheet:
    """The sheet with `filled` on it, if some game could have led there.

    With `struck_out`, 0 passes in every box, even one that always pays: it is how a program says "not open".
    """
    check_rules(rules)
    if not isinstance(filled, Mapping):
        raise Refused("not_a_sheet", f"filled must map box ids to points, not be {shown(repr(filled))}")
    mask = sum(1 << rules.index[rules.box(box_id).id] for box_id in filled)
    paid = bool(filled.get(rules.five_alike_box))
    joker_faces = tuple(roll[0] for roll in FIVE_ALIKE_ROLLS if rules.is_joker(roll, mask, paid))
    sheet = Sheet(rules)
    for box_id, points in filled.items():
        possible = possible_points(rules, box_id, joker_faces)
        check_points(box_id, points, sorted({0, *possible}) if struck_out else possible)
        _check_unlocked(rules, rules.box(box_id), points, paid)
        sheet = sheet.write(box_id, int(points))
    return sheet


@lru_cache(maxsize=1024)
def possible_points(rules: RuleSet, box_id: str, joker_faces: Dice = FACES) -> tuple[int, ...]:
    """Every number that a box can hold, given the faces that could have been jokers."""
    box = rules.box(box_id)
    jokers = (
        box.points((face,) * DICE_COUNT, joker=True, first_roll=first)
        for face in joker_faces
        for first in (False, True)
    )
    return tuple(sorted({*box.amounts, *jokers}))


def check_points(box_id: str, points: object, possible: Iterable[int]) -> None:
    values = list(possible)
    if isinstance(points, bool) or points not in values:
        message = f"{box_id} can't hold {shown(repr(points))}; it can hold {', '.join(map(str, values))}"
        raise IllegalMove(
            "impossible_points", message, box=box_id, points=shown(points), possible=values, ranges=_ranges(values)
        )


def _ranges(numbers: list[int]) -> list[str]:
    """Each run of ascending `numbers` as its two ends, or as its only number."""
    starts = [number for number in numbers if number - 1 not in numbers]
    ends = [number for number in numbers if number + 1 not in numbers]
    return [str(start) if start == end else f"{start}\N{EN DASH}{end}" for start, end in zip(starts, ends, strict=True)]


def read_points(box_id: str, text: str) -> int:
    """Points as someone typed them, full-width digits included."""
    digits = "".join(c for c in text[:100].strip() if unicodedata.category(c) != "Cf").strip()
    if not digits.isdecimal() or len(digits) > 4:
        raise Refused(
            "not_points", f"{shown(text)!r} in {box_id} is not a number of points", box=box_id, text=shown(text)
        )
    return int(digits)
