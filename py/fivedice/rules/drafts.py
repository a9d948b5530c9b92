"""A sheet while it is being edited. It need make no sense yet.

A draft is a sheet's data, but for these. A number or a list of hands may be text, as typed. A box needs no id, and gets
another if its own no longer suits what it needs. `joker_pays` may be true, for the box's own pay, and waits unused
where no joker could earn it, as `after_five_alike` does in a box that needs something else. A box may have a `key`, by
which the page follows it.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import chain, count, product

from fivedice import protocol
from fivedice.errors import Refused
from fivedice.fields import Fields, Json
from fivedice.rules.boxes import Alike, Anything, Exactly, Face, Groups, OneOf, Opposites, Pattern, Run
from fivedice.rules.dice import DICE_COUNT, read_numerals
from fivedice.rules.presets import PRESETS, UPPER_BOXES, ruleset_with, switch_values
from fivedice.rules.rule_set import FIVE_ALIKE_BOX, UPPER_TARGET, RuleSet
from fivedice.rules.sheet_data import MAX_BOXES, USUAL, needs_data, read_needs, rules_from
from fivedice.rules.typed_points import bare_number

NEEDS: dict[Pattern, str] = {
    Alike(2): "one_pair",
    Groups(2, 2): "two_pairs",
    Alike(3): "three_of_a_kind",
    Alike(4): "four_of_a_kind",
    Alike(5): FIVE_ALIKE_BOX,
    Groups(3, 2): "full_house",
    Run(4): "small_straight",
    Run(5): "large_straight",
    Exactly((1, 2, 3, 4, 5)): "special_hand",
    Anything(): "chance",
    Opposites(): "rigole",
    **{Face(face): box for face, box in enumerate(UPPER_BOXES, 1)},
    Run(3): "short_run",
    Run(2): "short_run",
    Alike(1): "high_die",
    **{Groups(size, 1): "two_groups" for size in (4, 3, 2, 1)},
}
"""All that a box can need, each with the id by which the page names such a box."""

_STRAIGHTS = ("small_straight", "large_straight", "straight", "even_straight")
FIVE_ALIKE_AGAIN = "five_of_a_kind_again"
_DOUBLE_GENERALA: protocol.DraftBox = {
    "id": FIVE_ALIKE_AGAIN,
    "needs": {"alike": [DICE_COUNT]},
    "pays": 100,
    "after_five_alike": True,
}
_NUMBERED = re.compile(r"_\d+$")
_MAX_TYPED = 5000
USUAL_FIXED_PAY = 20


def read_draft(fields: Fields) -> Json:
    """A sheet or a draft with every key in place, so that the editor can draw whatever is in it."""
    boxes = fields.children("boxes")[: MAX_BOXES + 1]
    bonus = fields.get("upper_bonus", dict) or {"at": UPPER_TARGET, "points": 0}
    return {**USUAL, **fields.data, "upper_bonus": bonus, "boxes": list(map(_draft_box, boxes))}


def draft_of(sheet: Json) -> Json:
    """As `read_draft`, for the start of an edit: a joker's pay is set to follow its box's."""
    draft = read_draft(Fields(sheet))
    for box in draft["boxes"]:
        if isinstance(box["pays"], int) and box.get("joker_pays") == box["pays"]:
            box["joker_pays"] = True
        elif draft["joker"] == "none" and _usual_id(box) in ("full_house", *_STRAIGHTS, "special_hand"):
            box.setdefault("joker_pays", True)
    return draft


def new_box(draft: Json) -> protocol.DraftBox:
    """One that the sheet lacks."""
    taken = set(map(_usual_id, draft["boxes"]))
    need = next((need for need, box in NEEDS.items() if box not in taken), Anything())
    by_dice = isinstance(need, Face | Alike | Groups | Anything)
    return {"needs": needs_data(need), "pays": "used" if by_dice else USUAL_FIXED_PAY}


def suggested_box(draft: Json, base: str) -> protocol.DraftBox | None:
    """Double Generala, for a Generala sheet that has just the one box for five alike."""
    five_alike = [_usual_id(box) for box in draft["boxes"] if needs_five_alike(box)]
    return _DOUBLE_GENERALA if base == "generala" and five_alike == [FIVE_ALIKE_BOX] else None


def sheet_of(draft: Json) -> Json:
    """What `rules_from` is to judge. Text that is no number stays as it is, to be refused there."""
    bonus = {key: _number(value) for key, value in draft["upper_bonus"].items()}
    ids = _ids(draft["boxes"])
    return draft | {
        "boxes": [_box(box, box_id, draft["joker"] != "none") for box, box_id in zip(draft["boxes"], ids, strict=True)],
        "upper_bonus": bonus if bonus.get("points") else None,
        "extra_bonus": _number(draft["extra_bonus"]),
    }


def finished(sheet: Json, base: str) -> RuleSet:
    """The rules of `sheet`, as a preset with switches if they can be: those have short links and old formats."""
    rules = replace(rules_from(sheet), id=base)
    if base not in PRESETS:
        return rules
    preset = PRESETS[base]
    if rules.index == preset.index:
        options = (
            sorted(switch_values(base, switch), key=lambda value: value != usual) for switch, usual in preset.switches
        )
        for values in product(*options):
            variant = ruleset_with(base, dict(zip(dict(preset.switches), values, strict=True)))
            if replace(variant, switches=()) == rules:
                return variant
    return replace(rules, switches=preset.switches)


def takes_joker(box: Json) -> bool:
    return _usual_id(box) not in UPPER_BOXES and not needs_five_alike(box)


def needs_five_alike(box: Json) -> bool:
    return _usual_id(box) in (FIVE_ALIKE_BOX, FIVE_ALIKE_AGAIN)


def _draft_box(box: Fields) -> Json:
    needs = box.need("needs", dict)
    if isinstance(sizes := needs.get("alike"), list) and all(isinstance(size, int | float) for size in sizes):
        needs = needs | {"alike": sorted(sizes, reverse=True)}
    texts = {key: box.get(key, str) or "" for key in ("id", "name")}
    return {"pays": "", **box.data, **texts, "needs": needs}


def _box(box: Json, box_id: str, has_joker: bool) -> Json:
    data = box | {"id": box_id, "needs": _needs(box)}
    data.pop("key", None)
    if not needs_five_alike(box):
        data.pop("after_five_alike", None)
    data |= {key: _number(box[key]) for key in ("pays", "plus", "first_roll") if key in box}
    joker_pays = data.pop("joker_pays", None)
    if joker_pays is not None and joker_pays is not False and has_joker and takes_joker(box):
        own = "all" if isinstance(data["pays"], str) else data["pays"]
        data["joker_pays"] = own if joker_pays is True else joker_pays
    return data


def _needs(box: Json) -> Json:
    needs: Json = box["needs"]
    return {"exactly": _hands(needs["exactly"])} if isinstance(needs.get("exactly"), str) else needs


def _hands(text: str) -> list[str]:
    """People part the dice of one hand with the same marks as they part hands, so only the count can tell."""
    hands = [""]
    with suppress(Refused):
        for word in re.split(r"[^\w⚀-⚅]+", text[:_MAX_TYPED]):
            faces = "".join(map(str, read_numerals(word)))
            if faces and len(hands[-1]) >= DICE_COUNT:
                hands.append("")
            hands[-1] += faces
        return hands if len(text) <= _MAX_TYPED else []
    return []


def _number(value: object) -> object:
    if not isinstance(value, str):
        return value
    if typed := re.fullmatch(r"(\d+)(?:[.,]0*)?", text := bare_number(value)):
        return int(typed[1])
    return value if text or any(map(str.isalnum, value[:100])) else 0


def _usual_id(box: Json) -> str:
    try:
        need = read_needs(_needs(box))
    except Refused:
        return "special_hand"
    if need == Alike(DICE_COUNT) and box.get("after_five_alike"):
        return FIVE_ALIKE_AGAIN
    if isinstance(need, Groups):
        need = replace(need, distinct=True)
    return "special_hand" if isinstance(need, Exactly | OneOf) else NEEDS[need]


def _suits(box_id: str, usual: str) -> bool:
    """An id that the page has no words for is the box's only name, so it stays."""
    stem = _NUMBERED.sub("", box_id)
    is_run = stem in _STRAIGHTS and usual in (*_STRAIGHTS, "special_hand")
    return stem == usual or is_run or stem not in ("", *NEEDS.values(), *_STRAIGHTS, FIVE_ALIKE_AGAIN)


def _ids(boxes: list[Json]) -> Iterator[str]:
    usual = list(map(_usual_id, boxes))
    own = [box["id"] for box in boxes]
    kept = [box_id if _suits(box_id, fresh) else "" for box_id, fresh in zip(own, usual, strict=True)]
    taken = set(kept)
    for box_id, fresh in zip(kept, usual, strict=True):
        numbered = chain([fresh], (f"{fresh}_{number}" for number in count(2)))
        chosen = box_id or next(each for each in numbered if each not in taken)
        taken.add(chosen)
        yield chosen
