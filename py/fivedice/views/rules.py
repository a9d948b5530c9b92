"""Rule sets, described from their own definitions."""

from dataclasses import asdict
from functools import lru_cache

from fivedice.fields import Json
from fivedice.rules import RuleSet
from fivedice.rules.boxes import Alike, AllDice, Anything, Box, Exactly, Groups, OneOf, Pattern, Pay, Run
from fivedice.rules.dice import DICE_COUNT, ROLLS, Dice, parse_dice
from fivedice.rules.presets import is_own_sheet
from fivedice.rules.spec import rules_data

# For tiny pictures, in which few pips are easiest to read.
_PICTURED = ["11333", "33334", "12345", "11111"]
_HANDS_LISTED = 12


def rules_view(rules: RuleSet, name: str = "") -> Json:
    return {"spec": rules_data(rules, name), **_described(rules)}


@lru_cache(maxsize=32)
def _described(rules: RuleSet) -> Json:
    return {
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


def box_view(box: Box) -> Json:
    return {
        "id": box.id,
        "face": box.face,
        "need": need_view(box.pattern),
        "pay": _tagged(box.pay),
        "plus": box.plus,
        "firstRoll": box.first_roll,
        "jokerPay": _tagged(box.joker_pay) if box.joker_pay else None,
        "picture": _picture(box),
    }


def need_view(pattern: Pattern) -> Json:
    return _tagged(pattern) | _wording(pattern)


def _picture(box: Box) -> Dice:
    """The dice that meet the need, then a 0 for each other die that counts."""
    if isinstance(box.pattern, Anything):
        return (0,) * DICE_COUNT
    shown = next(filter(None, map(box.pattern.match, [*map(parse_dice, _PICTURED), *ROLLS])))
    return shown + (0,) * (DICE_COUNT - len(shown)) if box.pay == AllDice() else shown


def _wording(pattern: Pattern) -> Json:
    """The message that names a need, and the hands that it may list."""
    match pattern:
        case Alike(count):
            return {"message": f"alike.{count}"}
        case Groups(first, second, distinct):
            shapes = {(3, 2): ".house", (2, 2): ".pairs", (1, 1): ".two"}
            shape = shapes.get((first, second), ".odd" if second == 1 else "")
            return {"message": f"groups{shape}{'' if distinct else '.any'}"}
        case Run(length):
            return {"message": f"run.{length}"}
        case Exactly() | OneOf():
            hands = pattern.hands if isinstance(pattern, OneOf) else [pattern.faces]
            # A list may wrap between hands, but not inside one.
            dash = "-\N{WORD JOINER}" if len(hands) > 1 else "-"
            listed = " / ".join(dash.join(map(str, hand)) for hand in hands[:_HANDS_LISTED])
            return {"message": "exactly", "listed": listed + f" … ({len(hands)})" * (len(hands) > _HANDS_LISTED)}
    return {"message": _tagged(pattern)["kind"]}


def _tagged(part: Pattern | Pay) -> Json:
    return {"kind": type(part).__name__.lower(), **asdict(part)}


def rules_page(rules: RuleSet, name: str = "") -> Json:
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
        "differences": asdict(differences(base, rules)) if base and base != rules else None,
    }
