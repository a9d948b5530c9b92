"""Plays through the public test ids alone, on a Playwright page or a `drivers.Driver`."""

import fivedice
from support.runtime import until

NEW_GAME = "#/new?rules=chaser&players=1"
RULES = fivedice.ruleset("chaser")

READ_TABLE = """() => {
  const all = (id) => [...document.querySelectorAll(`[data-testid=${id}]`)];
  const [roll] = all("roll"), [total] = all("total-1");
  return roll && total && {
    faces: all("die").filter((die) => die.dataset.face).map((die) => Number(die.dataset.face)),
    rolls_left: Number(roll.dataset.rollsLeft),
    total: Number(total.textContent),
  };
}"""


def by_id(test_id: str) -> str:
    return f'[data-testid="{test_id}"]'


def table(page) -> dict:
    """The faces, the rolls left and the first player's total, once a game is on the screen."""
    return until(page, READ_TABLE)


def wait_for(page, selector: str) -> None:
    until(page, "selector => document.querySelector(selector)?.getClientRects().length", selector)


def press(page, test_id: str) -> None:
    wait_for(page, f"{by_id(test_id)}:not(:disabled)")
    # Only Playwright waits by itself for the guard against a second tap.
    until(page, "() => !document.querySelector('.shield')")
    page.click(by_id(test_id))


def wait_for_rolls_left(page, count: int) -> dict:
    wait_for(page, f'{by_id("roll")}[data-rolls-left="{count}"]')
    return table(page)


def roll(page) -> dict:
    before = table(page)
    press(page, "roll")
    return wait_for_rolls_left(page, before["rolls_left"] - 1)


def write_best_box(page, filled: dict[str, int]) -> None:
    """Score the dice on the table in a game of RULES, add the box to `filled`, and check the page's total."""
    offers = fivedice.offers(RULES, tuple(table(page)["faces"]), filled)
    box = max(offers, key=offers.get)
    press(page, f"box-{box}")
    press(page, "confirm")
    filled[box] = offers[box]
    if len(filled) == len(RULES.boxes):
        wait_for(page, by_id("result"))
    else:
        wait_for_rolls_left(page, 3)
    # These rules have no bonus.
    assert until(page, "id => document.querySelector(id)?.textContent.trim()", by_id("total-1")) == str(
        sum(filled.values())
    )


def play_turn(page, filled: dict[str, int]) -> None:
    roll(page)
    write_best_box(page, filled)
