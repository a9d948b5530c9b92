"""Someone leaves a game on one device."""

import pytest
from playwright.sync_api import expect

from fivedice import Left, new_game, ruleset
from support.games import rolled
from support.screens import at, bring, check_table_fits, stored_games, tap


@pytest.mark.real_time
def test_a_computer_takes_over_and_then_the_game_goes_on_without_another(open_page):
    page = open_page(viewport={"width": 360, "height": 640})
    bring(page, rolled(new_game(ruleset("bga"), ["Mei", "Bo", "Cy"]), "12345"))
    tap(page, "everyone")
    # The second tap falls outside the next dialog, and must not close it.
    at(page, "leave").click(click_count=2, delay=50)
    at(page, "leaver-1").click(click_count=2, delay=50)
    at(page, "stand-in").select_option("casual")
    tap(page, "dialog-yes", "skip")
    expect(at(page, "talk")).to_contain_text("Mochi (for Mei) scored")

    tap(page, "everyone", "leave", "leaver-2")
    page.get_by_label("Go on without them").check()
    tap(page, "dialog-yes")
    expect(at(page, "talk")).to_have_text("Bo has left the game. Cy to roll.")
    expect(page.get_by_role("img", name="Left the game")).to_be_visible()
    check_table_fits(page)
    tap(page, "everyone")
    expect(at(page, "leave")).to_have_count(0)
    [game] = stored_games(page)
    assert [each.event for each in game.departures] == [Left(0, "casual"), Left(1)]
