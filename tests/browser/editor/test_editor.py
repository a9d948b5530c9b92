"""The sheet editor, a received link, and own sheets on the other screens."""

import csv
import io
import json
import re
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from fivedice import Record, rules_from, ruleset, sheet_data
from fivedice.links import Challenge, HouseRules, encode
from fivedice.rules.spec import rules_data
from fivedice.rules.starters import STARTERS
from support.delays import DELAYS, delay, deliver, wait_until_delayed
from support.family import CHINESE, ENGLISH, LONGEST, sixteen_boxes, with_five_alike
from support.games import played
from support.live import play_turn
from support.screens import (
    DESKTOP,
    NOON,
    PHONE,
    SMALL_PHONE,
    at,
    bring,
    check_accessible,
    check_table_fits,
    check_text_holds,
    choose_setting,
    download,
    fragment,
    go,
    import_file,
    second_tab,
    shared_link,
    stored,
    stored_games,
    tap,
)


def query(rules, name=""):
    return urlencode({"rules": rules.id, "name": name, "sheet": json.dumps(sheet_data(rules))})


def link(rules, name):
    return f"l/{encode(HouseRules(rules, name))}"


def lines(page):
    return page.locator(".edited-sheet .line b")


def example_points(page):
    return at(page, "box-examples").locator("b")


def start(page):
    tap(page, "start")
    expect(at(page, "roll")).to_be_enabled()
    play_turn(page)
    return stored_games(page)[-1].rules


def test_a_sheet_is_edited_kept_shared_and_played(open_page):
    page = open_page("#/house?rules=bga", **PHONE)
    tap(page, "edit-five_of_a_kind")
    expect(example_points(page)).to_have_text(["50", "0"])
    at(page, "box-pays").fill("１００")
    expect(example_points(page)).to_have_text(["100", "0"])
    at(page, "box-name").fill("<b>大快艇</b>")
    tap(page, "edit-chance", "remove-box", "add-box")
    at(page, "box-needs").select_option(label="Certain hands")
    at(page, "box-hands").fill("1-3-4-5-6")
    page.locator("[name=pays][value=all]").check()
    at(page, "box-plus").fill("10")
    at(page, "box-first-roll").fill("5")
    expect(example_points(page)).to_have_text(["29", "0", "34"])
    tap(page, "move-up", "edit-(bonus)")
    at(page, "bonus-at").fill("60")
    page.locator("[name=rolls][value='4']").check()
    tap(page, "keep-rules")
    expect(at(page, "rules-title")).to_be_focused()
    page.keyboard.type("阿嬤家\n")
    expect(at(page, "kept-rules")).to_contain_text("阿嬤家")
    tap(page, "share-rules")

    friend = open_page(fragment(shared_link(page)), **PHONE)
    expect(friend.locator(".invited h2")).to_have_text("阿嬤家")
    changed = ["<b>大快艇</b>", "Special hand new", "Left out", "Bonus", "Rolls in a turn", "New names"]
    expect(at(friend, "differences").locator("dt")).to_have_text(changed)
    expect(at(friend, "differences")).to_contain_text("Five alike → 100 pointsInstead of: Five alike → 50 points")
    expect(at(friend, "play-rules")).to_be_in_viewport()
    at(friend, "keep-rules").dblclick()
    expect(at(friend, "keep-rules")).to_be_disabled()
    friend.reload()
    expect(at(friend, "keep-rules")).to_be_disabled()
    assert [each["name"] for each in stored(friend, "houseRules")] == ["阿嬤家"]
    tap(friend, "play-rules")
    *same, five_alike, _ = sheet_data(ruleset("bga"))["boxes"]
    special = {"id": "special_hand", "needs": {"exactly": ["13456"]}, "pays": "all", "plus": 10, "first_roll": 5}
    assert sheet_data(start(friend)) == {
        "boxes": [*same, special, five_alike | {"pays": 100, "name": "<b>大快艇</b>"}],
        "upper_bonus": {"at": 60, "points": 35},
        "rolls": 4,
        "joker": "free",
    }
    expect(at(friend, "box-five_of_a_kind").locator(".box-name")).to_have_text("<b>大快艇</b>")


