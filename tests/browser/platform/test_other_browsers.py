"""Turns in Firefox and in WebKit, with a reload and with the host gone, and a whole live game against Chromium."""

import os
from contextlib import nullcontext

import pytest

from sitebuild.browsers import from_debian, from_setting, on_path
from support import drivers, live
from support.playing import NEW_GAME, by_id, play_turn, press, roll, table, wait_for, write_best_box
from support.runtime import wait_for_engine, wait_for_snapshot, wait_until_cached
from support.screens import fragment

pytestmark = pytest.mark.new_profile

COLLECT_ERRORS = """() => {
  window.errors = [];
  addEventListener("error", (event) => errors.push(event.message));
  addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
  addEventListener("securitypolicyviolation", (event) => errors.push(event.violatedDirective));
  console.error = console.warn = (...words) => errors.push(words.join(" "));
}"""


def find_firefox():
    found = from_setting("FIVEDICE_FIREFOX") or on_path("firefox-esr", "firefox")
    return found or from_debian("firefox-esr", "firefox-esr")


def find_webkit():
    screen = on_path("xvfb-run") or from_debian("xvfb-run", "xvfb", "xauth")
    return screen and (on_path("WebKitWebDriver") or from_debian("WebKitWebDriver", "webkit2gtk-driver"))


BROWSERS = {
    "firefox": (find_firefox, drivers.firefox, "install Firefox, or set FIVEDICE_FIREFOX to its path"),
    "webkit": (find_webkit, drivers.webkit, "on Debian or Ubuntu, install webkit2gtk-driver and xvfb"),
}


def launch(name, tmp_path_factory):
    """The browser, to use in a `with` block, and its fresh home."""
    find, drive, remedy = BROWSERS[name]
    program = find()
    if not program:
        give_up = pytest.fail if os.environ.get("FIVEDICE_REQUIRE_ALL") else pytest.skip
        give_up(f"NOT TESTED IN {name.upper()}: {remedy}")
    home = tmp_path_factory.mktemp(name)
    return drive(program, home), home


def play_with_a_reload_and_offline(page, site, name):
    # Without this, the HTTP cache could stand in for the service worker.
    site.max_age = 0
    site.down = False
    filled = {}

    def reload_in_mid_turn() -> str:
        rolled = roll(page)
        assert page.evaluate("() => errors") == []
        page.reload()
        page.evaluate(COLLECT_ERRORS)
        assert table(page) == rolled
        # Waited for apart from the move, so that a failure says which of the two it was.
        start = wait_for_engine(page)
        write_best_box(page, filled)
        return start

    page.goto(site.url + NEW_GAME)
    page.evaluate(COLLECT_ERRORS)
    assert wait_for_engine(page) == "quick"
    play_turn(page, filled)
    wait_until_cached(page)
    wait_for_snapshot(page)
    # WebKit can be driven only in a private window, which may forget the snapshot.
    assert reload_in_mid_turn() in ({"snapshot"} if name == "firefox" else {"snapshot", "quick"})
    site.down = True
    reload_in_mid_turn()
    play_turn(page, filled)
    assert page.evaluate("() => errors") == []


def play_live_against_chromium(page, site, open_page):
    site.down = False
    page.goto(f"{site.url}#/live/new?name=Mei&rules={live.TWO_BOXES}")
    wait_for(page, by_id("invite"))
    link = page.evaluate("id => document.querySelector(id).dataset.link", by_id("invite"))
    guest = live.join(open_page(fragment(link)), "Bo")
    press(page, "start")
    for box in ("chance", "ones"):
        press(page, "roll")
        press(page, f"box-{box}")
        press(page, "confirm")
        live.play_turn(guest)
    wait_for(page, by_id("result"))
    live.agree(page, guest)
    assert page.evaluate("() => errors") == []


@pytest.mark.long
@pytest.mark.parametrize("name", BROWSERS)
def test_turns_with_a_reload_and_offline_and_a_whole_live_game(name, site, open_page, brokers, tmp_path_factory):
    def attempt():
        browser, _ = launch(name, tmp_path_factory)
        with browser as page:
            play_with_a_reload_and_offline(page, site, name)
            play_live_against_chromium(page, site, open_page)

    drivers.again_after_a_crash(attempt)


def test_a_crash_of_webkit_is_told_apart_from_an_error_in_a_script(site, tmp_path_factory):
    def crash(page, home):
        drivers.kill_webkit_page(home)
        page.evaluate("() => 1")

    def attempt(mishap):
        browser, home = launch("webkit", tmp_path_factory)
        with browser as page:
            page.goto(site.url + "licences.txt")
            mishap(page, home)

    with pytest.raises(drivers.PageCrashed, match="WebProcess CRASHED"):
        attempt(crash)
    with pytest.raises(AssertionError, match="javascript error"):
        attempt(lambda page, _: page.evaluate("() => missing"))


@pytest.mark.parametrize(
    ("mishaps", "outcome"),
    [
        ([drivers.PageCrashed("first"), None], nullcontext()),
        ([drivers.PageCrashed("first"), drivers.PageCrashed("second")], pytest.raises(drivers.PageCrashed)),
        ([AssertionError()], pytest.raises(AssertionError)),
    ],
    ids=["one crash", "two crashes", "script error"],
)
def test_only_a_first_crash_is_forgiven_and_never_silently(mishaps, outcome, recwarn):
    to_come = list(mishaps)

    def attempt():
        if mishap := to_come.pop(0):
            raise mishap

    with outcome:
        drivers.again_after_a_crash(attempt)
    assert to_come == []
    assert sum("STARTING OVER, ONCE: first" in str(warning.message) for warning in recwarn) == len(mishaps) - 1
