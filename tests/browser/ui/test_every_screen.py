"""Every screen, with awkward names: screen readers, small screens, large text, both languages and both themes."""

import re

import pytest
from playwright.sync_api import expect

from fivedice import Player, Record, new_game, ruleset
from fivedice.links import Challenge, HouseRules, Replay, Reply, encode
from support.family import ENGLISH, sixteen_boxes
from support.games import played, rolled, with_turns
from support.runtime import PATIENCE_SECONDS
from support.screens import (
    CRAMPED,
    DESKTOP,
    LARGE_TEXT,
    PHONE,
    SMALL_PHONE,
    at,
    bring,
    check_accessible,
    check_no_sideways_scroll,
    check_text_holds,
    choose_setting,
    go,
    tap,
)

MARKUP = "<img src=x onerror=alert(1)><b>"
NAMES = [MARKUP, "👩‍👩‍👧‍👦🎲" * 7, "مرحبا بالعالم 123", "W" * 60, "龘" * 60, "=1+1"]
FAMILY = ["Grandmother", "阿明", "Mary Jane", "Bo", "Christopher", "小美", "阿嬤", "Al"]
# iOS zooms in on a field whose text is under 16 px.
ZOOMING_FIELDS = """() => [...document.querySelectorAll("input:not([type]), select, textarea")]
  .filter((field) => parseFloat(getComputedStyle(field).fontSize) < 16).map((field) => field.outerHTML)"""


def visit_every_screen(page, check):
    """With games in which every name is awkward."""
    rules = ruleset("chaser")
    solo, answer = (played(rules, [name], luck=luck, seed="s") for luck, name in enumerate([NAMES[3], MARKUP]))
    challenge = Challenge(solo, greeting="gl")
    crowd = played(rules, [*NAMES[:5], Player(computer="good")])
    open_game = rolled(rolled(with_turns(new_game(rules, NAMES), *["55512 fives"] * 6), "23334"), "23456", [0, 1])
    pad = with_turns(new_game(ruleset("yahtzee"), NAMES[:2], real_dice=True), "22222 five_of_a_kind")
    eight = [played(ruleset("yatzy"), FAMILY, real_dice=True, moves=moves) for moves in (150, 10_000)]
    # Without an accuracy, the game of eight would be weighed in the background all the while.
    games = Record(crowd, "g0", rules_name=NAMES[3]), solo, open_game, pad, *eight
    bring(page, *games, to="", accuracy={"g5": [None] * len(FAMILY)})
    # Each route, what shows that it is complete, and what to tap there.
    tour = [
        ("", "continue", [("more", ".tiles")]),
        ("learn", "guide", [("settings", "dialog")]),
        ("setup", "start", [("add-player", "[data-testid=name-2]")]),
        ("setup/pad", "start", []),
        ("game/g0", "result", []),
        ("game/g1", "result", [("challenge", ".qr")]),
        ("game/g2", "roll", [("hint", ".advice"), ("box-threes", "[data-testid=own-cost]")]),
        ("game/g3", "key-1", [("box-chance", ".chips"), ("players", "dialog")]),
        ("game/g4", "total-8", [] if page.viewport_size == DESKTOP["viewport"] else [("everyone", "dialog")]),
        ("game/g5", "result", []),
        ("review/g0", "stepper", []),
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
        ("history", "finished-count", []),
        ("stats", "player-statistics", [("rename", "dialog")]),
        ("data", "export-json", []),
        ("daily", "streak", []),
        ("milestones", "milestones-earned", []),
        ("practice", "puzzle", []),
        (f"l/{encode(challenge)}", "invitation", []),
        (f"l/{encode(Reply(challenge, answer, 'gg'))}", "comparison", []),
        (f"l/{encode(Replay(played(rules, NAMES[:2])))}", "stepper", []),
        ("friends", "leaderboard", []),
        ("l/1", "problem", []),
    ]
    choose_setting(page, coach="hint")
    for route, sign, taps in tour:
        go(page, "nowhere")
        expect(page.get_by_role("alert")).to_be_visible()
        go(page, route)
        expect(at(page, sign)).to_be_visible()
        # The review weighs every turn of six players.
        expect(page.locator(".waiting")).to_have_count(0, timeout=PATIENCE_SECONDS * 1000)
        check(page)
        for test_id, result in taps:
            tap(page, test_id)
            expect(page.locator(result)).to_be_visible()
        if taps:
            check(page)


@pytest.mark.parametrize(
    "options",
    [
        {**PHONE, "locale": "en-US", "color_scheme": "dark"},
        {**PHONE, "locale": "zh-TW", "color_scheme": "light"},
        {**DESKTOP, "locale": "en-US", "color_scheme": "light"},
        {**DESKTOP, "locale": "zh-TW", "color_scheme": "dark"},
    ],
    ids=lambda options: f"{options['viewport']['width']}-{options['locale']}-{options['color_scheme']}",
)
def test_every_screen_passes_axe_keeps_its_width_and_leaves_names_as_text(open_page, options):
    texts = []

    def check(page):
        check_accessible(page)
        check_no_sideways_scroll(page)
        assert page.locator("img").count() == 0
        assert page.evaluate(ZOOMING_FIELDS) == []
        texts.append(page.locator("#app").text_content())
        assert not re.search(r"undefined|NaN|\[object|\{\w+\}", texts[-1])

    visit_every_screen(open_page(**options), check)
    assert sum(MARKUP in text for text in texts) > 10


@pytest.mark.parametrize(
    "options",
    [
        {**PHONE, "locale": "zh-TW", "init_script": LARGE_TEXT},
        {**SMALL_PHONE, "locale": "en-US", "forced_colors": "active"},
    ],
    ids=["large-text", "small-phone"],
)
def test_every_screen_holds(open_page, options):
    visit_every_screen(open_page(**options), check_text_holds)


def test_the_check_for_cramped_text_can_fail(open_page):
    page = open_page(**PHONE)
    expect(at(page, "play")).to_be_visible()
    at(page, "to-live").evaluate("link => Object.assign(link.style, {width: '70px', overflowWrap: 'anywhere'})")
    at(page, "more").evaluate("summary => { summary.style.marginTop = '-50px' }")
    faults = " ".join(page.evaluate(CRAMPED))
    assert ("friends is split" in faults, "More lies on" in faults) == (True, True)
