"""The throw with solid dice, and the ways to make one."""

import pytest
from playwright.sync_api import expect

from fivedice import Player, new_game, ruleset
from support import live
from support.games import rolled, with_turns
from support.playing import NEW_GAME, roll, table, wait_for_rolls_left
from support.runtime import until
from support.screens import PHONE, at, bring, choose_setting, go, held, hold, stored_games, tap
from support.stage import SOLID, finish_throw, wait_for_solid_dice, wait_until_poured

pytestmark = pytest.mark.host_engine
# Before each frame, counts the pips that the last one drew where each die's flat picture will be.
COUNT_PIPS = """() => {
  const air = document.querySelector(".stage .air");
  const { left, top } = air.getBoundingClientRect();
  const slots = [...document.querySelectorAll(".die.tumbling .cube")].map((cube) => cube.getBoundingClientRect());
  const spots = [[27, 27], [73, 27], [27, 50], [50, 50], [73, 50], [27, 73], [73, 73]];
  const last = new OffscreenCanvas(air.width, air.height).getContext("2d", { willReadFrequently: true });
  window.beforeFrame = () => {
    last.reset();
    last.drawImage(air, 0, 0);
  };
  window.pips = () => slots.map((slot) => spots.filter(([x, y]) => {
    const at = [slot.left - left + (slot.width * x) / 100, slot.top - top + (slot.height * y) / 100];
    const [, green, , opacity] = last.getImageData(...at, 1, 1).data;
    return opacity && green < 110;
  }).length);
}"""
# Where the red cup is once it has tipped.
CUPS_SIDE = """() => {
  wind(330);
  const air = document.querySelector(".stage .air");
  const { data } = air.getContext("2d").getImageData(0, 0, air.width, air.height);
  let lean = 0;
  for (let at = 0; at < data.length; at += 4)
    if (data[at] > 2 * data[at + 1]) lean += ((at / 4) % air.width) - air.width / 2;
  return lean < 0 ? "left" : "right";
}"""
SHAKE = """(force) => {
  for (let jolt = 0; jolt < 4; jolt++) {
    const event = new DeviceMotionEvent("devicemotion", { accelerationIncludingGravity: { x: force, y: 9.8, z: 0 } });
    dispatchEvent(Object.defineProperty(event, "timeStamp", { value: (window.shaken = (window.shaken ?? 0) + 150) }));
  }
}"""


@pytest.fixture
def page(open_page):
    page = open_page(NEW_GAME, **PHONE, **SOLID)
    wait_for_solid_dice(page)
    return page


def saved_dice(page, rolls_left: int) -> list[int]:
    [game] = stored_games(page)
    assert game.rolls_left == rolls_left
    return list(game.dice)


def press(page) -> tuple[float, float]:
    place = at(page, "roll").bounding_box()
    middle = place["x"] + place["width"] / 2, place["y"] + place["height"] / 2
    page.mouse.move(*middle)
    page.mouse.down()
    return middle


def test_the_faces_are_saved_first_and_the_solid_dice_end_on_them(page):
    for rolls_left, kept in [(2, ()), (1, (1,)), (0, (1, 3))]:
        hold(page, *kept[-1:])
        before = table(page)
        tap(page, "roll")
        wait_until_poured(page)
        dice = saved_dice(page, rolls_left)
        assert table(page) == before
        page.evaluate(COUNT_PIPS)
        finish_throw(page, step=10)
        assert wait_for_rolls_left(page, rolls_left)["faces"] == dice
        assert page.evaluate("pips()") == [face for die, face in enumerate(dice) if die not in kept]


