"""Sheets with names on them, as a family would write them. Runs inside Pyodide too."""

from dataclasses import replace

from fivedice import PRESETS, rules_from, sheet_data

CHINESE = [f"{face}點" for face in "一二三四五六"]
CHINESE += ["一對好朋友", "兩對鴛鴦", "三條通", "鐵支", "小順風", "大順風", "阿嬤的葫蘆", "隨便啦", "大快艇", "倒楣鬼"]
ENGLISH = [f"Grandma's lucky box number {number}" for number in range(1, 17)]
LONGEST = [chr(0x9F00 + number) * 30 for number in range(16)]


def sixteen_boxes(names, **terms):
    """Scandinavian Yatzy with one more box."""
    sheet = sheet_data(PRESETS["yatzy"])
    boxes = [*sheet["boxes"], {"id": "special_hand", "needs": {"exactly": ["13456", "12456"]}, "pays": 100}]
    named = [box | {"name": name} for box, name in zip(boxes, names, strict=True)]
    return replace(rules_from(sheet | {"boxes": named} | terms), id="yatzy", switches=PRESETS["yatzy"].switches)


def with_five_alike(points: int):
    sheet = sheet_data(PRESETS["bga"])
    boxes = [box | {"pays": points} if box["id"] == "five_of_a_kind" else box for box in sheet["boxes"]]
    return replace(rules_from(sheet | {"boxes": boxes}), id="bga", switches=PRESETS["bga"].switches)
