"""What someone typed or chose is kept, and a tap or a key does what they meant."""

import pytest
from playwright.sync_api import expect

from fivedice import Player, Written, new_game, replay, ruleset
from support.games import played, rolled, with_turns
from support.playing import NEW_GAME, roll, table, wait_for_rolls_left
from support.screens import (
    PHONE,
    at,
    bring,
    choose_setting,
    go,
    held,
    hold,
    second_tab,
    stored,
    stored_games,
    tap,
)

CHASER = ruleset("chaser")


def pad(*entries):
    return replay(new_game(ruleset("yahtzee"), ["Mei"], real_dice=True), (Written(0, *entry) for entry in entries))


def names(page) -> list[str]:
    return page.locator(".seats input").evaluate_all("fields => fields.map((field) => field.value)")


def test_forms_are_as_they_were_after_a_look_elsewhere(open_page):
    page = open_page("#/setup/pad?rules=yacht")
    tap(page, *["add-player"] * 3)
    at(page, "name-5").fill("阿明")
    at(page, "rules-picker").select_option(label="Chaser")
    tap(page, "to-print")
    expect(page.locator(".paper .total td:not(.reminder)")).to_have_count(5)
    page.go_back()
    tap(page, "read-rules")
    expect(at(page, "rule-straight")).to_be_visible()
    page.go_back()
    expect(at(page, "rules-picker")).to_have_value("rules=chaser")
    assert names(page) == ["", "", "", "", "阿明"]

    go(page, "house?rules=bga")
    tap(page, "advanced")
    page.locator("[name=joker][value=none]").check()
    at(page, "rules-title").fill("阿嬤家")
    tap(page, "play-rules")
    at(page, "name-1").fill("Mei")
    page.go_back()
    expect(page.locator("[name=joker][value=none]")).to_be_checked()
    expect(at(page, "rules-title")).to_have_value("阿嬤家")
    page.go_forward()
    expect(at(page, "name-1")).to_have_value("Mei")

    go(page, "analyse?rules=chaser")
    at(page, "filled-ones").fill("3")
    at(page, "dice-text").fill("12333")
    expect(at(page, "advice")).to_be_visible()
    tap(page, "erase", "erase")
    expect(page.locator(".shown-dice .face-0")).to_have_count(2)
    page.reload()
    expect(at(page, "dice-text")).to_have_value("123")
    expect(at(page, "filled-ones")).to_have_value("3")


def test_new_games_follow_house_rules_that_are_replaced_renamed_and_deleted(open_page):
    page = open_page("#/house?rules=bga&joker=none&name=Ours")

    def edit(change):
        go(page, "house")
        tap(page, "edit-rules")
        expect(page.locator("[name=joker][value=free]")).not_to_be_checked()
        tap(page, "advanced")
        change()
        tap(page, "keep-rules")

    def new_game_is(name, rules):
        go(page, "")
        expect(at(page, "play")).to_contain_text(name)
        tap(page, "play")
        wait_for_rolls_left(page, 2)
        assert stored_games(page)[-1].rules == rules

    tap(page, "keep-rules")
    at(page, "kept-rules").get_by_role("link").click()
    tap(page, "start")
    table(page)
    other = second_tab(page, "setup?rules=bga&joker=none&name=Ours")
    expect(at(other, "rules-picker")).to_have_value("rules=bga&joker=none&name=Ours")
    edit(page.locator("[name=joker][value=forced]").check)
    tap(page, "dialog-yes")
    for _ in range(2):
        expect(at(other, "rules-picker")).to_have_value("rules=bga&joker=forced&name=Ours")
        other.reload()
    new_game_is("Ours", ruleset("bga", joker="forced"))
    edit(lambda: at(page, "rules-title").fill("Theirs"))
    expect(at(page, "kept-rules").locator("bdi")).to_have_text(["Theirs"])
    new_game_is("Theirs", ruleset("bga", joker="forced"))
    go(page, "house")
    tap(page, "delete-rules", "dialog-yes")
    expect(at(page, "kept-rules")).to_have_count(0)
    new_game_is("Yatzy (BGA)", ruleset("bga"))
    assert stored(page, "houseRules") == []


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


def tap_twice(page, test_id: str, replaced_by: str) -> None:
    """The second tap comes in the instant that the button has gone, and goes to whatever a finger would meet."""
    button = at(page, test_id)
    button.click(trial=True)
    place = button.bounding_box()
    x, y = place["x"] + place["width"] / 2, place["y"] + place["height"] / 2
    page.evaluate(
        """([x, y, sign]) => {
          window.met = new Promise((resolve) => {
            const meet = () => resolve(document.elementFromPoint(x, y).className);
            const look = () => document.querySelector(sign) ? meet() : setTimeout(look);
            look();
          });
        }""",
        [x, y, replaced_by],
    )
    page.mouse.click(x, y)
    assert page.evaluate("met") == "shield"
    expect(page.locator(".shield")).to_have_count(0)


@pytest.mark.real_time
def test_a_second_tap_does_not_land_on_what_replaced_the_button(open_page):
    page = open_page(**PHONE)
    last_turn = with_turns(
        new_game(CHASER, ["Mei"], real_dice=True), *(f"12346 {box}" for box in list(CHASER.index)[:-1])
    )
    bring(page, rolled(new_game(CHASER, [Player(computer="good"), "Mei"]), "12333"), last_turn, to="")
    choose_setting(page, pace="slow")
    go(page, "game/g0")
    tap_twice(page, "skip", "[data-testid=hint]")
    tap_twice(page, "settings", "dialog[open]")
    go(page, "game/g1")
    tap(page, "box-ones", "points-2")
    tap_twice(page, "confirm", "[data-testid=result]")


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
