"""A rule set as plain data, both ways. docs/rules.md describes the format."""

from __future__ import annotations

import re
from collections.abc import Collection, Mapping
from contextlib import suppress
from typing import TypeVar

from fivedice import protocol
from fivedice.errors import Refused, shown
from fivedice.fields import Json
from fivedice.names import clean_name
from fivedice.rules.boxes import (
    Alike,
    AllDice,
    Anything,
    Box,
    Exactly,
    Face,
    Fixed,
    Groups,
    Matching,
    OneOf,
    Opposites,
    Pattern,
    Pay,
    Run,
)
from fivedice.rules.dice import DICE_COUNT, FACES, ROLLS, as_text
from fivedice.rules.rule_set import ROLLS_PER_TURN, UPPER_TARGET, RuleSet, check_rules
from fivedice.rules.sheet_checks import check_whole, invalid_sheet

OWN = "own"
"""The id of a rule set that borrows no preset's words."""
MAX_BOXES = 16
MAX_BOX_NAME = 30
MAX_POINTS = 500
MAX_EXTRA_BONUS = 10_000
MAX_ROLLS = 4

_Word = TypeVar("_Word", bound=str)
_SUMS: dict[str, Pay] = {"all": AllDice(), "used": Matching()}
USUAL: Json = {
    "rolls": ROLLS_PER_TURN,
    "order": "free",
    "joker": "none",
    "joker_after_zero": True,
    "extra_bonus": 0,
    "extra_bonus_in": "any",
}
# The page looks boxes up by id, and would find these, which every JavaScript object has, on an empty sheet.
_RESERVED_IDS = r"__\w+__|constructor|hasOwnProperty|isPrototypeOf|propertyIsEnumerable|to(Locale)?String|valueOf"


def rules_from(data: Mapping[str, object]) -> RuleSet:
    """The rule set that `data` describes. One that makes no sense is refused with the place and the reason."""
    sheet = {**USUAL, **_keys(data, "the sheet", ("boxes", "upper_bonus", *USUAL))}
    listed = sheet.get("boxes")
    if not isinstance(listed, list | tuple) or not 1 <= len(listed) <= MAX_BOXES:
        raise invalid_sheet("boxes", f"must be a list of 1 to {MAX_BOXES} boxes", "count", most=MAX_BOXES)
    bonus, target = 0, UPPER_TARGET
    if sheet.get("upper_bonus") is not None:
        declared = _keys(sheet["upper_bonus"], "upper_bonus", ("at", "points"))
        bonus, target = (_number(declared.get(key), f"upper_bonus.{key}", 1, MAX_POINTS) for key in ("points", "at"))
    extra = _number(sheet["extra_bonus"], "extra_bonus", 0, MAX_EXTRA_BONUS)
    extra_in: protocol.ExtraBonusIn = _word(sheet["extra_bonus_in"], "extra_bonus_in", ("any", "upper"))
    rules = RuleSet(
        id=OWN,
        boxes=tuple(map(read_box, listed)),
        upper_bonus=bonus,
        joker=_word(sheet["joker"], "joker", ("none", "free", "forced")),
        extra_bonus=extra,
        switches=(),
        upper_target=target,
        rolls=_number(sheet["rolls"], "rolls", 1, MAX_ROLLS),
        order=_word(sheet["order"], "order", ("free", "down")),
        joker_after_zero=_flag(sheet["joker_after_zero"], "joker_after_zero") or sheet["joker"] == "none",
        extra_bonus_in=extra_in if extra else "any",
    )
    check_whole(rules)
    return rules


def sheet_data(rules: RuleSet) -> Json:
    """The reverse of `rules_from`, with whatever is as usual left out."""
    check_rules(rules)
    return {
        "boxes": list(map(_box_data, rules.boxes)),
        **({"upper_bonus": {"at": rules.upper_target, "points": rules.upper_bonus}} if rules.upper_bonus else {}),
        **{key: getattr(rules, key) for key, usual in USUAL.items() if getattr(rules, key) != usual},
    }


def read_box(data: object) -> Box:
    box_id = data.get("id") if isinstance(data, Mapping) else None
    # Records spell an event in words, and a box's id is one of them.
    if not isinstance(box_id, str) or not re.fullmatch(r"\w{1,40}", box_id, re.ASCII):
        raise invalid_sheet("boxes", f"each need an id of 1 to 40 letters, digits or underscores, not {shown(data)}")
    if re.fullmatch(_RESERVED_IDS, box_id):
        raise invalid_sheet(box_id, "is a reserved id")
    try:
        box = _keys(
            data, box_id, ("id", "name", "needs", "pays", "joker_pays", "plus", "first_roll", "after_five_alike")
        )
        return Box(
            box_id,
            read_needs(box.get("needs"), f"{box_id}.needs"),
            _pay(box.get("pays"), f"{box_id}.pays"),
            _pay(box["joker_pays"], f"{box_id}.joker_pays") if "joker_pays" in box else None,
            plus=_number(box.get("plus", 0), f"{box_id}.plus", 0, MAX_POINTS),
            first_roll=_number(box.get("first_roll", 0), f"{box_id}.first_roll", 0, MAX_POINTS),
            name=_name(box.get("name", ""), f"{box_id}.name"),
            after_five_alike=_flag(box.get("after_five_alike", False), f"{box_id}.after_five_alike"),
        )
    except Refused as fault:
        fault.params["box"] = box_id
        raise