def test_a_senseless_draft_says_why_outlasts_a_reload_and_can_be_undone(open_page):
    page = open_page("#/house?rules=bga")
    tap(page, "edit-five_of_a_kind", "remove-box")
    expect(at(page, "problem")).to_contain_text("need exactly one box for five alike")
    expect(at(page, "play-rules")).to_be_disabled()
    tap(page, "undo-edit", "edit-chance")
    at(page, "box-name").fill("full HOUSE")
    expect(at(page, "problem")).to_contain_text("full HOUSE: Another line of the sheet has this name")
    at(page, "box-name").fill("Luck")
    at(page, "box-plus").fill("501")
    expect(at(page, "problem")).to_contain_text("Luck: “Plus” must be a whole number from 0 to 500.")
    page.reload()
    page.locator(".faulty .line").click()
    expect(at(page, "box-plus")).to_have_value("501")
    at(page, "box-plus").fill("")
    expect(at(page, "problem")).to_have_count(0)
    at(page, "base").select_option("generala")
    expect(lines(page).last).to_have_text("Generala")
    tap(page, "undo-edit")
    expect(lines(page).last).to_have_text("Luck")
    for draft in ("%7Bcut", "%7B%22boxes%22:[5]%7D", "%7B%22boxes%22:[%7B%22needs%22:%7B%22alike%22:7%7D%7D]%7D"):
        go(page, "nowhere")
        go(page, f"house?rules=bga&draft={draft}")
        expect(at(page, "problem").or_(at(page, "par"))).to_be_visible()


def test_looking_at_other_choices_and_other_rules_loses_nothing(open_page):
    page = open_page(f"#/house?{query(with_five_alike(100), 'Mine')}", **SMALL_PHONE)
    tap(page, "keep-rules")
    expect(at(page, "kept-rules")).to_be_visible()
    tap(page, "start-over", "edit-full_house")
    at(page, "box-pays").fill("2.5")
    expect(at(page, "problem")).to_contain_text("Full house: “Points” must be a whole number")
    field, bar = (each.bounding_box() for each in (at(page, "box-pays"), page.locator(".editor-bar")))
    assert field["y"] + field["height"] <= bar["y"] + 1
    at(page, "box-pays").fill("27")
    for kind in ("all", "fixed"):
        page.locator(f"[name=pays][value={kind}]").check()
    expect(at(page, "box-pays")).to_have_value("27")
    at(page, "rules-title").fill("New")
    tap(page, "edit-rules")
    expect(at(page, "edit-five_of_a_kind")).to_contain_text("100")
    tap(page, "undo-edit")
    expect(at(page, "rules-title")).to_have_value("New")
    expect(at(page, "edit-full_house")).to_contain_text("27")
    at(page, "rules-title").fill("Mine")
    tap(page, "play-rules", "start")
    expect(at(page, "rules-name")).to_have_text("Mine (2)")


def test_a_line_waits_for_the_sheet_that_is_about_to_replace_it(open_page):
    page = open_page(f"#/house?{query(with_five_alike(100), 'Mine')}", init_script=DELAYS)
    expect(at(page, "edit-five_of_a_kind")).to_contain_text("100")
    delay(page, "reply")
    tap(page, "start-over")
    wait_until_delayed(page, "reply")
    expect(at(page, "edit-full_house")).to_be_disabled()
    deliver(page, "reply")
    tap(page, "edit-full_house")
    expect(at(page, "box-pays")).to_have_value("25")


