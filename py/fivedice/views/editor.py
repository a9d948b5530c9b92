"""The sheet editor: each box as far as it makes sense, and the rules once the whole does."""

from __future__ import annotations

from collections.abc import Collection
from contextlib import suppress

from fivedice import protocol
from fivedice.errors import Refused
from fivedice.fields import Fields, Json
from fivedice.names import name_key
from fivedice.rules import RuleSet, drafts
from fivedice.rules.boxes import Anything, Box, Exactly, Fixed, Pattern
from fivedice.rules.sheet_data import MAX_BOXES, MAX_ROLLS, needs_data, read_box
from fivedice.rules.spec import rules_data
from fivedice.rules.starters import base_of
from fivedice.views.examples import box_examples, joker_examples, locked_examples
from fivedice.views.rules import box_view, need_view
from fivedice.views.wording import box_pay, box_rule, message

_SUM_LINES = ("subtotal", "bonus", "extra", "total")
"""The lines of a scorecard that are no box."""


def editor_view(given: Fields, base_id: str, usual_names: Collection[str] = ()) -> protocol.DraftView:
    """`usual_names` are what the page calls the `unnamedLines`, in every language."""
    draft, base = drafts.read_draft(given), base_of(base_id)
    sheet = drafts.sheet_of(draft)
    rules, fault = None, None
    try:
        rules = _checked_names(drafts.finished(sheet, base_id), usual_names)
    except Refused as refusal:
        fault = refusal.as_data()
    place = fault["params"] if fault else {}
    boxes = zip(draft["boxes"], Fields(sheet).children("boxes"), strict=True)
    has_room = len(draft["boxes"]) < MAX_BOXES
    return {
        "draft": draft,
        "rows": [_row(typed, read, place.get("box"), rules) for typed, read in boxes],
        "bonus": _bonus_line(sheet["upper_bonus"], is_faulty=str(place.get("name")).startswith("upper_bonus")),
        "hasBonus": bool(sheet["upper_bonus"]),
        "needs": list(map(_need_option, drafts.NEEDS)),
        "newBox": drafts.new_box(draft) if has_room else None,
        "suggestedBox": drafts.suggested_box(draft, base_id) if has_room else None,
        "usualPay": drafts.USUAL_FIXED_PAY,
        "mostBoxes": MAX_BOXES,
        "rollChoices": list(range(1, MAX_ROLLS + 1)),
        "mayStartOver": base not in (None, rules),
        "unnamedLines": _unnamed_lines(rules) if rules else [],
        "spec": rules_data(rules) if rules else None,
        "jokers": joker_examples(rules) if rules else [],
        "fault": fault,
    }


def _unnamed_lines(rules: RuleSet) -> list[str]:
    unnamed = [box.id for box in rules.boxes if not box.name]
    return [*unnamed, *_SUM_LINES] if len(unnamed) < len(rules.boxes) else []


def _checked_names(rules: RuleSet, usual_names: Collection[str]) -> RuleSet:
    taken = set(map(name_key, usual_names))
    for box in rules.boxes:
        if box.name and name_key(box.name) in taken:
            raise Refused("bad_sheet", f"another line is called {box.name!r}", name=box.id, why="same_name", box=box.id)
    return rules


def _need_option(need: Pattern) -> protocol.NeedOption:
    view = need_view(need)
    numbers = {key: value for key, value in view.items() if isinstance(value, int)}
    return {
        "data": needs_data(need),
        "label": message("editor.hands")
        if isinstance(need, Exactly)
        else message(f"need.{view['message']}", **numbers),
        "paysUsedDice": not isinstance(need, Anything),
    }


def _bonus_line(bonus: Json | None, *, is_faulty: bool) -> protocol.DraftLine:
    """Its numbers show as they were typed, if they can't be read."""
    points, target = (str((bonus or {}).get(key, "")) for key in ("points", "at"))
    return {
        "id": "(bonus)",
        "rule": message("reminder.bonus", points=points, target=target) if bonus else message("rules.none"),
        "pays": f"+{points}" if bonus else "\N{EN DASH}",
        "picture": (),
        "isFaulty": is_faulty,
    }


def _row(typed: Json, read: Fields, faulty_box: object, rules: RuleSet | None) -> protocol.DraftRow:
    box, box_id = None, read.need("id", str)
    with suppress(Refused):
        box = read_box(read.data | {"name": ""})
    examples = box_examples(box, in_full=True) if box else []
    if box and box.after_five_alike:
        examples = locked_examples(rules, box) if rules else []
    # Chance pays a joker in full as it is.
    asks_joker_pay = drafts.takes_joker(read.data) and (typed.get("joker_pays") or box_id != "chance")
    return {
        "id": box_id,
        "rule": box_rule(box) if box else "",
        "pays": box_pay(box) if box else "?",
        "picture": () if not box else (box.face,) if box.face else box_view(box)["picture"],
        "isFaulty": box_id == faulty_box,
        "examples": examples,
        "jokerPays": _joker_options(box, typed.get("joker_pays")) if asks_joker_pay else [],
        "needsFiveAlike": drafts.needs_five_alike(read.data),
    }


def _joker_options(box: Box | None, chosen: object) -> list[protocol.JokerPayOption]:
    """In a draft, true stands for the box's own pay: its number, or else all five dice."""
    options: list[protocol.JokerPayOption] = [{"value": False, "label": message("editor.jokerEarns.usual")}]
    if box and isinstance(box.pay, Fixed):
        options.append({"value": True, "label": message("pay.fixed", amount=box.pay.amount)})
        options.append({"value": "all", "label": message("editor.pays.all")})
    else:
        options.append({"value": True if chosen is True else "all", "label": message("editor.pays.all")})
    # A sheet from elsewhere may pay a joker in a way that the editor doesn't offer.
    if chosen and chosen != "all" and chosen is not True and isinstance(chosen, str | int):
        label = message("editor.pays.used") if chosen == "used" else message("pay.fixed", amount=chosen)
        options.append({"value": chosen, "label": label})
    return options
