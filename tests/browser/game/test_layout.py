"""The board on phones, tablets and desktops, and finding one's way round the sheets."""

import pytest
from playwright.sync_api import expect

from fivedice import PRESETS, new_game, ruleset
from support.family import LONGEST, sixteen_boxes
from support.games import rolled, with_turns
from support.playing import NEW_GAME, roll, wait_for_rolls_left
from support.screens import (
    DESKTOP,
    PHONE,
    SMALL_PHONE,
    at,
    bring,
    check_accessible,
    check_table_fits,
    check_text_holds,
    choose_setting,
    go,
    held,
    hold,
    tap,
)

MARKUP = "<img src=x onerror=alert(1)><b>"
NAMES = [MARKUP, "👩‍👩‍👧‍👦🎲" * 7, "مرحبا بالعالم 123", "W" * 60, "龘" * 60, "=1+1"]

BGA = ruleset("bga")
FAMILY = ["王小明", "歐陽美", "Mary", "Jack", "陳阿嬤", "林大同", "Lily", "Tom"]
TABLETS = [{"width": width, "height": height} for width, height in ((600, 960), (768, 1024), (820, 1180), (1024, 1366))]
CUT = "all => all.filter((part) => part.scrollWidth > part.clientWidth).map((part) => part.textContent)"


@pytest.mark.parametrize("locale", ["en-US", "zh-TW", "de-DE"])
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
    for box, pays in (("full_house", "25"), ("three_of_a_kind", "sum of 3"), ("chance", "sum of 5")):
        expect(at(page, f"box-{box}").locator(".glance")).to_have_attribute("data-pays", pays)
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
@pytest.mark.host_engine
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
    table, whole = page.locator("dialog .scrolls").bounding_box(), more.bounding_box()
    assert whole["width"] - table["width"] == 20, "the arrow has a rail of its own"
    more.click(position={"x": table["width"] + 10, "y": 20})
    expect(more).to_have_attribute("data-scrolled", "")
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


def open_game(page, number: int, players: int) -> None:
    go(page, f"game/g{number}")
    expect(page.locator("[data-testid^=total-]")).to_have_count(players)


def test_an_upright_tablet_has_every_sheet_above_the_dice_and_can_be_turned_in_mid_turn(open_page):
    page = open_page(viewport=TABLETS[0], has_touch=True)
    long_names = sixteen_boxes([*LONGEST[:15], "W" * 30])
    games = [
        with_turns(new_game(ruleset("yatzy"), [*NAMES, "", ""], real_dice=True), "12333 ones"),
        rolled(new_game(long_names, NAMES), "22255"),
        rolled(new_game(ruleset("yatzy"), NAMES[:4]), "22255"),
        rolled(new_game(BGA, FAMILY[:2]), "22255"),
    ]
    bring(page, *games, to="")
    for number, game in enumerate(games):
        open_game(page, number, len(game.players))
        # The smaller two are the tight ones.
        for size in TABLETS if game is games[-1] else TABLETS[:2]:
            page.set_viewport_size(size)
            page.evaluate("new Promise(requestAnimationFrame)")
            check_table_fits(page)
            sheet, dice = (page.locator(part).bounding_box() for part in (".tablet .board-sheet", ".dice"))
            assert sheet["y"] + sheet["height"] < dice["y"]
        expect(page.locator(".throw-area")).to_have_count(0 if game.real_dice else 1)
    hold(page, 0, 3)
    tap(page, "box-full_house")
    for layout, size in (("desktop", {"width": 1180, "height": 820}), ("tablet", TABLETS[2])):
        page.set_viewport_size(size)
        felt = page.locator(f".{layout} .throw-area").bounding_box()
        assert (felt["width"] >= 320, felt["height"] >= 200) == (True, True)
        expect(at(page, "leave")).to_be_visible()
        assert held(page) == [0, 3]
    check_accessible(page)
    tap(page, "confirm")
    expect(at(page, "total-1")).to_have_text("25")


def test_a_small_phone_names_everyone_and_no_box_name_covers_a_score(open_page):
    page = open_page(**SMALL_PHONE)
    pads = [with_turns(new_game(BGA, FAMILY[:count], real_dice=True), "66612 sixes") for count in (2, 5, 8)]
    long_names = rolled(new_game(sixteen_boxes(["W" * 28 + f"{n:02}" for n in range(16)]), ["Al"]), "22255")
    bring(page, *pads, long_names, to="")
    for number, pad in enumerate(pads):
        open_game(page, number, len(pad.players))
        assert page.locator(".player bdi").evaluate_all(CUT) == []
    open_game(page, len(pads), 1)
    check_table_fits(page)
    tap(page, "everyone")
    check_text_holds(page)
    expect(page.locator("dialog tbody td").first).to_be_in_viewport(ratio=0.99)
    assert page.locator("dialog tbody th").evaluate_all(CUT) == []
    go(page, "setup/together")
    assert at(page, "name-1").bounding_box()["width"] > 100
