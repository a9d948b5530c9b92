"""Playing by keyboard, and where the focus goes."""

import re

from playwright.sync_api import expect

from support.playing import NEW_GAME, roll, table, wait_for_rolls_left
from support.screens import PHONE, at, choose_setting, held, hold, stored_games, tap


def test_a_whole_game_by_keyboard_is_announced(open_page):
    page = open_page("#/new?rules=chaser&players=2")
    said = at(page, "announcer")
    for turn in range(24):
        wait_for_rolls_left(page, 3)
        page.keyboard.press("Space")
        faces = wait_for_rolls_left(page, 2)["faces"]
        expect(said).to_contain_text(f"Player {turn % 2 + 1} rolled {', '.join(map(str, faces))}. 2 rolls left.")
        if turn == 0:
            page.keyboard.type("255")
            assert held(page) == [1]
            expect(said).to_contain_text(f"Die 2, a {faces[1]}, held.")
            page.keyboard.press("Space")
            assert wait_for_rolls_left(page, 1)["faces"][1] == faces[1]
        page.keyboard.press("ArrowDown")
        expect(page.locator(".box.chosen")).to_be_focused()
        page.keyboard.press("Enter")
        if turn == 0:
            expect(said).to_contain_text(re.compile(r"Player 1 scored \d+ in Chaseoff\. It's Player 2's turn\."))
    expect(page.locator("[data-testid=result] h2")).to_be_focused()
    [game] = stored_games(page)
    assert [turn.ending.box for turn in game.turns[::2]] == list(game.rules.index)


def test_a_die_that_is_touched_keeps_the_focus(open_page):
    page = open_page(NEW_GAME, **PHONE)
    roll(page)
    at(page, "die").nth(2).tap()
    assert held(page) == [2]
    expect(at(page, "die").nth(2)).to_be_focused()


def test_space_on_confirm_confirms_and_a_roll_right_after_it_counts(open_page):
    page = open_page(NEW_GAME)
    roll(page)
    tap(page, "box-ones")
    at(page, "confirm").press("Space")
    wait_for_rolls_left(page, 3)
    roll(page)
    tap(page, "box-twos")
    page.evaluate("for (const name of ['confirm', 'roll']) document.querySelector(`.${name}`).click()")
    expect(at(page, "announcer")).to_contain_text(re.compile(r"in Two Beans.*rolled"))
    [game] = stored_games(page)
    assert (len(game.turns), game.rolls_left) == (2, 2)


def test_space_holds_the_focused_die_and_a_digit_gives_the_keys_back(open_page):
    page = open_page(NEW_GAME)
    choose_setting(page, coach="hint")
    roll(page)
    at(page, "die").nth(2).press("Space")
    assert (held(page), table(page)["rolls_left"]) == ([2], 2)
    hold(page, 0)
    page.keyboard.press("Space")
    wait_for_rolls_left(page, 1)
    for box, button in (("twos", "settings"), ("threes", "hint")):
        tap(page, f"box-{box}", "confirm")
        wait_for_rolls_left(page, 3)
        roll(page)
        tap(page, button)
        page.keyboard.press("Escape")
        expect(at(page, button)).to_be_focused()
        page.keyboard.press("4")
        page.keyboard.press("Space")
        wait_for_rolls_left(page, 1)
        assert held(page) == [3]
    tap(page, "mute")
    expect(at(page, "roll")).to_be_enabled()
    page.keyboard.press("Space")
    wait_for_rolls_left(page, 0)


def test_space_rolls_after_a_dialog_or_a_click_and_the_focus_keeps_its_place(open_page):
    page = open_page(NEW_GAME)
    settings = at(page, "settings")
    wait_for_rolls_left(page, 3)
    for left, opens in ((2, settings.click), (1, lambda: settings.press("Space"))):
        opens()
        page.locator("dialog .icon-button").press("Enter")
        expect(settings).to_be_focused()
        page.keyboard.press("Space")
        wait_for_rolls_left(page, left)
    # Enter opens it again, and so does Space for whoever comes to it anew.
    settings.focus()
    for keys in (["Enter"], ["Enter"], ["Shift+Tab", "Tab", "Space"]):
        for key in keys:
            page.keyboard.press(key)
        expect(page.locator("dialog")).to_be_visible()
        page.keyboard.press("Escape")
    assert table(page)["rolls_left"] == 1
    tap(page, "box-ones", "mute")
    page.keyboard.press("Enter")
    wait_for_rolls_left(page, 3)
    expect(at(page, "mute")).to_have_attribute("aria-pressed", "true")
