"""Sheets that are no preset: three from real tables, and others made up from a seed. Runs inside Pyodide too."""

import json
import random

from fivedice import rules_from, sheet_data
from support.games import FIXTURES

SHEETS = {file.stem: json.loads(file.read_bytes()) for file in sorted((FIXTURES / "sheets").glob("*.json"))}
NEEDS = [
    {},
    {"alike": [2]},
    {"alike": [4]},
    {"alike": [3, 2]},
    {"alike": [2, 1]},
    {"alike": [2, 2], "same_face": True},
    {"run": 3},
    {"exactly": ["54321"]},
    {"exactly": ["12345", "66666"]},
    {"opposites": True},
]


def made_up(seed: int):
    """A small sheet. No box has a preset's id for what it does, so nothing can go by the id."""
    chance = random.Random(seed)
    uppers = [{"face": face} for face in chance.sample(range(1, 7), chance.choice([0, 1, 2, 3]))]
    five_alike = [{"alike": [5]}] * (chance.random() < 0.7)
    needs = uppers + five_alike + chance.sample(NEEDS, chance.randint(not uppers and not five_alike, 2))
    chance.shuffle(needs)
    sheet = {"rolls": chance.randint(1, 4), "order": chance.choice(["free", "free", "down"]), "boxes": []}
    if five_alike:
        sheet["joker"] = chance.choice(["none", "free", "forced" if sheet["order"] == "free" else "free"])
        sheet["extra_bonus"] = chance.choice([0, 0, 50, 500, 10_000])
        sheet["joker_after_zero"] = chance.random() < 0.5
    ids = ["total", "ones", "chance", "sixes", "five_of_a_kind", "b"]
    for box_id, need in zip(ids, needs, strict=False):
        box = {"id": "top" if need in five_alike else box_id, "needs": need}
        box["pays"] = chance.choice(["used", "used", "all", 25, 500 if "face" not in need else 7])
        most = chance.choice([20, 20, 500])
        box |= {key: chance.randint(1, most) for key in ("plus", "first_roll") if chance.random() < 0.25}
        if chance.random() < 0.3:
            box["name"] = f"格子 <{len(sheet['boxes'])}>"
        if sheet.get("joker", "none") != "none" and "face" not in need and need not in five_alike:
            box["joker_pays"] = chance.choice([40, "all"])
        sheet["boxes"].append(box)
    if uppers and chance.random() < 0.8:
        most = min(500, sum(box.amounts[-1] for box in rules_from(sheet).boxes if box.face))
        at = most if chance.random() < 0.15 else chance.randint(1, most)
        sheet["upper_bonus"] = {"at": at, "points": chance.choice([35, 500])}
    return rules_from(sheet)


def hanging_on_five_alike(seed: int):
    """A made-up sheet with further boxes for five alike, an extra bonus in the upper box alone, or both."""
    chance = random.Random(f"five alike {seed}")
    sheet = sheet_data(made_up(seed))
    boxes, is_free = sheet["boxes"], "order" not in sheet
    if not any(box["id"] == "top" for box in boxes):
        boxes.insert(0, {"id": "top", "needs": {"alike": [5]}, "pays": 50})
    earliest = 0 if is_free else 1 + [box["id"] for box in boxes].index("top")
    if any("face" in box["needs"] for box in boxes[earliest:]) and chance.random() < 0.6:
        sheet |= {"extra_bonus": chance.choice([50, 500]), "extra_bonus_in": "upper"}
    for number in range(chance.choice([0, 1] if "extra_bonus_in" in sheet else [1, 1, 2])):
        box = AGAIN | {"id": f"again{number}", "pays": chance.choice([100, "all"]), "first_roll": chance.choice([0, 9])}
        boxes.insert(chance.randint(earliest, len(boxes)), box)
    return rules_from(sheet)


AGAIN = {"id": "five_of_a_kind_again", "needs": {"alike": [5]}, "pays": 100, "after_five_alike": True}
DOUBLE_GENERALA = rules_from({"boxes": [*SHEETS["generala"]["boxes"], AGAIN]})
OWN_SHEETS = {
    **{name: rules_from(data) for name, data in SHEETS.items()},
    **{f"seed {n}": made_up(n) for n in range(24)},
    **{f"five alike {n}": hanging_on_five_alike(n) for n in (0, 3, 4)},
}
