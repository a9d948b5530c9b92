"""The feel of the table: the throw, called hands, celebrations, sound, and finding one's way round the sheets."""

import re

import pytest
from playwright.sync_api import expect

from fivedice import Player, new_game, ruleset
from fivedice.game.luck import seeded_face
from support.games import rolled, with_turns
from support.playing import NEW_GAME, roll, table, wait_for_rolls_left
from support.runtime import until
from support.screens import CHEERS, DESKTOP, PHONE, at, bring, choose_setting, go, held, hold, stored_games, tap

BGA = ruleset("bga")
SIXTY = ["11123 ones", "22213 twos", "33312 threes", "44412 fours", "55512 fives"]
FIVE_ALIKE_SEED = next(
    seed for seed in map(str, range(10_000)) if len({seeded_face(seed, 1, 1, die) for die in range(1, 6)}) == 1
)
# The rest ends when the test says so.
LONG_REST = """{
  const later = setTimeout;
  window.setTimeout = (work, delay) => delay === 900 ? later(window.endRest = work, 1e6) : later(work, delay);
}"""
LISTEN = """
  window.heard = { knocks: 0, buzzes: 0 };
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (at) { heard.knocks++; start.call(this, at) };
  navigator.vibrate = () => heard.buzzes++;
"""


def places(page, part: str) -> list[dict]:
    return page.locator(part).evaluate_all("parts => parts.map((part) => part.getBoundingClientRect().toJSON())")


def swipe(page, start: int, end: int) -> None:
    touch = page.context.new_cdp_session(page)
    for kind, x in (("touchStart", start), ("touchMove", (start + end) / 2), ("touchMove", end)):
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": 200}]})
    # The finger comes to rest, or the browser would spend the next tap on stopping a fling.
    page.wait_for_timeout(150)
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def test_the_roll_button_rests_until_its_time_is_up_or_a_die_is_touched(open_page):
    page = open_page(NEW_GAME, init_script=LONG_REST)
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
def test_the_dice_land_one_after_another(open_page):
    page = open_page(NEW_GAME)
    page.evaluate("""() => {
      window.falls = [];
      addEventListener("animationstart", ({ animationName, target }) => {
        if (animationName === "land") falls.push(parseFloat(getComputedStyle(target).animationDuration));
      });
    }""")
    roll(page)
    expect(at(page, "roll")).to_be_enabled()
    falls = page.evaluate("falls")
    assert (len(set(falls)), falls) == (5, sorted(falls))


def test_a_made_hand_is_called_and_its_box_lights_up(page):
    fresh = new_game(BGA, ["Mei"])
    bring(
        page, rolled(fresh, "25525"), rolled(fresh, "25521"), rolled(with_turns(fresh, "11111 five_of_a_kind"), "33333")
    )
    expect(at(page, "call")).to_have_text("Full house!")
    expect(page.locator(".box.called")).to_have_attribute("data-testid", "box-full_house")
    go(page, "game/g1")
    expect(at(page, "die").last).to_have_attribute("data-face", "1")
    expect(page.locator(".call, .called")).to_have_count(0)
    go(page, "game/g2")
    expect(at(page, "call")).to_have_text("Five alike!")
    # Only a throw that is seen is celebrated, and not the sight of its dice later.
    expect(at(page, "celebration")).to_have_count(0)


def test_five_alike_is_celebrated_at_once_in_a_still_picture_that_takes_no_tap(open_page):
    page = open_page(f"#/new?rules=bga&players=1&seed={FIVE_ALIKE_SEED}", **PHONE)
    # It would be gone before a busy machine had looked.
    page.evaluate("() => { const later = setTimeout; setTimeout = (work, ms) => later(work, ms === 2600 ? 1e6 : ms) }")
    roll(page)
    expect(at(page, "celebration")).to_have_text("Yatzy!")
    expect(at(page, "announcer")).to_contain_text("Yatzy!")
    assert page.evaluate("document.getAnimations().length") == 0
    tap(page, "box-five_of_a_kind", "confirm")
    expect(at(page, "total-1")).to_have_text("50")


def test_the_bonus_and_a_persons_win_are_celebrated_and_a_computers_is_not(open_page):
    page, rules = open_page(init_script=CHEERS), ruleset("chaser")
    *boxes, last = rules.index

    def last_turn(mine: str, theirs: str):
        turns = [f"{dice} {box}" for box in boxes for dice in (theirs, mine)]
        game = new_game(rules, [Player(computer="good"), "Mei"])
        return rolled(with_turns(game, *turns, f"{theirs} {last}"), mine)

    bonus = rolled(with_turns(new_game(BGA, ["Mei"]), *SIXTY), "66612")
    bring(page, last_turn("11223", "66655"), bonus, last_turn("66655", "11223"))
    for number, box in enumerate([last, "sixes", last]):
        go(page, f"game/g{number}")
        tap(page, f"box-{box}", "confirm")
        expect(page.locator("[data-testid=result], [data-rolls-left='3']")).to_be_visible()
    assert page.evaluate("cheers")[:2] == ["bonus", "win"]


