"""The coach's hints and warnings."""

import re

import pytest
from playwright.sync_api import expect

from fivedice import Record, new_game, ruleset
from support.games import rolled, with_turns
from support.playing import NEW_GAME, play_turn, table, wait_for_rolls_left
from support.runtime import go_offline, wait_until_cached
from support.screens import PHONE, at, bring, check_table_fits, choose_setting, go, held, stored, tap

BGA, CHASER = ruleset("bga"), ruleset("chaser")


def helped(page) -> frozenset:
    return Record.from_json(stored(page, "games")[0]["record"]).helped


@pytest.mark.service_worker
@pytest.mark.host_engine
def test_the_first_tap_shows_moves_reasons_and_the_cost_of_ones_own_even_offline(open_page, site):
    page = open_page(**PHONE)
    wait_until_cached(page)
    go_offline(page, site)
    page.reload()
    bring(page, rolled(new_game(ruleset("yahtzee"), ["Mei", "Bo"]), "16166"))
    expect(at(page, "hint")).to_be_enabled()
    assert helped(page) == set()
    tap(page, "hint")
    best = at(page, "advised-move").first
    expect(best).to_contain_text("≈")
    page.locator("[name=hint-aim][value=points]").check()
    expect(best).to_contain_text("265.1")
    expect(best).to_contain_text(re.compile(r"goes for .*Sixes \(\d+%\)"))
    expect(page.locator(".die.advised")).to_have_count(3)
    tap(page, "box-full_house")
    expect(at(page, "own-cost")).to_contain_text("costs 11.2")
    check_table_fits(page)
    best.click()
    expect(at(page, "own-cost")).to_have_text("Your choice is the best move.")
    assert held(page) == [1, 3, 4]
    assert helped(page) == {0}
    tap(page, "coach-settings")
    expect(page.locator("[name=dialog-coach][value=hint]")).to_be_checked()
    page.locator("[name=dialog-coach][value=off]").check()
    expect(at(page, "advice")).to_have_count(0)
    assert helped(page) == {0}


def test_a_warning_comes_only_before_a_costly_move(page):
    choose_setting(page, coach="warn")
    bring(page, *[rolled(new_game(BGA, ["Mei"]), "23456")] * 2)
    tap(page, "box-twos", "confirm")
    expect(page.locator("dialog")).to_contain_text("Large straight for 40")
    expect(page.locator("dialog")).to_contain_text("This passes up Large straight, already made and worth 40.")
    tap(page, "dialog-no", "box-large_straight", "confirm")
    expect(at(page, "total-1")).to_have_text("40")
    go(page, "game/g1")
    wait_for_rolls_left(page, 2)
    tap(page, "roll", "dialog-yes")
    wait_for_rolls_left(page, 1)


def test_the_last_turn_is_advised_for_the_win(page):
    # Bo has 55 and only Six Beans open: it takes three sixes to catch 73.
    boxes = [box for box in CHASER.index if box != "sixes"]
    turns = [f"{dice} {box}" for box in boxes for dice in ("12345", "12345")]
    game = with_turns(new_game(CHASER, ["Al", "Bo"]), *turns, "66612 sixes")
    choose_setting(page, coach="hint")
    bring(page, rolled(rolled(game, "11112"), "66112"))
    tap(page, "hint")
    expect(at(page, "advice")).to_contain_text("You need 19 more to win, or 18 to tie")
    expect(at(page, "advice")).to_contain_text("Chance of winning")
    expect(at(page, "advised-move").first).to_contain_text("24.8%")


def test_a_fresh_profile_gets_no_advice_unasked(open_page):
    page = open_page(NEW_GAME)
    play_turn(page, {})
    expect(page.locator("dialog, .advice, [data-testid=guide]")).to_have_count(0)
    assert (helped(page), table(page)["rolls_left"]) == (set(), 3)
