"""An evening from its set-up to the history."""

import pytest
from playwright.sync_api import expect

from support.live import play_turn
from support.screens import PHONE, at, check_accessible, go, tap

ONE_BOX = 'rules=own&sheet={"boxes":[{"id":"chance","needs":{},"pays":"all"}]}'

pytestmark = pytest.mark.host_engine


def finish(page, points: dict[str, int]) -> None:
    """Plays the game, and adds its totals to `points`."""
    for _ in points:
        play_turn(page)
    expect(at(page, "result")).to_be_visible()
    for row in page.locator(".podium li").all():
        points[row.locator("bdi").inner_text()] += int(row.get_attribute("data-total"))


def expect_evening(page, points: dict[str, int]) -> None:
    for name, total in points.items():
        expect(at(at(page, "evening"), "standing").filter(has_text=name)).to_have_attribute("data-total", str(total))


def test_games_add_up_until_a_champion_is_crowned_and_stand_in_the_history_as_one(open_page):
    page, points = open_page(f"#/new?players=2&{ONE_BOX}", **PHONE), {"Player 1": 0, "Player 2": 0}
    finish(page, points)
    tap(page, "rematch")
    finish(page, points)
    expect_evening(page, points)
    for part in ("evening", "rematch"):
        expect(at(page, part)).to_be_in_viewport(ratio=1)
    tap(page, "end-evening")
    expect(at(page, "champion").get_by_role("heading")).to_be_focused()
    tap(page, "resume-evening", "end-evening")
    expect(at(page, "champion")).to_be_visible()
    page.reload()
    expect(at(page, "champion")).to_contain_text("2 games")
    expect_evening(page, points)
    expect(at(at(page, "evening"), "award")).to_have_count(2)
    with page.expect_download():
        tap(page, "share-picture")
    check_accessible(page)
    go(page, "history")
    expect(at(at(page, "history-evening"), "game-over")).to_have_count(2)
    at(page, "delete").first.click()
    tap(page, "dialog-yes")
    expect(at(page, "history-evening")).to_have_count(0)
    expect(at(page, "game-over")).to_have_count(1)


def test_a_planned_evening_with_a_head_start_and_hints_goes_on_from_the_home_screen(open_page):
    page, points = open_page(f"#/setup/together?{ONE_BOX}", **PHONE), {"Mei": 0, "Kid": 0}
    for seat, name in enumerate(points, 1):
        at(page, f"name-{seat}").fill(name)
    tap(page, "more-options")
    page.locator("[name=games][value='2']").check()
    at(page, "head-start-2").select_option("50")
    at(page, "hints-2").check()
    expect(at(page, "more-options")).to_contain_text("2 games · Kid: +50 head start, own hints")
    tap(page, "start")
    expect(at(page, "total-2")).to_have_text("50")
    expect(at(page, "hint")).to_have_count(0)
    finish(page, points)
    expect(at(page, "handicaps")).to_have_text("Kid: +50 head start, own hints")
    expect(at(page, "evening")).to_contain_text("1 of 2 games")
    expect(at(page, "evening")).to_contain_text("+50 head start")
    go(page, "setup")
    at(page, "name-2").fill("Dad")
    expect(at(page, "more-options")).not_to_contain_text("head start")
    go(page, "")
    expect(at(page, "play")).to_contain_text("Kid +50")
    tap(page, "play")
    page.locator(".box:enabled").click()
    tap(page, "confirm", "roll")
    expect(at(page, "hint")).to_be_enabled()
    page.locator(".box:enabled").click()
    tap(page, "confirm")
    expect(at(page, "champion")).to_contain_text("Kid wins the evening!")


def test_a_link_with_no_number_for_its_games_says_what_will_do(open_page):
    expect(at(open_page("#/new?players=2&games=three"), "problem")).to_contain_text("2 to 20 games")
