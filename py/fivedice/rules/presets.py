"""The preset rule sets, each written as data for `rules_from`, and the house-rule switches that vary that data."""

from dataclasses import replace
from functools import cache
from types import MappingProxyType

from fivedice.errors import Refused, shown
from fivedice.fields import Json
from fivedice.rules.rule_set import FIVE_ALIKE_BOX, UPPER_TARGET, RuleSet, SwitchValue
from fivedice.rules.sheet_data import rules_from

# Links store a value by its position here: add new ones at the end.
SWITCHES: dict[str, tuple[SwitchValue, ...]] = {
    "kinds": ("matching", "all"),
    "straights": ("exact", "runs"),
    "joker": ("none", "free", "forced"),
    "joker_kinds": ("matching", "all"),
    "extra_bonus": (0, 100),
    "groups": ("distinct", "any"),
}

Settings = dict[str, SwitchValue]
Layout = tuple[Json, ...]


def _box(box_id: str, needs: Json, pays: str | int) -> Json:
    return {"id": box_id, "needs": needs, "pays": pays}


UPPER_BOXES = ("ones", "twos", "threes", "fours", "fives", "sixes")
_UPPER = tuple(_box(name, {"face": face}, "used") for face, name in enumerate(UPPER_BOXES, 1))
_FIVE_ALIKE = _box(FIVE_ALIKE_BOX, {"alike": [5]}, 50)
_CHANCE = _box("chance", {}, "all")
_LOW = {"exactly": ["12345"]}
_HIGH = {"exactly": ["23456"]}


def _groups(first: int, second: int, settings: Settings) -> Json:
    return {"alike": [first, second], "same_face": settings["groups"] == "any"}


def _kinds(settings: Settings) -> Layout:
    pays = "all" if settings["kinds"] == "all" else "used"
    boxes = _box("three_of_a_kind", {"alike": [3]}, pays), _box("four_of_a_kind", {"alike": [4]}, pays)
    joker_pays_more = pays == "used" and settings["joker_kinds"] == "all" and settings["joker"] != "none"
    return tuple(box | {"joker_pays": "all"} for box in boxes) if joker_pays_more else boxes


def _fixed_boxes(settings: Settings) -> Layout:
    """Full house and the two straights, whose points a joker earns too."""
    runs = settings["straights"] == "runs"
    boxes = (
        _box("full_house", _groups(3, 2, settings), 25),
        _box("small_straight", {"run": 4} if runs else _LOW, 30),
        _box("large_straight", {"run": 5} if runs else _HIGH, 40),
    )
    return boxes if settings["joker"] == "none" else tuple(box | {"joker_pays": box["pays"]} for box in boxes)


def _bga(settings: Settings) -> Layout:
    full_house, small_straight, large_straight = _fixed_boxes(settings)
    return (*_UPPER, *_kinds(settings), small_straight, large_straight, full_house, _FIVE_ALIKE, _CHANCE)


def _bga_rigole(settings: Settings) -> Layout:
    *boxes, chance = _bga(settings)
    return (*boxes, _box("rigole", {"opposites": True}, 50), chance)


def _chaser(settings: Settings) -> Layout:
    return (
        _FIVE_ALIKE,
        _box("straight", _LOW, 40),
        _box("even_straight", _HIGH, 30),
        _box("four_of_a_kind", {"alike": [4]}, "all"),
        _box("full_house", _groups(3, 2, settings), "all"),
        _box("two_pairs", _groups(2, 2, settings), "all"),
        *reversed(_UPPER),
    )


def _classic(settings: Settings) -> Layout:
    return (*_UPPER, *_kinds(settings), *_fixed_boxes(settings), _FIVE_ALIKE, _CHANCE)


def _scandinavian(settings: Settings) -> Layout:
    return (
        *_UPPER,
        _box("one_pair", {"alike": [2]}, "used"),
        _box("two_pairs", _groups(2, 2, settings), "used"),
        _box("three_of_a_kind", {"alike": [3]}, "used"),
        _box("four_of_a_kind", {"alike": [4]}, "used"),
        _box("small_straight", _LOW, 15),
        _box("large_straight", _HIGH, 20),
        _box("full_house", _groups(3, 2, settings), "all"),
        _CHANCE,
        _FIVE_ALIKE,
    )


