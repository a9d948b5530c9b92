"""Export and import."""

import codecs
import csv
import io
import json

from playwright.sync_api import expect

from fivedice import Player
from support.games import FIXTURES, played
from support.playing import table
from support.runtime import until
from support.screens import at, bring, download, export_of, exported, go, import_file, stored, tap
from support.storage import DEVICE_1, plant_version_1

EXPORT = (FIXTURES / "export-1.json").read_bytes()
LISTS = ("games", "houseRules", "puzzles", "replies", "dailies", "setAside")
ADDED = {"person", "stamp", "ended", "sheetId", "versions", "changed", "edited", "was", "earlier"}
"""What version 2 says of a thing besides."""


def contents(export: dict) -> dict:
    def plain(item):
        return json.dumps({key: item[key] for key in item if key not in ADDED}, sort_keys=True)

    return {name: sorted(map(plain, export[name])) for name in LISTS}


def test_an_export_of_format_1_comes_back_whole_and_never_twice(open_page):
    page = open_page()
    import_file(page, codecs.BOM_UTF16_LE + EXPORT.decode().replace("\n", "\r\n").encode("utf-16-le"))
    expect(at(page, "import-report")).to_contain_text("Took 5 games.")
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    again = download(page, "export-json")
    assert contents(json.loads(again)) == contents(json.loads(EXPORT))
    import_file(page, again)
    expect(at(page, "import-report")).to_have_text(
        "There was nothing new to take. Left out 5 games that are already here."
    )
    assert contents(exported(page)) == contents(json.loads(EXPORT))


def test_a_bad_file_changes_nothing_and_a_bad_game_is_named(page):
    good = export_of(played("chaser"), played("yacht"))
    faults = {
        good[:-200]: "cut off",
        b'{"scores": []}': "isn't a Five Dice JSON export",
        good.replace(b'"version": 1', b'"version": 3', 1): "newer version",
        b"[" * 100_000: "nested more than 32 levels",
    }
    for content, message in faults.items():
        import_file(page, content)
        expect(at(page, "problem")).to_contain_text(message)
    assert stored(page, "games") == []
    import_file(page, good.replace(b"1 roll ", b"2 roll ", 1))
    expect(at(page, "import-report")).to_contain_text(
        "Took 1 game. Left out the game of Jan 1, 2026 · Mei: A move is out of turn"
    )


def test_the_spreadsheet_keeps_chinese_and_local_time_and_makes_no_formula(open_page):
    page = open_page(timezone_id="Asia/Taipei")
    game = played("chaser", ["阿明", "=1+1"])
    bring(page, game, played("chaser", moves=3), to="data", accuracy={"g0": [90.0, 80.0]})
    content = download(page, "export-csv")
    assert content.startswith(codecs.BOM_UTF8)
    rows = [
        (row["date"], row["player"], int(row["total"]))
        for row in csv.DictReader(io.StringIO(content.decode("utf-8-sig")))
    ]
    assert rows == [("2026-01-01 20:00", "阿明", game.totals[0]), ("2026-01-01 20:00", "'=1+1", game.totals[1])]


def test_the_browser_is_asked_to_keep_the_data_once_a_game_is_over(open_page):
    page = open_page(init_script="(navigator.storage ?? {}).persist = async () => (window.asked = true)")
    bring(page, played("chaser"))
    expect(at(page, "result")).to_be_visible()
    assert until(page, "() => window.asked")


def test_what_a_device_stored_in_format_1_opens_whole_once_its_old_tab_has_closed(page, site):
    old_tab = page.context.new_page()
    page.goto("about:blank")
    plant_version_1(old_tab, site)
    page.goto(site.url)
    expect(page.get_by_text("in an older version")).to_be_visible()
    old_tab.close()
    expect(page.get_by_text("in an older version")).to_have_count(0)
    expect(at(page, "who-plays")).to_have_text("Mei")
    expect(at(page, "play")).to_contain_text("Chaser · Mei, Pepper")
    expect(at(page, "continue")).to_contain_text("阿嬤家")
    go(page, "history")
    expect(at(page, "game-over")).to_have_count(len(DEVICE_1["indexedDB"]["finished"]))
    go(page, "stats")
    expect(at(page, "stat-games").first).to_have_text("1")
    at(page, "rules-picker").select_option(label="Chaser")
    expect(page.locator("[data-me]")).to_contain_text("Mei")
    assert contents(exported(page)) == contents(json.loads(EXPORT))


def test_after_an_import_the_home_screen_asks_for_no_export_and_offers_no_lesson(page):
    expect(at(page, "learn")).to_be_visible()
    bring(page, *(played("chaser", luck=luck) for luck in range(6)), to="history")
    expect(at(page, "game-over")).to_have_count(6)
    go(page, "")
    expect(at(page, "to-daily")).to_be_visible()
    # Reads are answered in turn, so the home screen has had its own by now.
    assert len(stored(page, "finished")) == 6
    expect(at(page, "learn").or_(at(page, "export-reminder"))).to_have_count(0)


def test_twin_computers_that_an_older_release_stored_are_told_apart_on_the_home_screen(page, site):
    bots = [Player(computer="good")] * 2
    bring(page, played("chaser", ["Mei", *bots], moves=1), to="")
    [summary] = stored(page, "unfinished")
    players = [{key: value for key, value in each.items() if key != "twin"} for each in summary["players"]]
    old = {
        "games": {"g0": stored(page, "games")[0]},
        "unfinished": {"g0": summary | {"version": 2, "players": players}},
    }
    plant_version_1(page, site, settings={"setup": {"rules": summary["rules"], "players": players}}, **old)
    page.goto(site.url)
    for button in ("continue", "play"):
        expect(at(page, button)).to_contain_text("Pepper 3")


def test_a_set_up_that_was_started_unchanged_gives_way_to_an_imported_one(open_page):
    page = open_page("#/setup")
    tap(page, "start")
    table(page)
    import_file(page, EXPORT)
    expect(at(page, "import-report")).to_be_visible()
    go(page, "")
    expect(at(page, "play")).to_contain_text("Chaser · Mei, Pepper")
