"""Every screen, with awkward names: screen readers, small screens, large text, every language and both themes."""

import re

import pytest
from playwright.sync_api import expect

from fivedice import Player, Record, new_game, ruleset
from fivedice.links import Challenge, HouseRules, Replay, Reply, encode
from fivedice.sync import links as sync_links
from support.chains import chain_of, friend
from support.family import ENGLISH, sixteen_boxes
from support.games import played, rolled, with_turns
from support.messages import LANGUAGES
from support.screens import (
    CRAMPED,
    DESKTOP,
    PHONE,
    SMALL_PHONE,
    at,
    bring,
    check_accessible,
    check_no_sideways_scroll,
    check_text_holds,
    choose_setting,
    go,
    plant_table,
    switch_language,
    tap,
)
from support.short_games import SHORT

MARKUP = "<img src=x onerror=alert(1)><b>"
NAMES = [MARKUP, "👩‍👩‍👧‍👦🎲" * 7, "مرحبا بالعالم 123", "W" * 60, "龘" * 60, "=1+1"]
FAMILY = ["Grandmother", "阿明", "Mary Jane", "Bo", "Christopher", "小美", "阿嬤", "Al"]
# iOS zooms in on a field whose text is under 16 px.
ZOOMING_FIELDS = """() => [...document.querySelectorAll("input:not([type]), select, textarea")]
  .filter((field) => parseFloat(getComputedStyle(field).fontSize) < 16).map((field) => field.outerHTML)"""
# The page hears of a new size or theme with the next frame.
RESTYLE = """(size) => {
  document.documentElement.style.fontSize = size;
  return new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
}"""


def visit_every_screen(page, check):
    """With games in which every name is awkward."""
    rules = ruleset("chaser")
    solo, answer = (played(rules, [name], luck=luck, seed="s") for luck, name in enumerate([NAMES[3], MARKUP]))
    challenge = Challenge(solo, greeting="gl")
    chain = chain_of(*(friend(number, name, "2026-01-01") for number, name in enumerate(NAMES[1:5], 1)))
    # A review weighs every turn against the rivals, which a sheet of three boxes makes quick.
    crowd, short_crowd = (played(each, [*NAMES[:5], Player(computer="good")]) for each in (rules, SHORT))
    open_game = rolled(rolled(with_turns(new_game(rules, NAMES), *["55512 fives"] * 6), "23334"), "23456", [0, 1])
    pad = with_turns(new_game(ruleset("yahtzee"), NAMES[:2], real_dice=True), "22222 five_of_a_kind")
    eight = [played(ruleset("yatzy"), FAMILY, real_dice=True, moves=moves) for moves in (150, 10_000)]
    named = [Record(game, key, rules_name=NAMES[3]) for game, key in ((crowd, "g0"), (short_crowd, "short"))]
    # Without an accuracy, the long games would be analysed in the background all the while.
    accuracy = {"g0": [90.0] * len(crowd.players), "g5": [None] * len(FAMILY)}
    bring(page, named[0], solo, open_game, pad, *eight, named[1], to="", accuracy=accuracy)
    plant_table(page, SHORT)
    # Each route, what shows that it is complete, and what to tap there.
    tour = [
        ("", "continue", []),
        ("learn", "guide", [("settings", "dialog")]),
        ("setup", "start", [("add-player", "[data-testid=name-2]")]),
        ("setup/pad", "start", [("more-rules", "dialog")]),
        ("game/g0", "result", []),
        ("game/g1", "result", [("challenge", ".qr")]),
        ("game/g2", "roll", [("hint", ".advice"), ("box-threes", "[data-testid=own-cost]")]),
        ("game/g3", "key-1", [("box-chance", ".chips"), ("players", "dialog")]),
        ("game/g4", "total-8", [("everyone", "dialog")]),
        ("game/g5", "result", []),
        ("review/g1", "stepper", []),
        ("review/short", "chance-sums", []),
        ("print/g0", "paper", []),
        ("print", "paper", []),
        ("rules?rules=yahtzee", "rule-chance", []),
        ("house?rules=bga", "par", [("edit-full_house", ".line-form"), ("advanced", ".joker-pays")]),
        (
            f"l/{encode(HouseRules(sixteen_boxes(ENGLISH, rolls=4), NAMES[3]))}",
            "differences",
            [("read-rules", "[data-testid=rule-chance]")],
        ),
        ("analyse?rules=chaser", "key-1", [*[("key-3", ".keypad")] * 4, ("key-2", ".advice")]),
        ("paste", "game-text", [("example", "[data-testid=review]")]),
        ("history", "finished-count", []),
        ("stats", "player-details", []),
        ("people", "who-plays", [("who-plays", ".face-tiles")]),
        (f"people/name:{NAMES[3].lower()}", "all-games", [("all-games", "[data-testid=give-to]")]),
        ("data", "export-json", []),
        (f"sync/{sync_links.encode('k' * 86)}", "join", []),
        (f"l/{chain}", "leaderboard", []),
        ("milestones", "milestones-earned", []),
        ("practice", "puzzle", []),
        (f"l/{encode(challenge)}", "invitation", []),
        (f"l/{encode(Reply(challenge, answer, 'gg'))}", "comparison", []),
        (f"l/{encode(Replay(played(SHORT, NAMES[:2])))}", "stepper", []),
        ("friends", "leaderboard", []),
        ("l/1", "problem", []),
    ]
    choose_setting(page, coach="hint")
    for route, sign, taps in tour:
        go(page, "nowhere")
        expect(page.get_by_role("alert")).to_be_visible()
        go(page, route)
        expect(at(page, sign)).to_be_visible()
        expect(page.locator(".waiting")).to_have_count(0)
        check(page)
        for test_id, result in taps:
            tap(page, test_id)
            expect(page.locator(result)).to_be_visible()
        if taps:
            check(page)


