"""Made hands, points in flight, news and the computers' reactions, on screen."""

from itertools import count

import pytest
from playwright.sync_api import expect

from fivedice import Player, new_game, roll, ruleset
from fivedice.views.made_hand import made_hand
from support.games import rolled, with_turns
from support.screens import PHONE, at, bring, choose_setting, go, hold, tap
from support.short_games import needing_29

pytestmark = pytest.mark.host_engine
BGA = ruleset("bga")
# What passes by itself would be gone before a busy machine had looked.
LINGERING = """fiveDicePauses.flight = 1e6;
{ const later = setTimeout; setTimeout = (work, ms, ...more) => later(work, ms === 2800 ? 1e6 : ms, ...more) }"""


def test_the_gold_button_writes_a_made_hand_unless_dice_are_held_to_roll_on(open_page):
    page, fresh = open_page(**PHONE), new_game(BGA, ["Mei"])
    bring(page, rolled(rolled(fresh, "55512"), "55522", held=(0, 1, 2)), rolled(fresh, "23456"))
    gold = page.locator(".turn-buttons .gold")
    expect(gold).to_have_text("Write 25 Full house")
    expect(at(page, "roll")).to_be_enabled()
    place = at(page, "confirm").bounding_box()
    hold(page, 3)
    expect(gold).to_have_text("Reroll 1")
    assert at(page, "confirm").bounding_box() == place
    hold(page, 4)
    gold.click()
    expect(at(page, "total-1")).to_have_text("25")
    go(page, "game/g1")
    expect(gold).to_have_text("Write 40 Large straight")
    page.locator(".board-sheet").press("Enter")
    expect(at(page, "total-1")).to_have_text("40")


def test_nothing_leads_to_throwing_a_hand_away_or_to_writing_one_that_a_spare_die_could_better(open_page):
    page, fresh = open_page(**PHONE), new_game(BGA, ["Mei"])
    bring(page, rolled(fresh, "11112"), rolled(fresh, "23456"))
    gold = page.locator(".turn-buttons .gold")
    expect(at(page, "confirm")).to_have_text("Write 4 Ones")
    expect(gold).to_have_count(0)
    tap(page, "hint")
    expect(at(page, "confirm")).to_be_disabled()
    expect(gold).to_have_count(0)
    go(page, "game/g1")
    expect(gold).to_have_text("Write 40 Large straight")
    tap(page, "hint")
    expect(at(page, "advice")).to_be_visible()
    expect(gold).to_have_text("Write 40 Large straight")


def test_enter_writes_a_hand_that_a_click_on_roll_has_made_but_a_second_tap_does_not(open_page):
    seed = next(f"s{n}" for n in count() if made_hand(roll(new_game(BGA, [""], seed=f"s{n}"))))
    page = open_page(f"#/new?rules=bga&players=1&seed={seed}", init_script="fiveDicePauses.secondTap = 1e9")
    at(page, "roll").focus()
    at(page, "roll").evaluate("button => button.click()")
    expect(page.locator(".confirm.made")).to_be_visible()
    at(page, "confirm").evaluate("button => button.click()")
    expect(page.locator(".board-sheet")).to_be_focused()
    expect(page.locator(".confirm.made")).to_be_visible()
    page.keyboard.press("Enter")
    expect(page.locator(".latest")).to_have_count(1)


def test_points_land_on_a_copy_of_the_sheet_while_the_board_is_already_true_and_takes_the_next_tap(open_page):
    page = open_page(init_script=LINGERING, reduced_motion="no-preference", **PHONE)
    bring(page, rolled(with_turns(new_game(BGA, ["Mei", "Bo"]), "66612 sixes", "66123 sixes", "11123 ones"), "25525"))
    tap(page, "confirm")
    expect(at(page, "flight").locator(".landing .points")).to_have_text("25")
    expect(at(page, "total-2")).to_have_text("37")
    expect(at(page, "box-full_house")).to_have_count(1)
    expect(at(page, "headline")).to_have_text("Bo takes the lead, by 16!")
    expect(at(page, "announcer")).to_contain_text("Bo takes the lead, by 16!")
    tap(page, "roll")
    expect(at(page, "roll")).to_have_attribute("data-rolls-left", "2")
    expect(at(page, "flight")).to_have_count(0)
    expect(at(page, "total-2")).to_have_css("opacity", "1")


def test_a_computer_reacts_until_it_is_silenced_and_the_last_turn_says_what_it_needs(open_page):
    page = open_page(init_script=LINGERING)
    game = rolled(new_game(BGA, ["Mei", "Bo", Player(computer="casual")]), "23456")
    bring(page, game, needing_29())
    tap(page, "confirm")
    expect(at(page, "reaction")).to_have_text("Wow! Teach me that!")
    expect(at(page, "announcer")).to_contain_text("Mochi: Wow!")
    choose_setting(page, reactions="off")
    expect(at(page, "reaction")).to_have_count(0)
    go(page, "game/g1")
    expect(at(page, "need")).to_have_text("Bo needs 29 to win.")
