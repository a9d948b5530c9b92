"""The player moves on while a screen is still waiting for Python. The late answer must not follow them."""

import pytest
from playwright.sync_api import expect

from fivedice import new_game, ruleset
from fivedice.links import Challenge, encode
from support.delays import DELAYS, delay, deliver, wait_until_delayed
from support.games import played, rolled
from support.playing import wait_for_rolls_left
from support.runtime import wait_for_engine
from support.screens import at, bring, choose_setting, go, stored, stored_games, tap

CHASER = ruleset("chaser")
CHALLENGE = encode(Challenge(played(CHASER, seed="s")))


@pytest.fixture
def page(open_page):
    page = open_page(init_script=DELAYS)
    wait_for_engine(page)
    bring(page, rolled(new_game(CHASER, ["Mei"]), "66666"), to="")
    expect(at(page, "continue")).to_be_visible()
    return page


def submit(page, field: str, text: str) -> None:
    at(page, field).fill(text)
    at(page, field).press("Enter")


@pytest.mark.parametrize(
    ("route", "begin"),
    [
        pytest.param("", lambda page: tap(page, "play"), id="new game"),
        pytest.param("", lambda page: tap(page, "continue"), id="stored game"),
        pytest.param("", lambda page: go(page, f"l/{CHALLENGE}"), id="link"),
        pytest.param("setup", lambda page: tap(page, "start"), id="set-up"),
        pytest.param("friends", lambda page: submit(page, "paste-link", CHALLENGE), id="pasted link"),
        pytest.param("analyse", lambda page: submit(page, "dice-text", "12333"), id="analyser"),
    ],
)
def test_back_stays_back(page, route, begin):
    go(page, route)
    delay(page, "reply")
    begin(page)
    wait_until_delayed(page, "reply")
    delay(page, "address")
    page.go_back()
    wait_until_delayed(page, "address")
    deliver(page, "reply")
    deliver(page, "address")
    expect(at(page, "to-setup")).to_be_visible()
    assert page.url.endswith("#/")


def test_home_can_be_reached_from_a_game_that_is_still_starting(page):
    delay(page, "reply")
    tap(page, "play")
    page.get_by_role("link", name="Home").click()
    expect(at(page, "to-setup")).to_be_visible()


def test_a_roll_that_was_on_its_way_appears_on_coming_back(page):
    tap(page, "continue", "box-ones", "confirm")
    wait_for_rolls_left(page, 3)
    delay(page, "reply")
    tap(page, "roll")
    wait_until_delayed(page, "reply")
    page.go_back()
    tap(page, "continue")
    wait_for_rolls_left(page, 3)
    deliver(page, "reply")
    assert wait_for_rolls_left(page, 2)["faces"] == list(stored_games(page)[0].dice)


@pytest.mark.parametrize(("coach", "taps"), [("warn", ["box-ones", "confirm"]), ("hint", ["hint"])])
def test_the_coach_neither_follows_the_player_nor_marks_the_game(page, coach, taps):
    choose_setting(page, coach=coach)
    before = stored(page, "games")
    tap(page, "continue")
    wait_for_rolls_left(page, 2)
    delay(page, "reply")
    tap(page, *taps)
    page.go_back()
    expect(at(page, "to-setup")).to_be_visible()
    wait_until_delayed(page, "reply")
    deliver(page, "reply")
    expect(page.locator("dialog")).to_have_count(0)
    # The queue is first come, first served, so by this answer the coach has had its own.
    go(page, "rules")
    expect(at(page, "rule-ones")).to_be_visible()
    assert stored(page, "games") == before


def test_a_daily_link_that_was_left_keeps_out_of_the_next_screens_address(page):
    delay(page, "reply")
    go(page, "daily?rules=chaser&date=2000-01-01")
    wait_until_delayed(page, "reply")
    page.get_by_role("link", name="Home").click()
    expect(at(page, "to-setup")).to_be_visible()
    deliver(page, "reply")
    assert page.url.endswith("#/")
