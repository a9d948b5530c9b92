"""Choosing the players and their order."""

import re

import pytest
from playwright.sync_api import expect

from support.picking import pick_rules
from support.playing import wait_for_rolls_left
from support.screens import PHONE, at, go, stored_games, tap


def test_a_set_up_is_checked_and_remembered(open_page):
    page = open_page("#/setup")
    pick_rules(page, "Chaser")
    tap(page, *["add-player"] * 5)
    expect(at(page, "add-player")).to_be_disabled()
    for seat, name in enumerate(["Mei", " mei ", "阿明", "D", "E", "F"], 1):
        at(page, f"name-{seat}").fill(name)
    tap(page, "start")
    expect(at(page, "problem")).to_contain_text("Two players are called")
    at(page, "name-2").fill("Bo")
    tap(page, "start")
    expect(at(page, "total-6")).to_have_text("0")
    go(page, "")
    page.reload()
    expect(at(page, "play")).to_contain_text("Chaser · Mei, Bo, 阿明, D, E, F")


def test_seats_are_moved_and_shuffled_and_the_order_is_announced_and_kept(open_page):
    page = open_page("#/setup", init_script="Math.random = () => 0.999", **PHONE)
    tap(page, "add-player", "add-player")
    for seat, name in enumerate(["Al", "Bo", "Cy"], 1):
        at(page, f"name-{seat}").fill(name)
    expect(at(page, "up-1")).to_be_disabled()
    # The focus travels with the player, so a second press moves the same one.
    at(page, "up-3").press("Enter")
    expect(at(page, "up-2")).to_be_focused()
    page.keyboard.press("Enter")
    expect(at(page, "announcer")).to_contain_text("Cy, Al, Bo")
    tap(page, "shuffle", "start")
    expect(page.locator(".player bdi")).to_have_text(["Bo", "Al", "Cy"])
    go(page, "setup")
    expect(at(page, "name-1")).to_have_value("Bo")


@pytest.mark.new_profile
def test_a_remembered_table_is_drawn_and_rolling_before_python_is_ready(open_page, site):
    page = open_page("#/setup")
    tap(page, "add-player")
    at(page, "name-1").fill("Mei")
    at(page, "kind-2").select_option("good")
    tap(page, "start")
    wait_for_rolls_left(page, 3)
    go(page, "")
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    site.hold()
    page.reload()
    tap(page, "play")
    expect(page.locator("thead bdi")).to_have_text(["Mei", "Pepper"])
    site.release()
    assert len(wait_for_rolls_left(page, 2)["faces"]) == 5


def test_the_pads_first_two_players_get_names_of_their_own(open_page):
    page = open_page("#/setup/pad")
    at(page, "name-1").fill("Mei")
    at(page, "name-2").fill("Bo")
    tap(page, "start")
    expect(page.locator("thead bdi")).to_have_text(["Mei", "Bo"])


def test_no_seat_may_take_the_name_that_the_page_gives_another(open_page):
    page = open_page("#/setup/pad")
    for name in ("player 2", "玩家 2"):
        at(page, "name-1").fill(name)
        tap(page, "start")
        expect(at(page, "problem")).to_contain_text(re.compile(f"called “{name}”", re.IGNORECASE))
    assert stored_games(page) == []
