"""Undo, redo and corrections on the score pad."""

import pytest
from playwright.sync_api import expect

from fivedice import Written, apply, new_game, replay, ruleset
from support.games import played, with_turns
from support.screens import PHONE, at, bring, stored_games, tap

CHASER = ruleset("chaser")


def pad(*entries):
    return replay(new_game(ruleset("yahtzee"), ["Mei"], real_dice=True), (Written(0, *entry) for entry in entries))


def test_a_correction_keeps_its_mark_names_the_bonuses_and_can_be_undone_after_the_rules(open_page):
    page = open_page(**PHONE)
    upper = ("sixes", 24), ("fives", 20), ("fours", 16), ("ones", 3)
    game = with_turns(pad(("five_of_a_kind", 50), *upper, ("chance", 30, True)), "22234 twos")
    bring(page, game)
    tap(page, "entry-1-chance")
    expect(at(page, "five-alike")).to_be_checked()
    expect(at(page, "box-twos")).to_be_disabled()
    expect(at(page, "box-twos")).to_contain_text("6")
    tap(page, "box-three_of_a_kind", "points-25", "confirm")
    expect(at(page, "total-1")).to_have_text(str(game.totals[0] - 5))
    tap(page, "entry-1-three_of_a_kind")
    tap(page, "five-alike", "points-25", "confirm")
    expect(at(page, "talk")).to_contain_text("Mei: Extra bonus is now 0.")
    tap(page, "entry-1-twos")
    expect(at(page, "dice-text")).to_have_value("22234")
    expect(at(page, "box-twos")).to_have_attribute("data-points", "6")
    at(page, "points-text").press_sequentially("10")
    expect(at(page, "points-text")).to_have_value("10")
    tap(page, "cancel-correction")
    tap(page, "entry-1-sixes")
    tap(page, "points-6", "confirm")
    expect(at(page, "talk")).to_contain_text("Mei: Sixes is now 6. Mei: Bonus is now 0.")
    tap(page, "key-4", "key-2")
    expect(at(page, "die").nth(1)).to_have_attribute("data-face", "2")
    tap(page, "rules-name")
    expect(at(page, "rule-ones")).to_be_visible()
    page.go_back()
    expect(at(page, "dice-text")).to_have_value("42")
    tap(page, "undo")
    expect(at(page, "talk")).to_contain_text("Mei: Sixes is now 24. Mei: Bonus is now 35.")


def test_undo_in_an_old_finished_game_asks_first(page):
    game = played(CHASER, real_dice=True)
    bring(page, game)
    tap(page, "undo", "dialog-no")
    assert stored_games(page) == [game]
    tap(page, "undo", "dialog-yes", "redo", "undo")
    expect(at(page, "key-1")).to_be_visible()


def test_an_input_methods_enter_writes_nothing(page):
    bring(page, pad(("ones", 3)))
    tap(page, "box-chance")
    field = at(page, "points-text")
    field.fill("２２")
    # Chromium's way, and Safari's.
    for how in ({"isComposing": True}, {"keyCode": 229}):
        field.dispatch_event("keydown", {"key": "Enter", **how})
    field.fill("２３")
    field.press("Enter")
    expect(at(page, "total-1")).to_have_text("26")


def tap_dice(page, faces: str) -> None:
    tap(page, *(f"key-{face}" for face in faces))


@pytest.mark.new_profile
def test_undo_redo_and_corrections_carry_the_bonus_along(page, site):
    entries = {"sixes": 24, "fives": 20, "fours": 16, "ones": 3, "chance": 13}
    game = new_game(ruleset("bga"), ["Mei"], real_dice=True)
    bring(page, replay(game, (Written(0, *entry) for entry in entries.items())))
    total = at(page, "total-1")
    for action, points in (("undo", 98), ("undo", 60), ("redo", 98), ("redo", 111)):
        tap(page, action)
        expect(total).to_have_text(str(points))
    expect(at(page, "redo")).to_be_disabled()
    tap(page, "entry-1-fives")
    tap(page, "points-15", "confirm")
    expect(total).to_have_text("71")
    for action, points, fives in (("undo", 111, 20), ("redo", 71, 15)):
        tap(page, action)
        expect(total).to_have_text(str(points))
        expect(at(page, "talk")).to_contain_text(f"Mei: Fives is now {fives}.")
    tap(page, "undo")
    expect(total).to_have_text("111")
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    site.hold()
    page.reload()
    tap(page, "redo")
    site.release()
    expect(total).to_have_text("71")


def test_moving_an_entry_keeps_its_rolls_and_names_the_joker_that_it_spoils(page):
    turns = "66666 five_of_a_kind", "66612 sixes", "66666 large_straight"
    bring(page, with_turns(new_game(ruleset("bga"), ["Mei"], real_dice=True), *turns))
    tap(page, "entry-1-sixes")
    tap(page, "box-ones", "confirm")
    edits = "Mei: Ones is now 1. Mei: Sixes is open again. Mei: Large straight is now 0."
    for place in ("talk", "announcer"):
        expect(at(page, place)).to_contain_text(edits)
    assert len(stored_games(page)[0].turns[1].rolls) == 1
    tap(page, "entry-1-ones")
    expect(at(page, "dice-text")).to_have_value("66612")
    tap_dice(page, "11123")
    expect(at(page, "box-ones")).to_have_attribute("data-points", "3")


def test_a_correction_that_breaks_a_later_entry_says_which(page):
    game = with_turns(new_game(ruleset("bga"), ["Mei"], real_dice=True), "22234 twos", "44444 five_of_a_kind")
    bring(page, apply(game, Written(0, "large_straight", 40, five_alike=True)))
    tap(page, "entry-1-twos")
    tap(page, "box-chance", "confirm")
    expect(at(page, "problem")).to_contain_text("later entry in Large straight, round 3")
    tap(page, "cancel-correction")
    expect(at(page, "total-1")).to_have_text("96")
    expect(page.locator(".board-sheet")).to_be_focused()


def test_a_corrected_five_alike_keeps_its_mark_only_for_points_that_five_alike_can_make(page):
    bring(page, with_turns(pad(("five_of_a_kind", 50)), "66666 sixes"))
    total, mark = at(page, "total-1"), at(page, "five-alike")
    tap(page, "entry-1-sixes")
    at(page, "points-text").fill("３０")
    expect(mark).to_be_checked()
    at(page, "points-text").fill("24")
    expect(mark).not_to_be_checked()
    tap(page, "confirm")
    expect(total).to_have_text("74")
    tap(page, "undo")
    expect(total).to_have_text("180")
    tap(page, "entry-1-sixes")
    at(page, "points-text").fill("24")
    tap(page, "five-alike", "confirm")
    expect(at(page, "problem")).to_contain_text("Five alike can't put 24")
    tap(page, "five-alike", "points-18", "confirm")
    expect(total).to_have_text("68")
