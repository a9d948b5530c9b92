"""iPhones and iPads run Python without WebAssembly GC. Chromium stands in for them, so their crash is not shown."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from fivedice.rules.sheet_data import sheet_data
from fivedice.solver import solve
from support.host import Host
from support.large_sheets import sheet_query
from support.playing import NEW_GAME, play_turn
from support.runtime import wait_for_engine, wait_for_snapshot
from support.screens import at, go, tap
from support.short_games import SHORT
from support.wasm import LISTEN, gc_modules_by_worker, spy_on_workers

MAC = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Version/18.3 Safari/605.1.15"
# All that sets an iPad apart from a Mac, and no worker sees it.
TOUCH = "Object.defineProperty(navigator, 'maxTouchPoints', { value: 5 });"

pytestmark = pytest.mark.new_profile


@pytest.fixture(autouse=True)
def spied(site: Host, tmp_path: Path) -> None:
    spy_on_workers(site, tmp_path)


def test_a_mac_uses_both_of_pyodides_gc_modules(open_page, site: Host) -> None:
    page = open_page(user_agent=MAC, init_script=LISTEN)
    assert wait_for_engine(page) == "snapshot"
    assert gc_modules_by_worker(page, site) == {"engine": 2}


def test_an_ipad_plays_and_solves_without_gc_and_ignores_a_snapshot_that_was_made_with_it(open_page, site) -> None:
    # The profile starts with a desktop's snapshot.
    page = open_page(NEW_GAME, user_agent=MAC, init_script=LISTEN + TOUCH)
    filled: dict[str, int] = {}
    assert wait_for_engine(page) == "quick"
    play_turn(page, filled)
    wait_for_snapshot(page)
    assert gc_modules_by_worker(page, site) == {"engine": 0, "snapshot": 0}
    page.reload()
    assert wait_for_engine(page) == "snapshot"
    play_turn(page, filled)
    assert gc_modules_by_worker(page, site) == {"engine": 0}
    go(page, f"house?{sheet_query(sheet_data(SHORT))}")
    tap(page, "solve")
    expect(at(page, "par")).to_contain_text(f"{solve(SHORT).par:.1f}")
    assert gc_modules_by_worker(page, site) == {"solver": 0}
