"""The sheet editor: each box as far as it makes sense, and the rules once the whole does."""

from contextlib import suppress

from fivedice.errors import Refused
from fivedice.fields import Json
from fivedice.rules import drafts
from fivedice.rules.sheet_data import MAX_BOXES, MAX_ROLLS, needs_data, read_box
from fivedice.views.examples import box_examples, joker_examples
from fivedice.views.rules import box_view, need_view, rules_view


def editor_view(draft: Json, base: str) -> Json:
    sheet = drafts.sheet_of(draft)
    view = {
        "draft": draft,
        "rows": list(map(_row, sheet["boxes"])),
        "bonus": sheet["upper_bonus"] or {"at": 0, "points": 0},
        "needs": [{"data": needs_data(need), "need": need_view(need)} for need in drafts.NEEDS],
        "newBox": drafts.new_box(draft) if len(draft["boxes"]) < MAX_BOXES else None,
        "mostBoxes": MAX_BOXES,
        "mostRolls": MAX_ROLLS,
    }
    try:
        rules = drafts.finished(sheet, base)
    except Refused as fault:
        return view | {"rules": None, "jokers": [], "fault": fault.as_data()}
    return view | {"rules": rules_view(rules), "jokers": joker_examples(rules), "fault": None}


def _row(data: Json) -> Json:
    row: Json = {"id": data["id"], "takesJoker": drafts.takes_joker(data), "box": None, "examples": []}
    with suppress(Refused):
        box = read_box(data | {"name": ""})
        row |= {"box": box_view(box), "examples": box_examples(box, in_full=True)}
    return row
