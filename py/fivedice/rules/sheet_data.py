"""A rule set as plain data, both ways. docs/rules.md describes the format."""

from __future__ import annotations

import re
from collections.abc import Collection, Mapping
from contextlib import suppress
from typing import TypeVar

from fivedice import protocol
from fivedice.errors import Refused, shown
from fivedice.fields import Json
from fivedice.names import clean_name, name_key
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

OWN = "own"
"""The id of a rule set that borrows no preset's words."""
MAX_BOXES = 16
MAX_BOX_NAME = 30
MAX_POINTS = 500
MAX_EXTRA_BONUS = 10_000
MAX_ROLLS = 4

_Word = TypeVar("_Word", bound=str)
_SUMS: dict[str, Pay] = {"all": AllDice(), "used": Matching()}
USUAL: Json = {"rolls": ROLLS_PER_TURN, "order": "free", "joker": "none", "joker_after_zero": True, "extra_bonus": 0}
# The page looks boxes up by id, and would find these, which every JavaScript object has, on an empty sheet.
_RESERVED_IDS = r"__\w+__|constructor|hasOwnProperty|isPrototypeOf|propertyIsEnumerable|to(Locale)?String|valueOf"


def rules_from(data: Mapping[str, object]) -> RuleSet:
    """The rule set that `data` describes. One that makes no sense is refused with the place and the reason."""
    sheet = {**USUAL, **_keys(data, "the sheet", ("boxes", "upper_bonus", *USUAL))}
    listed = sheet.get("boxes")
    if not isinstance(listed, list | tuple) or not 1 <= len(listed) <= MAX_BOXES:
        raise _invalid_sheet("boxes", f"must be a list of 1 to {MAX_BOXES} boxes", "count", most=MAX_BOXES)
    if not isinstance(sheet["joker_after_zero"], bool):
        raise _invalid_sheet("joker_after_zero", "must be true or false")
    bonus, target = 0, UPPER_TARGET
    if sheet.get("upper_bonus") is not None:
        declared = _keys(sheet["upper_bonus"], "upper_bonus", ("at", "points"))
        bonus, target = (_number(declared.get(key), f"upper_bonus.{key}", 1, MAX_POINTS) for key in ("points", "at"))
    rules = RuleSet(
        id=OWN,
        boxes=tuple(map(read_box, listed)),
        upper_bonus=bonus,
        joker=_word(sheet["joker"], "joker", ("none", "free", "forced")),
        extra_bonus=_number(sheet["extra_bonus"], "extra_bonus", 0, MAX_EXTRA_BONUS),
        switches=(),
        upper_target=target,
        rolls=_number(sheet["rolls"], "rolls", 1, MAX_ROLLS),
        order=_word(sheet["order"], "order", ("free", "down")),
        joker_after_zero=bool(sheet["joker_after_zero"]) or sheet["joker"] == "none",
    )
    _check_whole(rules)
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
        raise _invalid_sheet("boxes", f"each need an id of 1 to 40 letters, digits or underscores, not {shown(data)}")
    if re.fullmatch(_RESERVED_IDS, box_id):
        raise _invalid_sheet(box_id, "is a reserved id")
    try:
        box = _keys(data, box_id, ("id", "name", "needs", "pays", "joker_pays", "plus", "first_roll"))
        return Box(
            box_id,
            read_needs(box.get("needs"), f"{box_id}.needs"),
            _pay(box.get("pays"), f"{box_id}.pays"),
            _pay(box["joker_pays"], f"{box_id}.joker_pays") if "joker_pays" in box else None,
            plus=_number(box.get("plus", 0), f"{box_id}.plus", 0, MAX_POINTS),
            first_roll=_number(box.get("first_roll", 0), f"{box_id}.first_roll", 0, MAX_POINTS),
            name=_name(box.get("name", ""), f"{box_id}.name"),
        )
    except Refused as fault:
        fault.params["box"] = box_id
        raise


