"""A tab that stays open for many games keeps nothing of each."""

import pytest
from playwright.sync_api import expect

from fivedice import Player, new_game
from support.games import with_turns
from support.heap import NO_REVIEW_IS_OWED, live_objects
from support.runtime import until, wait_for_engine
from support.screens import at, bring, choose_setting, go, plant_table, tap
from support.short_games import SHORT

# Its clicks are like those of a keyboard, and leave the test's own tools nothing to hold on to.
PLAY = """async (games) => {
  const press = async (selector) => {
    do await new Promise((resolve) => setTimeout(resolve));
    while (!document.querySelector(selector));
    document.querySelector(selector).click();
  };
  const round = [".roll:enabled[data-rolls-left='3']", ".box:enabled", ".confirm:enabled"];
  for (let game = 0; game < games; game++)
    for (const selector of [...round, ...round, ...round, "[data-testid=rematch]"]) await press(selector);
}"""
GAMES = 4


def objects_after(page, games: int):
    page.evaluate(PLAY, games)
    until(page, "() => document.querySelector('.roll:enabled') !== null")
    until(page, NO_REVIEW_IS_OWED)
    return live_objects(page)


@pytest.mark.host_engine
def test_games_that_are_over_leave_no_objects_behind(page):
    go(page, "history")
    wait_for_engine(page)
    plant_table(page, SHORT)
    # The tests' speakers never play a sound, and so never let go of one.
    choose_setting(page, sound="off", pace="instant")
    turns = (f"66661 {box.id}" for box in SHORT.boxes for _ in "AB")
    bring(page, with_turns(new_game(SHORT, ["Mei", Player("", computer="good")]), *turns))
    tap(page, "rematch")
    expect(at(page, "result")).to_have_count(0)
    before = objects_after(page, 2)
    after = objects_after(page, GAMES)
    # One game's session and screen are some hundreds.
    assert after.total() - before.total() < 20 * GAMES, (after - before).most_common(9)
