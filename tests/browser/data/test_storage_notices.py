"""Notices about a browser that may lose the player's games."""

import pytest
from playwright.sync_api import expect

from fivedice import new_game, ruleset
from fivedice.links import Challenge, encode
from support.games import played, rolled, with_turns
from support.screens import PHONE, at, bring, check_accessible, download, go, tap

CHASER = ruleset("chaser")
LINE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_3 like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148 Safari Line/15.1.0"


@pytest.mark.new_profile
@pytest.mark.host_engine
def test_in_lines_browser_what_cannot_work_says_how_to_open_the_real_one(open_page, site):
    page = open_page(user_agent=LINE, **PHONE)
    game = played(CHASER, seed="s")
    bring(page, game, to="")
    code = encode(Challenge(game))
    for route in ("", "print?rules=chaser", f"l/{code}", "data"):
        go(page, route)
        link = at(page, "in-line").get_by_role("link")
        expect(link).to_have_attribute("href", f"{site.url}?openExternalBrowser=1#/{route}")
    tap(page, "export-text")
    assert '"id":"g0"' in at(page, "share-text").input_value()
    expect(page.locator("main")).to_contain_text("seven days")
    check_accessible(page)


def test_an_export_is_suggested_once_there_is_a_history_and_not_again_after_one(page):
    # Each is one move from its end, and is finished here: a game that came from a file is in that file.
    games = [with_turns(new_game(CHASER, ["Mei"]), *(f"66662 {box}" for box in list(CHASER.index)[:-1]))] * 5
    bring(page, *(rolled(game, "11234") for game in games), to="")
    for number in range(5):
        expect(at(page, "export-reminder")).to_have_count(0)
        go(page, f"game/g{number}")
        tap(page, "box-ones", "confirm")
        expect(at(page, "result")).to_be_visible()
        go(page, "")
    expect(at(page, "export-reminder")).to_contain_text("5 finished games")
    download(page, "export-json")
    go(page, "history")
    expect(at(page, "game-over")).to_have_count(5)
    expect(at(page, "export-reminder")).to_have_count(0)
