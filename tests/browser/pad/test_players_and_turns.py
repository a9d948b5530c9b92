"""The score pad with latecomers, leavers, skips, new names and turns out of order."""

import json
import random
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from fivedice import Skipped, Written, apply, new_game, rules_from, ruleset, sheet_data
from support.games import FIXTURES, random_move, rolled, with_turns
from support.screens import (
    DESKTOP,
    PHONE,
    SMALL_PHONE,
    at,
    bring,
    check_accessible,
    check_table_fits,
    check_text_holds,
    go,
    second_tab,
    stored_games,
    tap,
)

GENERALA = json.loads((FIXTURES / "sheets/generala.json").read_text())
SIZES = pytest.mark.parametrize("size", [SMALL_PHONE, DESKTOP], ids=["phone", "desktop"])


def table(*turns, names=("Mei", "Bo", "Cy")):
    return with_turns(new_game(ruleset("bga"), names, real_dice=True), *turns)


def says(page, text: str) -> None:
    expect(at(page, "talk")).to_contain_text(text)


def give_name(page, name: str) -> None:
    expect(at(page, "seat-name")).to_be_focused()
    at(page, "seat-name").fill(name)
    page.keyboard.press("Enter")


@SIZES
def test_a_turn_is_entered_out_of_order_and_the_dice_go_along(open_page, size):
    page = open_page(**size)
    bring(page, table(*["12346 chance"] * 3))
    tap(page, "key-6", "key-6", "key-6", "seat-3")
    says(page, "Out of turn: Cy.")
    expect(at(page, "announcer")).to_contain_text("Out of turn: Cy.")
    check_table_fits(page)
    check_accessible(page)
    page.reload()
    expect(at(page, "dice-text")).to_have_value("666")
    tap(page, "key-1", "key-2", "box-sixes", "confirm")
    expect(at(page, "total-3")).to_have_text("34")
    tap(page, "seat-2", "back-in-turn", "box-ones", "points-3", "confirm")
    expect(at(page, "total-1")).to_have_text("19")
    tap(page, "box-ones", "points-2", "confirm")
    expect(page.locator("h1")).to_contain_text("Round 3")
    assert [turn.seat for turn in stored_games(page)[0].turns[3:]] == [2, 0, 1]


def test_an_empty_cell_of_the_scorecard_begins_that_players_entry_and_rolls_stay_with_theirs(open_page):
    page = open_page(**DESKTOP)
    bring(page, rolled(table(), "55512"))
    other = second_tab(page)
    tap(page, "vacant-2-fours")
    says(other, "Out of turn: Bo.")
    tap(page, "points-12", "confirm")
    for tab in (page, other):
        expect(at(tab, "total-2")).to_have_text("12")
        expect(at(tab, "box-fives")).to_have_attribute("data-points", "15")


@SIZES
@pytest.mark.real_time
def test_joining_skipping_and_renaming_are_undone_and_redone_after_a_reload(open_page, size):
    page = open_page(**size)
    bring(page, table("11123 ones", "11223 ones", "12345 twos", names=("Mei", "")))
    other = second_tab(page)
    tap(page, "key-4", "players")
    check_accessible(page)
    tap(page, "add-latecomer")
    for taken in ("MEI", "Player 2"):
        give_name(page, taken)
        expect(at(page, "problem")).to_contain_text(f"Two players are called “{taken}”")
    check_accessible(page)
    give_name(page, "阿明")
    says(page, "阿明 has joined.")
    expect(at(other, "total-3")).to_have_text("0")
    expect(at(page, "dice-text")).to_have_value("4")
    expect(at(page, "skip-turn")).to_have_accessible_name("Skip Player 2")
    at(page, "skip-turn").click(click_count=2, delay=50)
    says(page, "阿明 is catching up: 2 turns to go.")
    expect(at(page, "dice-text")).to_have_value("")
    check_table_fits(page)
    check_text_holds(page)
    tap(page, "players", "rename-2")
    give_name(page, "Bo")
    expect(at(other, "seat-2")).to_contain_text("Bo")
    page.reload()
    for op, news in [
        ("undo", "Bo is now Player 2."),
        ("undo", "Mei scored"),
        ("undo", "阿明 is off the pad again."),
        ("redo", "阿明 has joined."),
        ("redo", "Player 2 is skipped"),
        ("redo", "Player 2 is now Bo."),
    ]:
        tap(page, op)
        says(page, news)
    assert stored_games(page)[0].spelled[-2:] == ("3 join", "2 skip")