def check_screen(page, rules=None):
    check_accessible(page, rules)
    check_no_sideways_scroll(page)
    assert page.evaluate(ZOOMING_FIELDS) == []


def check_dark_screen(page):
    """A theme changes only colours, so axe's other rules are left to the light looks: one for each device."""
    check_screen(page, ["color-contrast", "link-in-text-block", "scrollable-region-focusable"])


def show_as(page, touch, device, *, color_scheme="light", forced_colors="none", text_size=""):
    touch.send("Emulation.setTouchEmulationEnabled", {"enabled": device.get("has_touch", False)})
    page.set_viewport_size(device["viewport"])
    page.emulate_media(color_scheme=color_scheme, forced_colors=forced_colors)
    page.evaluate(RESTYLE, text_size)
    assert page.evaluate("matchMedia('(pointer: coarse)').matches") == device.get("has_touch", False)


# Each device meets both themes, and every language the smallest phone. Buttons are tapped in the last look.
LOOKS = [
    ("en", DESKTOP, {"color_scheme": "light"}, check_screen),
    ("zh-Hant", DESKTOP, {"color_scheme": "dark"}, check_dark_screen),
    ("zh-Hant", PHONE, {"text_size": "200%"}, check_text_holds),
    *((language, SMALL_PHONE, {}, check_text_holds) for language in LANGUAGES if language != "en"),
    ("en", SMALL_PHONE, {"forced_colors": "active"}, check_text_holds),
    ("en", PHONE, {"color_scheme": "dark"}, check_dark_screen),
    ("zh-Hant", PHONE, {"color_scheme": "light"}, check_screen),
]


@pytest.mark.long
@pytest.mark.new_profile
@pytest.mark.host_engine
def test_every_screen_passes_axe_holds_its_text_and_leaves_names_as_text(open_page):
    page, texts = open_page(**PHONE), []
    touch = page.context.new_cdp_session(page)

    def check_each_look(page):
        for language, device, look, check in LOOKS:
            switch_language(page, language)
            show_as(page, touch, device, **look)
            check(page)
            text = page.locator("#app").text_content()
            assert not re.search(r"undefined|NaN|\[object|\{\w+\}", text)
        assert page.locator("img").count() == 0
        texts.append(text)

    visit_every_screen(page, check_each_look)
    assert sum(MARKUP in text for text in texts) > 10


def test_the_check_for_cramped_text_can_fail(open_page):
    page = open_page(**PHONE)
    expect(at(page, "play")).to_be_visible()
    at(page, "to-live").evaluate("link => Object.assign(link.style, {width: '70px', overflowWrap: 'anywhere'})")
    overlap = "words => { words.before(words.cloneNode(true)); words.style.marginLeft = `-${words.offsetWidth}px` }"
    at(page, "to-pad").locator("span").evaluate(overlap)
    faults = " ".join(page.evaluate(CRAMPED))
    assert ("friends is split" in faults, "With real dice lies on" in faults) == (True, True)
