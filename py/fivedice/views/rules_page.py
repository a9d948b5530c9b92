"""One rule set explained in full, on its page and at the foot of its printed sheet."""

from __future__ import annotations

from fivedice import protocol
from fivedice.rules import RuleSet
from fivedice.rules.presets import changed_switches, is_own_sheet, ruleset_with, switch_values
from fivedice.rules.starters import base_of
from fivedice.views import terms
from fivedice.views.differences import differences
from fivedice.views.examples import box_examples, joker_examples, locked_examples, switch_examples
from fivedice.views.rules import need_view, rules_view
from fivedice.views.wording import box_name, box_rule, message, sentences


def rules_page(rules: RuleSet, name: str = "") -> protocol.RulesPage:
    base, has_switches = base_of(rules.id), not is_own_sheet(rules)
    return {
        "rules": rules_view(rules, name),
        "about": message(f"rules.{rules.id}.about") if has_switches or rules == base else None,
        "differences": differences(base, rules) if base else [],
        "rows": [*_box_rows(rules), *_term_rows(rules)],
        "finePoints": _fine_points(rules) if has_switches else None,
        "footnote": _footnote(rules),
    }


def _box_rows(rules: RuleSet) -> list[protocol.RuleRow]:
    return [
        {
            "box": box.id,
            "label": box_name(rules, box.id),
            "text": box_rule(box),
            "examples": locked_examples(rules, box) if box.after_five_alike else box_examples(box),
        }
        for box in rules.boxes
    ]


def _term_rows(rules: RuleSet) -> list[protocol.RuleRow]:
    """Of a preset only the bonus, since its fine points have the rest."""
    texts = terms.terms(rules)
    return [
        {"label": message(term), "text": texts[term], "examples": joker_examples(rules) if term == terms.EXTRA else []}
        for term in (texts if is_own_sheet(rules) else [terms.BONUS])
    ]


def _fine_points(rules: RuleSet) -> protocol.FinePoints:
    rows: list[protocol.RuleRow] = []
    for switch, value in _switches_that_matter(rules).items():
        rows.append({"label": message(f"switch.{switch}"), "text": message(f"switch.{switch}.{value}")})
        rows[-1]["examples"] = switch_examples(rules, switch)
        if switch in changed_switches(rules):
            rows[-1]["tag"] = "changed"
    has_two_pairs = any(need_view(box.pattern)["message"].startswith("groups.pairs") for box in rules.boxes)
    return {
        "before": None if rules.joker == "none" else message("rules.joker"),
        "rows": rows,
        "after": message("rules.houseIsPairs") if has_two_pairs else None,
    }


def _switches_that_matter(rules: RuleSet) -> dict[str, protocol.SwitchValue]:
    """Those whose setting changes a score, with the others as they are."""
    settings = dict(rules.switches)

    def matters(switch: str) -> bool:
        variants = (ruleset_with(rules.id, settings | {switch: other}) for other in switch_values(rules.id, switch))
        return any(variant.fingerprint != rules.fingerprint for variant in variants)

    return {switch: value for switch, value in settings.items() if matters(switch)}


def _footnote(rules: RuleSet) -> protocol.Wording:
    turn = message("print.turn", rolls=rules.rolls)
    order = message("rules.fromTheTop") if rules.order == "down" else ""
    if rules.joker == "none":
        return sentences(turn, order)
    if is_own_sheet(rules):
        return sentences(turn, order, terms.terms(rules)[terms.JOKER])
    switches = _switches_that_matter(rules).items()
    joker_rules = [message(f"switch.{switch}.{value}") for switch, value in switches if switch.startswith("joker")]
    return sentences(turn, message("rules.joker"), *joker_rules)
