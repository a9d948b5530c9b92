"""All that a sheet says beside its boxes: the bonuses, the rolls, the order and the joker."""

from __future__ import annotations

from fivedice import protocol
from fivedice.rules import RuleSet
from fivedice.views.wording import box_name, listed, message, sentences, short_pay

BONUS, ROLLS, ORDER, JOKER, EXTRA = "box.bonus", "editor.rolls", "editor.order", "switch.joker", "box.extra"
"""Each term goes by the key of its label."""
_NONE = message("rules.none")


def terms(rules: RuleSet) -> dict[str, protocol.Wording]:
    bonus = message("reminder.bonus", points=rules.upper_bonus, target=rules.upper_target)
    extra = message(f"reminder.extra.{rules.extra_bonus_in}", points=rules.extra_bonus)
    return {
        BONUS: bonus if rules.upper_bonus else _NONE,
        ROLLS: rules.rolls,
        ORDER: message(f"editor.order.{rules.order}"),
        JOKER: _NONE if rules.joker == "none" else _joker_rule(rules),
        EXTRA: extra if rules.extra_bonus else _NONE,
    }


def _joker_rule(rules: RuleSet) -> protocol.Wording:
    earned = [
        message("rules.jokerIn", box=box_name(rules, box.id), pay=short_pay(box.joker_pay))
        for box in rules.boxes
        if box.joker_pay
    ]
    return sentences(
        message("rules.jokerWhen" if rules.joker_after_zero else "rules.jokerWhenPaid"),
        message("rules.jokerEarns", boxes=listed(earned)) if earned else "",
        message("switch.joker.forced") if rules.joker == "forced" else "",
    )