def test_a_deciding_die_takes_longer_and_a_quick_pace_or_a_tap_shortens_the_throw(page):
    def length_of_throw(game: str, *, tapped: bool = False) -> int:
        """On the wound clock, from when the cup has its faces."""
        go(page, f"game/{game}")
        wait_for_rolls_left(page, 2)
        hold(page, 0, 1, 2, 3)
        tap(page, "roll")
        wait_until_poured(page)
        began = page.evaluate("wind(0)")
        if tapped:
            page.wait_for_timeout(300)
            page.locator(".die").last.tap(force=True)
        ended = page.evaluate("wind(5000)")
        wait_for_rolls_left(page, 1)
        assert held(page) == [0, 1, 2, 3]
        return ended - began

    game = new_game(ruleset("bga"), ["Mei"])
    bring(page, rolled(game, "66661"), *[rolled(game, "11662")] * 3, to="")
    slow, plain, tapped = length_of_throw("g0"), length_of_throw("g1"), length_of_throw("g2", tapped=True)
    choose_setting(page, pace="fast")
    assert tapped < 200 < length_of_throw("g3") < 800 < plain < 1350 < slow < 2500


def test_holding_rattles_and_a_flick_throws_but_sliding_off_does_not(page):
    x, y = press(page)
    expect(page.locator(".stage")).to_have_count(1)
    page.mouse.move(x, y - 200)
    page.wait_for_timeout(600)
    page.mouse.up()
    expect(page.locator(".stage")).to_have_count(0)
    assert table(page)["rolls_left"] == 3

    press(page)
    page.locator(".stage").evaluate("stage => stage.classList.add('held-cup')")
    page.mouse.up()
    expect(page.locator(".stage.held-cup.poured")).to_have_count(1)
    finish_throw(page)
    wait_for_rolls_left(page, 2)

    # In one go, so that a busy machine can't make a rest of it.
    at(page, "roll").evaluate("""(button) => {
      const { x, y } = button.getBoundingClientRect();
      const finger = { clientY: y, isPrimary: true, bubbles: true };
      for (const [type, across] of [["down", 20], ["move", 120], ["up", 120]])
        button.dispatchEvent(new PointerEvent(`pointer${type}`, { ...finger, clientX: x + across }));
    }""")
    wait_until_poured(page)
    assert page.evaluate(CUPS_SIDE) == "left"
    finish_throw(page)
    assert wait_for_rolls_left(page, 1)["faces"] == saved_dice(page, 1)


def test_shaking_rolls_once_it_is_turned_on(page):
    page.evaluate(SHAKE, 25)
    choose_setting(page, shake="on")
    page.evaluate(SHAKE, 9)
    expect(page.locator(".stage")).to_have_count(0)
    page.evaluate(SHAKE, 25)
    finish_throw(page)
    wait_for_rolls_left(page, 2)


def test_jerky_throws_bring_plain_dice(page):
    for rolls_left in (2, 1):
        tap(page, "roll")
        finish_throw(page, step=100)
        wait_for_rolls_left(page, rolls_left)
    assert roll(page)["rolls_left"] == 0


def test_a_computers_throw_is_seen_and_leaving_clears_the_stage(page):
    bring(page, with_turns(new_game(ruleset("bga"), ["Mei", Player(computer="casual")]), "11234 ones"))
    wait_until_poured(page)
    go(page, "")
    until(page, "() => wind(16) && !document.querySelector('.stage')")


def test_a_friends_throw_is_seen_before_its_faces_and_gives_way_to_their_next_move(open_page, brokers):
    mei, link = live.host(open_page)
    ming = live.join(open_page(link, **PHONE, **SOLID), "Ming")
    live.start([mei, ming])
    wait_for_solid_dice(ming)
    before = ming.evaluate(live.BOARD)
    live.roll(mei)
    wait_until_poured(ming)
    assert ming.evaluate(live.BOARD) == before
    finish_throw(ming)
    live.agree(mei, ming)

    hold(mei, 0, 3)
    live.roll(mei)
    wait_until_poured(ming)
    assert held(ming) == [0, 3]
    began = ming.evaluate("wind(0)")
    live.score(mei)
    expect(at(mei, "roll")).to_be_disabled()
    # Sent after the entry, so that has arrived too.
    tap(mei, "greet-gl")
    expect(at(ming, "said")).to_be_visible()
    assert ming.evaluate("wind(5000)") - began < 200
    expect(at(ming, "your-turn")).to_be_visible()
