"""The daily game, played from start to finish."""

from playwright.sync_api import expect

from fivedice import new_game, ruleset
from fivedice.strategy.bots import play_out
from solver.solved import table_of
from support.clock import SETTABLE_DATE, stop_clock_at
from support.playing import play_turn
from support.screens import at, go, stored_games, tap

CHASER = ruleset("chaser")


def test_the_daily_game_follows_the_local_date_and_counts_the_first_attempt(open_page):
    page = open_page(timezone_id="Asia/Taipei", init_script=SETTABLE_DATE)
    stop_clock_at(page, "2026-03-01T17:00Z")
    go(page, "setup")
    at(page, "name-1").fill("Mei")
    tap(page, "start")
    expect(at(page, "roll")).to_be_visible()
    go(page, "daily?rules=chaser")
    tap(page, "play")
    filled = {}
    while len(filled) < len(CHASER.boxes):
        play_turn(page, filled)
    tap(page, "daily-result", "play")
    play_turn(page, {})
    go(page, "daily?rules=chaser")
    seed, total = "daily/2026-03-02/chaser", sum(filled.values())
    assert {(game.seed, game.players[0].name) for game in stored_games(page)} == {(seed, "Mei")}
    perfect = play_out(table_of(CHASER), new_game(CHASER, [""], seed=seed), "perfect").totals[0]
    expect(page.locator(".daily-scores dd, [data-testid=streak]")).to_have_text([str(total), str(perfect), "1"])
    assert at(page, "share-text").input_value().splitlines()[:2] == [
        "🎲 Five Dice daily, 2026-03-02, Chaser",
        f"I scored {total}; perfect play made {perfect}.",
    ]
    for moment, streak in (("2026-03-02T17:00Z", "1"), ("2026-03-03T17:00Z", "0")):
        stop_clock_at(page, moment)
        page.reload()
        expect(page.locator(".daily-scores dd, [data-testid=streak]")).to_have_text([streak])
