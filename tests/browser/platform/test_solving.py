"""Solving an own sheet on the page: what is seen meanwhile, and what is kept."""

import pytest
from playwright.sync_api import expect

from fivedice import Player, advise, new_game, rules_from, ruleset
from solver.solved import table_of
from support import live
from support.games import played, rolled
from support.large_sheets import FAMILY, own_game, sheet_query
from support.playing import roll
from support.runtime import go_offline, wait_for_engine
from support.screens import (
    PHONE,
    at,
    bring,
    check_accessible,
    check_table_fits,
    choose_setting,
    go,
    overwrite,
    second_tab,
    stored,
    tap,
)
from support.sheets import SHEETS
from support.watch import NETWORK_ERRORS

# Generala and the other starters come solved.
OURS, OTHER = (SHEETS[name] | {"rolls": 2} for name in ("generala", "traditional-yacht"))
OWN_RULES = rules_from(OURS)
SOLVES = "performance.getEntriesByName('table-solved').length"


def cancel(page) -> None:
    at(page, "solving").get_by_role("button", name="Cancel").click()


def test_people_play_on_a_phone_while_a_computer_waits_and_a_cancelled_solve_starts_again(open_page, site):
    site.hold("numpy")
    page = open_page(**PHONE)
    rules = rules_from(FAMILY | {"order": "down"})
    bring(page, rolled(new_game(rules, ["Mei", Player(computer="good")]), "12333"))
    expect(at(page, "solving")).to_be_in_viewport(ratio=1)
    check_table_fits(page)
    check_accessible(page)
    cancel(page)
    expect(at(page, "notice-table")).to_contain_text("cancelled")
    check_table_fits(page)
    roll(page)
    expect(at(page, "solving")).to_have_count(0)
    tap(page, "retry-table", "box-ones", "confirm")
    expect(at(page, "talk")).to_contain_text("will play once the rules are solved")
    cancel(page)
    expect(at(page, "problem")).to_contain_text("cancelled")
    expect(at(page, "notice-table")).to_have_count(0)
    tap(page, "try-again")
    site.release()
    expect(at(page, "roll")).to_be_enabled()
    expect(page.locator(".notice, .problem")).to_have_count(0)


def test_one_solve_serves_every_screen_and_another_tab(open_page, site):
    site.hold("numpy")
    page = open_page(**PHONE)
    bring(page, played(OWN_RULES), to="review/g0")
    expect(at(page, "solving")).to_be_visible()
    other = second_tab(page, f"practice?{sheet_query(OURS)}")
    expect(at(other, "solving")).to_be_visible()
    go(page, f"analyse?dice=12345&rerolls=1&{sheet_query(OURS)}")
    expect(page.locator(".sheet.form")).to_be_visible()
    page.evaluate("scrollTo(0, document.body.scrollHeight)")
    assert page.evaluate("scrollY") > 100
    expect(at(page, "solving")).to_be_in_viewport(ratio=1)
    site.release()
    expect(at(page, "advice")).to_be_visible()
    expect(at(other, "puzzle")).to_be_visible()
    assert [tab.evaluate(SOLVES) for tab in (page, other)] == [1, 0]


def test_a_tab_that_watched_a_solve_takes_over_when_it_is_cancelled(open_page, site):
    site.hold("numpy")
    page = open_page(f"#/practice?{sheet_query(OURS)}")
    expect(at(page, "solving")).to_be_visible()
    other = second_tab(page)
    expect(at(other, "solving")).to_be_visible()
    cancel(page)
    site.release()
    expect(at(other, "puzzle")).to_be_visible()
    tap(page, "try-again")
    expect(at(page, "puzzle")).to_be_visible()
    assert [tab.evaluate(SOLVES) for tab in (page, other)] == [0, 1]