def test_someone_leaves_a_full_table_and_comes_back(open_page):
    page = open_page(**PHONE)
    bring(page, table("11123 ones", names=tuple("ABCDEFGH")))
    tap(page, "players", "leaver-1", "dialog-yes")
    says(page, "A has left")
    tap(page, "seat-1")
    says(page, "Sheet of A")
    tap(page, "entry-1-ones", "box-twos", "confirm")
    expect(at(page, "total-1")).to_have_text("2")
    tap(page, "players")
    expect(page.locator("dialog")).to_contain_text("room for 8 players")
    expect(at(page, "add-latecomer")).to_have_count(0)
    tap(page, "come-back-1")
    says(page, "A is back")


@SIZES
def test_any_entry_is_tapped_to_correct_it_and_the_dice_being_entered_wait(open_page, size):
    page = open_page(**size)
    bring(page, table("11123 ones", "22234 twos", names=("Mei", "Bo")))
    tap(page, "key-5", "key-5", "entry-1-ones", "cancel-correction")
    expect(at(page, "dice-text")).to_have_value("55")
    at(page, "entry-1-ones").press("Enter")
    tap(page, "box-chance", "confirm")
    expect(at(page, "total-1")).to_have_text("8")
    tap(page, "seat-2", "entry-2-twos", "box-fours", "confirm")
    expect(at(page, "total-2")).to_have_text("4")
    tap(page, "key-5", "key-1", "key-2")
    expect(at(page, "box-fives")).to_have_attribute("data-points", "15")
    expect(at(page, "first-roll")).to_have_count(0)


def test_the_first_roll_mark_pays_and_outlasts_a_reload_and_a_correction(open_page):
    page = open_page(f"#/setup/pad?rules=own&sheet={quote(json.dumps(GENERALA))}", **SMALL_PHONE)
    tap(page, "start")
    at(page, "dice-text").fill("33332")
    four = at(page, "box-four_of_a_kind")
    expect(four).to_have_attribute("data-points", "40")
    tap(page, "first-roll")
    expect(four).to_have_attribute("data-points", "45")
    check_accessible(page)
    check_table_fits(page)
    page.reload()
    expect(four).to_have_attribute("data-points", "45")
    tap(page, "box-threes", "confirm")
    expect(at(page, "total-1")).to_have_text("12")
    tap(page, "key-1")
    expect(at(page, "first-roll")).not_to_be_checked()
    tap(page, "seat-1", "entry-1-threes")
    expect(at(page, "first-roll")).to_be_checked()
    tap(page, "box-four_of_a_kind")
    check_table_fits(page)
    tap(page, "confirm")
    expect(at(page, "total-1")).to_have_text("45")


def test_a_finished_game_is_renamed_and_replayed_in_the_order_of_play(page):
    game, chance = apply(new_game(ruleset("chaser"), ["Mei", "Bo"], real_dice=True), Skipped(0)), random.Random(0)
    while not game.over:
        game = random_move(game, chance)
    bring(page, game)
    tap(page, "players", "rename-2")
    give_name(page, "Bob")
    expect(at(page, "edits")).to_have_text("Bo is now Bob.")
    tap(page, "undo")
    expect(at(page, "edits")).to_have_text("Bob is now Bo.")
    go(page, "review/g0?move=1")
    expect(at(page, "step")).to_contain_text("· Bo ·")


def test_many_points_leave_confirm_in_sight_and_outlast_a_new_name(open_page):
    sheet = sheet_data(ruleset("yatzy"))
    sheet["boxes"][-2]["first_roll"] = 30
    page = open_page(**SMALL_PHONE)
    bring(page, apply(new_game(rules_from(sheet), ["A", "B"], real_dice=True), Written(0, "ones", 3)))
    tap(page, "box-chance", "points-60")
    expect(at(page, "confirm")).to_be_in_viewport(ratio=1)
    tap(page, "players", "rename-1")
    give_name(page, "Ann")
    expect(at(page, "seat-1")).to_contain_text("Ann")
    tap(page, "confirm")
    expect(at(page, "total-2")).to_have_text("60")