def _yacht(settings: Settings) -> Layout:
    return (
        *_UPPER,
        _CHANCE,
        _box("four_of_a_kind", {"alike": [4]}, "all"),
        _box("full_house", _groups(3, 2, settings), "all"),
        _box("small_straight", {"run": 4}, 15),
        _box("large_straight", {"run": 5}, 30),
        _FIVE_ALIKE,
    )


_BGA_SETTINGS: Settings = {
    "kinds": "matching",
    "straights": "exact",
    "joker": "free",
    "joker_kinds": "matching",
    "extra_bonus": 0,
    "groups": "distinct",
}
_CLASSIC_SETTINGS: Settings = {
    "kinds": "all",
    "straights": "runs",
    "joker": "forced",
    "joker_kinds": "all",
    "extra_bonus": 100,
    "groups": "distinct",
}
_GERMAN_EXTRA = 50
"""As a setting of `extra_bonus`, it is paid only in the upper box of the face."""
# id: (sheet, upper bonus, switches with their usual settings). Links store a position here too.
_DEFINITIONS = {
    "bga": (_bga, 35, _BGA_SETTINGS),
    "bga-rigole": (_bga_rigole, 35, _BGA_SETTINGS),
    "chaser": (_chaser, 0, Settings(groups="any")),
    "yahtzee": (_classic, 35, _CLASSIC_SETTINGS),
    "yatzy": (_scandinavian, 50, Settings(groups="distinct")),
    "yacht": (_yacht, 35, Settings(groups="any")),
    "kniffel": (_classic, 35, _CLASSIC_SETTINGS | {"extra_bonus": _GERMAN_EXTRA}),
}


def ruleset_with(name: object, switches: Settings) -> RuleSet:
    """The preset called `name`, with `switches` from a file or a link, whose names could be anything."""
    if not isinstance(name, str) or name not in _DEFINITIONS:
        known = ", ".join(_DEFINITIONS)
        raise Refused("unknown_rules", f"no rule set is called {shown(name)!r}; choose from {known}", name=shown(name))
    settings = dict(_DEFINITIONS[name][2])
    for switch, value in switches.items():
        if switch not in settings:
            raise Refused("unknown_switch", f"{name} has no switch {shown(switch)!r}", name=shown(switch))
        # Compared as text, since a link or a table can only spell 100 as "100".
        allowed = {str(option): option for option in switch_values(name, switch)}
        if str(value) not in allowed:
            message = f"{switch} must be {' or '.join(allowed)}, not {shown(value)!r}"
            raise Refused("bad_switch_value", message, name=switch, value=shown(value))
        settings[switch] = allowed[str(value)]
    return _build(name, tuple(settings.items()))


def switch_values(name: str, switch: str) -> tuple[SwitchValue, ...]:
    """Those that every preset with this switch has, then any that is this preset's alone."""
    return tuple(dict.fromkeys((*SWITCHES[switch], _DEFINITIONS[name][2][switch])))


@cache
def _build(name: str, switches: tuple[tuple[str, SwitchValue], ...]) -> RuleSet:
    boxes, bonus, _ = _DEFINITIONS[name]
    settings = dict(switches)
    sheet: Json = {
        "boxes": boxes(settings),
        "upper_bonus": {"at": UPPER_TARGET, "points": bonus} if bonus else None,
        **{key: settings[key] for key in ("joker", "extra_bonus") if key in settings},
        "extra_bonus_in": "upper" if settings.get("extra_bonus") == _GERMAN_EXTRA else "any",
    }
    return replace(rules_from(sheet), id=name, switches=switches)


def changed_switches(rules: RuleSet) -> Settings:
    """The switches that make `rules` house rules; none for a preset."""
    usual = _DEFINITIONS[rules.id][2] if rules.id in PRESETS else {}
    return {switch: value for switch, value in rules.switches if value != usual.get(switch, value)}


def is_own_sheet(rules: RuleSet) -> bool:
    """Whether it takes more than a preset's id and switches to describe `rules`."""
    if rules.id not in PRESETS:
        return True
    return rules is not PRESETS[rules.id] and rules != ruleset_with(rules.id, changed_switches(rules))


PRESETS = MappingProxyType({name: ruleset_with(name, {}) for name in _DEFINITIONS})
