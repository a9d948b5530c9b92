"""The coach and the computers while the solved table is missing."""

from playwright.sync_api import expect

from fivedice import Player, new_game, ruleset
from support.games import rolled
from support.playing import roll, wait_for_rolls_left
from support.screens import at, bring, choose_setting, tap
from support.watch import NETWORK_ERRORS

CHASER = ruleset("chaser")
GOOD = Player(computer="good")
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
    expect(at(page, "unchecked")).to_contain_text("still being solved")
    tap(page, "dialog-no")
    wait_for_rolls_left(page, 2)
    tap(page, "confirm", "dialog-yes")
    wait_for_rolls_left(page, 3)
    # The choice holds for as long as the notice says so.
    roll(page)
    roll(page)
    expect(at(page, "notice-table")).to_contain_text("your moves aren't being checked")
    choose_setting(page, coach="off")
    expect(at(page, "notice-table")).to_have_count(0)


def test_going_unchecked_ends_with_the_notice_that_says_so(open_page, site):
    page = open_page(expected_errors=NETWORK_ERRORS)
    site.swapped["tables/"] = None
    choose_setting(page, coach="warn")
    bring(page, rolled(new_game(CHASER, ["Mei"]), "66666"))
    tap(page, "box-ones", "confirm")
    expect(at(page, "unchecked")).to_contain_text("couldn't be downloaded")
    tap(page, "dialog-yes")
    wait_for_rolls_left(page, 3)
    roll(page)
    expect(at(page, "notice-table")).to_be_visible()
    site.swapped = {}
    site.hold("tables/")
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(at(page, "notice-table")).to_have_count(0)
    tap(page, "box-twos", "confirm")
    expect(at(page, "talk")).to_contain_text("The coach is checking")
