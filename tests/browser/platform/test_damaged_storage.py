"""Storage that is blocked or damaged."""

import pytest
from playwright.sync_api import expect

from support.games import played
from support.playing import NEW_GAME, play_turn
from support.screens import PHONE, at, bring, exported, go, overwrite, stored, stored_games, tap

BLOCK_STORAGE = """for (const name of ["indexedDB", "localStorage", "sessionStorage"]) {
  Object.defineProperty(window, name, { get() { throw new DOMException("Denied", "SecurityError") } });
}"""


def test_with_storage_blocked_play_goes_on_with_a_warning_and_can_be_exported(open_page):
    page = open_page(NEW_GAME, init_script=BLOCK_STORAGE, **PHONE)
    expect(at(page, "notice-storage")).to_contain_text("isn't letting the game save")
    play_turn(page, {})
    assert [len(game["events"]) for game in exported(page)["games"]] == [2]


@pytest.mark.parametrize("damage", ["cut", "illegal", "not a row"])
def test_a_damaged_save_is_set_aside_and_reported(page, damage):
    good = played("yacht")
    bring(page, played("chaser", moves=5), good, to="")
    record = stored(page, "games")[0]["record"]
    row = {"cut": {"record": record[:-9]}, "illegal": {"record": record.replace("1 roll", "2 roll")}}.get(damage, 42)
    overwrite(page, "games", "g0", row)
    tap(page, "continue")
    expect(at(page, "notice-damaged")).to_contain_text("set aside, not deleted")
    assert [item["value"] for item in exported(page)["setAside"]] == [row]
    assert stored_games(page) == [good]


def test_damaged_summaries_are_rebuilt_and_damaged_settings_set_aside(page):
    bring(page, played("chaser"), played("chaser", luck=1), to="")
    summary = stored(page, "finished")[1]
    del summary["players"][0]["boxes"]
    overwrite(page, "finished", "g0", "rubbish")
    overwrite(page, "finished", "g1", summary)
    page.evaluate("localStorage.setItem(`fivedice:${location.pathname}:settings`, '{\"cut')")
    page.reload()
    expect(at(page, "notice-damaged")).to_be_visible()
    go(page, "stats")
    expect(at(page, "stat-games")).to_have_text("2")
    assert [item["value"] for item in stored(page, "setAside")] == ['{"cut']
