"""Reloads, crashes, second tabs and double taps. Each test ends with nothing lost and nothing counted twice."""

import time
from contextlib import suppress

import pytest
from playwright.sync_api import Error, expect

from fivedice import Player, new_game, replay, ruleset
from fivedice.rules.starters import STARTERS
from fivedice.strategy.bots import step
from solver.solved import table_of
from support.games import rolled, with_turns
from support.playing import NEW_GAME, play_turn, roll, table, wait_for_rolls_left, write_best_box
from support.runtime import PATIENCE_SECONDS, kill_engine, wait_for_engine
from support.screens import at, bring, choose_setting, deafen, go, held, hold, stored, stored_games, tap
from support.watch import ENGINE_RESTARTS

CHASER = ruleset("chaser")


def reload_twice(page):
    page.reload()
    page.reload()


def test_reloads_at_every_step_of_a_turn_and_at_the_end(page):
    boxes = list(CHASER.index)
    bring(page, with_turns(new_game(CHASER, ["Mei"]), *(f"12346 {box}" for box in boxes[:-2])))
    every_step = [roll, lambda page: hold(page, 1), roll, roll, lambda page: tap(page, f"box-{boxes[-2]}")]
    for box, steps in zip(boxes[-2:], (every_step, [roll]), strict=True):
        for act in steps:
            act(page)
            before = table(page), held(page)
            reload_twice(page)
            assert (table(page), held(page)) == before
        tap(page, f"box-{box}", "confirm")
        expect(at(page, "announcer")).to_contain_text("scored")
        reload_twice(page)
    [game] = stored_games(page)
    expect(at(page, "total-1")).to_have_text(str(game.totals[0]))
    assert (game.over, len(stored(page, "finished")), stored(page, "unfinished")) == (True, 1, [])


@pytest.mark.new_profile
@pytest.mark.host_engine
def test_a_game_goes_on_in_a_new_tab_after_its_tab_has_crashed(open_page):
    page = open_page(NEW_GAME, expected_errors=["chrome://kill"])
    filled = {}
    play_turn(page, filled)
    before, address = roll(page), page.url
    with page.expect_event("crash"), suppress(Error):
        page.goto("chrome://kill")
    page = page.context.new_page()
    page.goto(address)
    assert table(page) == before
    write_best_box(page, filled)


def test_a_roll_is_saved_before_it_is_shown(open_page):
    page = open_page("#/new?rules=chaser&players=2")
    wait_for_engine(page)
    reload_on_seeing_dice = """() => new MutationObserver(() => {
      const faces = [...document.querySelectorAll("[data-face]")].map((die) => Number(die.dataset.face));
      if (faces.length) location.reload(sessionStorage.setItem("seen", JSON.stringify(faces)));
    }).observe(document, { subtree: true, attributes: true })"""
    page.evaluate(reload_on_seeing_dice)
    with page.expect_event("load"):
        tap(page, "roll")
    assert table(page)["faces"] == page.evaluate("JSON.parse(sessionStorage.seen)")


@pytest.mark.parametrize("fault", [reload_twice, kill_engine])
def test_a_computers_turn_goes_on_from_wherever_it_was_interrupted(open_page, fault):
    page = open_page(expected_errors=ENGINE_RESTARTS)
    game = new_game(CHASER, ["Mei", Player(computer="good")], seed="s")
    game = step(table_of(CHASER), game, "perfect")
    bring(page, game)
    tap(page, "box-ones", "confirm")
    expect(at(page, "skip")).to_be_visible()
    for _ in range(4):
        moves = len(stored_games(page)[0].events)
        fault(page)
        deadline = time.monotonic() + PATIENCE_SECONDS
        while len((now := stored_games(page)[0]).events) == moves and now.seat == 1:
            assert time.monotonic() < deadline, "the computer has stopped"
            page.wait_for_timeout(50)
    expect(at(page, "roll")).to_be_enabled()
    [saved] = stored_games(page)
    game = replay(game, saved.turns[0].events[1:])
    while game.seat == 1:
        game = step(table_of(CHASER), game, "good")
    assert saved == game


