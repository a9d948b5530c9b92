"""A rule set, and what it allows: the legal boxes for some dice, their points and the bonuses.

A `mask` is a set of filled boxes: bit i stands for `rules.boxes[i]`.
"""

from __future__ import annotations

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache

from fivedice import protocol
from fivedice.errors import IllegalMove, Refused, shown
from fivedice.rules.boxes import Box
from fivedice.rules.dice import ROLLS, Dice, is_five_alike

FIVE_ALIKE_BOX = "five_of_a_kind"
"""What the presets call it. Ask `RuleSet.five_alike_box` which box behaves so."""
UPPER_TARGET = 63
ROLLS_PER_TURN = 3
PACE_DICE = 3
"""Three dice in every upper box just reach the usual target."""

SwitchValue = str | int


@dataclass(frozen=True)
class RuleSet:
    id: str
    """The preset whose words it borrows. Nothing about play depends on this, or on `switches`."""
    boxes: tuple[Box, ...]
    """In the order of the printed sheet."""
    upper_bonus: int
    joker: protocol.JokerRule
    extra_bonus: int
    switches: tuple[tuple[str, SwitchValue], ...]
    """Every switch that this rule set has, with its setting."""
    upper_target: int = UPPER_TARGET
    rolls: int = ROLLS_PER_TURN
    order: protocol.BoxOrder = "free"
    """With "down", only the top open box is legal."""
    joker_after_zero: bool = True
    """Whether five alike can be a joker when its own box holds 0."""
    extra_bonus_in: protocol.ExtraBonusIn = "any"
    """With "upper", a further five alike earns it only in the upper box of its face."""

    def __hash__(self) -> int:
        return hash(self.fingerprint)

    @cached_property
    def fingerprint(self) -> str:
        """Equal for rule sets that score alike, so that they can share a solved table."""
        scoring = (self.boxes, self.upper_bonus, self.joker, self.extra_bonus)
        later = (self.upper_target, self.rolls, self.order)
        # Stored tables, leaderboards and puzzles hang on fingerprints that were made without these three.
        text = repr(scoring if later == (UPPER_TARGET, ROLLS_PER_TURN, "free") else scoring + later)
        text += "" if self.joker_after_zero else "no joker after 0"
        text += "" if self.extra_bonus_in == "any" else "extra bonus in the upper box"
        return hashlib.sha256(text.encode()).hexdigest()[:16]

    @cached_property
    def index(self) -> Mapping[str, int]:
        """Each box id's position on the sheet."""
        return {box.id: position for position, box in enumerate(self.boxes)}

    @property
    def has_choices(self) -> bool:
        return self.rolls > 1 or (self.order == "free" and len(self.boxes) > 1)

    @cached_property
    def upper_index(self) -> Mapping[int, int]:
        """The position of each face's upper box, if it has one."""
        return {box.face: position for position, box in enumerate(self.boxes) if box.face}

    @cached_property
    def upper_mask(self) -> int:
        return sum(1 << position for position, box in enumerate(self.boxes) if box.face)

    @cached_property
    def five_alike_box(self) -> str:
        """The id of the box on which the joker, the extra bonus and any further such box depend; empty if none."""
        return next((box.id for box in self.boxes if box.is_first_five_alike), "")

    @cached_property
    def after_five_alike_mask(self) -> int:
        return sum(1 << position for position, box in enumerate(self.boxes) if box.after_five_alike)

    @property
    def remembers_five_alike(self) -> bool:
        """Whether later turns depend on that box having paid."""
        return bool(self.extra_bonus or self.after_five_alike_mask) or not self.joker_after_zero

    @cached_property
    def payouts(self) -> tuple[tuple[int, ...], ...]:
        """`payouts[box][roll]`, jokers, locks and first rolls aside, in the order of `boxes` and of `ROLLS`."""
        return tuple(tuple(box.points(roll) for roll in ROLLS) for box in self.boxes)

    @property
    def full_mask(self) -> int:
        return (1 << len(self.boxes)) - 1

    def box(self, box_id: object) -> Box:
        if not isinstance(box_id, str) or box_id not in self.index:
            raise IllegalMove("unknown_box", f"{self.id} has no box {shown(box_id)!r}", name=shown(box_id))
        return self.boxes[self.index[box_id]]

    def available(self, mask: int) -> list[int]:
        """The positions of the boxes that may be written next, a forced joker aside."""
        unfilled = [position for position in range(len(self.boxes)) if not mask >> position & 1]
        return unfilled[:1] if self.order == "down" else unfilled

    def is_joker(self, dice: Dice, mask: int, five_alike_paid: bool = True) -> bool:
        own = self.upper_index.get(dice[0])
        return self._joker_rule_applies(dice, mask, five_alike_paid) and (own is None or bool(mask >> own & 1))

    def placements(
        self, dice: Dice, mask: int, five_alike_paid: bool = True, *, first_roll: bool = False
    ) -> list[tuple[int, int]]:
        """Each legal (box position, points) for sorted `dice`."""
        legal = self.forced_boxes(dice, mask, five_alike_paid) or self.available(mask)
        paid = _paid(self, dice, self.is_joker(dice, mask, five_alike_paid), five_alike_paid, first_roll)
        return [(position, paid[position]) for position in legal]

    def forced_boxes(self, dice: Dice, mask: int, five_alike_paid: bool) -> list[int]:
        """The positions that a forced joker is limited to; none if `dice` may go into any available box."""
        if self.joker != "forced" or not self._joker_rule_applies(dice, mask, five_alike_paid):
            return []
        available = self.available(mask)
        own = [position for position in available if self.boxes[position].face == dice[0]]
        return own or [position for position in available if not self.boxes[position].face]

    def bonus_for(self, upper_total: int) -> int:
        return self.upper_bonus if upper_total >= self.upper_target else 0

    def extra_for(self, dice: Dice, position: int, five_alike_paid: bool) -> int:
        """The extra bonus that `dice` earn in that box."""
        if not (five_alike_paid and is_five_alike(dice)):
            return 0
        return self.extra_bonus if self.extra_bonus_in == "any" or self.boxes[position].face == dice[0] else 0

    def most_extra(self, box: Box) -> int:
        """What some five alike earns extra in `box`, once the first has paid."""
        return self.extra_bonus if self.extra_bonus_in == "any" or box.face else 0

    def _joker_rule_applies(self, dice: Dice, mask: int, five_alike_paid: bool) -> bool:
        allowed = self.joker != "none" and (five_alike_paid or self.joker_after_zero)
        return allowed and is_five_alike(dice) and bool(mask >> self.index[self.five_alike_box] & 1)


@lru_cache(maxsize=1024)
def _paid(rules: RuleSet, dice: Dice, joker: bool, five_alike_paid: bool, first_roll: bool) -> tuple[int, ...]:
    return tuple(
        0 if box.is_locked(five_alike_paid) else box.points(dice, joker=joker, first_roll=first_roll)
        for box in rules.boxes
    )


def check_rules(rules: object) -> None:
    if not isinstance(rules, RuleSet):
        message = f"rules must come from ruleset() or rules_from(), not be {shown(repr(rules))}"
        raise Refused("unknown_rules", message, name=shown(rules))
