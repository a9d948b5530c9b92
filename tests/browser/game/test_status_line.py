"""The line that tells the player what to do next."""

from playwright.sync_api import expect

from fivedice import Player, new_game, ruleset
from fivedice.strategy.bots import play_out
from solver.solved import table_of
from support.games import rolled
from support.playing import wait_for_rolls_left
from support.screens import PHONE, at, bring, check_table_fits, choose_setting, go, held, hold, tap

CHASER = ruleset("chaser")
GOOD = Player(computer="good")


def test_prompts_agree_with_the_table(open_page):
    page = open_page(**PHONE)
    choose_setting(page, pace="instant")
    bring(
        page,
        rolled(new_game(ruleset("yatzy"), ["Mei", *[GOOD] * 5]), "12333"),
        play_out(table_of(CHASER), new_game(CHASER, [""], seed="s"), "perfect"),
    )
    talk = at(page, "talk")
    wait_for_rolls_left(page, 2)
    choose_setting(page, tap="reroll")
    expect(talk).to_have_text("Tap the dice to reroll, or choose a box.")
    assert held(page) == [0, 1, 2, 3, 4]
    hold(page, *range(5))
    expect(talk).to_contain_text("All five are marked to reroll.")
    choose_setting(page, tap="hold")
    hold(page, *range(5))
    expect(talk).to_contain_text("All five are held.")
    tap(page, "box-threes", "confirm")
    expect(talk).to_contain_text("Mei to roll.")
    assert [talk.text_content().count(f"Pepper {seat}:") for seat in range(2, 7)] == [1] * 5
    check_table_fits(page)
    go(page, "review/g1")
    expect(at(page, "review-mistakes")).to_have_text("0.0")
    expect(page.locator(".score-step.costly")).to_have_count(0)
