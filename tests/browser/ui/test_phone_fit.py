"""What a newcomer needs is whole and in view on a phone, in English and in Chinese."""

import pytest
from playwright.sync_api import expect

from fivedice import new_game
from fivedice.links import Challenge, encode
from support.duels import BGA, last_chance, long_shot
from support.games import played, with_turns
from support.screens import (
    LARGE_TEXT,
    MEIS,
    PHONE,
    SMALL_PHONE,
    at,
    bring,
    check_table_fits,
    check_text_holds,
    choose_setting,
    go,
    tap,
)

in_both_languages = pytest.mark.parametrize("locale", ["en-US", "zh-TW"])
# A drop-down list doesn't tell that it has cut its text.
CUT_OPTIONS = """(list) => {
  const [style, pen] = [getComputedStyle(list), document.createElement("canvas").getContext("2d")];
  pen.font = `${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
  const room = list.clientWidth - parseFloat(style.paddingLeft) - parseFloat(style.paddingRight);
  return [...list.options].map(({ text }) => text).filter((text) => pen.measureText(text).width > room);
}"""


def check_uncut(parts) -> None:
    expect(parts.first).to_be_visible()
    cut = "all => all.filter((part) => part.scrollWidth > part.clientWidth).map((part) => part.textContent)"
    assert parts.evaluate_all(cut) == []


@in_both_languages
@pytest.mark.host_engine
def test_setting_up_leads_to_the_champion_and_the_meter_and_names_are_whole(open_page, locale):
    page = open_page(locale=locale, **PHONE)
    tap(page, "to-computer")
    expect(page.locator(".setup-players .note")).to_contain_text("Champion" if locale == "en-US" else "冠軍")
    assert at(page, "kind-2").evaluate(CUT_OPTIONS) == []
    at(page, "kind-2").select_option("champion")
    tap(page, "more-options")
    at(page, "show-meter").check()
    page.reload()
    expect(at(page, "show-meter")).to_be_checked()
    at(page, "shared-dice").check()
    expect(at(page, "show-meter")).to_have_count(0)
    at(page, "shared-dice").uncheck()
    tap(page, "start")
    expect(at(page, "chance-2")).to_contain_text("%")
    check_uncut(page.locator(".player bdi"))
    tap(page, "meter")
    check_uncut(page.locator(".gauges bdi"))
    go(page, "setup/alone")
    expect(at(page, "name-1")).to_be_visible()
    expect(at(page, "show-meter")).to_have_count(0)


@pytest.mark.parametrize(
    ("locale", "costs"), [("en-US", ["up about a point", "up about 2 points"]), ("zh-TW", ["約 1 分", "約 2 分"])]
)
def test_a_hint_that_leaves_points_shows_its_third_move_without_scrolling(open_page, locale, costs):
    page = open_page(locale=locale, **PHONE)
    choose_setting(page, coach="hint", meter="on")
    bring(page, last_chance(), long_shot(), to="history")
    for number, cost in enumerate(costs):
        go(page, f"game/g{number}")
        expect(at(page, "advice")).to_have_count(0)
        tap(page, "hint")
        expect(at(page, "stakes")).to_contain_text(cost)
        expect(at(page, "advised-move").nth(2).locator(".move")).to_be_in_viewport(ratio=0.99)
        check_table_fits(page)


@in_both_languages
def test_with_large_text_the_dial_leaves_the_title_whole(open_page, locale):
    page = open_page("#/new?rules=bga&players=2", locale=locale, init_script=LARGE_TEXT, **SMALL_PHONE)
    expect(at(page, "meter")).to_be_in_viewport(ratio=0.99)
    check_uncut(page.locator("h1 > *"))
    check_text_holds(page)


def test_a_challenge_can_be_sent_without_scrolling_and_reads_well_without_a_name(open_page):
    page = open_page(**PHONE)
    game = played(BGA, [""], seed="phone")
    bring(page, game)
    tap(page, "challenge")
    expect(at(page, "copy")).to_be_in_viewport(ratio=0.99)
    friend = open_page(f"#/l/{encode(Challenge(game))}")
    expect(friend.locator(".invited h2")).to_have_text("You have a challenge")


def test_a_puzzles_box_names_stay_in_their_rows(open_page):
    page = open_page(**PHONE)
    # The longest name is left to the last, so every puzzle from this game has it open, in bold.
    boxes = sorted(BGA.index, key=lambda box: box == "three_of_a_kind")
    bring(page, with_turns(new_game(BGA, ["Mei"]), *(f"66662 {box}" for box in boxes)), to="review/g0", settings=MEIS)
    expect(at(page, "stepper")).to_be_visible()
    go(page, "practice")
    expect(at(page, "puzzle")).to_contain_text("From your game")
    spilling = "all => all.filter((words) => words.offsetHeight > words.closest('li').offsetHeight).length"
    assert page.locator(".puzzle .box-words").evaluate_all(spilling) == 0