def test_an_undo_and_a_redo_earn_no_second_cheer(open_page):
    page = open_page(init_script=CHEERS)
    bring(page, with_turns(new_game(BGA, ["Mei"], real_dice=True), *SIXTY))
    tap(page, *(f"key-{face}" for face in "66612"), "box-sixes", "confirm")
    for button, total in ((None, "98"), ("undo", "45"), ("redo", "98")):
        if button:
            tap(page, button)
        expect(at(page, "total-1")).to_have_text(total)
    assert page.evaluate("cheers") == ["bonus"]


def test_a_tab_in_the_background_does_not_cheer_along(open_page):
    page = open_page(init_script=CHEERS)
    bring(page, rolled(with_turns(new_game(BGA, ["Mei"]), *SIXTY), "66612"))
    behind = page.context.new_page()
    behind.goto(page.url)
    expect(at(behind, "box-sixes")).to_be_enabled()
    behind.evaluate("Object.defineProperty(document, 'hidden', { value: true })")
    tap(page, "box-sixes", "confirm")
    for tab in (page, behind):
        expect(at(tab, "total-1")).to_have_text("98")
    assert (page.evaluate("cheers"), behind.evaluate("cheers")) == (["bonus"], [])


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


def test_a_phones_boxes_show_what_they_need_and_explain_themselves_at_any_time(open_page):
    page = open_page(**PHONE)
    bring(page, with_turns(new_game(BGA, ["Mei"]), "66612 sixes"))
    house = at(page, "box-full_house")
    expect(house.locator(".picture rect")).to_have_count(5)
    expect(house.locator(".glance")).to_be_visible()
    expect(house.locator(".glance")).to_have_attribute("data-pays", "25")
    at(page, "ask-full_house").tap()
    expect(at(page, "talk")).to_have_text("Full house: Three of one face and two of another → 25 points.")

    choose_setting(page, coach="hint")
    roll(page)
    tap(page, "hint")
    expect(at(page, "advice")).to_be_visible()
    at(page, "ask-(bonus)").press("Enter")
    expect(at(page, "talk")).to_contain_text("45 more in the upper boxes earns 35")
    at(page, "ask-(bonus)").tap()
    expect(at(page, "advice")).to_be_visible()
    house.tap()
    expect(at(page, "talk")).to_contain_text("Full house: ")


@pytest.mark.parametrize("reading", ["ask-(bonus)", "seat-2"])
def test_a_hint_takes_the_place_of_whatever_is_being_read(open_page, reading):
    page = open_page(**PHONE)
    bring(page, rolled(new_game(BGA, ["Al", "Bo"]), "66123"))
    choose_setting(page, coach="hint")
    for _ in range(2):
        tap(page, reading)
        expect(at(page, "advice")).to_have_count(0)
        tap(page, "hint")
        expect(at(page, "advice")).to_be_visible()


def test_a_shared_phone_names_the_next_player_and_a_rivals_sheet_is_a_tap_or_a_swipe_away(open_page):
    page = open_page(**PHONE)
    bring(page, with_turns(new_game(BGA, ["Al", "Bo", "Cy"]), "66612 sixes"))
    sheet = page.locator(".board-sheet")
    expect(at(page, "next-up")).to_have_text("Bo's turn")
    looks = page.locator(".player .seat-mark").evaluate_all(
        "marks => marks.flatMap((mark) => [getComputedStyle(mark).backgroundColor, mark.innerHTML])"
    )
    assert len(set(looks)) == 6

    tap(page, "seat-1")
    expect(sheet.locator(".filled .points")).to_have_text("18")
    expect(at(page, "box-ones")).to_have_count(0)
    for start, end, name in ((60, 300, "Cy"), (300, 60, "Al"), (300, 60, "Bo"), (300, 60, "Cy")):
        swipe(page, start, end)
        expect(sheet).to_have_accessible_name(f"Sheet of {name}")
    at(page, "next-up").tap()
    wait_for_rolls_left(page, 2)
    expect(sheet).to_have_accessible_name("Sheet of Bo")
    expect(at(page, "next-up")).to_have_count(0)


def test_a_wide_scorecard_shows_that_it_scrolls_and_a_desktop_follows_the_mover(open_page):
    names = [
        "Grandmother",
        "Christopher",
        "Bartholomew",
        "Maximiliana",
        "Alexandrina",
        "Montgomery",
        "Evangeline",
        "Bo",
    ]
    page = open_page(**PHONE)
    bring(page, with_turns(new_game(BGA, names, real_dice=True), *["66612 sixes"] * 7))
    tap(page, "everyone")
    more = page.locator("dialog scroll-hint[data-more]")
    expect(more).to_be_visible()
    assert page.locator("thead bdi").evaluate_all("all => all.every((name) => name.scrollWidth <= name.clientWidth)")
    page.locator("dialog .scrolls").evaluate("table => { table.scrollLeft = 1e4 }")
    expect(more).to_have_count(0)
    page.keyboard.press("Escape")
    page.set_viewport_size(DESKTOP["viewport"])
    expect(page.locator("thead .current")).to_be_in_viewport(ratio=0.9)


@pytest.mark.parametrize(("device", "keys"), [(DESKTOP, [*"12345", "Space", "Enter", "↑", "↓"]), (PHONE, [])])
def test_only_a_desktop_shows_the_keys(open_page, device, keys):
    page = open_page(NEW_GAME, **device)
    roll(page)
    assert page.locator("kbd:visible").evaluate_all("keys => keys.map((key) => key.dataset.key)") == keys
