"""Which day a daily game belongs to, and which attempt counts."""

import pytest
from playwright.sync_api import expect

from fivedice import Record, ruleset
from fivedice.links import Challenge, decode, encode
from support.clock import SETTABLE_DATE, stop_clock_at
from support.games import played
from support.picking import pick_rules
from support.playing import roll, table
from support.screens import at, bring, check_accessible, go, second_tab, shared_link, stored, stored_games, tap
from support.storage import FAULTS, set_fault
from support.watch import NETWORK_ERRORS

DAY = "2026-03-02"
SEED = f"daily/{DAY}/chaser"
FINISHED = played("chaser", seed=SEED)
TOTAL = str(FINISHED.totals[0])
LAST_ROLL = played("chaser", seed=SEED, moves=len(FINISHED.events) - 1)


@pytest.fixture
def page(open_page):
    page = open_page(timezone_id="Asia/Taipei", init_script=FAULTS + SETTABLE_DATE)
    set_time(page, f"{DAY}T23:58")
    return page


def set_time(page, local: str) -> None:
    stop_clock_at(page, f"{local}+08:00")


def daily(game, game_id="g0", started=1):
    return Record(game, game_id, started, started, daily=DAY)


def test_left_open_overnight_it_follows_the_date_and_never_spends_the_new_days_attempt(page):
    bring(page, daily(FINISHED), to=f"daily?rules=chaser&date={DAY}")
    expect(at(page, "daily-total")).to_have_text(TOTAL)
    # Tapped in the instant that the day ends, before the screen has noticed.
    at(page, "play").evaluate("""(button) => {
      const { getTime } = Date.prototype;
      Date.prototype.getTime = function () { return getTime.call(this) + 600_000 };
      button.click();
      window.turnBack = () => { Date.prototype.getTime = getTime };
    }""")
    expect(at(page, "play")).to_have_text("Play today's dice")
    assert len(stored_games(page)) == 1
    page.evaluate("turnBack()")
    set_time(page, "2026-03-04T07:00")
    expect(page.locator("main h2")).to_have_text("Mar 4, 2026")
    expect(at(page, "countdown")).to_contain_text("17 h 0 min")
    expect(at(page, f"day-{DAY}")).to_contain_text(TOTAL)


def test_the_featured_game_is_the_default_presets_whatever_was_last_set_up(page):
    go(page, "setup?rules=yacht")
    tap(page, "start")
    expect(at(page, "roll")).to_be_visible()
    go(page, "daily")
    expect(at(page, "daily-rules")).to_have_text("Yatzy")
    tap(page, "play")
    roll(page)
    assert [game.seed for game in stored_games(page)] == [f"daily/{DAY}/bga"]


def test_any_built_in_set_can_be_picked_for_the_day_and_outlasts_a_reload(page):
    go(page, "daily")
    tap(page, "other-dailies")
    pick_rules(page, "Generala")
    expect(at(page, "daily-rules")).to_have_text("Generala")
    page.reload()
    tap(page, "play")
    roll(page)
    assert [(game.seed, game.rules) for game in stored_games(page)] == [(f"daily/{DAY}/generala", ruleset("generala"))]


def test_the_calendar_leads_to_a_result_whose_grid_waits_for_the_table_and_goes_with_its_game(page, site, watch):
    watch.expected += [*NETWORK_ERRORS, "404"]
    site.swapped["tables/"] = None
    set_time(page, "2026-04-01T22:30")
    bring(page, daily(FINISHED), to="daily")
    at(page, "previous-month").press("Enter")
    set_time(page, "2026-04-01T23:31")
    expect(at(page, "countdown")).to_have_text("New dice in 29 min")
    expect(at(page, "previous-month")).to_be_focused()
    tap(page, f"day-{DAY}")
    expect(at(page, "daily-total")).to_have_text(TOTAL)
    expect(at(page, "problem")).to_be_visible()
    assert f"I scored {TOTAL}.\n🔥" in at(page, "share-text").input_value()
    site.swapped.clear()
    tap(page, "try-again")
    drawn = at(page, "daily-grid").locator("svg")
    expect(drawn).to_have_count(12)
    marks = [{"best": "⭐", "close": "🟢", "costly": "🟥"}[each.get_attribute("data-grade")] for each in drawn.all()]
    assert at(page, "share-text").input_value().splitlines()[2:4] == ["".join(marks[:6]), "".join(marks[6:])]
    check_accessible(page)
    go(page, "history")
    tap(page, "delete", "dialog-yes")
    expect(at(page, "delete")).to_have_count(0)
    page.go_back()
    expect(at(page, "no-grid")).to_be_visible()
    expect(at(page, "daily-total")).to_have_text(TOTAL)
    expect(at(page, "review")).to_have_count(0)


