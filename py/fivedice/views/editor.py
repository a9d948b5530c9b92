"""The sheet editor: each box as far as it makes sense, and the rules once the whole does."""

from __future__ import annotations

from contextlib import suppress

from fivedice import protocol
from fivedice.errors import Refused
from fivedice.fields import Fields
from fivedice.rules import drafts
from fivedice.rules.sheet_data import MAX_BOXES, MAX_ROLLS, needs_data, read_box
from fivedice.views.examples import box_examples, joker_examples
from fivedice.views.rules import box_view, need_view, rules_view


def editor_view(given: Fields, base: str) -> protocol.Editing:
    draft = drafts.read_draft(given)
    sheet = drafts.sheet_of(draft)
    view: protocol.Editing = {
        "draft": draft,
        "rows": list(map(_row, Fields(sheet).children("boxes"))),
        "bonus": sheet["upper_bonus"] or {"at": 0, "points": 0},
        "needs": [{"data": needs_data(need), "need": need_view(need)} for need in drafts.NEEDS],
        "newBox": drafts.new_box(draft) if len(draft["boxes"]) < MAX_BOXES else None,
        "mostBoxes": MAX_BOXES,
        "mostRolls": MAX_ROLLS,
        "rules": None,
        "jokers": [],
        "fault": None,
    }
    try:
        rules = drafts.finished(sheet, base)
    except Refused as fault:
        return {**view, "fault": fault.as_data()}
    return {**view, "rules": rules_view(rules), "jokers": joker_examples(rules)}


def _row(given: Fields) -> protocol.DraftRow:
    box = None
    with suppress(Refused):
        box = read_box(given.data | {"name": ""})
    return {
        "id": given.need("id", str),
        "takesJoker": drafts.takes_joker(given.data),
        "box": box_view(box) if box else None,
        "examples": box_examples(box, in_full=True) if box else [],
    }
