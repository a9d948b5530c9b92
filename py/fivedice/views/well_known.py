"""The well-known rule sets in pictures, for someone who knows their game by sight and not by our name for it."""

from __future__ import annotations

from fivedice import protocol
from fivedice.rules import RuleSet
from fivedice.rules.dice import parse_dice
from fivedice.rules.presets import PRESETS
from fivedice.rules.sheet import Sheet
from fivedice.rules.well_known import LIKELY, WELL_KNOWN
from fivedice.views.wording import box_name, message

_FOUR_IN_A_ROW = (("12346", "small_straight"),)
_LOW_STRAIGHT = (("12345", "small_straight"),)
_SECOND_FIVE_ALIKE = (("66666", "five_of_a_kind"), ("44444", "fours"))
# Each picture is the last of some turns on a new sheet. A small screen has room for the first picture only.
PICTURES = {
    "bga": (_FOUR_IN_A_ROW, _LOW_STRAIGHT),
    "yahtzee": (_FOUR_IN_A_ROW, _SECOND_FIVE_ALIKE),
    "yacht": (_FOUR_IN_A_ROW, (("55566", "full_house"),)),
    "yatzy": ((("12466", "one_pair"),), _LOW_STRAIGHT),
    "chaser": ((("12345", "straight"),), (("23456", "even_straight"),)),
    "kniffel": (_SECOND_FIVE_ALIKE, _FOUR_IN_A_ROW),
}


def well_known_view() -> protocol.WellKnown:
    pictures = {name: [picture(PRESETS[name], turns) for turns in PICTURES[name]] for name in WELL_KNOWN}
    return {"pictures": pictures, "likely": LIKELY}


def picture(rules: RuleSet, turns: tuple[tuple[str, str], ...]) -> protocol.Example:
    sheet = Sheet(rules)
    for faces, box in turns:
        dice = parse_dice(faces)
        sheet = sheet.after_dice(box, dice)
    if sheet.extra:
        return {"dice": dice, "box": message("box.extra"), "result": f"+{sheet.extra}"}
    return {"dice": dice, "box": box_name(rules, box), "result": sheet.filled[box]}
