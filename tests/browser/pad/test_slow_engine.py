"""On the score pad, the player is ahead of Python. A tap either counts or is visibly unavailable."""

import pytest
from playwright.sync_api import expect

from fivedice import new_game, ruleset
from support.delays import DELAYS, delay, deliver
from support.games import with_turns
from support.screens import at, bring, stored_games, tap


@pytest.fixture
def page(open_page):
    page = open_page(init_script=DELAYS)
    bring(page, with_turns(new_game(ruleset("bga"), ["Mei"], real_dice=True), "22234 twos"))
    expect(at(page, "total-1")).to_have_text("6")
    return page


def begin_correction(page) -> None:
    delay(page, "reply")
    tap(page, "entry-1-twos")


def test_dice_that_were_just_replaced_cannot_be_confirmed(page):
    at(page, "dice-text").fill("66655")
    tap(page, "box-sixes")
    expect(at(page, "confirm")).to_be_enabled()
    delay(page, "reply")
    at(page, "dice-text").fill("66665")
    expect(at(page, "confirm")).to_be_disabled()
    deliver(page, "reply")
    tap(page, "box-sixes", "confirm")
    expect(at(page, "total-1")).to_have_text("30")


@pytest.mark.parametrize(("keys", "total"), [("", "13"), ("66655", "28")], ids=["same dice", "new dice"])
def test_a_correction_that_is_opening_drops_no_tap(page, keys, total):
    begin_correction(page)
    tap(page, *(f"key-{key}" for key in keys))
    expect(at(page, "box-chance")).to_be_disabled()
    deliver(page, "reply")
    tap(page, "box-chance", "confirm")
    expect(at(page, "total-1")).to_have_text(total)
    assert dict(stored_games(page)[0].sheets[0].filled) == {"chance": int(total)}


def test_a_correction_that_is_opening_can_be_cancelled(page):
    begin_correction(page)
    tap(page, "cancel-correction")
    deliver(page, "reply")
    expect(at(page, "dice-text")).to_have_value("")
    tap(page, "box-sixes", "points-12", "confirm")
    expect(at(page, "total-1")).to_have_text("18")


def test_points_typed_while_a_correction_is_opening_stay_in_their_field(page):
    begin_correction(page)
    field = at(page, "points-text")
    field.press("1")
    deliver(page, "reply")
    expect(field).to_be_focused()
    page.keyboard.press("0")
    expect(field).to_have_value("10")
    tap(page, "confirm")
    expect(at(page, "total-1")).to_have_text("10")


def test_digit_keys_are_points_while_the_correction_of_points_is_opening(page):
    tap(page, "box-sixes", "points-12", "confirm")
    expect(at(page, "total-1")).to_have_text("18")
    delay(page, "reply")
    tap(page, "entry-1-sixes")
    page.keyboard.type("24")
    deliver(page, "reply")
    expect(at(page, "points-text")).to_have_value("24")
    tap(page, "confirm")
    expect(at(page, "total-1")).to_have_text("30")