def _name(value: object, where: str) -> str:
    with suppress(Refused):
        if isinstance(value, str) and len(name := clean_name(value)) <= MAX_BOX_NAME:
            return name
    raise invalid_sheet(where, f"must be text of at most {MAX_BOX_NAME} characters", "name", most=MAX_BOX_NAME)


def _box_data(box: Box) -> Json:
    data: Json = {"id": box.id, "needs": needs_data(box.pattern), "pays": _pay_data(box.pay)}
    if box.joker_pay:
        data["joker_pays"] = _pay_data(box.joker_pay)
    for key in ("plus", "first_roll", "after_five_alike", "name"):
        if value := getattr(box, key):
            data[key] = value
    return data


def read_needs(data: object, where: str = "needs") -> Pattern:
    needs = _keys(data, where, ("face", "alike", "same_face", "run", "exactly", "opposites"))
    match sorted(needs), needs:
        case [], _:
            return Anything()
        case ["face"], {"face": face}:
            return Face(_number(face, f"{where}.face", 1, len(FACES)))
        case ["run"], {"run": length}:
            return Run(_number(length, f"{where}.run", 2, DICE_COUNT))
        case ["opposites"], {"opposites": True}:
            return Opposites()
        case ["alike"], {"alike": [count]}:
            return Alike(_number(count, f"{where}.alike", 1, DICE_COUNT))
        case ["alike"] | ["alike", "same_face"], {"alike": [first, second]}:
            size = _number(first, f"{where}.alike", 1, DICE_COUNT - 1)
            if isinstance(same_face := needs.get("same_face", False), bool):
                return Groups(size, _number(second, f"{where}.alike's second", 1, DICE_COUNT - size), not same_face)
        case ["exactly"], {"exactly": [*texts]} if 1 <= len(texts) <= len(ROLLS):
            if all(isinstance(text, str) and re.fullmatch("[1-6]{5}", text) for text in texts):
                hands = tuple(sorted({tuple(sorted(map(int, str(text)))) for text in texts}))
                return OneOf(hands) if len(hands) > 1 else Exactly(hands[0])
    raise invalid_sheet(where, f"is no need that five dice can meet: {shown(data)}", "need")


def needs_data(pattern: Pattern) -> protocol.Needs:
    match pattern:
        case Face(face):
            return {"face": face}
        case Run(length):
            return {"run": length}
        case Opposites():
            return {"opposites": True}
        case Alike(count):
            return {"alike": [count]}
        case Groups(first, second, distinct):
            return {"alike": [first, second]} if distinct else {"alike": [first, second], "same_face": True}
        case Exactly(faces):
            return {"exactly": [as_text(faces)]}
        case OneOf(hands):
            return {"exactly": list(map(as_text, hands))}
        case Anything():
            return {}


def _pay(value: object, where: str) -> Pay:
    if isinstance(value, str):
        if value in _SUMS:
            return _SUMS[value]
        reason = f"must be a number, 'all' or 'used', not {shown(repr(value))}"
        raise invalid_sheet(where, reason, "number", least=0, most=MAX_POINTS)
    return Fixed(_number(value, where, 0, MAX_POINTS))


def _pay_data(pay: Pay) -> str | int:
    return pay.amount if isinstance(pay, Fixed) else "all" if isinstance(pay, AllDice) else "used"


def _keys(data: object, where: str, known: Collection[str]) -> Mapping[str, object]:
    if not isinstance(data, Mapping):
        raise invalid_sheet(where, f"must be an object, not {shown(repr(data))}")
    for key in data:
        if key not in known:
            raise invalid_sheet(where, f"has no key {shown(key)!r}; it can have {', '.join(known)}")
    return data


def _number(value: object, where: str, least: int, most: int) -> int:
    allowed = range(least, most + 1)
    # Some tools rewrite 3 as 3.0.
    if isinstance(value, bool) or not isinstance(value, int | float) or value not in allowed:
        reason = f"must be a whole number from {least} to {most}, not {shown(repr(value))}"
        raise invalid_sheet(where, reason, "number", least=least, most=most)
    return int(value)


def _flag(value: object, where: str) -> bool:
    if not isinstance(value, bool):
        raise invalid_sheet(where, "must be true or false")
    return value


def _word(value: object, where: str, allowed: Collection[_Word]) -> _Word:
    for word in allowed:
        if word == value:
            return word
    raise invalid_sheet(where, f"must be {' or '.join(map(repr, allowed))}, not {shown(repr(value))}")
