"""The hand that the page offers to write in one tap. This is a rule of thumb and no advice: it needs no solution."""

from __future__ import annotations

from fivedice import protocol
from fivedice.game import Game
from fivedice.rules.boxes import Alike
from fivedice.rules.calls import called_box
from fivedice.rules.dice import DICE_COUNT, FACES, Dice, is_five_alike
from fivedice.rules.sheet import Sheet

_MANY_ALIKE = 4


def made_hand(game: Game) -> protocol.MadeHand | None:
    """Not on the score pad, whose keeper writes what the player says."""
    dice = game.dice
    if not dice or game.real_dice or not (box := _good_box(game.sheet, dice, game.offers)):
        return None
    return {"box": box, "mayImprove": bool(game.rolls_left) and _may_improve(game.sheet, dice, box, game.offers[box])}


def _good_box(sheet: Sheet, dice: Dice, offers: dict[str, int]) -> str | None:
    """That of a rare hand, unless it pays under half of what it can; or the upper box of four alike."""
    rules = sheet.rules
    if is_five_alike(dice):
        if offers.get(rules.five_alike_box):
            return rules.five_alike_box
        totals = {box: sheet.write(box, points, sheet.extra_for(dice, box)).total for box, points in offers.items()}
        best = max(offers, key=lambda box: (totals[box], rules.box(box).face))
        return best if offers[best] else None
    upper = next((box for box in offers if dice.count(rules.box(box).face) >= _MANY_ALIKE), None)
    called = called_box(rules, dice, offers)
    if not called or 2 * offers[called] < rules.box(called).amounts[-1] - rules.box(called).first_roll:
        return upper
    # A die more than the bonus asks for is usually worth more than the box for four alike.
    serves_bonus = sheet.bonus_undecided and isinstance(rules.box(called).pattern, Alike)
    return upper if upper and serves_bonus else called


def _may_improve(sheet: Sheet, dice: Dice, box: str, points: int) -> bool:
    """Whether the hand has a die to spare, and rolling that could make a better one."""
    for spare in range(DICE_COUNT):
        hands = [(*dice[:spare], face, *dice[spare + 1 :]) for face in FACES]
        if all(sheet.rules.box(box).points(tuple(sorted(hand))) for hand in hands):
            for hand in hands:
                offers = sheet.offers(hand)
                better = _good_box(sheet, hand, offers)
                if better and offers[better] > points and (better == box or offers[better] > offers.get(box, 0)):
                    return True
    return False
