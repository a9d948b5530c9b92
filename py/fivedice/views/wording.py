"""Builds the `Wording` that the page puts into the reader's language."""

from __future__ import annotations

from collections.abc import Iterable

from fivedice import protocol
from fivedice.rules import RuleSet
from fivedice.rules.boxes import Box, Pay
from fivedice.views.rules import box_view, pay_view


def message(key: str, **params: protocol.Wording) -> protocol.Wording:
    return {"kind": "message", "key": key, "params": params}


def box_name(rules: RuleSet, box_id: str) -> protocol.Wording:
    return rules.box(box_id).name or {"kind": "boxName", "rules": rules.id, "box": box_id}


def box_rule(box: Box) -> protocol.Wording:
    return {"kind": "boxRule", "box": box_view(box)}


def box_pay(box: Box) -> protocol.Wording:
    return {"kind": "boxPay", "box": box_view(box)}


def listed(parts: Iterable[protocol.Wording]) -> protocol.Wording:
    return {"kind": "list", "parts": list(parts)}


def clauses(*parts: protocol.Wording) -> protocol.Wording:
    return {"kind": "clauses", "parts": parts}


def words(*parts: protocol.Wording) -> protocol.Wording:
    return {"kind": "words", "parts": parts}


def sentences(*parts: protocol.Wording) -> protocol.Wording:
    """The empty ones are dropped."""
    return {"kind": "sentences", "parts": [part for part in parts if part]}


def short_pay(pay: Pay) -> protocol.Wording:
    view = pay_view(pay)
    return message(f"pay.short.{view['kind']}", amount=view.get("amount", 0))
