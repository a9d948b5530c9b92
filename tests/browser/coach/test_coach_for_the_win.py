"""The coach with rivals: hints and warnings for the win, and the second worker that they wait for."""

import re

import pytest
from playwright.sync_api import expect

from fivedice import Record, new_game
from sitebuild.paths import ROOT
from support import live
from support.duels import BGA, last_chance, level_until, long_shot, lost_cause, sure_win
from support.games import rolled
from support.playing import roll, wait_for_rolls_left
from support.runtime import until
from support.screens import (
    PHONE,
    at,
    bring,
    check_accessible,
    check_table_fits,
    choose_setting,
    go,
    hold,
    second_tab,
    stored,
    tap,
)
from support.watch import ENGINE_RESTARTS, NETWORK_ERRORS

# Notes what the second worker is asked and has answered, and keeps its answers back while `slow` is a list.
SECOND_WORKER = """window.second = { starts: 0, answered: [], slow: null };
window.Worker = class extends Worker {
  constructor(url, options) {
    super(options.name === "second engine" && second.isMissing ? "missing.js" : url, options);
    if (options.name !== "second engine") return;
    second.starts++;
    this.addEventListener("message", (event) => {
      if (event.data.type !== "reply") return;
      if (!second.slow) return "ok" in JSON.parse(event.data.reply) && second.answered.push(this.op);
      event.stopImmediatePropagation();
      second.slow.push(() => this.dispatchEvent(new MessageEvent("message", { data: event.data })));
    });
  }
  postMessage(message, ...rest) {
    if (message.request) this.op = JSON.parse(message.request).op;
    super.postMessage(message, ...rest);
  }
};
{
  const later = setTimeout;
  window.setTimeout = (work, delay, ...more) => {
    if (delay === 5 * 60 * 1000) second.goIdle = work;
    return later(work, delay, ...more);
  };
}
second.hurry = () => { const held = second.slow; second.slow = null; for (const deliver of held) deliver(); };"""


def sit(open_page, coach, *games, slow=False, **options):
    page = open_page(init_script=SECOND_WORKER, **options)
    choose_setting(page, coach=coach)
    page.evaluate("slow => { second.slow = slow ? [] : null }", slow)
    bring(page, *games)
    expect(at(page, "total-1")).to_be_visible()
    return page


def wait_until_thought_out(page):
    until(page, "() => second.answered.includes('prefetch_advice')")


def helped(page):
    return Record.from_json(stored(page, "games")[0]["record"]).helped


def test_a_hint_says_why_it_leaves_points_and_can_be_switched_to_them(open_page):
    page = sit(open_page, "hint", last_chance(), **PHONE)
    wait_until_thought_out(page)
    assert helped(page) == set()
    tap(page, "hint")
    expect(at(page, "stakes")).to_contain_text("You need 29 more")
    expect(at(page, "stakes")).to_contain_text("from 0.0% to 12.5%")
    assert helped(page) == {1}
    check_table_fits(page)
    check_accessible(page)

    page.locator("[name=hint-aim][value=points]").check()
    expect(at(page, "advised-move").first).to_contain_text("Chance for 26")
    expect(at(page, "stakes")).to_have_count(0)
    page.reload()
    tap(page, "hint")
    expect(at(page, "advised-move").first).to_contain_text("Chance for 26")

    other = second_tab(page)
    tap(other, "hint")
    other.locator("[name=hint-aim][value=win]").check()
    for tab in (other, page):
        expect(at(tab, "advised-move").first).to_contain_text("12.5%")


def test_an_estimate_is_shown_as_one_with_the_reasons_for_points_where_they_agree(open_page):
    page = sit(open_page, "hint", rolled(new_game(BGA, ["Al", "Bo", "Cy"]), "23456"))
    tap(page, "hint")
    best = at(page, "advised-move").first
    expect(best).to_contain_text(re.compile(r"Large straight for 40\s+≈\d+\.\d%"))
    expect(best).to_contain_text("already made, so take the sure 40")
    tap(page, "box-twos")
    expect(at(page, "own-cost")).to_contain_text("≈")


def test_a_settled_game_is_advised_for_points_and_not_scolded(open_page):
    page = sit(open_page, "warn", lost_cause())
    hold(page, 3, 4)
    tap(page, "hint")
    expect(at(page, "stakes")).to_contain_text("First place is out of reach")
    expect(at(page, "own-cost")).to_contain_text("Only points are at stake")
    expect(page.locator(".own.costly")).to_have_count(0)
    roll(page)


def test_a_move_that_is_best_for_points_is_warned_against_once_the_chances_are_ready(open_page):
    page = sit(open_page, "warn", long_shot())
    wait_until_thought_out(page)
    hold(page, 0, 1, 2)
    tap(page, "roll")
    expect(page.locator("dialog")).to_contain_text("lifts your chance")
    tap(page, "dialog-no")
    expect(at(page, "advised-move").first).to_contain_text("%")
    page.locator("[name=hint-aim][value=points]").check()
    roll(page)