@pytest.mark.service_worker
@pytest.mark.host_engine
def test_after_a_solve_that_beat_the_service_worker_another_sheet_is_solved_offline(open_page, site):
    site.hold("tables/")
    # The first solve is only pretended, so the second has no file but those that the service worker fetched itself.
    pretend = f"""window.Worker = class extends Worker {{
      constructor(url, options) {{
        if (options.name !== "solver" || navigator.serviceWorker.controller) return super(url, options);
        const data = {{ type: "solved", table: Uint8Array.fromHex("{table_of(OWN_RULES).to_bytes().hex()}") }};
        return {{ postMessage() {{ setTimeout(() => this.onmessage({{ data }})) }}, terminate() {{}} }};
      }}
    }}"""
    page = open_page(own_game(OURS), expected_errors=NETWORK_ERRORS, init_script=pretend)
    roll(page)
    choose_setting(page, coach="hint")
    tap(page, "hint")
    expect(at(page, "advice")).to_be_visible()
    assert not page.evaluate("navigator.serviceWorker.controller")
    site.release()
    go(page, "data")
    expect(at(page, "offline")).to_have_text("Ready to play offline")
    go_offline(page, site)
    page.reload()
    go(page, f"analyse?dice=12345&rerolls=1&{sheet_query(OTHER)}")
    expect(at(page, "advice")).to_be_visible()
    assert page.evaluate(SOLVES) == 1


def test_the_tables_that_have_gone_longest_unused_make_room(page, site):
    site.hold("numpy")
    bring(page, played(OWN_RULES), to="")
    for key in ("recent", "stale", "live/kept"):
        overwrite(page, "tables", key, key)
    overwrite(page, "tables", "shelf", [{"key": "recent", "bytes": 60_000_000}, {"key": "stale", "bytes": 40_000_000}])
    go(page, "review/g0")
    expect(at(page, "solving")).to_be_visible()
    site.release()
    expect(at(page, "solving")).to_have_count(0)
    rows = stored(page, "tables")
    assert [row for row in rows if isinstance(row, str)] == ["live/kept", "recent"]
    assert [each["key"] for each in rows[-1]] == [OWN_RULES.fingerprint, "recent"]


def test_a_stand_in_at_a_live_table_has_the_sheet_solved_and_plays(open_page, site, brokers):
    site.hold("numpy")
    mei, link = live.host(open_page, live.TWO_BOXES)
    bo = live.join(open_page(link), "Bo")
    live.start([mei, bo])
    live.play_turn(mei)
    expect(at(mei, "solving")).to_have_count(0)
    tap(bo, "table", "quit")
    at(bo, "stand-in").select_option("perfect")
    tap(bo, "dialog-yes")
    expect(at(mei, "solving")).to_be_visible()
    expect(at(mei, "talk")).to_contain_text("will play once the rules are solved")
    site.release()
    live.play_turn(mei)
    expect(at(mei, "result")).to_be_visible()


def test_house_rules_are_solved_while_play_goes_on_and_the_table_is_kept(open_page, site):
    rules = ruleset("chaser", groups="distinct")
    page = open_page(expected_errors=NETWORK_ERRORS)
    bring(page, rolled(new_game(rules, ["Mei"]), "12333"))
    tap(page, "box-ones")
    wait_for_engine(page)
    choose_setting(page, coach="hint")
    assert not [path for path in site.requests if "numpy" in path]
    site.cut = "numpy"
    tap(page, "hint")
    expect(at(page, "problem")).to_contain_text("you seem to be offline")
    site.cut = None
    site.hold("numpy")
    tap(page, "try-again")
    at(page, "solving").get_by_role("button", name="Cancel").click()
    expect(at(page, "problem")).to_contain_text("cancelled")
    tap(page, "try-again")
    expect(at(page, "solving")).to_be_visible()
    dice = roll(page)["faces"]
    site.release()
    expect(at(page, "solving")).to_have_count(0)
    site.hold("numpy")
    page.reload()
    tap(page, "hint")
    shown = at(page, "advised-move").first.locator(".figure b").text_content()
    assert float(shown) == pytest.approx(advise(table_of(rules), dice, {}, 1)[0].expected, abs=0.051)
    assert not page.evaluate("performance.getEntriesByName('table-solved').length")


def test_solving_begins_as_soon_as_a_computer_or_a_warning_will_need_it(page, site):
    site.hold("numpy")
    rules = ruleset("chaser", groups="distinct")
    games = (rolled(new_game(rules, seats), "12333") for seats in (["Mei", Player(computer="good")], ["Mei"]))
    bring(page, *games)
    at(page, "solving").get_by_role("button").click()
    go(page, "game/g1")
    expect(at(page, "total-2")).to_have_count(0)
    roll(page)
    choose_setting(page, coach="warn")
    at(page, "solving").get_by_role("button").click()
    expect(at(page, "notice-table")).to_contain_text("cancelled")
