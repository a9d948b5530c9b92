"""A rule set inside a code: a preset and its switches, or a whole sheet."""

import zlib

from fivedice.fields import Fields, parse_json
from fivedice.links.envelope import altered
from fivedice.links.packing import ROOM, Packer, Unpacker
from fivedice.links.sheets import pack_later_terms, pack_sheet, unpack_later_terms, unpack_sheet
from fivedice.names import clean_name
from fivedice.rules import RuleSet
from fivedice.rules.presets import PRESETS, Settings, is_own_sheet, ruleset_with, switch_values
from fivedice.rules.sheet import possible_points
from fivedice.rules.sheet_data import sheet_data
from fivedice.rules.spec import needs_later_formats, read_rules

LATER_RULES_VERSION = 8
# The last places, so that presets can still be added.
_SHEET_AS_JSON, _SHEET, _LATER_SHEET = ROOM - 1, ROOM - 2, ROOM - 3
_VALUES_OF_A_SWITCH = 4
_MAX_SHEET_BYTES = 4095
_MAX_SHEET_TEXT = 50_000
_USUAL_POINTS = 64


def pack_rules(packer: Packer, rules: RuleSet, name: str) -> None:
    if is_later := needs_later_formats(rules):
        packer.require(LATER_RULES_VERSION)
    if is_own_sheet(rules):
        packer.require(2)
        packer.put(_LATER_SHEET if is_later else _SHEET, ROOM)
        pack_sheet(packer, rules.id, sheet := sheet_data(rules))
        if is_later:
            pack_later_terms(packer, sheet)
    else:
        packer.pick(rules.id, list(PRESETS), ROOM)
    _pack_switches(packer, rules)
    packer.text(name)


def unpack_rules(unpacker: Unpacker) -> tuple[RuleSet, str]:
    place = unpacker.take(ROOM)
    if place in (_SHEET, _LATER_SHEET):
        rules_id, sheet = unpack_sheet(unpacker)
        if place == _LATER_SHEET:
            sheet = unpack_later_terms(unpacker, sheet)
        rules, _ = read_rules(
            Fields({"id": rules_id, "sheet": sheet, "switches": _unpack_switches(unpacker, rules_id)})
        )
    elif place == _SHEET_AS_JSON:
        rules = _read_sheet(unpacker.blob(_MAX_SHEET_BYTES))
    elif place < len(PRESETS):
        rules_id = list(PRESETS)[place]
        rules = ruleset_with(rules_id, _unpack_switches(unpacker, rules_id))
    else:
        raise altered()
    return rules, clean_name(unpacker.text())


def _pack_switches(packer: Packer, rules: RuleSet) -> None:
    for switch, value in ruleset_with(rules.id, dict(rules.switches)).switches if rules.id in PRESETS else ():
        packer.pick(value, switch_values(rules.id, switch), _VALUES_OF_A_SWITCH)


def _unpack_switches(unpacker: Unpacker, rules_id: str) -> Settings:
    usual = PRESETS[rules_id].switches if rules_id in PRESETS else ()
    return {switch: unpacker.pick(switch_values(rules_id, switch), _VALUES_OF_A_SWITCH) for switch, _ in usual}


def room_for_points(rules: RuleSet) -> int:
    """How many values a box's points take up. The last is never reached, so it can stand for an open box."""
    if not is_own_sheet(rules):
        return _USUAL_POINTS
    return max(possible_points(rules, box)[-1] for box in rules.index) + 2


def _read_sheet(packed: bytes) -> RuleSet:
    try:
        text = zlib.decompressobj().decompress(packed, _MAX_SHEET_TEXT).decode(errors="replace")
    except zlib.error:
        raise altered() from None
    return read_rules(Fields(parse_json(text)))[0]
