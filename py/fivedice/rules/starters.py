"""The built-in rule sets: the presets, and the starters, which have no switches and travel as whole sheets.

A player meets no difference between the two, so only code that stores or varies rules should ask which a set is.
"""

from dataclasses import replace
from types import MappingProxyType

from fivedice.errors import Refused, shown
from fivedice.fields import Json
from fivedice.rules.presets import PRESETS, Settings, ruleset_with
from fivedice.rules.rule_set import FIVE_ALIKE_BOX, RuleSet, SwitchValue
from fivedice.rules.sheet_data import rules_from, sheet_data

_YATZY = sheet_data(PRESETS["yatzy"])
_BOX: dict[str, Json] = {box["id"]: box for box in _YATZY["boxes"]}
_UPPER = [box for box in _YATZY["boxes"] if "face" in box["needs"]]
_SERVED = {"first_roll": 5}

_SHEETS: dict[str, Json] = {
    "traditional-yacht": {
        "boxes": [
            *_UPPER,
            _BOX["full_house"],
            _BOX["four_of_a_kind"],
            _BOX["small_straight"] | {"pays": 30},
            _BOX["large_straight"] | {"pays": 30},
            _BOX["chance"],
            _BOX[FIVE_ALIKE_BOX],
        ]
    },
    "generala": {
        "boxes": [
            *_UPPER,
            {"id": "straight", "needs": {"exactly": ["12345", "23456", "13456"]}, "pays": 20} | _SERVED,
            _BOX["full_house"] | {"pays": 30} | _SERVED,
            _BOX["four_of_a_kind"] | {"pays": 40} | _SERVED,
            _BOX[FIVE_ALIKE_BOX],
        ]
    },
    "forced-yatzy": _YATZY | {"upper_bonus": {"at": 42, "points": 50}, "order": "down"},
    "extra-fifty": sheet_data(PRESETS["bga"]) | {"extra_bonus": 50},
    # Hands that a child can spot and that seldom fail, paid as in the classic game.
    "short": {
        "boxes": [
            _BOX["chance"],
            _BOX["fives"],
            _BOX["sixes"],
            _BOX["three_of_a_kind"] | {"pays": "all"},
            _BOX["full_house"] | {"needs": {"alike": [3, 2], "same_face": True}, "pays": 25},
            _BOX["small_straight"] | {"needs": {"run": 4}, "pays": 30},
        ]
    },
}

STARTERS = MappingProxyType({name: replace(rules_from(sheet), id=name) for name, sheet in _SHEETS.items()})
BUILT_IN = MappingProxyType({**PRESETS, **STARTERS})
"""By id, in the order shown."""
DEFAULT_RULES = next(iter(BUILT_IN.values()))


def ruleset(name: str, **switches: SwitchValue) -> RuleSet:
    """The built-in rule set called `name`, with any house-rule switches changed."""
    return built_in_with(name, switches)


def built_in_with(name: object, switches: Settings) -> RuleSet:
    """As `ruleset`, for switches from a file or a link, whose names could be anything."""
    if not isinstance(name, str) or name not in BUILT_IN:
        known = ", ".join(BUILT_IN)
        raise Refused("unknown_rules", f"no rule set is called {shown(name)!r}; choose from {known}", name=shown(name))
    if name in PRESETS:
        return ruleset_with(name, switches)
    if switches:
        switch = shown(next(iter(switches)))
        raise Refused("unknown_switch", f"{name} has no switch {switch!r}", name=switch)
    return STARTERS[name]


def base_of(rules_id: str) -> RuleSet | None:
    """The rule set that others with this id were made from."""
    return BUILT_IN.get(rules_id)