def test_an_edited_sheet_replaces_its_older_self_on_another_device(open_page):
    page, other = open_page(f"#/house?{query(with_five_alike(100), 'Ours')}"), open_page()
    for points in (100, 75):
        tap(page, "edit-five_of_a_kind")
        at(page, "box-pays").fill(str(points))
        tap(page, "keep-rules", *["dialog-yes"] * (points == 75))
        expect(page.locator(".editor-bar")).to_contain_text("is kept")
        go(other, "")
        expect(at(other, "play")).to_be_visible()
        import_file(other, download(page, "export-json"))
        expect(at(other, "import-report")).to_contain_text("Took 1 set")
        assert [each["sheet"] for each in stored(other, "houseRules")] == [sheet_data(with_five_alike(points))]
        page.go_back()


def test_boxes_are_moved_by_keyboard_and_by_tapping_in_one_place(open_page):
    page = open_page("#/house?rules=chaser", **PHONE)
    at(page, "edit-sixes").focus()
    page.keyboard.press("Enter")
    at(page, "move-up").focus()
    for _ in range(2):
        page.keyboard.press("Enter")
    expect(lines(page).nth(4)).to_have_text("Six Beans")
    place = at(page, "move-down").bounding_box()
    for below in (5, 6, 7):
        page.touchscreen.tap(place["x"] + 20, place["y"] + 20)
        expect(lines(page).nth(below)).to_have_text("Six Beans")


@pytest.mark.real_time
def test_a_double_click_adds_one_box_and_long_names_leave_the_totals_in_sight(open_page):
    page = open_page("#/house?rules=generala", **DESKTOP)
    tap(page, "edit-straight")
    at(page, "add-box").dblclick()
    tap(page, "play-rules")
    assert len(start(page).boxes) == 11
    go(page, f"new?players=3&{query(sixteen_boxes(ENGLISH))}")
    tap(page, "start-new")
    expect(at(page, "total-3")).to_be_in_viewport(ratio=0.99)


def test_what_the_switches_can_say_stays_a_preset_with_switches(open_page):
    page = open_page("#/house?rules=bga")
    for box, need in (("small_straight", "Four in a row"), ("large_straight", "Five in a row")):
        tap(page, f"edit-{box}")
        at(page, "box-needs").select_option(label=need)
    tap(page, "advanced")
    at(page, "extra-bonus").fill("100")
    expect(at(page, "joker-examples")).to_contain_text("Full house 25, Extra bonus +100")
    tap(page, "play-rules")
    assert start(page) == ruleset("bga", straights="runs", extra_bonus=100)


def test_the_starting_points_are_named_in_both_languages_and_ready_to_play(open_page):
    page = open_page("#/house")
    starters = at(page, "base").locator("option:nth-last-child(-n+5)")
    names = ["Traditional Yacht", "Generala", "Yatzy in fixed order", "Yatzy with a repeat bonus", "Short game"]
    expect(starters).to_have_text(names)
    choose_setting(page, language="zh-Hant")
    expect(starters).to_have_text([re.compile("[一-鿿]")] * 5)
    choose_setting(page, language="en")
    for name in STARTERS:
        go(page, f"rules?rules={name}")
        expect(at(page, "rules-picker")).to_have_value(f"rules={name}")
        expect(page.locator("[data-testid^=rule-]")).to_have_count(len(STARTERS[name].boxes))
    go(page, "setup?rules=forced-yatzy")
    assert start(page) == STARTERS["forced-yatzy"]
    expect(at(page, "rules-name")).to_have_text("Yatzy in fixed order")


