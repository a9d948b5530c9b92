"""Computer players."""

import re

from playwright.sync_api import expect

import fivedice
from fivedice import Player, new_game, ruleset
from fivedice.rules.starters import STARTERS
from fivedice.strategy.bots import play_out
from solver.solved import table_of
from support.games import rolled
from support.playing import roll, wait_for_rolls_left
from support.screens import at, bring, choose_setting, stored_games, tap

CHASER = ruleset("chaser")


def test_a_computer_goes_first_on_dice_of_its_own_and_the_persons_make_a_challenge(open_page):
    page = open_page("#/setup?rules=chaser")
    tap(page, "add-player")
    at(page, "kind-1").select_option("perfect")
    expect(at(page, "shared-dice")).not_to_be_checked()
    choose_setting(page, pace="instant")
    tap(page, "start")
    expect(at(page, "roll")).to_be_enabled()
    mine = roll(page)
    [game] = stored_games(page)
    assert ([player.computer for player in game.players], len(game.turns)) == (["perfect", None], 1)
    assert tuple(mine["faces"]) == fivedice.roll(new_game(CHASER, [""], seed=game.seed)).dice
    assert game.own_dice


def test_with_shared_dice_computers_play_visibly_after_the_person(open_page):
    page = open_page("#/setup?rules=chaser")
    tap(page, "add-player")
    at(page, "kind-1").select_option("perfect")
    at(page, "shared-dice").check()
    choose_setting(page, pace="slow")
    tap(page, "start")
    mine = roll(page)["faces"]
    tap(page, "box-ones", "confirm")
    expect(at(page, "talk")).to_contain_text("Dr Hoot is playing")
    assert wait_for_rolls_left(page, 2)["faces"] == mine
    expect(at(page, "roll")).to_be_disabled()
    tap(page, "skip")
    expect(at(page, "roll")).to_be_enabled()
    [game] = stored_games(page)
    perfect = play_out(table_of(CHASER), new_game(CHASER, [""], seed=game.seed), "perfect")
    assert (len(game.turns), game.sheets[1]) == (2, perfect.turns[0].after)


def test_a_table_of_computers_plays_itself_out(page):
    choose_setting(page, pace="instant")
    levels = [Player(computer=level) for level in ("casual", "good", "perfect")]
    bring(page, rolled(new_game(STARTERS["short"], levels), "12333"))
    # Round by round, so that a busy machine isn't taken for a stalled game.
    stages = [f"Round {number} of" for number in range(2, len(STARTERS["short"].boxes) + 1)] + ["Game over"]
    for first in range(len(stages)):
        expect(page.locator("h1")).to_contain_text(re.compile("|".join(stages[first:])))
    expect(page.locator(".podium li")).to_have_count(3)
    assert stored_games(page)[0].over