@pytest.mark.new_profile
@pytest.mark.host_engine
def test_it_follows_the_time_zone(open_page):
    page = open_page(init_script=SETTABLE_DATE)
    stop_clock_at(page, "2026-03-02T20:00Z")
    go(page, "daily")
    browser = page.context.new_cdp_session(page)
    for zone, day in (("America/Los_Angeles", 2), ("Pacific/Kiritimati", 3)):
        browser.send("Emulation.setTimezoneOverride", {"timezoneId": zone})
        expect(page.locator("main h2")).to_have_text(f"Mar {day}, 2026")


def test_a_game_finished_after_midnight_has_its_score_and_its_text(page):
    bring(page, daily(LAST_ROLL), to="")
    set_time(page, "2026-03-03T00:02")
    go(page, "daily?rules=chaser")
    tap(page, "continue-earlier")
    table(page)
    # Its score must show even while it can't be saved.
    set_fault(page, "full")
    tap(page, f"box-{FINISHED.turns[-1].ending.box}", "confirm", "daily-result")
    expect(at(page, "daily-total")).to_have_text(TOTAL)
    assert f"daily, Mar 2, 2026, Chaser\nI scored {TOTAL}" in at(page, "share-text").input_value()
    tap(page, "to-today")
    expect(at(page, "play")).to_have_text("Play today's dice")
    expect(at(page, "streak")).to_have_text("1")


@pytest.mark.host_engine
def test_a_second_tab_stops_promising_the_attempt_once_another_has_begun_it(page):
    go(page, "daily?rules=chaser")
    tap(page, "play")
    expect(at(page, "talk")).to_contain_text("the attempt that counts")
    other = second_tab(page, "daily?rules=chaser")
    tap(other, "play")
    roll(other)
    # A tab in the background draws about once a second, and every tap waits for frames.
    page.bring_to_front()
    expect(at(page, "talk")).to_contain_text("It doesn't count")
    roll(page)
    expect(page.locator("h1")).to_contain_text("Repeat, doesn't count")
    assert [note["id"] for note in stored(page, "dailies")] == [other.url.rsplit("/", 1)[1]]


def test_a_day_that_passes_before_the_first_roll_is_no_longer_promised(page):
    go(page, "daily?rules=chaser")
    tap(page, "play")
    expect(at(page, "talk")).to_contain_text("the attempt that counts")
    set_time(page, "2026-03-03T00:01")
    expect(at(page, "talk")).to_contain_text("doesn't count as that day's attempt")
    roll(page)
    assert stored(page, "dailies") == []


def test_links_with_todays_dice_say_that_they_are_the_days_attempt(page):
    code = encode(Challenge(FINISHED))
    go(page, f"new?players=1&seed={SEED}")
    expect(at(page, "talk")).to_contain_text("daily dice for Mar 2, 2026")
    go(page, f"l/{code}")
    expect(at(page, "attempt")).to_contain_text("your one counted attempt")
    assert stored(page, "dailies") == []
    tap(page, "accept")
    before = roll(page)
    for route in ("daily?rules=chaser", f"l/{code}"):
        go(page, route)
        expect(page.locator("main .primary, main .gold")).to_have_text("Continue")
        tap(page, "continue")
        assert table(page) == before


def test_a_challenge_can_be_answered_with_the_daily_game_already_played(page):
    challenge = Challenge(played(ruleset("chaser"), ["Bo"], luck=1, seed=SEED))
    bring(page, daily(FINISHED), to=f"l/{encode(challenge)}")
    expect(at(page, "attempt")).to_contain_text("doesn't count")
    tap(page, "answer-with", "challenge")
    reply = decode(shared_link(page))
    assert (reply.challenge, reply.game, reply.again) == (challenge, FINISHED, False)
    go(page, "stats")
    expect(at(page, "versus")).to_contain_text("Bo")
