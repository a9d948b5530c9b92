"""Rule sets, described from their own definitions."""

from dataclasses import asdict
from functools import lru_cache

from fivedice.fields import Json
from fivedice.rules import RuleSet
from fivedice.rules.boxes import Alike, AllDice, Anything, Box, Exactly, Groups, OneOf, Pattern, Pay, Run
from fivedice.rules.dice import DICE_COUNT, ROLLS, Dice, is_five_alike, parse_dice
from fivedice.rules.presets import PRESETS, SWITCHES, is_own_sheet, ruleset_with
from fivedice.rules.sheet import Sheet, read_sheet
from fivedice.rules.spec import rules_data

# Rolls that show a box at its plainest; each box takes the first that pays, and the first near miss that doesn't.
_SHOWCASE = ["33446", "12333", "16666", "22233", "12345", "23456", "44444", "33334", "11235", "22456", "14446", "25556"]
# For tiny pictures, in which few pips are easiest to read.
_PICTURED = ["11333", "33334", "12345", "11111"]
_NEAR_MISSES = {
    "Alike": "44446 33356 33456 12346",
    "Groups": "44444 33336 33446 33456",
    "Exactly": "12344 23455",
    "Run": "12344 12356",
    "Opposites": "33335",
}
_JOKER_SHEET = {"five_of_a_kind": 50, "fours": 12}
# For each switch, cases in which its values differ: dice, the sheet so far, and the box to look at.
_SWITCH_CASES: dict[str, list[tuple[str, dict[str, int], str]]] = {
    "kinds": [("12333", {}, "three_of_a_kind")],
    "straights": [("12344", {}, "small_straight"), ("12345", {}, "large_straight")],
    "joker": [("44444", _JOKER_SHEET, "large_straight"), ("44444", {"five_of_a_kind": 50}, "chance")],
    "joker_kinds": [("44444", _JOKER_SHEET, "three_of_a_kind")],
    "extra_bonus": [("44444", {"five_of_a_kind": 50}, "fours")],
    "groups": [("66666", {}, "full_house"), ("33336", {}, "two_pairs")],
}


def rules_view(rules: RuleSet, name: str = "") -> Json:
    return {"spec": rules_data(rules, name), **_described(rules)}


@lru_cache(maxsize=32)
def _described(rules: RuleSet) -> Json:
    return {
        "fingerprint": rules.fingerprint,
        "boxes": list(map(_box_view, rules.boxes)),
        "bonus": rules.upper_bonus,
        "target": rules.upper_target,
        "rolls": rules.rolls,
        "order": rules.order,
        "joker": rules.joker,
        "extraBonus": rules.extra_bonus,
        "settings": dict(rules.switches),
    }


def _box_view(box: Box) -> Json:
    need = _tagged(box.pattern) | _wording(box.pattern)
    return {
        "id": box.id,
        "face": box.face,
        "need": need,
        "pay": _tagged(box.pay),
        "plus": box.plus,
        "firstRoll": box.first_roll,
        "picture": _picture(box),
    }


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
            return {"message": f"alike.{count}" if count > 1 else "anything"}
        case Groups(first, second, distinct):
            shape = {(3, 2): ".house", (2, 2): ".pairs"}.get((first, second), "")
            return {"message": f"groups{shape}{'' if distinct else '.any'}"}
        case Run(length):
            return {"message": f"run.{length}"}
        case Exactly() | OneOf():
            hands = pattern.hands if isinstance(pattern, OneOf) else [pattern.faces]
            return {"message": "exactly", "listed": " / ".join("-".join(map(str, hand)) for hand in hands)}
    return {"message": _tagged(pattern)["kind"]}


def _tagged(part: Pattern | Pay) -> Json:
    return {"kind": type(part).__name__.lower(), **asdict(part)}


def rules_page(rules: RuleSet, name: str = "") -> Json:
    return {
        "rules": rules_view(rules, name),
        "examples": {
            box.id: [{"dice": dice, "points": box.points(dice)} for dice in _examples(box)] for box in rules.boxes
        },
        "switches": [_switch(rules, switch) for switch, _ in rules.switches if not is_own_sheet(rules)],
    }


def _examples(box: Box) -> list[Dice]:
    showcase = [*map(parse_dice, _SHOWCASE), *ROLLS]
    if box.face:
        return [next(dice for dice in showcase if dice.count(box.face) in (2, 3) and not is_five_alike(dice))]
    misses = map(parse_dice, _NEAR_MISSES.get(type(box.pattern).__name__, "").split())
    return [next(filter(box.points, showcase)), *[dice for dice in misses if not box.points(dice)][:1]]


def _switch(rules: RuleSet, switch: str) -> Json:
    cases = [case for case in _SWITCH_CASES[switch] if case[2] in rules.index]
    settings = dict(rules.switches)
    # This switch shows only under the settings that let it matter.
    shown_under = {"kinds": "matching", "joker": "free"} if switch == "joker_kinds" else {}
    options = []
    for value in SWITCHES[switch]:
        variant = ruleset_with(rules.id, {**settings, **shown_under, switch: value})
        outcomes = [_outcome(read_sheet(variant, filled), parse_dice(dice), box) for dice, filled, box in cases]
        options.append(
            {"value": value, "usual": dict(PRESETS[rules.id].switches)[switch] == value, "outcomes": outcomes}
        )
    matters = len({ruleset_with(rules.id, {**settings, switch: value}).fingerprint for value in SWITCHES[switch]}) > 1
    return {
        "id": switch,
        "value": settings[switch],
        "matters": matters,
        "cases": [{"dice": parse_dice(dice), "filled": filled, "box": box} for dice, filled, box in cases],
        "options": options,
    }


def _outcome(sheet: Sheet, dice: Dice, box: str) -> Json:
    return {"points": sheet.offers(dice).get(box), "extra": sheet.extra_for(dice)}
