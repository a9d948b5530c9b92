"""The home screen."""

from playwright.sync_api import expect

from fivedice import Player
from support.games import played
from support.playing import wait_for_rolls_left
from support.screens import PHONE, at, bring, go, tap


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
    expect(at(page, "name-2")).to_have_value("Bo")
    expect(at(page, "known-name")).to_have_text(["MEI"])
    go(page, "")
    expect(at(page, "play")).to_contain_text("阿明, Bo")
    tap(page, "play-alone")
    wait_for_rolls_left(page, 2)
    expect(page.locator(".player bdi")).to_have_text(["Player 1"])


def test_more_is_still_open_after_back(page):
    tap(page, "more", "to-history")
    expect(at(page, "finished-count")).to_be_visible()
    page.go_back()
    expect(at(page, "to-stats")).to_be_visible()


def test_a_first_visit_is_one_tap_from_a_roll(page):
    tap(page, "play")
    assert len(wait_for_rolls_left(page, 2)["faces"]) == 5
    expect(at(page, "rules-name")).to_have_text("Yatzy (BGA)")
