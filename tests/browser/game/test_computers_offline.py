"""Computers without a connection: built-in rules come solved, and an own sheet says when it can't be."""

import pytest
from playwright.sync_api import expect

from fivedice import Player, new_game, rules_from
from fivedice.rules.starters import STARTERS
from support.games import rolled
from support.large_sheets import sheet_query
from support.runtime import go_offline, go_online, wait_until_cached
from support.screens import PHONE, at, bring, check_accessible, check_table_fits, choose_setting, go, tap
from support.sheets import SHEETS
from support.watch import NETWORK_ERRORS

OURS = SHEETS["generala"] | {"rolls": 2}


@pytest.mark.service_worker
@pytest.mark.host_engine
def test_computers_play_generala_offline_and_an_own_sheet_says_beforehand_that_they_cannot(open_page, site):
    page = open_page(expected_errors=NETWORK_ERRORS, **PHONE)
    choose_setting(page, pace="instant")
    generala = STARTERS["generala"]
    games = [(generala, [Player(computer="good"), "Mei"]), (generala, ["Bo", "Mei"]), (rules_from(OURS), ["Bo", "Mei"])]
    bring(page, *(rolled(new_game(*game), "12333") for game in games), to="")
    wait_until_cached(page)
    go_offline(page, site)
    page.reload()

    go(page, "game/g0")
    expect(page.locator(".player.current")).to_contain_text("Mei")
    go(page, "game/g1")
    expect(page.locator(".player.current")).to_contain_text("Bo")
    tap(page, "everyone", "leave", "leaver-1")
    expect(page.locator("[name=leave-way][value=computer]")).to_be_checked()
    tap(page, "dialog-yes")
    expect(page.locator(".player.current")).to_contain_text("Mei")
    expect(page.locator(".notice, .problem")).to_have_count(0)

    go(page, "game/g2")
    expect(page.locator(".player.current")).to_contain_text("Bo")
    tap(page, "everyone", "leave", "leaver-1")
    expect(at(page, "unsolvable")).to_be_visible()
    expect(page.locator("[name=leave-way][value=without]")).to_be_checked()
    check_accessible(page)
    go(page, f"setup/computer?{sheet_query(OURS)}")
    expect(at(page, "start")).to_be_visible()
    expect(at(page, "unsolvable")).to_be_visible()
    go_online(page, site)
    expect(at(page, "unsolvable")).to_have_count(0)


def test_a_game_goes_on_without_a_computer_whose_rules_cannot_be_solved(open_page, site):
    site.cut = "numpy"
    page = open_page(expected_errors=NETWORK_ERRORS, **PHONE)
    choose_setting(page, coach="warn")
    bring(page, rolled(new_game(rules_from(OURS), [Player(computer="good"), "Mei"]), "12333"))
    expect(at(page, "problem")).to_contain_text("you seem to be offline")
    expect(at(page, "notice-table")).to_have_count(0)
    check_table_fits(page)
    check_accessible(page)
    tap(page, "drop-computer", "dialog-no", "drop-computer", "dialog-yes")
    expect(at(page, "notice-table")).to_contain_text("No warnings yet")
    choose_setting(page, coach="off")
    for _visit in range(2):
        expect(at(page, "roll")).to_be_enabled()
        expect(page.locator(".notice, .problem")).to_have_count(0)
        page.reload()