@pytest.mark.parametrize("fault", [reload_twice, kill_engine])
def test_the_pad_the_coach_and_the_review_outlive_an_interruption(open_page, fault):
    page = open_page(expected_errors=ENGINE_RESTARTS)
    choose_setting(page, coach="hint")
    turns = (f"12346 {box}" for box in list(CHASER.index)[:-1])
    bring(page, rolled(with_turns(new_game(CHASER, ["Mei"], real_dice=True), *turns), "11123"))
    steps = [
        (["hint"], "advice"),
        (["box-ones", "confirm"], "result"),
        (["undo"], "key-1"),
        (["box-ones", "confirm"], "result"),
        (["review"], "stepper"),
    ]
    for taps, sign in steps:
        fault(page)
        tap(page, *taps)
        expect(at(page, sign)).to_be_visible()
    assert [game.totals for game in stored_games(page)] == [(18,)]
    assert len(stored(page, "finished")) == 1


def test_two_tabs_follow_one_game_and_only_one_of_two_moves_counts(open_page):
    page = open_page("#/new?rules=chaser&players=2")
    first = roll(page)
    other = page.context.new_page()
    other.goto(page.url)
    assert table(other) == first
    wait_for_engine(other)
    assert roll(other) == wait_for_rolls_left(page, 1)
    deafen(page, other)
    tap(page, "box-ones", "confirm")
    after = wait_for_rolls_left(page, 3)
    tap(other, "box-sixes", "confirm")
    expect(at(other, "problem")).to_contain_text("another tab")
    assert wait_for_rolls_left(other, 3) == after
    assert [turn.ending.box for turn in stored_games(page)[0].turns] == ["ones"]


def test_two_tabs_play_the_computers_turns_once(page):
    choose_setting(page, pace="fast")
    bring(page, rolled(new_game(STARTERS["short"], [Player(computer="good"), Player(computer="casual")]), "12333"))
    other = page.context.new_page()
    other.goto(page.url)
    wait_for_engine(other)
    choose_setting(other, pace="instant")
    for tab in (page, other):
        expect(at(tab, "result")).to_be_visible()
        expect(tab.locator("[data-testid^=total-]")).to_have_text(list(map(str, stored_games(page)[0].totals)))
    assert len(stored(page, "finished")) == 1


@pytest.mark.real_time
def test_double_taps_and_held_down_keys_make_one_move(open_page):
    page = open_page()
    wait_for_engine(page)
    twice = "(button) => { button.click(); button.click() }"
    at(page, "play").dblclick()
    wait_for_rolls_left(page, 2)
    expect(at(page, "roll")).to_be_enabled()
    at(page, "roll").evaluate(twice)
    wait_for_rolls_left(page, 1)
    tap(page, "box-ones")
    at(page, "confirm").evaluate(twice)
    wait_for_rolls_left(page, 3)
    for key, rolls_left in (("Space", 2), ("ArrowDown", 2), ("Enter", 3)):
        for _ in range(25):
            page.keyboard.down(key)
            page.wait_for_timeout(30)
        page.keyboard.up(key)
        wait_for_rolls_left(page, rolls_left)
    [game] = stored_games(page)
    assert ([len(turn.rolls) for turn in game.turns], game.rolls) == ([2, 1], ())


def test_back_and_forward_in_mid_game(open_page):
    page = open_page()
    go(page, NEW_GAME[2:])
    filled = {}
    play_turn(page, filled)
    before = roll(page)
    tap(page, "rules-name")
    expect(at(page, "rule-ones")).to_be_visible()
    page.go_back()
    assert table(page) == before
    page.go_back()
    expect(at(page, "continue")).to_be_visible()
    page.go_forward()
    assert table(page) == before
    write_best_box(page, filled)
    assert [len(game.turns) for game in stored_games(page)] == [2]
