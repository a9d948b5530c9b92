"""How one rule set differs from another, in the terms that a table would use."""

from dataclasses import dataclass, replace

from fivedice.rules.boxes import Box
from fivedice.rules.rule_set import RuleSet


@dataclass(frozen=True)
class Differences:
    """Boxes go by their ids."""

    added: list[str]
    removed: list[str]
    changed: list[str]
    """In what they need or pay."""
    renamed: list[str]
    reordered: bool
    terms: list[str]
    """Of "bonus", "rolls", "order", "joker" and "extra"."""


def differences(base: RuleSet, rules: RuleSet) -> Differences:
    shared = [box for box in rules.index if box in base.index]
    before, after = _terms(base, shared), _terms(rules, shared)
    return Differences(
        added=[box for box in rules.index if box not in shared],
        removed=[box for box in base.index if box not in shared],
        changed=[box for box in shared if _plain(base.box(box)) != _plain(rules.box(box))],
        renamed=[box for box in shared if base.box(box).name != rules.box(box).name],
        reordered=shared != [box for box in base.index if box in shared],
        terms=[term for term in after if before[term] != after[term]],
    )


def _plain(box: Box) -> Box:
    return replace(box, name="", joker_pay=None)


def _terms(rules: RuleSet, shared: list[str]) -> dict[str, object]:
    # A joker that earns a box's own points follows them, which is no change to the joker.
    pays = [box.joker_pay == box.pay or box.joker_pay for box in map(rules.box, shared)]
    return {
        "bonus": (rules.upper_bonus, rules.upper_target),
        "rolls": rules.rolls,
        "order": rules.order,
        "joker": (rules.joker, rules.joker_after_zero, pays),
        "extra": rules.extra_bonus,
    }
