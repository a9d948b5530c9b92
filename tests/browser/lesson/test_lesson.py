"""The lesson for newcomers."""

import pytest
from playwright.sync_api import expect

from support.playing import roll
from support.runtime import until
from support.screens import LARGE_TEXT, PHONE, SMALL_PHONE, at, check_table_fits, choose_setting, go, held, stored, tap

BELOW_THE_WORDS = """() => document.querySelector(".pointed").getBoundingClientRect().top
  > document.querySelector("[data-testid=guide]").getBoundingClientRect().bottom - 1"""


def follow_the_arrows(page, last: str) -> None:
    guide = at(page, "guide")
    expect(guide).to_be_visible()
    while (step := guide.get_attribute("data-step")) != last:
        check_table_fits(page)
        page.locator(".pointed").first.click()
        if page.locator(".die.pointed").count() == 0 or step == "reroll":
            expect(guide).not_to_have_attribute("data-step", step)


@pytest.mark.parametrize(
    ("rules", "options", "total"), [("yatzy", {**SMALL_PHONE}, "132"), ("chaser", {**PHONE, "locale": "zh-TW"}, "81")]
)
def test_the_lesson_can_be_played_by_its_arrows_alone_and_stores_no_game(open_page, rules, options, total):
    page = open_page(f"#/rules?rules={rules}", **options)
    tap(page, "learn")
    follow_the_arrows(page, "done")
    expect(at(page, "total-1")).to_have_text(total)
    assert stored(page, "games") == []
    tap(page, "play")
    roll(page)
    assert [game["rules"]["id"] for game in stored(page, "unfinished")] == [rules]


def test_the_lesson_steers_away_from_a_0_and_is_found_again_where_it_was_left(open_page):
    page = open_page(**PHONE)
    tap(page, "learn")
    follow_the_arrows(page, "hold")
    at(page, "die").nth(1).tap()
    expect(at(page, "roll")).to_be_disabled()
    expect(at(page, "guide")).to_contain_text("Not that one.")
    follow_the_arrows(page, "house")
    expect(at(page, "call")).to_have_text("Full house!")
    tap(page, "box-large_straight")
    expect(at(page, "guide")).to_contain_text("needs exactly 2-3-4-5-6, so it would be 0, for good. Tap Full house")
    expect(at(page, "confirm")).to_be_disabled()
    page.keyboard.press("Enter")

    go(page, "")
    page.reload()
    expect(at(page, "learn")).to_have_text("Go on with the lesson")
    tap(page, "learn")
    expect(at(page, "guide")).to_have_attribute("data-step", "house")
    follow_the_arrows(page, "done")
    expect(at(page, "bonus")).to_contain_text("63/63")

    go(page, "")
    expect(at(page, "play")).to_be_visible()
    expect(at(page, "learn")).to_have_count(0)
    tap(page, "to-rules", "learn")
    expect(at(page, "guide")).to_have_attribute("data-step", "welcome")
    go(page, "")
    expect(at(page, "play")).to_be_visible()
    expect(at(page, "learn")).to_have_count(0)

    go(page, "learn")
    roll(page)
    assert held(page) == []
    go(page, "learn?rules=chaser")
    expect(at(page, "guide")).to_have_attribute("data-step", "welcome")
    go(page, "")
    tap(page, "learn")
    expect(at(page, "guide")).to_have_attribute("data-step", "hold")


@pytest.mark.parametrize(
    ("size", "taps", "words"), [("137%", "hold", "Keep them"), ("200%", "reroll", "Reroll the other")]
)
def test_with_large_text_the_words_and_their_arrow_are_in_view_and_agree(open_page, size, taps, words):
    page = open_page(init_script=LARGE_TEXT.replace("200%", size), **SMALL_PHONE)
    choose_setting(page, tap=taps)
    go(page, "learn")
    guide, arrow = at(page, "guide"), page.locator(".pointed").first
    for step in ("welcome", "hold", "reroll", "holdMore", "reroll", "write", "confirm"):
        expect(guide).to_have_attribute("data-step", step)
        expect(guide).to_be_in_viewport(ratio=0.99)
        expect(arrow).to_be_in_viewport(ratio=0.99)
        until(page, BELOW_THE_WORDS)
        pointed = page.locator(".die.pointed").evaluate_all("dice => dice.map((die) => die.dataset.face)")
        if step == "hold":
            expect(guide).to_contain_text(words)
            assert pointed == (["4", "4"] if taps == "hold" else ["1", "6", "2"])
        for _ in pointed or [step]:
            arrow.click()
