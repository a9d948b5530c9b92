"""No silent wait, no false advice, and the truth about the browser that the player is in."""

import pytest
from playwright.sync_api import expect

from fivedice import Entered, Player, Written, new_game, replay, ruleset
from fivedice.links import Challenge, encode
from fivedice.strategy.bots import play_out
from solver.solved import table_of
from support.games import played, rolled
from support.playing import NEW_GAME, wait_for_rolls_left
from support.runtime import go_offline, go_online, spoil_cached
from support.screens import (
    PHONE,
    at,
    bring,
    check_accessible,
    check_table_fits,
    choose_setting,
    download,
    export_of,
    go,
    held,
    hold,
    import_file,
    stored,
    tap,
)
from support.watch import ENGINE_RESTARTS, NETWORK_ERRORS

CHASER = ruleset("chaser")
GOOD = Player(computer="good")
LINE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_3 like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148 Safari Line/15.1.0"
# The page's patience with a download, which a test has not.
HURRY = """{
  const later = setTimeout;
  window.setTimeout = (work, delay, ...more) => later(work, delay === 15000 && window.hurry ? 2500 : delay, ...more);
}"""


def test_a_download_that_hangs_in_a_computers_turn_can_always_be_tried_again(open_page, site):
    page = open_page(init_script=HURRY, expected_errors=NETWORK_ERRORS)
    choose_setting(page, pace="instant", coach="warn")
    bring(page, rolled(new_game(CHASER, [GOOD, "Mei"]), "12333"), to="")
    page.evaluate("window.hurry = true")
    site.hold("tables/")
    tap(page, "continue")
    expect(at(page, "downloading")).to_be_visible()
    expect(at(page, "problem")).to_have_text(
        "The strategy for these rules couldn't be downloaded. Check your connection."
    )
    page.evaluate("window.hurry = false")
    site.release()
    at(page, "box-ones").click(force=True)
    tap(page, "try-again")
    expect(at(page, "roll")).to_be_enabled()
    expect(page.locator(".notice, .problem")).to_have_count(0)


def test_warnings_that_cannot_be_given_are_not_passed_off_as_approval(page, site):
    site.hold("numpy")
    bring(page, rolled(new_game(ruleset("chaser", groups="distinct"), ["Mei"]), "66666"))
    wait_for_rolls_left(page, 2)
    choose_setting(page, coach="warn")
    expect(at(page, "solving")).to_be_visible()
    tap(page, "box-ones", "confirm")
    wait_for_rolls_left(page, 3)
    expect(at(page, "notice-table")).to_contain_text("your moves aren't being checked")
    choose_setting(page, coach="off")
    expect(at(page, "notice-table")).to_have_count(0)


@pytest.mark.service_worker
def test_the_home_screen_says_whether_the_game_is_ready_for_offline_play(open_page, site):
    site.hold("tables/")
    page = open_page(expected_errors=NETWORK_ERRORS)
    status = at(page, "offline")
    expect(status).to_have_text("Getting ready to play offline…")
    site.release()
    expect(status).to_have_text("Ready to play offline")
    go_offline(page, site)
    spoil_cached(page, "tables/", None)
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(status).to_have_attribute("data-status", "incomplete")
    go_online(page, site)
    expect(status).to_have_text("Ready to play offline")


@pytest.mark.service_worker
def test_offline_play_gets_ready_though_the_line_comes_back_later_than_the_browser_says(open_page, site):
    page = open_page(expected_errors=NETWORK_ERRORS)
    status = at(page, "offline")
    expect(status).to_have_text("Ready to play offline")
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    site.down = True
    spoil_cached(page, "tables/", None)
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(status).to_have_attribute("data-status", "incomplete")
    site.down = False
    expect(status).to_have_text("Ready to play offline")


def test_practice_drops_a_corrected_slip_and_a_puzzle_can_be_dismissed(page):
    rest = [Written(0, box, 0) for box in CHASER.index if box not in ("ones", "twos")]
    slips = [Entered(0, "ones", (6,) * 5), Entered(0, "twos", (5,) * 5)]
    bring(page, replay(new_game(CHASER, ["Mei"], real_dice=True), slips + rest), to="review/g0")
    expect(at(page, "stepper")).to_be_visible()
    assert len(stored(page, "puzzles")) == 2
    go(page, "game/g0")
    tap(page, "entry-1-twos")
    at(page, "points-text").fill("0")
    tap(page, "confirm")
    expect(at(page, "result")).to_be_visible()
    go(page, "practice")
    expect(at(page, "puzzle")).to_contain_text("From your game")
    expect(at(page, "die").first).to_have_attribute("data-face", "6")
    tap(page, "dismiss-puzzle")
    expect(at(page, "puzzle")).to_have_attribute("data-own", "false")
    go(page, "review/g0")
    expect(at(page, "stepper")).to_be_visible()
    assert [(puzzle["dice"], puzzle["due"]) for puzzle in stored(page, "puzzles")] == [("66666", None)]


def test_prompts_agree_with_the_table(open_page):
    page = open_page(**PHONE)
    choose_setting(page, pace="instant")
    bring(
        page,
        rolled(new_game(ruleset("yatzy"), ["Mei", *[GOOD] * 5]), "12333"),
        play_out(table_of(CHASER), new_game(CHASER, [""], seed="s"), "perfect"),
    )
    talk = at(page, "talk")
    wait_for_rolls_left(page, 2)
    choose_setting(page, tap="reroll")
    expect(talk).to_have_text("Tap the dice to reroll, or choose a box.")
    assert held(page) == [0, 1, 2, 3, 4]
    hold(page, *range(5))
    expect(talk).to_contain_text("All five are marked to reroll.")
    choose_setting(page, tap="hold")
    hold(page, *range(5))
    expect(talk).to_contain_text("All five are held.")
    tap(page, "box-threes", "confirm")
    expect(talk).to_contain_text("Mei to roll.")
    assert [talk.text_content().count(f"Good bot {seat}:") for seat in range(2, 7)] == [1] * 5
    check_table_fits(page)
    go(page, "review/g1")
    expect(at(page, "review-mistakes")).to_have_text("0.0")
    expect(page.locator(".term.costly")).to_have_count(0)


@pytest.mark.first_visit
def test_the_dice_stop_tumbling_when_the_start_fails_and_land_when_it_works(open_page, site):
    site.hold()
    page = open_page(NEW_GAME, expected_errors=NETWORK_ERRORS + ENGINE_RESTARTS)
    tap(page, "roll")
    expect(page.locator(".tumbling")).to_have_count(5)
    site.cut = r"\.wasm$"
    site.release()
    expect(at(page, "talk")).to_have_text("The dice can't roll until the game has loaded.")
    expect(page.locator(".tumbling")).to_have_count(0)
    site.cut = None
    tap(page, "retry")
    wait_for_rolls_left(page, 2)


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
    games = [played(CHASER, luck=luck) for luck in range(5)]
    bring(page, *games[:4], to="history")
    expect(at(page, "game-over")).to_have_count(4)
    expect(at(page, "export-reminder")).to_have_count(0)
    import_file(page, export_of(*games))
    expect(at(page, "import-report")).to_contain_text("Took 1 game.")
    go(page, "")
    expect(at(page, "export-reminder")).to_contain_text("5 finished games")
    download(page, "export-json")
    go(page, "history")
    expect(at(page, "game-over")).to_have_count(5)
    expect(at(page, "export-reminder")).to_have_count(0)
