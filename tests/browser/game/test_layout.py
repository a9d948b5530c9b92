"""The board on phones and desktops, and finding one's way round the sheets."""

import pytest
from playwright.sync_api import expect

from fivedice import PRESETS, new_game, ruleset
from support.games import rolled, with_turns
from support.playing import NEW_GAME, roll, wait_for_rolls_left
from support.screens import DESKTOP, PHONE, SMALL_PHONE, at, bring, check_table_fits, choose_setting, go, hold, tap

MARKUP = "<img src=x onerror=alert(1)><b>"
NAMES = [MARKUP, "👩‍👩‍👧‍👦🎲" * 7, "مرحبا بالعالم 123", "W" * 60, "龘" * 60, "=1+1"]

BGA = ruleset("bga")


@pytest.mark.parametrize("locale", ["en-US", "zh-TW"])
def test_every_sheet_fits_a_small_phone_either_way_up(open_page, locale):
    page = open_page(locale=locale, **PHONE)
    games = [rolled(new_game(rules, NAMES), "12333") for rules in PRESETS.values()]
    pad = with_turns(new_game(ruleset("yatzy"), [*NAMES, "", ""], real_dice=True), "12333 ones")
    bring(page, *games, pad, to="")
    for number, game in enumerate([*games, pad]):
        go(page, f"game/g{number}")
        expect(page.locator(".box")).to_have_count(len(game.rules.boxes))
        for size in ({"width": 640, "height": 360}, SMALL_PHONE["viewport"], PHONE["viewport"]):
            page.set_viewport_size(size)
            check_table_fits(page)
        go(page, "")
        expect(at(page, "play")).to_be_visible()


def test_in_forced_colours_each_state_looks_different(open_page):
    page = open_page(forced_colors="active", **PHONE)
    bring(page, rolled(new_game(ruleset("bga"), ["Al", "Bo"]), "22255"))
    hold(page, 0)
    tap(page, "box-chance")
    # What is left when colours, backgrounds and shadows are taken away.
    outline = """(element) => {
      const { borderTopStyle, borderTopWidth, outlineStyle, outlineWidth } = getComputedStyle(element);
      return [borderTopStyle, borderTopWidth, outlineStyle, outlineWidth].join();
    }"""
    page.evaluate("document.activeElement.blur()")
    states = [
        (".rolls-left .left", ".rolls-left i:not(.left)"),
        (".die.held .cube", ".die:not(.held) .cube"),
        (".box.chosen", ".box:not(.chosen)"),
        (".box.called .points", ".box.pays:not(.called) .points", ".box.offered:not(.pays) .points"),
        (".player.current", ".player:not(.current)"),
    ]
    for group in states:
        assert len({page.locator(state).first.evaluate(outline) for state in group}) == len(group), group


def swipe(page, start: int, end: int) -> None:
    touch = page.context.new_cdp_session(page)
    for kind, x in (("touchStart", start), ("touchMove", (start + end) / 2), ("touchMove", end)):
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": 200}]})
    # The finger comes to rest, or the browser would spend the next tap on stopping a fling.
    page.wait_for_timeout(150)
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def test_a_phones_boxes_show_what_they_need_and_explain_themselves_at_any_time(open_page):
    page = open_page(**PHONE)
    bring(page, with_turns(new_game(BGA, ["Mei"]), "66612 sixes"))
    house = at(page, "box-full_house")
    expect(house.locator(".picture rect")).to_have_count(5)
    expect(house.locator(".glance")).to_be_visible()
    expect(house.locator(".glance")).to_have_attribute("data-pays", "25")
    at(page, "ask-full_house").tap()
    expect(at(page, "talk")).to_have_text("Full house: Three of one face and two of another → 25 points.")

    choose_setting(page, coach="hint")
    roll(page)
    tap(page, "hint")
    expect(at(page, "advice")).to_be_visible()
    at(page, "ask-(bonus)").press("Enter")
    expect(at(page, "talk")).to_contain_text("45 more in the upper boxes earns 35")
    at(page, "ask-(bonus)").tap()
    expect(at(page, "advice")).to_be_visible()
    house.tap()
    expect(at(page, "talk")).to_contain_text("Full house: ")


@pytest.mark.parametrize("reading", ["ask-(bonus)", "seat-2"])
def test_a_hint_takes_the_place_of_whatever_is_being_read(open_page, reading):
    page = open_page(**PHONE)
    bring(page, rolled(new_game(BGA, ["Al", "Bo"]), "66123"))
    choose_setting(page, coach="hint")
    for _ in range(2):
        tap(page, reading)
        expect(at(page, "advice")).to_have_count(0)
        tap(page, "hint")
        expect(at(page, "advice")).to_be_visible()


def test_a_shared_phone_names_the_next_player_and_a_rivals_sheet_is_a_tap_or_a_swipe_away(open_page):
    page = open_page(**PHONE)
    bring(page, with_turns(new_game(BGA, ["Al", "Bo", "Cy"]), "66612 sixes"))
    sheet = page.locator(".board-sheet")
    expect(at(page, "next-up")).to_have_text("Bo's turn")
    looks = page.locator(".player .seat-mark").evaluate_all(
        "marks => marks.flatMap((mark) => [getComputedStyle(mark).backgroundColor, mark.innerHTML])"
    )
    assert len(set(looks)) == 6

    tap(page, "seat-1")
    expect(sheet.locator(".filled .points")).to_have_text("18")
    expect(at(page, "box-ones")).to_have_count(0)
    for start, end, name in ((60, 300, "Cy"), (300, 60, "Al"), (300, 60, "Bo"), (300, 60, "Cy")):
        swipe(page, start, end)
        expect(sheet).to_have_accessible_name(f"Sheet of {name}")
    at(page, "next-up").tap()
    wait_for_rolls_left(page, 2)
    expect(sheet).to_have_accessible_name("Sheet of Bo")
    expect(at(page, "next-up")).to_have_count(0)


def test_a_wide_scorecard_shows_that_it_scrolls_and_a_desktop_follows_the_mover(open_page):
    names = [
        "Grandmother",
        "Christopher",
        "Bartholomew",
        "Maximiliana",
        "Alexandrina",
        "Montgomery",
        "Evangeline",
        "Bo",
    ]
    page = open_page(**PHONE)
    bring(page, with_turns(new_game(BGA, names, real_dice=True), *["66612 sixes"] * 7))
    tap(page, "everyone")
    more = page.locator("dialog scroll-hint[data-more]")
    expect(more).to_be_visible()
    assert page.locator("thead bdi").evaluate_all("all => all.every((name) => name.scrollWidth <= name.clientWidth)")
    page.locator("dialog .scrolls").evaluate("table => { table.scrollLeft = 1e4 }")
    expect(more).to_have_count(0)
    page.keyboard.press("Escape")
    page.set_viewport_size(DESKTOP["viewport"])
    expect(page.locator("thead .current")).to_be_in_viewport(ratio=0.9)


@pytest.mark.parametrize(("device", "keys"), [(DESKTOP, [*"12345", "Space", "Enter", "↑", "↓"]), (PHONE, [])])
def test_only_a_desktop_shows_the_keys(open_page, device, keys):
    page = open_page(NEW_GAME, **device)
    roll(page)
    assert page.locator("kbd:visible").evaluate_all("keys => keys.map((key) => key.dataset.key)") == keys
