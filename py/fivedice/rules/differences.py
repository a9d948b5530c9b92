"""How one rule set differs from another, in the terms that players would use."""

from __future__ import annotations

from dataclasses import replace

from fivedice import protocol
from fivedice.rules.boxes import Box
from fivedice.rules.rule_set import RuleSet


def differences(base: RuleSet, rules: RuleSet) -> protocol.Differences:
    shared = [box for box in rules.index if box in base.index]
    before, after = _terms(base, shared), _terms(rules, shared)
    return {
        "added": [box for box in rules.index if box not in shared],
        "removed": [box for box in base.index if box not in shared],
        "changed": [box for box in shared if _plain(base.box(box)) != _plain(rules.box(box))],
        "renamed": [box for box in shared if base.box(box).name != rules.box(box).name],
        "reordered": shared != [box for box in base.index if box in shared],
        "terms": [term for term in after if before[term] != after[term]],
    }


def _plain(box: Box) -> Box:
    return replace(box, name="", joker_pay=None)


def _terms(rules: RuleSet, shared: list[str]) -> dict[protocol.RuleTerm, object]:
    # A joker that earns a box's own points follows them, which is no change to the joker.
    pays = [box.joker_pay == box.pay or box.joker_pay for box in map(rules.box, shared)]
    return {
        "bonus": (rules.upper_bonus, rules.upper_target),
        "rolls": rules.rolls,
        "order": rules.order,
        "joker": (rules.joker, rules.joker_after_zero, pays),
        "extra": rules.extra_bonus,
    }
