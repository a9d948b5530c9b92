"""Finds: moves that were right although a worse one was tempting."""

from collections.abc import Sequence
from typing import NamedTuple

from fivedice.rules.dice import Dice
from fivedice.strategy.advisor import PRECISION, Move, Position
from fivedice.strategy.hands import is_hand, suits_upper_box

_LEAST_WORTH = 1.0
_DRAW_TO_A_STRAIGHT = 4


class Find(NamedTuple):
    tempting: Move
    gain: float
    """The expected points that the tempting move would have cost."""
    worth: float
    """The gain, but no more than the points that were passed up for it: to forgo little is easy."""


def find_in(position: Position, ranked: Sequence[Move], made: Move) -> Find | None:
    """By points alone. `ranked` is every move, best first."""
    if ranked[0].expected - made.expected > PRECISION:
        return None
    tempting = _tempting(position, ranked, made)
    if not tempting:
        return None
    gain = worth = made.expected - tempting.expected
    if made.box and tempting.box:
        offers = position.offers
        worth = min(gain, offers[tempting.box] - offers[made.box])
    return Find(tempting, gain, worth) if worth >= _LEAST_WORTH else None


def _tempting(position: Position, ranked: Sequence[Move], made: Move) -> Move | None:
    """What a beginner reaches for: the most points now, a made hand, or else the most dice alike."""
    offers, rules = position.offers, position.sheet.rules
    boxes = sorted((move for move in ranked if move.box), key=lambda move: -offers[move.box or ""])
    hand = next((move.box for move in boxes if move.box and _is_good_hand(position, move.box)), None)
    if made.keep is None:
        # Three alike in their own box need no thought, unless a hand is passed up for it.
        return None if suits_upper_box(position, made.box or "") and boxes[0].box != hand else boxes[0]
    if hand:
        need = rules.box(hand).pattern
        safe = next(move for move in ranked if move.box == hand or (move.keep and need.match(move.keep)))
        return None if need.match(made.keep) else safe
    groups = _largest_groups(position)
    if _is_draw(made.keep) or any(made.keep.count(group[0]) == len(group) for group in groups):
        return None
    return next((move for move in ranked if move.keep in groups), None)


def _is_good_hand(position: Position, box: str) -> bool:
    return is_hand(position, box) and 2 * position.offers[box] >= position.sheet.rules.box(box).amounts[-1]


def _largest_groups(position: Position) -> list[Dice]:
    """Of the faces whose upper box is open. Nobody is tempted by a pair that has nowhere to go."""
    dice = position.dice
    most = max(2, *map(dice.count, dice))
    return [(box.face,) * most for box in position.sheet.open_boxes if dice.count(box.face) == most]


def _is_draw(keep: Dice) -> bool:
    return len(set(keep)) == _DRAW_TO_A_STRAIGHT
