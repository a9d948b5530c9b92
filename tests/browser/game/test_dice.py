"""The dice: their throw, their places and their sound."""

import re
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from fivedice import new_game, ruleset
from support.games import rolled
from support.playing import NEW_GAME, play_turn, roll, table
from support.runtime import until
from support.screens import PHONE, at, bring, choose_setting, held, hold, stored_games, tap

BGA = ruleset("bga")
# The rest ends when the test says so.
LONG_REST = """{
  const later = setTimeout;
  fiveDicePauses.rest = 1e6;
  window.setTimeout = (work, delay) => later(delay === 1e6 ? (window.endRest = work) : work, delay);
}"""
LISTEN = """
  window.heard = { knocks: 0, buzzes: 0 };
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (at) { heard.knocks++; start.call(this, at) };
  navigator.vibrate = () => heard.buzzes++;
"""


def places(page, part: str) -> list[dict]:
    return page.locator(part).evaluate_all("parts => parts.map((part) => part.getBoundingClientRect().toJSON())")


def test_the_roll_button_rests_until_its_time_is_up_or_a_die_is_touched(open_page):
    # The seed's first roll makes no hand, which would take the focus.
    page = open_page(f"{NEW_GAME}&seed=rest", init_script=LONG_REST)
    button = at(page, "roll")
    roll(page)
    expect(button).to_have_text("Reroll all five")
    expect(button).to_be_disabled()
    page.keyboard.press("Space")
    button.click(force=True)
    page.evaluate("endRest()")
    expect(button).to_be_focused()
    assert stored_games(page)[0].rolls_left == 2

    roll(page)
    expect(button).to_be_disabled()
    hold(page, 0, 3)
    expect(button).to_have_text("Reroll 3")
    assert roll(page)["rolls_left"] == 0


def test_held_dice_gather_while_their_buttons_stay_put(open_page):
    page = open_page(NEW_GAME, **PHONE)
    roll(page)
    before = places(page, ".die")
    hold(page, 0, 4)
    first, loose, *_, last = places(page, ".cube")
    assert first["bottom"] == last["bottom"] < loose["top"]
    assert 0 < last["left"] - first["right"] < 10
    assert places(page, ".die") == before
    page.locator(".cube").last.tap()
    assert held(page) == [0]


def test_sorted_dice_keep_their_positions_and_the_keys_follow_the_eye(page):
    bring(page, rolled(new_game(BGA, ["Mei"]), "63152"))
    choose_setting(page, sort="on")
    lefts = [place["left"] for place in places(page, ".die")]
    faces = table(page)["faces"]
    assert (faces, [face for _, face in sorted(zip(lefts, faces, strict=True))]) == ([6, 3, 1, 5, 2], [1, 2, 3, 5, 6])
    page.keyboard.press("5")
    assert held(page) == [0]
    expect(at(page, "announcer")).to_contain_text("Die 5, a 6, held.")
    faces = roll(page)["faces"]
    expect(at(page, "announcer")).to_contain_text(re.compile(r"\D+".join(map(str, sorted(faces)))))


@pytest.mark.real_time
def test_plain_dice_land_one_after_another(open_page):
    page = open_page(NEW_GAME)
    choose_setting(page, pace="instant")
    # Chromium sends one frame's events in no fixed order, so each fall is noted under its die's position.
    page.evaluate("""() => {
      window.falls = {};
      addEventListener("animationstart", ({ animationName, target }) => {
        const position = [...document.querySelectorAll(".die .cube")].indexOf(target);
        if (animationName === "land") falls[position] = parseFloat(getComputedStyle(target).animationDuration);
      });
    }""")
    roll(page)
    falls = until(page, "() => Object.keys(falls).length === 5 && Object.values(falls)")
    assert all(earlier < later for earlier, later in pairwise(falls))


def test_the_dice_are_heard_and_felt_until_they_are_muted(open_page):
    page = open_page(NEW_GAME, init_script=LISTEN)
    roll(page)
    until(page, "() => heard.knocks >= 10 && heard.buzzes > 1")
    expect(at(page, "roll")).to_be_enabled()
    heard = page.evaluate("heard")
    tap(page, "mute")
    choose_setting(page, vibration="off")
    roll(page)
    assert page.evaluate("heard") == heard
    page.reload()
    expect(at(page, "mute")).to_have_attribute("aria-pressed", "true")
    expect(at(page, "language")).to_have_count(0)


@pytest.mark.parametrize(("motion", "moves"), [("reduce", False), ("no-preference", True)])
@pytest.mark.real_time
def test_reduced_motion_is_respected(open_page, motion, moves):
    page = open_page(NEW_GAME, reduced_motion=motion)
    page.evaluate("""() => {
      window.moved = false;
      addEventListener("animationstart", () => (moved = true));
      const stages = new MutationObserver(() => (moved ||= Boolean(document.querySelector(".stage"))));
      stages.observe(document.body, { childList: true });
    }""")
    play_turn(page, {})
    roll(page)
    assert page.evaluate("moved") is moves
