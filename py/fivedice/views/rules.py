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
from fivedice.rules.presets import is_own_sheet
from fivedice.rules.spec import rules_data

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
        "jokerAfterZero": rules.joker_after_zero,
        "extraBonus": rules.extra_bonus,
        "settings": dict(rules.switches),
    }


def box_view(box: Box) -> protocol.Box:
    return {
        "id": box.id,
        "face": box.face,
        "need": need_view(box.pattern),
        "pay": _pay_view(box.pay),
        "plus": box.plus,
        "firstRoll": box.first_roll,
        "jokerPay": _pay_view(box.joker_pay) if box.joker_pay else None,
        "picture": _picture(box),
    }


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


def _pay_view(pay: Pay) -> protocol.Pay:
    if isinstance(pay, Fixed):
        return {"kind": "fixed", "amount": pay.amount}
    return {"kind": "alldice" if isinstance(pay, AllDice) else "matching"}


def rules_page(rules: RuleSet, name: str = "") -> protocol.RulesPage:
    from fivedice.rules.differences import differences  # a game starts without these
    from fivedice.rules.starters import base_of
    from fivedice.views.examples import box_examples, joker_examples, switch_view

    base = base_of(rules.id)
    return {
        "rules": rules_view(rules, name),
        "examples": {box.id: box_examples(box) for box in rules.boxes},
        "jokers": joker_examples(rules),
        "switches": [switch_view(rules, switch) for switch, _ in rules.switches if not is_own_sheet(rules)],
        "base": rules_view(base) if base else None,
        "differences": differences(base, rules) if base and base != rules else None,
    }