def unwarned():
    """Three Beans wins 12.7% of the time here and the best move 22.8%, but for points it is no costly move."""
    return Record.from_json((ROOT / "tests/fixtures/unwarned.json").read_text(encoding="utf-8"))


def test_a_move_waits_for_its_verdict_however_late_that_comes(open_page):
    page = sit(open_page, "warn", unwarned().game, slow=True, **PHONE)
    for _visit in range(2):
        tap(page, "box-threes", "confirm")
        expect(at(page, "talk")).to_contain_text("The coach is checking")
        check_table_fits(page)
        page.evaluate("second.hurry()")
        expect(page.locator("dialog .lead")).to_contain_text(re.compile(r"12\.6%.*22\.8%"))
        tap(page, "dialog-no")
        page.reload()
        page.evaluate("second.slow = []")


def test_the_warning_comes_after_the_background_worker_was_stopped_and_without_it(open_page):
    page = sit(open_page, "warn", unwarned().game, expected_errors=ENGINE_RESTARTS + NETWORK_ERRORS)
    wait_until_thought_out(page)
    page.evaluate("second.goIdle()")
    page.evaluate("second.isMissing = true")
    for starts in (2, 3):
        tap(page, "box-threes", "confirm")
        expect(page.locator("dialog .lead")).to_contain_text("22.8%")
        assert page.evaluate("second.starts") >= starts
        page.evaluate("second.isMissing = false")
        tap(page, "dialog-no")


def test_a_player_who_will_not_wait_moves_unchecked(open_page):
    page = sit(open_page, "warn", rolled(new_game(BGA, ["Al", "Bo"]), "66612"), slow=True)
    tap(page, "box-ones", "confirm", "skip-check")
    wait_for_rolls_left(page, 3)
    page.evaluate("second.hurry()")
    roll(page)
    expect(page.locator("dialog")).to_have_count(0)


def test_a_move_that_is_right_for_the_win_is_never_warned_against_even_before_the_chances_are_ready(open_page):
    page = sit(open_page, "warn", sure_win(), slow=True)
    tap(page, "box-chance", "confirm")
    expect(at(page, "talk")).to_contain_text("The coach is checking")
    tap(page, "confirm")
    page.evaluate("second.hurry()")
    wait_for_rolls_left(page, 3)
    expect(page.locator("dialog")).to_have_count(0)
    expect(at(page, "problem")).to_have_count(0)


def test_the_last_turn_is_checked_exactly_without_the_second_worker(open_page):
    page = sit(open_page, "warn", last_chance(), slow=True)
    tap(page, "box-chance", "confirm")
    expect(page.locator("dialog")).to_contain_text("Stopping here isn't enough")


def test_a_hint_that_comes_after_the_player_has_moved_on_is_no_help(open_page):
    page = sit(open_page, "hint", rolled(new_game(BGA, ["Al", "Bo"]), "66612"), slow=True)
    tap(page, "hint")
    roll(page)
    page.evaluate("second.hurry()")
    until(page, "() => second.answered.includes('coach')")
    expect(at(page, "advice")).to_have_count(0)
    assert helped(page) == set()


def test_only_a_coach_that_plays_for_the_win_starts_the_second_worker(open_page):
    page = sit(open_page, "warn", rolled(new_game(BGA, ["Al"]), "66612"), long_shot())
    hold(page, 0, 1, 2)
    roll(page)
    tap(page, "hint")
    expect(at(page, "advice")).to_be_visible()
    expect(page.locator("[name=hint-aim]")).to_have_count(0)
    choose_setting(page, coach="off")
    go(page, "game/g1")
    wait_for_rolls_left(page, 1)
    expect(at(page, "total-2")).to_be_visible()
    assert page.evaluate("second.starts") == 0
    choose_setting(page, coach="hint")
    wait_until_thought_out(page)


def test_a_hint_for_the_win_comes_once_the_table_does(open_page):
    page = open_page(expected_errors=NETWORK_ERRORS)
    page.context.route("**/tables/*", lambda route: route.abort())
    choose_setting(page, coach="hint")
    bring(page, last_chance())
    tap(page, "hint")
    expect(at(page, "problem")).to_be_visible()
    page.context.unroute("**/tables/*")
    tap(page, "try-again")
    expect(at(page, "stakes")).to_contain_text("You need 29 more")


def test_the_score_pad_is_advised_for_the_win(open_page):
    page = sit(open_page, "hint", level_until("sixes", "chance", real_dice=True))
    at(page, "dice-text").fill("66644")
    tap(page, "hint")
    expect(at(page, "advised-move").first).to_contain_text("%")


@pytest.mark.host_engine
def test_a_live_table_is_advised_for_the_win(open_page, brokers):
    mei, invitation = live.host(open_page)
    at(mei, "allow-coach").check()
    bo = live.join(open_page(invitation), "Bo")
    live.start([mei, bo])
    choose_setting(mei, coach="hint")
    live.roll(mei)
    tap(mei, "hint")
    expect(at(mei, "advised-move").first).to_contain_text("≈")
