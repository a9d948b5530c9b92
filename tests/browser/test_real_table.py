"""The score pad, printed sheets and house rules."""

import io
import re

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from fivedice import PRESETS, Player, Written, advise, apply, new_game, replay, ruleset
from solver.solved import table_of
from support.games import played, rolled, with_turns
from support.playing import roll
from support.runtime import go_offline, wait_for_engine, wait_until_cached
from support.screens import (
    PHONE,
    at,
    bring,
    choose_setting,
    go,
    hold,
    stored_games,
    tap,
)
from support.watch import NETWORK_ERRORS

COUNT_WAKE_LOCKS = """window.locks = 0;
  (navigator.wakeLock ?? {}).request = async () => (locks++, { release: () => locks-- })"""


def start_pad(open_page, rules="bga", **options):
    page = open_page(f"#/setup/pad?rules={rules}", **options)
    tap(page, "start")
    expect(at(page, "key-1")).to_be_visible()
    return page


def tap_dice(page, faces: str) -> None:
    tap(page, *(f"key-{face}" for face in faces))


def test_dice_are_tapped_or_typed_and_faults_are_named(open_page):
    page = start_pad(open_page, init_script=COUNT_WAKE_LOCKS, **PHONE)
    tap_dice(page, "12336")
    expect(at(page, "box-sixes")).to_have_attribute("data-points", "6")
    # Both at once, so that the second comes before the engine has answered the first.
    page.evaluate("for (const id of ['erase', 'key-3']) document.querySelector(`[data-testid=${id}]`).click()")
    expect(at(page, "box-three_of_a_kind")).to_have_attribute("data-points", "9")
    tap(page, "box-threes", "confirm")
    expect(at(page, "total-1")).to_have_text("9")
    field = at(page, "dice-text")
    for text, fault in {"1233": "not 4", "123334": "not 6", "12337": "not 7", "1233x": "“x”"}.items():
        field.fill(text)
        field.press("Enter")
        expect(at(page, "problem")).to_contain_text(fault)
    field.fill("（２，二，⚁，3，３，）")
    tap(page, "box-full_house", "confirm")
    expect(at(page, "total-2")).to_have_text("25")
    assert page.evaluate("locks") == 1
    go(page, "")
    expect(at(page, "continue")).to_be_visible()
    assert page.evaluate("locks") == 0


def test_points_are_written_directly_and_can_be_marked_as_five_alike(page):
    bring(page, with_turns(new_game(ruleset("yahtzee"), ["Mei"], real_dice=True), "22222 five_of_a_kind"))
    tap(page, "box-fours")
    expect(page.locator(".chip")).to_have_text(["0", "4", "8", "12", "16", "20"])
    at(page, "points-text").fill("10")
    tap(page, "confirm")
    expect(at(page, "problem")).to_contain_text("Fours can't hold 10")
    tap(page, "points-20", "confirm")
    expect(at(page, "total-1")).to_have_text("170")
    tap(page, "box-large_straight", "five-alike", "points-40", "confirm")
    expect(at(page, "total-1")).to_have_text("310")


def test_the_pad_works_by_keyboard(open_page):
    page = start_pad(open_page)
    page.keyboard.type("11123")
    expect(at(page, "box-ones")).to_have_attribute("data-points", "3")
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    expect(at(page, "total-1")).to_have_text("3")
    for key in ("ArrowUp", "2", "8", "Backspace", "0", "Enter"):
        page.keyboard.press(key)
    expect(at(page, "total-2")).to_have_text("20")


def test_undo_redo_and_corrections_carry_the_bonus_along(page, site):
    entries = {"sixes": 24, "fives": 20, "fours": 16, "ones": 3, "chance": 13}
    game = new_game(ruleset("bga"), ["Mei"], real_dice=True)
    bring(page, replay(game, (Written(0, *entry) for entry in entries.items())))
    total = at(page, "total-1")
    for action, points in (("undo", 98), ("undo", 60), ("redo", 98), ("redo", 111)):
        tap(page, action)
        expect(total).to_have_text(str(points))
    expect(at(page, "redo")).to_be_disabled()
    tap(page, "entry-1-fives")
    tap(page, "points-15", "confirm")
    expect(total).to_have_text("71")
    for action, points, fives in (("undo", 111, 20), ("redo", 71, 15)):
        tap(page, action)
        expect(total).to_have_text(str(points))
        expect(at(page, "talk")).to_contain_text(f"Mei: Fives is now {fives}.")
    tap(page, "undo")
    expect(total).to_have_text("111")
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    site.hold()
    page.reload()
    tap(page, "redo")
    site.release()
    expect(total).to_have_text("71")


def test_moving_an_entry_keeps_its_rolls_and_names_the_joker_that_it_spoils(page):
    turns = "66666 five_of_a_kind", "66612 sixes", "66666 large_straight"
    bring(page, with_turns(new_game(ruleset("bga"), ["Mei"], real_dice=True), *turns))
    tap(page, "entry-1-sixes")
    tap(page, "box-ones", "confirm")
    edits = "Mei: Ones is now 1. Mei: Sixes is open again. Mei: Large straight is now 0."
    for place in ("talk", "announcer"):
        expect(at(page, place)).to_contain_text(edits)
    assert len(stored_games(page)[0].turns[1].rolls) == 1
    tap(page, "entry-1-ones")
    expect(at(page, "dice-text")).to_have_value("66612")
    tap_dice(page, "11123")
    expect(at(page, "box-ones")).to_have_attribute("data-points", "3")