def test_two_sheets_of_one_name_are_never_merged_or_shown_alike(open_page):
    page = open_page(f"#/{link(with_five_alike(100), 'Ours')}")
    other = second_tab(page, link(with_five_alike(75), "Ours"))
    expect(at(other, "keep-rules")).to_be_enabled()
    for tab in (page, other):
        tap(tab, "keep-rules")
        expect(at(tab, "keep-rules")).to_be_disabled()
    assert len(stored(page, "houseRules")) == 2
    go(page, f"setup?{query(with_five_alike(60), 'Classic')}")
    expect(at(page, "rules-picker").locator("option:checked")).to_have_text("Classic, house rules")
    go(page, f"setup?{query(with_five_alike(60), 'ours')}")
    expect(at(page, "rules-picker").locator("option:checked")).to_have_text("ours (3)")

    sets = [(100, "Ours"), (75, "Ours"), (100, "Ours"), (60, ""), (70, "")]
    games = [
        Record(played(with_five_alike(points)), f"g{day}", *[NOON + day] * 2, rules_name=name)
        for day, (points, name) in enumerate(sets)
    ]
    names = ["Ours", "Ours (2)", "Ours", "Yatzy, house rules", "Yatzy, house rules (2)"]
    bring(page, *games, to="history")
    expect(at(page, "game-over").locator("small bdi")).to_have_text(names[::-1])
    go(page, "stats")
    expect(at(page, "rules-picker").locator("option")).to_have_count(4)
    for name, count in (("Ours", "2"), ("Ours (2)", "1")):
        at(page, "rules-picker").select_option(label=name)
        expect(at(page, "stat-games")).to_have_text(count)
    rows = csv.DictReader(io.StringIO(download(page, "export-csv").decode("utf-8-sig")))
    assert [row["rules_name"] for row in rows] == names

    elsewhere = open_page()
    import_file(elsewhere, download(page, "export-json"))
    expect(at(elsewhere, "import-report")).to_contain_text("Took 2 sets of house rules")
    assert stored(elsewhere, "houseRules") == stored(page, "houseRules")
    assert stored_games(elsewhere) == [record.game for record in games]


def test_the_longest_names_still_get_a_qr_code(open_page):
    page = open_page(f"#/house?{query(sixteen_boxes(LONGEST), '長' * 60)}", **PHONE)
    expect(at(page, "add-box")).to_be_disabled()
    tap(page, "share-rules")
    expect(page.locator(".qr canvas")).to_be_in_viewport(ratio=1)


def test_a_challenge_on_an_own_sheet_is_played_and_answered(open_page):
    boxes = [{"id": "a", "name": "隨便啦", "needs": {}, "pays": "all", "plus": 400}]
    rules = rules_from({"boxes": boxes, "rolls": 1})
    game = played(rules, seed="s")
    page = open_page(f"#/l/{encode(Challenge(game, 'Ours'))}")
    tap(page, "accept")
    play_turn(page)
    expect(at(page, "total-1")).to_have_text(str(game.totals[0]))
    assert rules_data(stored_games(page)[0].rules) == rules_data(rules)


MIXED = [
    {"id": "chance", "needs": {}, "pays": "all"},
    {"id": "sixes", "needs": {"face": 6}, "pays": "used"},
    {"id": "one_pair", "needs": {"alike": [2]}, "pays": "used"},
    {"id": "ones", "needs": {"face": 1}, "pays": "used"},
]
SHAPES = {
    "Chinese names": sixteen_boxes(CHINESE, extra_bonus=50),
    "long names": sixteen_boxes(ENGLISH, extra_bonus=50),
    "no upper boxes": rules_from({"boxes": [{"id": f"chance_{n}", "needs": {}, "pays": n} for n in range(2, 18)]}),
    "upper among lower": rules_from({"boxes": MIXED, "order": "down", "upper_bonus": {"at": 9, "points": 5}}),
}


@pytest.mark.parametrize("rules", SHAPES.values(), ids=SHAPES)
def test_any_sheet_fits_a_small_phone_in_its_own_order(open_page, rules):
    page = open_page(f"#/new?players=2&{query(rules)}", **SMALL_PHONE)
    play_turn(page)
    shown = page.locator("button.box").evaluate_all("boxes => boxes.map((box) => box.dataset.testid)")
    assert shown == [f"box-{box}" for box in rules.index]
    assert page.locator(".sheet ul").count() <= 2
    check_table_fits(page)
    check_text_holds(page)
    check_accessible(page)
