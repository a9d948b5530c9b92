"""The home screen."""

import re

import pytest
from playwright.sync_api import expect

from fivedice import Player
from support.games import played
from support.playing import wait_for_rolls_left
from support.screens import PHONE, at, bring, go, hand_to_someone_new, tap

DUE_PUZZLE = {"id": "p", "rules": {"id": "chaser", "switches": {}, "name": ""}, "filled": {}, "dice": "12333"}
DUE_PUZZLE |= {"rerolls": 1, "kind": "keep", "due": "2020-01-01", "tries": 1, "right": 0, "run": 0}


def test_each_way_to_play_has_its_seats_ready_and_offers_the_names_used_before(open_page):
    page = open_page(**PHONE)
    bring(page, played("chaser", ["Mei", "阿明", Player("Robo", "good")]), played("chaser", [" MEI"]), to="")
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
    expect(at(page, "name-2")).to_have_value("Bo")
    expect(at(page, "known-name")).to_have_text(["MEI"])
    go(page, "")
    expect(at(page, "play")).to_contain_text("阿明, Bo")
    tap(page, "play-alone")
    wait_for_rolls_left(page, 2)
    expect(page.locator(".player bdi")).to_have_text(["Player 1"])


@pytest.mark.host_engine
def test_every_other_screen_is_a_few_taps_away(page):
    paths = {
        "stats": ["to-progress"],
        "milestones": ["to-progress", "tab-milestones"],
        "history": ["to-history"],
        "people": ["to-friends", "tab-people"],
        "analyse": ["to-rules", "to-analyse"],
        "data": ["settings", "settings-data"],
    }
    for route, taps in paths.items():
        go(page, "")
        tap(page, *taps)
        expect(page).to_have_url(re.compile(f"#/{route}"))
    expect(at(page, "tab-data")).to_have_attribute("aria-current", "page")
    expect(at(page, "version")).to_be_visible()


@pytest.mark.host_engine
def test_a_short_game_is_one_tap_away_and_leaves_the_usual_rules_and_what_waits_fits_a_phone(open_page):
    page = open_page(**PHONE)
    bring(page, played("chaser"), to="setup/together?rules=yacht", puzzles=[DUE_PUZZLE])
    tap(page, "pick-short", "pick-short")
    expect(at(page, "rules-picker")).to_have_value("rules=yacht")
    at(page, "name-1").fill("Mei")
    at(page, "name-2").fill("Bo")
    tap(page, "pick-short", "start")
    expect(at(page, "rules-name")).to_have_text("Short game")
    go(page, "")
    tap(page, "play-short")
    wait_for_rolls_left(page, 2)
    expect(page.locator(".player bdi")).to_have_text(["Mei", "Bo"])
    expect(page.locator("[data-testid^=box-]")).to_have_count(6)

    go(page, "")
    expect(at(page, "play")).to_contain_text("Yatzy · Mei, Bo")
    expect(at(page, "continue")).to_contain_text("Short game")
    expect(at(page, "drills")).to_have_text("1 puzzle is due")
    assert page.evaluate("document.documentElement.scrollHeight <= innerHeight")
    hand_to_someone_new(page, "Mei")
    hand_to_someone_new(page, "Bo")
    expect(at(page, "drills")).to_have_count(0)


def test_a_first_visit_is_one_tap_from_a_roll(page):
    tap(page, "play")
    assert len(wait_for_rolls_left(page, 2)["faces"]) == 5
    expect(at(page, "rules-name")).to_have_text("Yatzy")
