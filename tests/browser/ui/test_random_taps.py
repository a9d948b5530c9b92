"""Taps and keys at random, on every screen."""

import os
import random

import pytest
from playwright.sync_api import expect

from support.games import played
from support.runtime import until
from support.screens import DESKTOP, PHONE, at, bring, go, stored, stored_games, tap

# Nothing here waits for an element or catches an error, so whatever goes wrong fails the test.
TOUCH = """async ([which, option, text]) => {
  await new Promise((drawn) => setTimeout(drawn, 30));
  const scope = document.querySelector("dialog[open]") ?? document;
  const all = scope.querySelectorAll("a[href^='#'], button:enabled, input:enabled:not([type=file]), select, summary");
  // The top bar leads away from every screen, so it gets fewer taps.
  const weighted = [...all].filter((element) => element.checkVisibility())
    .flatMap((element) => Array(element.closest("main, dialog") ? 5 : 1).fill(element));
  if (!weighted.length) throw new Error(`Nothing to tap at ${location.hash}`);
  const element = weighted[Math.floor(which * weighted.length)];
  if (element.localName === "select") element.selectedIndex = option * element.length;
  else if (element.type === "text") element.value = text;
  else return element.click();
  element.focus();
  for (const type of ["input", "change"]) element.dispatchEvent(new Event(type, { bubbles: true }));
}"""
TYPED = ["", "12333", "6 6 6 6 6", "1234", "0", "25", "阿明", "<b>", "x" * 70]
ROUTES = """setup setup/pad rules house analyse print history stats data daily practice friends
learn milestones review/g0 game/g1 game/g2 live/new?name=Mei"""


@pytest.mark.parametrize("seed", range(int(os.environ.get("FIVEDICE_MONKEYS", "2"))))
@pytest.mark.host_engine
@pytest.mark.long
def test_a_monkey_meets_no_error_and_no_dead_end(open_page, brokers, seed):
    chance = random.Random(seed)
    options = {**PHONE, "locale": "zh-TW"} if seed % 2 else DESKTOP
    page = open_page(init_script="window.print = () => {}", **options)
    bring(
        page, played("chaser", seed="s"), played("bga", ["A", "B"], moves=9), played("yahtzee", moves=9, real_dice=True)
    )
    for route in ["", *ROUTES.split()]:
        go(page, route)
        for _ in range(15):
            page.evaluate(TOUCH, [chance.random(), chance.random(), chance.choice(TYPED)])
            if chance.random() < 0.15:
                page.keyboard.press(chance.choice(["Space", "Enter", "ArrowDown", "Escape", "1", "6", "0"]))
        assert until(page, "() => document.querySelector('main').textContent.trim()")
    go(page, "")
    tap(page, "play")
    expect(at(page, "die")).to_have_count(5)
    assert stored_games(page)
    assert stored(page, "setAside") == []
