"""Sheets of 16 boxes: one that a family might play, and those that cost the solver most."""

import json
from urllib.parse import quote

from fivedice import ruleset
from fivedice.rules.sheet_data import sheet_data

_YATZY = sheet_data(ruleset("yatzy"))
_JOKER = {"joker": "forced", "joker_after_zero": False, "extra_bonus": 10_000, "rolls": 4}
_NEEDS = [
    {"alike": [5]},
    {},
    *({"alike": groups} for groups in ([2], [3], [4], [2, 2], [3, 2], [2, 1], [3, 1], [4, 1])),
    *({"run": length} for length in (2, 3, 4, 5)),
    {"opposites": True},
    {"alike": [2, 2], "same_face": True},
]
_LOWERS = [
    {"id": f"lower{n}", "needs": needs, "pays": "all", "plus": 10 * n, "first_roll": 50}
    | ({"joker_pays": 200} if n else {})
    for n, needs in enumerate(_NEEDS)
]
# Found by a search for the most upper totals that differ in play.
_PLUS_AND_FIRST_ROLL = [(16, 124), (15, 162), (33, 62), (75, 87), (53, 141), (18, 213)]
_UPPERS = [
    {"id": f"upper{face}", "needs": {"face": face}, "pays": "all", "plus": plus, "first_roll": first_roll}
    for face, (plus, first_roll) in enumerate(_PLUS_AND_FIRST_ROLL, 1)
]

FAMILY = _YATZY | {
    "boxes": [*_YATZY["boxes"], {"id": "tower", "needs": {"alike": [4, 1]}, "pays": "all", "first_roll": 10}],
    "joker": "free",
    "extra_bonus": 100,
}
TALLEST = _JOKER | {"boxes": _LOWERS}
LARGEST = _JOKER | {"boxes": _UPPERS + _LOWERS[:10], "upper_bonus": {"at": 500, "points": 500}}
LARGEST_TOP_DOWN = LARGEST | {"joker": "free", "order": "down"}
LARGE_SHEETS = {"family": FAMILY, "tallest": TALLEST, "largest": LARGEST, "top-down": LARGEST_TOP_DOWN}


def sheet_query(sheet: dict) -> str:
    return f"rules=own&sheet={quote(json.dumps(sheet))}"


def own_game(sheet: dict) -> str:
    """The address of a new solo game."""
    return f"#/new?players=1&{sheet_query(sheet)}"
