"""How a person sees some dice beside a box, on any sheet: a made hand, a fair score, or enough for the bonus."""

from functools import lru_cache

from fivedice.rules import PACE_DICE
from fivedice.rules.boxes import Box, Exactly, OneOf, Run
from fivedice.rules.dice import DICE_COUNT, ROLLS, Dice
from fivedice.strategy.advisor import Position

_SHORTEST_STRAIGHT = 3


def is_straight(box: Box) -> bool:
    """Whether it asks for a run, or for hands of five different faces."""
    match box.pattern:
        case Run(length):
            return length >= _SHORTEST_STRAIGHT
        case Exactly(faces):
            return len(set(faces)) == DICE_COUNT
        case OneOf(hands):
            return all(len(set(hand)) == DICE_COUNT for hand in hands)
    return False


def is_straight_draw(position: Position, keep: Dice) -> bool:
    """Whether `keep` is two dice or more of a straight that can be written this turn, and no others."""
    rules, faces = position.sheet.rules, set(keep)
    boxes = (rules.boxes[place] for place in rules.available(position.sheet.mask))
    return 1 < len(keep) == len(faces) and any(faces <= straight for box in boxes for straight in _straights_for(box))


@lru_cache(maxsize=64)
def _straights_for(box: Box) -> set[frozenset[int]]:
    return {frozenset(box.pattern.match(roll)) for roll in ROLLS} if is_straight(box) else set()


def is_chance(box: Box) -> bool:
    """Whether any dice pay in it."""
    return 0 not in box.amounts


def is_hand(position: Position, box_id: str) -> bool:
    """Whether the dice pay in a lower box that asks something of them."""
    box = position.sheet.rules.box(box_id)
    return bool(position.offers.get(box_id)) and not box.face and 0 in box.amounts


def first_roll_points(position: Position, box_id: str) -> int:
    """What the box pays now that it won't after a reroll."""
    at_stake = position.first_roll and position.rerolls and position.offers.get(box_id)
    return position.sheet.rules.box(box_id).first_roll if at_stake else 0


def suits_upper_box(position: Position, box_id: str) -> bool:
    """Whether the dice pay at least three fifths of the most that this upper box can pay."""
    most = _most_in_upper_boxes(position)
    return box_id in most and position.offers[box_id] * DICE_COUNT >= PACE_DICE * most[box_id]


def keeps_pace(position: Position, box_id: str) -> bool:
    """Whether the dice pay an upper box's share of the bonus's target: three dice, on the usual sheet."""
    most, target = _most_in_upper_boxes(position), position.sheet.rules.upper_target
    return box_id in most and position.offers[box_id] * sum(most.values()) >= target * most[box_id]


def _most_in_upper_boxes(position: Position) -> dict[str, int]:
    """Not counting the extra points for a first roll."""
    rules = position.sheet.rules
    return {rules.boxes[place].id: max(rules.payouts[place]) for place in rules.upper_index.values()}
