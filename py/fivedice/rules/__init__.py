"""Dice, boxes, sheets and the presets."""

from fivedice.rules.rule_set import (
    FIVE_ALIKE_BOX,
    PACE_DICE,
    ROLLS_PER_TURN,
    UPPER_TARGET,
    RuleSet,
    SwitchValue,
    check_rules,
)

__all__ = ["FIVE_ALIKE_BOX", "PACE_DICE", "ROLLS_PER_TURN", "UPPER_TARGET", "RuleSet", "SwitchValue", "check_rules"]
