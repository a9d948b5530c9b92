"""Home, the lesson, the result and invitations."""

import pytest
from playwright.sync_api import expect

from fivedice import Player, ruleset
from fivedice.links import Challenge, encode
from support.games import played
from support.playing import roll, wait_for_rolls_left
from support.screens import PHONE, SMALL_PHONE, at, bring, check_table_fits, go, held, stored, tap

COPIES = "navigator.clipboard.writeText = async (text) => { window.copied = text }"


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


def test_each_way_to_play_has_its_seats_ready_and_offers_the_names_used_before(open_page):
    page = open_page(**PHONE)
    bring(page, played("chaser", ["Mei", "阿明", Player("Robo", "good")]), played("chaser", [" MEI"]), to="")
    expect(at(page, "version")).to_be_hidden()
    tap(page, "to-computer")
    expect(at(page, "kind-2")).to_have_value("casual")
    page.go_back()
    tap(page, "to-together")
    expect(at(page, "known-name")).to_have_text(["MEI", "阿明"])
    at(page, "known-name").last.tap()
    at(page, "name-2").fill("Bo")
    tap(page, "start")
    expect(page.locator(".player bdi")).to_have_text(["阿明", "Bo"])

    go(page, "setup/pad")
    expect(at(page, "known-name")).to_have_text(["阿明", "Bo", "MEI"])
    go(page, "")
    expect(at(page, "play")).to_contain_text("阿明, Bo")
    tap(page, "play-alone")
    wait_for_rolls_left(page, 2)
    expect(page.locator(".player bdi")).to_have_text(["阿明"])


def test_more_is_still_open_after_back(page):
    tap(page, "more", "to-history")
    expect(at(page, "finished-count")).to_be_visible()
    page.go_back()
    expect(at(page, "to-stats")).to_be_visible()


def test_an_invitation_says_who_and_what_and_its_result_leads_with_a_reply_that_has_words(open_page):
    challenge = Challenge(played(ruleset("chaser"), ["Bo"], seed="s"))
    page = open_page(f"#/l/{encode(challenge)}", locale="zh-TW", init_script=COPIES, **PHONE)
    expect(page.locator(".invited h2")).to_have_text("Bo 向你下戰帖")
    expect(page.locator(".invited .cube")).to_have_count(5)
    expect(at(page, "rules-on-offer")).to_contain_text("追擊者")
    expect(at(page, "accept")).to_be_in_viewport()
    tap(page, "accept")
    for box in challenge.game.rules.index:
        wait_for_rolls_left(page, 3)
        roll(page)
        tap(page, f"box-{box}", "confirm")
    expect(at(page, "result").locator(".button").first).to_have_text("回傳成績")
    tap(page, "challenge", "copy")
    assert page.evaluate("copied") == f"🎲 你的追擊者挑戰我玩完了，來看誰贏！\n{at(page, 'share-text').input_value()}"
