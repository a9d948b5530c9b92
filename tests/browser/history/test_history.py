"""The list of games."""

from playwright.sync_api import expect

from support.games import played
from support.playing import table
from support.screens import at, bring, stored_games, tap


def test_games_are_listed_resumed_and_deleted_only_after_asking(page):
    games = [played("chaser", moves=4), played("yacht", moves=8), played("bga")]
    bring(page, *games, to="history")
    expect(at(page, "game-open")).to_have_count(2)
    at(page, "game-open").last.get_by_role("link").click()
    assert table(page) == {
        "faces": [*(games[0].dice or ())],
        "rolls_left": games[0].rolls_left,
        "total": games[0].totals[0],
    }
    page.go_back()
    for answer, left in (("dialog-no", 1), ("dialog-yes", 0)):
        tap(at(page, "game-over"), "delete")
        tap(page, answer)
        expect(at(page, "finished-count")).to_have_text(f"Finished games: {left}")
    assert stored_games(page) == games[:2]
