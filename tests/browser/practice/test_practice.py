"""Puzzles, from the player's own mistakes or generated."""

import pytest
from playwright.sync_api import expect

from fivedice import Entered, Record, Written, advise, new_game, replay, ruleset
from fivedice.fields import Fields
from fivedice.strategy.advisor import leftmost
from fivedice.strategy.puzzles import read_puzzle
from solver.solved import table_of
from support.clock import SETTABLE_DATE, stop_clock_at
from support.games import played, with_turns
from support.screens import MEIS, at, bring, choose_setting, go, held, hold, stored, tap

CHASER = ruleset("chaser")


def answer_rightly(page, puzzle: dict) -> None:
    position = read_puzzle(Fields(puzzle)).position
    best = advise(table_of(CHASER), position.dice, position.sheet.filled, position.rerolls)[0]
    if best.box:
        tap(page, f"box-{best.box}")
    else:
        hold(page, *leftmost(position.dice, best.keep))
    tap(page, "answer")
    expect(at(page, "judgement")).to_contain_text("Right!")


@pytest.mark.host_engine
def test_a_mistake_comes_back_as_a_puzzle_until_it_is_solved(open_page):
    page = open_page(timezone_id="Asia/Taipei", init_script=SETTABLE_DATE)
    stop_clock_at(page, "2026-03-01T12:00Z")
    # With help, so that it gives no drills, which would come first.
    helped = Record(played("chaser"), "g0", helped=frozenset({0}))
    bring(page, helped, to="review/g0", settings=MEIS)
    expect(at(page, "stepper")).to_be_visible()
    puzzles = stored(page, "puzzles")
    assert len(puzzles) == 3
    for day, outcome in (("01", "comes back on Mar 4"), ("04", "comes back on Mar 11"), ("11", "Solved.")):
        stop_clock_at(page, f"2026-03-{day}T12:00Z")
        go(page, "practice")
        for puzzle in puzzles:
            expect(at(page, "puzzle")).to_contain_text("From your game")
            answer_rightly(page, puzzle)
            expect(page.locator(".puzzle")).to_contain_text(outcome)
            tap(page, "next-puzzle")
        expect(at(page, "puzzle")).to_have_attribute("data-own", "false")
        go(page, "")
        expect(at(page, "play")).to_be_visible()
    assert {puzzle["due"] for puzzle in stored(page, "puzzles")} == {None}


def test_a_generated_puzzle_is_answered_by_keyboard_and_counted(open_page):
    page = open_page("#/practice")
    expect(at(page, "puzzle")).to_be_visible()
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    expect(at(page, "judgement")).to_be_focused()
    expect(at(page, "advised-move").first).to_be_visible()
    assert [puzzle["tries"] for puzzle in stored(page, "puzzles")] == [1]


def test_a_puzzle_follows_the_setting_for_taps(page):
    choose_setting(page, tap="reroll")
    game = with_turns(new_game(CHASER, ["Mei"]), *(f"66662 {box}" for box in CHASER.index))
    bring(page, game, to="review/g0", settings=MEIS)
    expect(at(page, "stepper")).to_be_visible()
    go(page, "practice")
    hold(page, 4)
    assert held(page) == [0, 1, 2, 3]


def test_practice_drops_a_corrected_slip_and_a_puzzle_can_be_dismissed(page):
    rest = [Written(0, box, 0) for box in CHASER.index if box not in ("ones", "twos")]
    slips = [Entered(0, "ones", (6,) * 5), Entered(0, "twos", (5,) * 5)]
    bring(page, replay(new_game(CHASER, ["Mei"], real_dice=True), slips + rest), to="review/g0", settings=MEIS)
    expect(at(page, "stepper")).to_be_visible()
    assert len(stored(page, "puzzles")) == 2
    go(page, "game/g0")
    tap(page, "entry-1-twos")
    at(page, "points-text").fill("0")
    tap(page, "confirm")
    expect(at(page, "result")).to_be_visible()
    go(page, "practice")
    expect(at(page, "puzzle")).to_contain_text("From your game")
    expect(at(page, "die").first).to_have_attribute("data-face", "6")
    tap(page, "dismiss-puzzle")
    expect(at(page, "puzzle")).to_have_attribute("data-own", "false")
    go(page, "review/g0")
    expect(at(page, "stepper")).to_be_visible()
    assert [(puzzle["dice"], puzzle["due"]) for puzzle in stored(page, "puzzles")] == [("66666", None)]