def test_the_pads_first_two_players_get_names_of_their_own(open_page):
    page = open_page("#/setup/pad")
    at(page, "name-1").fill("Mei")
    at(page, "name-2").fill("Bo")
    tap(page, "start")
    expect(page.locator("thead bdi")).to_have_text(["Mei", "Bo"])


def test_a_correction_that_breaks_a_later_entry_says_which(page):
    game = with_turns(new_game(ruleset("bga"), ["Mei"], real_dice=True), "22234 twos", "44444 five_of_a_kind")
    bring(page, apply(game, Written(0, "large_straight", 40, five_alike=True)))
    tap(page, "entry-1-twos")
    tap(page, "box-chance", "confirm")
    expect(at(page, "problem")).to_contain_text("later entry in Large straight, round 3")
    tap(page, "cancel-correction")
    expect(at(page, "total-1")).to_have_text("96")
    expect(page.locator(".board-sheet")).to_be_focused()


def test_the_coach_advises_on_real_dice_and_every_roll_can_be_recorded(open_page):
    page = start_pad(open_page, "chaser")
    choose_setting(page, coach="hint")
    tap_dice(page, "33222")
    tap(page, "hint")
    expect(at(page, "advised-move").first).to_contain_text("Two Beans for 6")
    page.locator("[name=rerolls][value='2']").check()
    expect(at(page, "advised-move").first).to_contain_text("Hold")
    tap(page, "box-twos", "confirm")
    expect(at(page, "total-1")).to_have_text("6")
    choose_setting(page, padEntry="rolls")
    at(page, "dice-text").fill("61626")
    expect(at(page, "box-sixes")).to_have_attribute("data-points", "18")
    hold(page, 0, 2, 4)
    tap_dice(page, "55")
    expect(at(page, "box-full_house")).to_have_attribute("data-points", "28")
    tap(page, "box-full_house", "confirm")
    expect(at(page, "total-2")).to_have_text("28")
    assert [each.faces for each in stored_games(page)[0].turns[1].rolls] == [(6, 1, 6, 2, 6), (6, 5, 6, 5, 6)]


def test_a_pad_review_says_what_it_cannot_know(page):
    bring(page, played("chaser", real_dice=True), to="review/g0")
    expect(at(page, "review-unknown")).to_contain_text("weren't entered")


def check_one_page(page, *words: str) -> None:
    for paper in ("A4", "Letter"):
        [printed] = PdfReader(io.BytesIO(page.pdf(format=paper, print_background=True))).pages
        heights = []

        def note(text, outer, inner, *_, heights=heights):
            if text.strip():
                heights.append(inner[5] * outer[3] + outer[5])

        text = re.sub(r"\s", "", printed.extract_text(visitor_text=note))
        assert [word for word in words if word not in text] == []
        assert max(heights) - min(heights) > 0.85 * printed.mediabox.height
        colours = [values for values, operator in printed.get_contents().operations if operator in (b"rg", b"RG")]
        assert {tuple(map(float, colour)) for colour in colours} <= {(0, 0, 0), (1, 1, 1)}


@pytest.mark.parametrize(("locale", "total"), [("en", "Total"), ("zh-TW", "總分")])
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


@pytest.mark.service_worker
def test_house_rules_are_solved_while_play_goes_on_and_the_table_is_kept(open_page, site):
    rules = ruleset("chaser", groups="distinct")
    page = open_page(expected_errors=NETWORK_ERRORS)
    wait_until_cached(page)
    bring(page, rolled(new_game(rules, ["Mei"]), "12333"))
    tap(page, "box-ones")
    wait_for_engine(page)
    choose_setting(page, coach="hint")
    assert not [path for path in site.requests if "numpy" in path]
    site.cut = "numpy"
    tap(page, "hint")
    expect(at(page, "problem")).to_contain_text("you seem to be offline")
    site.cut = None
    site.hold("numpy")
    tap(page, "try-again")
    at(page, "solving").get_by_role("button", name="Cancel").click()
    expect(at(page, "problem")).to_contain_text("cancelled")
    tap(page, "try-again")
    expect(at(page, "solving")).to_be_visible()
    dice = roll(page)["faces"]
    site.release()
    expect(at(page, "solving")).to_have_count(0)
    go_offline(page, site)
    page.reload()
    tap(page, "hint")
    shown = at(page, "advised-move").first.locator(".figure b").text_content()
    assert float(shown) == pytest.approx(advise(table_of(rules), dice, {}, 1)[0].expected, abs=0.051)
    assert not page.evaluate("performance.getEntriesByName('table-solved').length")


def test_solving_begins_as_soon_as_a_computer_or_a_warning_will_need_it(page, site):
    site.hold("numpy")
    rules = ruleset("chaser", groups="distinct")
    games = (rolled(new_game(rules, seats), "12333") for seats in (["Mei", Player(computer="good")], ["Mei"]))
    bring(page, *games)
    at(page, "solving").get_by_role("button").click()
    go(page, "game/g1")
    expect(at(page, "total-2")).to_have_count(0)
    roll(page)
    choose_setting(page, coach="warn")
    roll(page)
    at(page, "solving").get_by_role("button").click()
    expect(at(page, "notice-table")).to_contain_text("cancelled")
