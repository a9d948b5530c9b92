"""Two devices that exchange exports come to hold the same."""

import csv
import io
import json
import re

import pytest
from playwright.sync_api import expect

from fivedice import Player, Written, new_game, replay, ruleset
from support.games import played
from support.playing import wait_for_rolls_left
from support.screens import (
    NOON,
    PHONE,
    at,
    bring,
    check_accessible,
    choose_setting,
    download,
    export_of,
    exported,
    go,
    hand_to_someone_new,
    import_file,
    people_in_statistics,
    rename_person,
    second_tab,
    stored,
    stored_games,
    tap,
)

CHASER = ruleset("chaser")


def pad(turns: int):
    boxes = list(CHASER.index)
    entries = (Written(turn % 2, boxes[turn // 2], 50 * (turn == 0)) for turn in range(turns))
    return replay(new_game(CHASER, ["Mei", "Bo"], real_dice=True), entries)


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
    rename_person(a, "Mei", "May")
    second = download(a, "export-json")
    import_file(b, second)
    expect(at(b, "import-report")).to_contain_text("Brought 2 games up to date.")
    assert stored_games(b) == stored_games(a)
    assert stored(b, "finished")[0]["updated"] == NOON

    for content in (second, first):
        go(b, "")
        import_file(b, content)
        expect(at(b, "import-report")).to_contain_text("There was nothing new to take.")
    assert (stored_games(b), stored(b, "setAside")) == (stored_games(a), [])
    assert people_in_statistics(b) == {"May": 3, "Bo": 2}


def correct(page, entry: str, points: int) -> None:
    go(page, "game/g0")
    tap(page, f"entry-{entry}", f"points-{points}", "confirm")
    expect(at(page, "talk")).to_contain_text(f"is now {points}")


def test_changes_to_two_entries_are_both_kept_and_two_to_one_entry_are_asked_about(open_page):
    a, b = open_page(), open_page()
    for page in (a, b):
        bring(page, pad(21))
    correct(a, "1-five_of_a_kind", 0)
    tap(b, "box-twos", "points-6", "confirm")
    expect(at(b, "total-2")).to_have_text("6")
    import_file(b, download(a, "export-json"))
    expect(at(b, "import-report")).to_have_text("Brought 1 game up to date.")
    assert stored_games(b)[0].totals == (0, 6)

    import_file(a, download(b, "export-json"))
    expect(at(a, "import-report")).to_have_text("Brought 1 game up to date.")
    correct(a, "2-twos", 4)
    correct(b, "2-twos", 8)
    import_file(b, download(a, "export-json"))
    expect(at(b, "dispute")).to_contain_text("Bo's entry in round 11")
    check_accessible(b)
    go(b, "game/g0")
    tap(b, "open-disputes")
    at(b, "settle").filter(has_text="4").dblclick()
    expect(at(b, "open-disputes")).to_have_count(0)
    expect(at(b, "total-2")).to_have_text("4")
    import_file(a, download(b, "export-json"))
    expect(at(a, "import-report")).to_be_visible()
    expect(at(a, "dispute")).to_have_count(0)
    assert stored_games(a) == stored_games(b)


def test_a_deleted_game_waits_in_the_bin_on_both_devices_and_an_older_export_only_offers_it(open_page):
    a, b = open_page(**PHONE), open_page()
    bring(a, played(CHASER), played(CHASER, luck=1))
    older = download(a, "export-json")
    import_file(b, older)
    go(a, "history")
    at(a, "delete").first.click()
    tap(a, "dialog-yes")
    expect(at(a, "game-over")).to_have_count(1)
    import_file(b, download(a, "export-json"))
    expect(at(b, "import-report")).to_contain_text("Moved 1 thing to the bin")
    import_file(a, older)
    expect(at(a, "import-report")).to_contain_text("1 thing that was deleted here")
    for page in (a, b):
        expect(at(page, "binned")).to_contain_text("30 days left")
        assert len(stored_games(page)) == 1
    check_accessible(a)
    tap(a, "restore")
    tap(b, "restore-one")
    for page in (a, b):
        expect(at(page, "bin")).to_have_count(0)
        assert len(stored_games(page)) == 2


def test_a_phone_that_has_an_owner_asks_whether_the_other_phones_is_the_same(open_page):
    a, b, unused = open_page(), open_page(), open_page()
    for page, name in ((a, "Mei"), (b, "小美")):
        hand_to_someone_new(page, name)
        tap(page, "play")
        wait_for_rolls_left(page, 2)
    content = download(a, "export-json")
    for page in (unused, b):
        import_file(page, content)
        expect(at(page, "import-report")).to_contain_text("Took 1 game.")
    go(unused, "")
    expect(at(unused, "who-plays")).to_have_text("Mei")
    assert [at(second_tab(b, ""), "who-plays").inner_text()] == ["小美"]
    tap(b, "that-is-me")
    expect(at(b, "import-report")).to_contain_text("Mei owns this device.")
    go(b, "people")
    expect(at(b, "person")).to_have_text(re.compile(r"Mei\s*Owns this device"))


@pytest.mark.host_engine
def test_a_second_import_leaves_a_setting_that_was_put_back_and_never_removes_the_owner(page):
    hand_to_someone_new(page, "Mei")
    bring(page, played(CHASER, [""]), to="data", settings={"theme": "dark"})
    tap(page, "those-are-mine")
    expect(at(page, "import-report")).to_contain_text("1 solo game now has your name.")
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    choose_setting(page, theme="auto")
    removed = {"kind": "people", "key": exported(page)["owner"], "stamp": 2**45, "deleted": True, "text": None}
    bring(page, played(CHASER, [""]), to="", version=2, settings={"theme": "dark"}, deleted=[removed])
    expect(at(page, "who-plays")).to_have_text("Mei")
    expect(page.locator("html")).not_to_have_attribute("data-theme", "dark")
    assert people_in_statistics(page) == {"Mei*": 1}


def test_the_spreadsheet_says_what_the_screen_does_and_is_no_file_to_import(open_page):
    page = open_page(locale="zh-TW")
    bots = [Player(computer="good")] * 2
    bring(page, played(CHASER, ["", *bots], seed="s"), pad(24), to="data")
    content = download(page, "export-csv")
    rows = list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"))))
    assert [(row["player"], row["rules_name"], bool(row["accuracy"]), row["accuracy_note"]) for row in rows] == [
        *((name, "追擊者", True, "") for name in ("玩家 1", "胡椒 2 號", "胡椒 3 號")),
        *((name, "追擊者", False, "沒有輸入每一擲") for name in ("Mei", "Bo")),
    ]
    import_file(page, content)
    expect(at(page, "problem")).to_contain_text("JSON 檔")


def test_an_export_can_be_pasted_and_odd_settings_in_it_do_no_harm(page):
    document = json.loads(export_of(pad(2))) | {"settings": {"x": 1, "theme": ["dark"]}}
    go(page, "data")
    at(page, "paste-export").fill(json.dumps(document).replace('"x": 1', '"x": 1e999'))
    expect(at(page, "import-report")).to_have_text("Took 1 game.")