def _name(value: object, where: str) -> str:
    with suppress(Refused):
        if isinstance(value, str) and len(name := clean_name(value)) <= MAX_BOX_NAME:
            return name
    raise _invalid_sheet(where, f"must be text of at most {MAX_BOX_NAME} characters", "name", most=MAX_BOX_NAME)


def _box_data(box: Box) -> Json:
    data: Json = {"id": box.id, "needs": needs_data(box.pattern), "pays": _pay_data(box.pay)}
    if box.joker_pay:
        data["joker_pays"] = _pay_data(box.joker_pay)
    for key in ("plus", "first_roll", "name"):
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
    raise _invalid_sheet(where, f"is no need that five dice can meet: {shown(data)}", "need")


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
        raise _invalid_sheet(where, reason, "number", least=0, most=MAX_POINTS)
    return Fixed(_number(value, where, 0, MAX_POINTS))


def _pay_data(pay: Pay) -> str | int:
    return pay.amount if isinstance(pay, Fixed) else "all" if isinstance(pay, AllDice) else "used"


def _check_whole(rules: RuleSet) -> None:
    names = [name_key(box.name) for box in rules.boxes]
    for position, box in enumerate(rules.boxes):
        if rules.index[box.id] != position:
            raise _invalid_sheet(box.id, "is on the sheet twice", "twice", box=box.id)
        if box.name and names.index(names[position]) != position:
            raise _invalid_sheet(box.id, f"is one of two boxes called {box.name!r}", "same_name", box=box.id)
        if box.face and rules.upper_index[box.face] != position:
            raise _invalid_sheet(
                box.id, f"is one of two upper boxes for the face {box.face}", "same_face", box=box.id, face=box.face
            )
        if box.pay == Fixed(0) and not box.plus:
            raise _invalid_sheet(f"{box.id}.pays", "is 0, so the box would never pay", "never_pays", box=box.id)
        if box.joker_pay and (rules.joker == "none" or box.face or box.needs_five_alike):
            reason = "needs a joker, and a lower box other than five alike's"
            raise _invalid_sheet(f"{box.id}.joker_pays", reason, "joker_pays", box=box.id)
    if (rules.joker != "none" or rules.extra_bonus) and sum(box.needs_five_alike for box in rules.boxes) != 1:
        where = "extra_bonus" if rules.extra_bonus else "joker"
        raise _invalid_sheet(where, "needs exactly one box for five alike", "five_alike_box")
    if rules.joker == "forced" and rules.order == "down":
        raise _invalid_sheet("joker", "can't be forced when the boxes are filled from the top down", "forced_down")
    if rules.upper_bonus and (most := sum(box.amounts[-1] for box in rules.boxes if box.face)) < rules.upper_target:
        raise _invalid_sheet(
            "upper_bonus.at", f"is out of reach: the upper boxes pay {most} at most", "out_of_reach", most=most
        )


def _keys(data: object, where: str, known: Collection[str]) -> Mapping[str, object]:
    if not isinstance(data, Mapping):
        raise _invalid_sheet(where, f"must be an object, not {shown(repr(data))}")
    for key in data:
        if key not in known:
            raise _invalid_sheet(where, f"has no key {shown(key)!r}; it can have {', '.join(known)}")
    return data


def _number(value: object, where: str, least: int, most: int) -> int:
    allowed = range(least, most + 1)
    # Some tools rewrite 3 as 3.0.
    if isinstance(value, bool) or not isinstance(value, int | float) or value not in allowed:
        reason = f"must be a whole number from {least} to {most}, not {shown(repr(value))}"
        raise _invalid_sheet(where, reason, "number", least=least, most=most)
    return int(value)


def _word(value: object, where: str, allowed: Collection[_Word]) -> _Word:
    for word in allowed:
        if word == value:
            return word
    raise _invalid_sheet(where, f"must be {' or '.join(map(repr, allowed))}, not {shown(repr(value))}")


def _invalid_sheet(where: str, reason: str, why: str = "shape", **params: object) -> Refused:
    """`why` names the reason for the page, which says it in the reader's language."""
    return Refused("bad_sheet", f"{where} {reason}", name=where, why=why, **params)
