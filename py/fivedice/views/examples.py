"""Dice that show what a rule does, scored by that rule."""

from __future__ import annotations

from collections.abc import Mapping
from itertools import islice

from fivedice import protocol
from fivedice.rules import RuleSet
from fivedice.rules.boxes import Box, Groups, OneOf
from fivedice.rules.dice import DICE_COUNT, ROLLS, Dice, is_five_alike, parse_dice
from fivedice.rules.presets import ruleset_with
from fivedice.rules.rule_set import SwitchValue
from fivedice.rules.sheet import Sheet, read_sheet
from fivedice.views.wording import box_name, clauses, listed, message, words

# Rolls that show a box at its plainest; each box takes the first that pays, and the first near miss that doesn't.
_SHOWCASE = ["33446", "12333", "16666", "22233", "12345", "23456", "44444", "33334", "11235", "22456", "14446", "25556"]
_NEAR_MISSES = {
    "Alike": "44446 33356 33456 12346",
    "Groups": "44444 33336 33446 33456",
    "Exactly": "12344 23455",
    "OneOf": "12344 23455 11356",
    "Run": "12344 12356 11356 11336",
    "Opposites": "33335",
}
_JOKER_SHEET = {"five_of_a_kind": 50, "fours": 12}
# In three or four of a kind a joker's pay shows only under these settings.
_JOKER_KINDS_SHOW: dict[str, SwitchValue] = {"kinds": "matching", "joker": "free"}
# For each switch, cases in which its values differ: dice, the sheet so far, and the box to look at.
_SWITCH_CASES: dict[str, list[tuple[str, dict[str, int], str]]] = {
    "kinds": [("12333", {}, "three_of_a_kind")],
    "straights": [("12344", {}, "small_straight"), ("12345", {}, "large_straight")],
    "joker": [("44444", _JOKER_SHEET, "large_straight"), ("44444", {"five_of_a_kind": 50}, "chance")],
    "joker_kinds": [("44444", _JOKER_SHEET, "three_of_a_kind")],
    "extra_bonus": [("44444", {"five_of_a_kind": 50}, "fours")],
    "groups": [("66666", {}, "full_house"), ("33336", {}, "two_pairs")],
}
_JOKER = (4,) * DICE_COUNT
_HANDS_SHOWN = 3


def box_examples(box: Box, *, in_full: bool = False) -> list[protocol.Example]:
    """With `in_full`, every choice about the box shows in one of them."""
    hit = _hit(box)
    misses = map(parse_dice, _NEAR_MISSES.get(type(box.pattern).__name__, "").split())
    shown = [hit, *islice((dice for dice in misses if not box.pattern.match(dice)), 1)]
    if isinstance(box.pattern, OneOf):
        shown[:1] = box.pattern.hands[:_HANDS_SHOWN]
    elif in_full and isinstance(box.pattern, Groups):
        shown.append((6,) * DICE_COUNT)
    examples: list[protocol.Example] = [{"dice": dice, "result": box.points(dice)} for dice in dict.fromkeys(shown)]
    at_once: protocol.Example = {"dice": hit, "result": box.points(hit, first_roll=True), "firstRoll": True}
    return [*examples, at_once] if box.first_roll else examples


def locked_examples(rules: RuleSet, box: Box) -> list[protocol.Example]:
    """For a box that pays only after the first five alike: once that has paid, and after a 0 there."""
    first = rules.box(rules.five_alike_box)
    sheets = (read_sheet(rules, {first.id: points}) for points in (first.points(_JOKER), 0))
    return [
        {
            "dice": _JOKER,
            "result": 0 if box.is_locked(sheet.five_alike_paid) else box.points(_JOKER),
            "given": _entries(rules, sheet.filled),
        }
        for sheet in sheets
    ]


def _hit(box: Box) -> Dice:
    showcase = [*map(parse_dice, _SHOWCASE), *ROLLS]
    if box.face:
        return next(dice for dice in showcase if dice.count(box.face) in (2, 3) and not is_five_alike(dice))
    return next(filter(box.pattern.match, showcase))


def joker_examples(rules: RuleSet) -> list[protocol.Example]:
    """A further five alike: as a joker, before its upper box is filled, and after a 0."""
    if rules.joker == "none" and not rules.extra_bonus:
        return []
    own = {box.id: box.points((1, 2, 4, 4, 4)) for box in rules.boxes if box.face == _JOKER[0]}
    paid = {rules.five_alike_box: rules.box(rules.five_alike_box).points(_JOKER)}
    own_matters = own and (rules.joker == "forced" or rules.extra_bonus_in == "upper")
    cases = [paid | own, *([paid] if own_matters else []), {rules.five_alike_box: 0} | own]
    return [_joker_example(read_sheet(rules, filled)) for filled in cases]


def _joker_example(sheet: Sheet) -> protocol.Example:
    rules, offers = sheet.rules, sheet.offers(_JOKER)
    is_joker = rules.is_joker(_JOKER, sheet.mask, sheet.state.five_alike_paid)
    as_joker = {box.id: box.points(_JOKER, joker=True) for box in sheet.open_boxes if is_joker and box.joker_pay}
    if not is_joker and len(offers) < len(rules.available(sheet.mask)):
        outcomes = [message("editor.mustGo", where=_entries(rules, offers))]
    else:
        outcomes = [_entries(rules, as_joker) if as_joker else message("editor.noJoker")]
    earning = [box for box in offers if sheet.extra_for(_JOKER, box)]
    if earning and len(earning) < len(offers):
        outcomes.append(message("editor.extraThere", extra=rules.extra_bonus, box=box_name(rules, earning[0])))
    elif earning:
        outcomes.append(words(message("box.extra"), f"+{rules.extra_bonus}"))
    return {"dice": _JOKER, "result": clauses(*outcomes), "given": _entries(rules, sheet.filled)}


def switch_examples(rules: RuleSet, switch: str) -> list[protocol.Example]:
    """Cases that another setting of `switch` would score differently."""
    if switch == "joker_kinds":
        rules = ruleset_with(rules.id, dict(rules.switches) | _JOKER_KINDS_SHOW)
    examples: list[protocol.Example] = []
    cases = _SWITCH_CASES[switch]
    if switch == "extra_bonus" and rules.extra_bonus_in == "upper":
        cases = [*cases, ("44444", _JOKER_SHEET, "chance")]
    for faces, filled, box in cases:
        if box not in rules.index:
            continue
        sheet, dice = read_sheet(rules, filled), parse_dice(faces)
        result = sheet.offers(dice).get(box, message("switch.notAllowed"))
        if switch == "extra_bonus" and (extra := sheet.extra_for(dice, box)):
            result = words(result, "+", extra)
        examples.append({"dice": dice, "box": box_name(rules, box), "result": result})
        if filled:
            examples[-1]["given"] = _entries(rules, filled)
    return examples


def _entries(rules: RuleSet, points: Mapping[str, int]) -> protocol.Wording:
    return listed(words(box_name(rules, box), paid) for box, paid in points.items())
