"""Taps, computers and other tabs share one queue. Whatever arrives while it is busy is still dealt with."""

import pytest
from playwright.sync_api import expect

from fivedice import Player, new_game, ruleset
from support.delays import DELAYS, delay, deliver, wait_until_delayed
from support.games import played, rolled, with_turns
from support.playing import roll, table, wait_for_rolls_left
from support.screens import at, bring, choose_setting, go, held, hold, second_tab, stored_games, tap

CHASER = ruleset("chaser")


@pytest.fixture
def page(open_page):
    return open_page(init_script=DELAYS)


def test_every_tap_on_undo_and_redo_counts_however_slow_python_is(page):
    # Each turn is two events, a roll and a score.
    turns = (f"12345 {box}" for box in ("ones", "twos", "threes", "fours"))
    bring(page, with_turns(new_game(CHASER, ["Mei"], real_dice=True), *turns))
    for taps, total in ((["undo"] * 5, "1"), (["redo"] * 3, "6")):
        expect(at(page, taps[0])).to_be_enabled()
        delay(page, "reply")
        tap(page, *taps)
        deliver(page, "reply")
        expect(at(page, "total-1")).to_have_text(total)
    assert stored_games(page)[0].totals == (6,)


def test_moves_that_another_tab_makes_while_this_one_is_catching_up_all_arrive(page):
    bring(page, rolled(new_game(CHASER, ["Al", "Bo"]), "12333"))
    other = second_tab(page)
    delay(page, "reply")
    roll(other)
    wait_until_delayed(page, "reply")
    tap(other, "box-ones", "confirm")
    wait_for_rolls_left(other, 3)
    last = roll(other)
    deliver(page, "reply")
    expect(at(page, "announcer")).to_contain_text("Bo rolled")
    assert table(page) == last


def test_a_tap_that_waited_behind_another_tabs_move_is_not_made_on_dice_that_nobody_saw(page):
    bring(page, rolled(new_game(CHASER, ["Al", "Bo"]), "12333"))
    other = second_tab(page)
    delay(page, "reply")
    last = roll(other)
    wait_until_delayed(page, "reply")
    tap(page, "box-threes", "confirm")
    deliver(page, "reply")
    expect(at(page, "problem")).to_contain_text("another tab")
    assert (table(page), stored_games(page)[0].turns) == (last, ())


def test_a_computer_takes_over_from_a_move_that_another_tab_made_before_it_closed(page):
    choose_setting(page, pace="instant")
    bring(page, rolled(new_game(CHASER, ["Mei", Player(computer="good")]), "12333"))
    other = second_tab(page)
    delay(page, "reply")
    tap(other, "box-threes", "confirm")
    wait_until_delayed(page, "reply")
    other.close()
    deliver(page, "reply")
    expect(page.locator("h1")).to_contain_text("Round 2 of")
    expect(at(page, "roll")).to_be_enabled()
    assert [turn.seat for turn in stored_games(page)[0].turns] == [0, 1]


def test_the_choice_on_show_stays_the_one_that_is_being_played(page):
    choose_setting(page, coach="warn")
    bring(page, rolled(new_game(CHASER, ["Mei"]), "66666"))
    tap(page, "box-five_of_a_kind")
    delay(page, "reply")
    tap(page, "confirm", "box-ones")
    hold(page, 0)
    expect(page.locator(".box.chosen")).to_have_attribute("data-testid", "box-five_of_a_kind")
    assert held(page) == []
    deliver(page, "reply")
    expect(at(page, "total-1")).to_have_text("50")


def test_a_double_tap_on_rematch_begins_one_game_and_the_review_opens_on_the_person(page):
    bring(page, played("chaser", [Player(computer="good"), "Mei"]), to="review/g0")
    expect(at(page, "review-player")).to_have_value("1")
    go(page, "game/g0")
    at(page, "rematch").evaluate("(button) => { button.click(); button.click() }")
    roll(page)
    assert sorted(game.players[0].name for game in stored_games(page)) == ["", "Mei"]
