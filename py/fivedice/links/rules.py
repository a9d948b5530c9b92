"""A rule set inside a code: a preset and its switches, or a whole sheet."""

import zlib

from fivedice.fields import Fields, dump_json, parse_json
from fivedice.links.envelope import altered
from fivedice.links.packing import ROOM, Packer, Unpacker
from fivedice.names import clean_name
from fivedice.rules import RuleSet
from fivedice.rules.presets import PRESETS, SWITCHES, is_own_sheet, ruleset_with
from fivedice.rules.sheet import possible_points
from fivedice.rules.spec import read_rules, rules_data

# The last place, so that presets can still be added.
_OWN_SHEET = ROOM - 1
_VALUES_OF_A_SWITCH = 4
_MAX_SHEET_BYTES = 4095
_MAX_SHEET_TEXT = 50_000
_USUAL_POINTS = 64


def pack_rules(packer: Packer, rules: RuleSet, name: str) -> None:
    if is_own_sheet(rules):
        packer.version = 2
        packer.put(_OWN_SHEET, ROOM)
        packer.blob(zlib.compress(dump_json(rules_data(rules)).encode(), 9), _MAX_SHEET_BYTES)
    else:
        packer.pick(rules.id, list(PRESETS), ROOM)
        for switch, value in rules.switches:
            packer.pick(value, SWITCHES[switch], _VALUES_OF_A_SWITCH)
    packer.text(name)


def unpack_rules(unpacker: Unpacker) -> tuple[RuleSet, str]:
    place = unpacker.take(ROOM)
    if place == _OWN_SHEET:
        rules = _read_sheet(unpacker.blob(_MAX_SHEET_BYTES))
    elif place < len(PRESETS):
        preset = list(PRESETS.values())[place]
        switches = {switch: unpacker.pick(SWITCHES[switch], _VALUES_OF_A_SWITCH) for switch, _ in preset.switches}
        rules = ruleset_with(preset.id, switches)
    else:
        raise altered()
    return rules, clean_name(unpacker.text())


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
