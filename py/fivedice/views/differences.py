"""How rule sets differ: house rules from their base, and the built-in sets from one another."""

from __future__ import annotations

from dataclasses import replace

from fivedice import protocol
from fivedice.rules import RuleSet
from fivedice.rules.boxes import Box, Exactly, Run
from fivedice.rules.starters import BUILT_IN
from fivedice.views import terms
from fivedice.views.wording import box_name, box_rule, listed, message, short_pay

_ABSENT: protocol.ComparedCell = {"text": "\N{EN DASH}"}
_NAMED_AS_IN = "yahtzee"
"""The preset whose names for the boxes head the comparison's rows, since they belong to no brand."""


def differences(base: RuleSet, rules: RuleSet) -> list[protocol.RuleRow]:
    """What `rules` do differently, in the terms that players would use."""
    shared = [box for box in rules.boxes if box.id in base.index]
    rows: list[protocol.RuleRow] = [
        {"label": box_name(rules, box.id), "text": box_rule(box), "was": box_rule(base.box(box.id))}
        for box in shared
        if _need_and_pay(box) != _need_and_pay(base.box(box.id))
    ]
    rows += [
        {"label": box_name(rules, box.id), "text": box_rule(box), "tag": "added"}
        for box in rules.boxes
        if box not in shared
    ]
    if removed := [box_name(base, box) for box in base.index if box not in rules.index]:
        rows.append({"label": message("difference.removed"), "text": listed(removed)})
    rows += _changed_terms(base, rules, [box.id for box in shared])
    if renamed := [box.id for box in shared if box.name != base.box(box.id).name]:
        names = (message("difference.calledNow", was=box_name(base, box), now=box_name(rules, box)) for box in renamed)
        rows.append({"label": message("difference.renamed"), "text": listed(names)})
    if [box.id for box in shared] != [box for box in base.index if box in rules.index]:
        order = listed(box_name(rules, box) for box in rules.index)
        rows.append({"label": message("difference.reordered"), "text": order})
    return rows


def _need_and_pay(box: Box) -> Box:
    return replace(box, name="", joker_pay=None)


def _changed_terms(base: RuleSet, rules: RuleSet, shared: list[str]) -> list[protocol.RuleRow]:
    before, after = _term_values(base, shared), _term_values(rules, shared)
    return [
        {"label": message(term), "text": text, "was": terms.terms(base)[term]}
        for term, text in terms.terms(rules).items()
        if before[term] != after[term]
    ]


def _term_values(rules: RuleSet, shared: list[str]) -> dict[str, object]:
    # A joker that earns a box's own points follows them, which is no change to the joker.
    pays = [box.joker_pay == box.pay or box.joker_pay for box in map(rules.box, shared)]
    return {
        terms.BONUS: (rules.upper_bonus, rules.upper_target),
        terms.ROLLS: rules.rolls,
        terms.ORDER: rules.order,
        terms.JOKER: (rules.joker, rules.joker_after_zero, pays),
        terms.EXTRA: (rules.extra_bonus, rules.extra_bonus_in),
    }


def presets_compared() -> list[protocol.ComparedRow]:
    """A row for each lower box that any built-in set has, and for the terms in which they differ."""
    presets = BUILT_IN.values()
    lower = dict.fromkeys(box.id for rules in presets for box in rules.boxes if not box.face)
    rows: list[protocol.ComparedRow] = [
        {
            "label": {"kind": "boxName", "rules": _NAMED_AS_IN, "box": box},
            "cells": [_box_cell(rules.box(box)) if box in rules.index else _ABSENT for rules in presets],
        }
        for box in lower
    ]
    others: dict[str, list[protocol.Wording]] = {
        terms.BONUS: [rules.upper_bonus for rules in presets],
        terms.JOKER: ["" if rules.joker == "none" else message(f"joker.{rules.joker}") for rules in presets],
        terms.EXTRA: [rules.extra_bonus for rules in presets],
        "rules.firstRoll": [max(box.first_roll for box in rules.boxes) for rules in presets],
        terms.ORDER: [message(f"editor.order.{rules.order}") for rules in presets],
        "rules.rounds": [len(rules.boxes) for rules in presets],
    }
    for label, texts in others.items():
        cells = [_term_cell(rules, label, text) for rules, text in zip(presets, texts, strict=True)]
        rows.append({"label": message(label), "cells": cells})
    return rows


def _term_cell(rules: RuleSet, term: str, text: protocol.Wording) -> protocol.ComparedCell:
    if term == terms.EXTRA and rules.extra_bonus_in == "upper":
        return {"text": text, "note": message("rules.extraInUpper")}
    return {"text": text} if text else _ABSENT


def _box_cell(box: Box) -> protocol.ComparedCell:
    match box.pattern:
        case Run(length):
            return {"text": short_pay(box.pay), "note": message(f"need.run.{length}")}
        case Exactly(faces):
            return {"text": short_pay(box.pay), "note": f"{faces[0]}\N{EN DASH}{faces[-1]}"}
    return {"text": short_pay(box.pay)}
