"""The second tap of a double tap."""

import pytest
from playwright.sync_api import expect

from fivedice import Player, new_game, ruleset
from support.games import rolled, with_turns
from support.screens import PHONE, at, bring, choose_setting, go, tap

CHASER = ruleset("chaser")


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
