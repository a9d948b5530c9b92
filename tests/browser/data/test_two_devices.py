"""A second import brings a device up to date, and one person stays one person."""

import csv
import io
import json
import re

from playwright.sync_api import expect

from fivedice import Player, Written, new_game, replay, ruleset
from support.games import played
from support.playing import table
from support.screens import (
    NOON,
    at,
    bring,
    download,
    export_of,
    go,
    import_file,
    overwrite,
    shared_link,
    stored,
    stored_games,
    tap,
)

CHASER = ruleset("chaser")


def pad(turns: int):
    boxes = list(CHASER.index)
    entries = (Written(turn % 2, boxes[turn // 2], 50 * (turn == 0)) for turn in range(turns))
    return replay(new_game(CHASER, ["Mei", "Bo"], real_dice=True), entries)


def rename(page, old: str, new: str) -> None:
    go(page, "stats")
    at(page, "player-picker").select_option(label=old)
    expect(page).to_have_url(re.compile("who=."))
    expect(page.locator("[data-testid=player-statistics] .legend").first).to_contain_text(old)
    tap(page, "rename")
    at(page, "new-name").fill(new)
    tap(page, "dialog-yes")


def test_a_correction_a_finish_and_a_new_name_all_reach_the_other_device(open_page):
    a, b = open_page(), open_page()
    bring(a, pad(24), pad(23), played(CHASER, ["Mei"], seed="s"), to="review/g2")
    expect(at(a, "perfect-total")).to_be_visible()
    first = download(a, "export-json")
    import_file(b, first)
    expect(at(b, "import-report")).to_contain_text("Took 3 games.")
    assert [game["reviewed"] for game in stored(b, "finished")] == [False, True]

    go(a, "game/g0")
    tap(a, "entry-1-five_of_a_kind", "points-0", "confirm")
    expect(at(a, "edits")).to_have_text("Mei: Chaseoff is now 0.")
    go(a, "game/g1")
    tap(a, "box-ones", "points-3", "confirm")
    expect(at(a, "result")).to_be_visible()
    rename(a, "Mei", "May")
    expect(at(a, "player-picker")).to_contain_text("May")
    second = download(a, "export-json")
    import_file(b, second)
    expect(at(b, "import-report")).to_contain_text("Brought 3 games up to date. Mei is now called May.")
    expect(at(b, "import-report")).to_contain_text(re.compile(r"Jan 1, 2026.* · May, Bo: Took the file's copy"))
    assert stored_games(b) == stored_games(a)
    assert stored(b, "finished")[0]["updated"] == NOON

    for content, words in ((second, "3 games that are already here"), (first, "This device's copy stays")):
        import_file(b, content)
        expect(at(b, "import-report")).to_contain_text(words)
    assert (stored_games(b), len(stored(b, "setAside"))) == (stored_games(a), 1)
    expect(at(b, "copy")).to_contain_text("Mei: 50")


def test_a_new_name_from_the_other_device_can_be_given_to_the_games_that_it_lacks(open_page):
    a, b = open_page(), open_page()
    games = [played(CHASER, ["Mei"], luck=luck) for luck in range(2)]
    bring(a, games[0])
    bring(b, *games)
    rename(a, "Mei", "May")
    expect(at(a, "player-picker")).to_contain_text("May")
    import_file(b, download(a, "export-json"))
    tap(b, "rename-rest")
    tap(at(b, "merge-question"), "dialog-yes")
    expect(at(b, "rename-rest")).to_have_count(0)
    assert [game.players[0].name for game in stored_games(b)] == ["May", "May"]


def test_the_spreadsheet_says_what_the_screen_does_and_is_no_file_to_import(open_page):
    page = open_page(locale="zh-TW")
    bots = [Player(computer="good")] * 2
    bring(page, played(CHASER, ["", *bots], seed="s"), pad(24), to="data")
    content = download(page, "export-csv")
    rows = list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"))))
    assert [(row["player"], row["rules_name"], bool(row["accuracy"]), row["accuracy_note"]) for row in rows] == [
        *((name, "追擊者", True, "") for name in ("玩家 1", "高手電腦 2 號", "高手電腦 3 號")),
        *((name, "追擊者", False, "沒有輸入每一擲") for name in ("Mei", "Bo")),
    ]
    import_file(page, content)
    expect(at(page, "problem")).to_contain_text("JSON 檔")


def test_spellings_in_an_older_releases_summaries_are_one_person_and_merging_asks_first(page):
    bring(page, *(played(CHASER, [name]) for name in ("O'Neil", "O’Neil", "Pat")), to="")
    old = stored(page, "finished")[1]
    old["players"][0]["key"] = "name:o’neil"
    overwrite(page, "finished", "g1", {key: old[key] for key in old if key not in ("version", "challenge", "again")})
    for answer, games in (("dialog-no", ["2", "1"]), ("dialog-yes", ["3"])):
        go(page, "")
        rename(page, "Pat", "o'neil")
        tap(at(page, "merge-question"), answer)
        expect(at(page, "stat-games")).to_have_text(games)


def test_player_1_keeps_the_name_given_in_the_share_dialog(page):
    bring(
        page,
        played(CHASER, [""], seed="s"),
        played(CHASER, [""], seed="t"),
        played(CHASER, ["Bo"]),
        played(CHASER, ["", ""]),
    )
    tap(page, "challenge")
    at(page, "share-name").fill("bo")
    shared_link(page)
    tap(at(page, "merge-question"), "dialog-no")
    tap(page, "challenge")
    for name in ("Me", "Mei "):
        at(page, "share-name").fill(name)
        at(page, "share-name").blur()
    shared_link(page)
    expect(page.locator("thead")).to_contain_text("Mei")
    go(page, "new?rules=chaser&players=1")
    table(page)
    expect(page).to_have_url(re.compile("#/game/"))
    assert [game.players[0].name for game in stored_games(page)] == ["Mei", "Mei", "Bo", "", "Mei"]


def test_an_export_can_be_pasted_and_odd_settings_in_it_do_no_harm(page):
    document = json.loads(export_of(pad(2))) | {"settings": {"x": 1, "theme": ["dark"]}}
    go(page, "data")
    at(page, "paste-export").fill(json.dumps(document).replace('"x": 1', '"x": 1e999'))
    expect(at(page, "import-report")).to_have_text("Took 1 game.")
