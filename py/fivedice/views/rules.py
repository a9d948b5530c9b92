"""Rule sets, described from their own definitions."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache

from fivedice import protocol
from fivedice.rules import RuleSet
from fivedice.rules.boxes import (
    Alike,
    AllDice,
    Anything,
    Box,
    Exactly,
    Face,
    Fixed,
    Groups,
    OneOf,
    Opposites,
    Pattern,
    Pay,
    Run,
)
from fivedice.rules.dice import DICE_COUNT, ROLLS, Dice, parse_dice
from fivedice.rules.spec import rules_data
from fivedice.views.sheet_layout import sheet_layout

# For tiny pictures, in which few pips are easiest to read.
_PICTURED = ["11333", "33334", "12345", "11111"]
_HANDS_LISTED = 12


def rules_view(rules: RuleSet, name: str = "") -> protocol.Rules:
    return {**_unnamed_view(rules), "spec": rules_data(rules, name)}


@lru_cache(maxsize=32)
def _unnamed_view(rules: RuleSet) -> protocol.Rules:
    return {
        "spec": rules_data(rules),
        "fingerprint": rules.fingerprint,
        "boxes": list(map(box_view, rules.boxes)),
        "bonus": rules.upper_bonus,
        "target": rules.upper_target,
        "rolls": rules.rolls,
        "order": rules.order,
        "joker": rules.joker,
        "extraBonus": rules.extra_bonus,
        "extraBonusIn": rules.extra_bonus_in,
        "layout": sheet_layout(rules),
    }


def box_view(box: Box) -> protocol.Box:
    view: protocol.Box = {
        "id": box.id,
        "face": box.face,
        "need": need_view(box.pattern),
        "pay": pay_view(box.pay),
        "plus": box.plus,
        "firstRoll": box.first_roll,
        "picture": _picture(box),
    }
    if box.after_five_alike:
        view["afterFiveAlike"] = True
    return view


def _picture(box: Box) -> Dice:
    """The dice that meet the need, then a 0 for each other die that counts."""
    if isinstance(box.pattern, Anything):
        return (0,) * DICE_COUNT
    shown = next(filter(None, map(box.pattern.match, [*map(parse_dice, _PICTURED), *ROLLS])))
    return shown + (0,) * (DICE_COUNT - len(shown)) if box.pay == AllDice() else shown


def need_view(pattern: Pattern) -> protocol.Need:
    match pattern:
        case Face(face):
            return {"message": "face", "face": face}
        case Alike(count):
            return {"message": f"alike.{count}"}
        case Groups(first, second, distinct):
            shapes = {(3, 2): ".house", (2, 2): ".pairs", (1, 1): ".two"}
            shape = shapes.get((first, second), ".odd" if second == 1 else "")
            return {"message": f"groups{shape}{'' if distinct else '.any'}", "first": first, "second": second}
        case Run(length):
            return {"message": f"run.{length}", "length": length}
        case Exactly(faces):
            return {"message": "exactly", "listed": _listed([faces]), "faces": faces}
        case OneOf(hands):
            return {"message": "exactly", "listed": _listed(hands)}
        case Opposites():
            return {"message": "opposites"}
        case Anything():
            return {"message": "anything"}


def _listed(hands: Sequence[Dice]) -> str:
    # A list may wrap between hands, but not inside one.
    dash = "-\N{WORD JOINER}" if len(hands) > 1 else "-"
    listed = " / ".join(dash.join(map(str, hand)) for hand in hands[:_HANDS_LISTED])
    return listed + f" … ({len(hands)})" * (len(hands) > _HANDS_LISTED)


def pay_view(pay: Pay) -> protocol.Pay:
    if isinstance(pay, Fixed):
        return {"kind": "fixed", "amount": pay.amount}
    return {"kind": "alldice" if isinstance(pay, AllDice) else "matching"}
