"""Printed sheets."""

import io
import json
import re
from unicodedata import normalize
from urllib.parse import quote

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from fivedice import PRESETS, Left, apply, rules_from, sheet_data
from support.family import LONGEST, sixteen_boxes
from support.games import FIXTURES, played
from support.screens import PHONE, bring, go, tap

GENERALA = json.loads((FIXTURES / "sheets/generala.json").read_text())

LONG_NAMES = [
    "Wolfeschlegelsteinhausen",
    "Anne-Marie Featherstonehaugh",
    "María de los Ángeles Fernández de Córdoba y Castellanos",
    "歐陽諸葛淳于愛新覺羅婷婷",
    "隔壁巷內賣蔥油餅的王伯伯 和他最疼愛的那個孫兒",
    "Christopher",
    "阿明",
    "Bo",
]
SIXTEEN = rules_from(
    {
        "boxes": GENERALA["boxes"]
        + [{"id": f"run{n}", "needs": {"run": 4}, "pays": "all", "plus": 10, "first_roll": 5} for n in range(6)],
        "upper_bonus": {"at": 63, "points": 35},
        "extra_bonus": 100,
    }
)

# Words of the names that are split over two lines, or stick out of their cells.
SPOILT_WORDS = r"""() => [...document.querySelectorAll(".paper thead bdi")].flatMap((name) => {
  const text = [...name.childNodes].find((node) => node instanceof Text && node.data);
  const cell = name.closest("th").getBoundingClientRect();
  return [...text.data.matchAll(/[^ -]+/g)].filter((word) => {
    const range = new Range();
    range.setStart(text, word.index);
    range.setEnd(text, word.index + word[0].length);
    const [box, ...more] = range.getClientRects();
    const margins = [box.left - cell.left, cell.right - box.right, box.top - cell.top, cell.bottom - box.bottom];
    return more.length || Math.min(...margins) < 0;
  }).map(String);
})"""


def check_one_page(page, *words: str) -> None:
    for paper in ("A4", "Letter"):
        [printed] = PdfReader(io.BytesIO(page.pdf(format=paper, print_background=True))).pages
        heights, colours = [], set()

        def note(text, outer, inner, *_, heights=heights):
            if text.strip():
                heights.append(inner[5] * outer[3] + outer[5])

        def note_colour(operator, values, *_, colours=colours):
            if operator in (b"rg", b"RG"):
                colours.add(tuple(map(float, values)))

        text = re.sub(r"\s", "", printed.extract_text(visitor_text=note, visitor_operand_before=note_colour))
        assert [word for word in words if word not in text] == []
        assert max(heights) - min(heights) > 0.85 * printed.mediabox.height
        assert {(0, 0, 0)} <= colours <= {(0, 0, 0), (1, 1, 1)}


@pytest.mark.parametrize(("locale", "total"), [("en-US", "Total"), ("zh-TW", "總分")])
@pytest.mark.host_engine
def test_a_sheet_fills_one_page_in_black_and_white(open_page, locale, total):
    page = open_page(locale=locale, color_scheme="dark", **PHONE)
    # The fewest rows, the most rows, and the longest footnote.
    sheets = [
        ("chaser", "", 4),
        ("yatzy", "&players=8", 8),
        ("bga-rigole", "&players=8&extra_bonus=100&joker=forced", 8),
    ]
    for name, options, columns in sheets:
        go(page, f"print?rules={name}{options}")
        expect(page.locator(".paper .total td:not(.reminder)")).to_have_count(columns)
        expect(page.locator(".paper .box-label")).to_have_count(len(PRESETS[name].boxes))
        check_one_page(page, total, "50")
    game = played("yatzy", ["W" * 60, *"BCDEFGH"], real_dice=True)
    bring(page, game)
    tap(page, "review", "print-game")
    expect(page.locator(".paper .total")).to_contain_text(str(game.totals[0]))
    check_one_page(page, *map(str, game.totals))


@pytest.mark.parametrize("locale", ["en-US", "zh-TW"])
def test_eight_long_names_are_printed_whole_on_one_page(open_page, locale):
    page = open_page(locale=locale)
    tables = [LONG_NAMES, ["Alexander", "Elizabeth", "Mary Jane", "歐陽小美", *"EFGH"]]
    games = [played(SIXTEEN, names, real_dice=True, moves=150) for names in tables]
    bring(page, *(apply(game, Left(7)) for game in games), to="")
    for number, names in enumerate(tables):
        go(page, f"print/g{number}")
        expect(page.locator(".paper thead bdi")).to_have_text(names)
        for paper in ("A4", "Letter"):
            text = above_the_boxes(page.pdf(format=paper), "一點" if locale == "zh-TW" else "Ones")
            assert [name for name in names if name.replace(" ", "") not in text] == []
        page.emulate_media(media="print")
        page.set_viewport_size({"width": 710, "height": 1000})
        assert page.evaluate(SPOILT_WORDS) == []
        page.emulate_media(media="null")


def test_a_blank_sheet_of_sixteen_boxes_keeps_its_reminders_if_one_page_holds_them(page):
    wordy = {"needs": {"exactly": ["12345", "23456", "13456", "11223"]}, "pays": "all", "plus": 10, "first_roll": 5}
    for sheet, reminders in ((sheet_data(SIXTEEN), 1), ({"boxes": [wordy | {"id": f"b{n}"} for n in range(16)]}, 0)):
        go(page, f"print?rules=own&players=8&sheet={quote(json.dumps(sheet))}")
        expect(page.locator(".paper")).to_contain_text(sheet["boxes"][-1]["id"])
        expect(page.locator(".paper thead .reminder")).to_have_count(reminders)
        assert len(PdfReader(io.BytesIO(page.pdf(format="Letter"))).pages) == 1


def test_sixteen_of_the_longest_box_names_keep_to_their_column_and_to_one_page(page):
    rules = sixteen_boxes([*LONGEST[:15], "W" * 30], extra_bonus=100)
    bring(page, played(rules, LONG_NAMES, real_dice=True), to="")
    spilling = "all => all.filter((cell) => cell.scrollWidth > cell.clientWidth).length"
    for route, columns in (
        ("print/g0", 8),
        (f"print?rules=own&players=2&sheet={quote(json.dumps(sheet_data(rules)))}", 2),
    ):
        go(page, route)
        expect(page.locator(".paper .total td:not(.reminder)")).to_have_count(columns)
        assert page.locator(".paper tbody th").evaluate_all(spilling) == 0
        assert len(PdfReader(io.BytesIO(page.pdf(format="Letter"))).pages) == 1


def above_the_boxes(pdf: bytes, first_box: str) -> str:
    """Of a PDF that must have one page, the text that begins above the first box's name."""
    [printed], pieces = PdfReader(io.BytesIO(pdf)).pages, []

    def note(text, outer, inner, *_):
        # A PDF may give a character as the radical that looks the same.
        pieces.append(
            (re.sub(r"\s", "", normalize("NFKC", text)), inner[4] * outer[1] + inner[5] * outer[3] + outer[5])
        )

    printed.extract_text(visitor_text=note)
    limit = next(height for text, height in pieces if text.startswith(first_box[0]))
    return "".join(text for text, height in pieces if height > limit + 12)
