"""The lesson for newcomers."""

import pytest
from playwright.sync_api import expect

from support.playing import roll
from support.screens import PHONE, SMALL_PHONE, at, check_table_fits, go, held, stored, tap


def follow_the_arrows(page, until: str) -> None:
    guide = at(page, "guide")
    expect(guide).to_be_visible()
    while (step := guide.get_attribute("data-step")) != until:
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
    follow_the_arrows(page, "house")
    expect(at(page, "call")).to_have_text("Full house!")
    tap(page, "box-large_straight")
    expect(at(page, "guide")).to_contain_text("would be 0, for good. In Full house they make 25")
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
    tap(page, "more", "to-learn")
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
