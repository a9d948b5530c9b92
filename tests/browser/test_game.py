"""Playing with the page's dice."""

import json
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from fivedice import PRESETS, new_game, rules_from, ruleset
from fivedice.game.luck import seeded_face
from fivedice.rules.sheet import Sheet
from support.games import rolled, with_turns
from support.playing import NEW_GAME, play_turn, roll, table, wait_for_rolls_left
from support.screens import DESKTOP, PHONE, at, bring, choose_setting, go, held, hold, stored_games, tap

OFFERS = """boxes => Object.fromEntries(
  boxes.filter((box) => !box.disabled).map((box) => [box.dataset.testid.slice(4), Number(box.dataset.points)])
)"""
OWN_SHEET = {
    "rolls": 4,
    "upper_bonus": {"at": 6, "points": 100},
    "boxes": [
        {"id": "total", "needs": {"face": 6}, "pays": "used"},
        {"id": "chance", "needs": {"alike": [2]}, "pays": 300, "first_roll": 7},
        {"id": "ones", "needs": {}, "pays": "all", "plus": 10},
    ],
}


@pytest.mark.parametrize(("name", "players", "device"), [("bga", 2, DESKTOP), ("own", 1, PHONE)], ids=["bga", "own"])
def test_a_whole_game_adds_up(open_page, name, players, device):
    rules = PRESETS.get(name) or rules_from(OWN_SHEET)
    sheet = {"sheet": json.dumps(OWN_SHEET)} if name == "own" else {}
    page = open_page("#/new?" + urlencode({"rules": name, "players": players} | sheet), **device)
    sheets = [Sheet(rules)] * players
    for turn in range(len(rules.boxes) * players):
        seat = turn % players
        assert wait_for_rolls_left(page, rules.rolls)["faces"] == []
        dice = tuple(roll(page)["faces"])
        offers = page.locator("[data-testid^=box-]").evaluate_all(OFFERS)
        assert offers == sheets[seat].offers(dice, first_roll=True)
        box = max(offers, key=offers.get)
        tap(page, f"box-{box}", "confirm")
        sheets[seat] = sheets[seat].after_dice(box, dice, first_roll=True)
        expect(at(page, f"total-{seat + 1}")).to_have_text(str(sheets[seat].total))
    expect(at(page, "result")).to_be_visible()
    page.reload()
    for seat, sheet in enumerate(sheets, 1):
        expect(at(page, f"total-{seat}")).to_have_text(str(sheet.total))


def test_a_first_visit_is_one_tap_from_a_roll(page):
    tap(page, "play")
    assert len(wait_for_rolls_left(page, 2)["faces"]) == 5
    expect(at(page, "rules-name")).to_have_text("Yatzy (BGA)")


def test_a_seed_link_gives_the_seeds_dice_and_held_ones_stay(open_page):
    page = open_page(NEW_GAME + "&seed=%E5%BF%AB%E8%89%87。")
    first, second, third = ([seeded_face("快艇", 1, number, die) for die in range(1, 6)] for number in (1, 2, 3))
    assert roll(page)["faces"] == first
    assert held(page) == []
    hold(page, 0, 1, 3, 1)
    assert held(page) == [0, 3]
    assert roll(page)["faces"] == [first[0], *second[1:3], first[3], second[4]]
    hold(page, 1, 2, 4)
    expect(at(page, "roll")).to_be_disabled()
    hold(page, 0)
    assert roll(page)["faces"] == [third[0], *second[1:3], first[3], second[4]]
    expect(at(page, "roll")).to_be_disabled()


def test_a_tap_can_mark_dice_for_rerolling_instead(open_page):
    page = open_page(NEW_GAME)
    choose_setting(page, tap="reroll")
    before = roll(page)["faces"]
    expect(at(page, "roll")).to_be_disabled()
    hold(page, 4)
    expect(at(page, "die").last).to_contain_text("Reroll")
    assert roll(page)["faces"][:4] == before[:4]
    assert stored_games(page)[0].rolls[-1].held == (0, 1, 2, 3)


def test_a_box_explains_itself_and_is_written_only_on_confirm(open_page):
    page = open_page(**PHONE)
    bring(page, rolled(with_turns(new_game(ruleset("bga"), ["Mei"]), "66612 sixes"), "12344"))
    expect(at(page, "bonus")).to_contain_text("18/63")
    tap(page, "box-small_straight")
    expect(at(page, "talk")).to_contain_text("0 points. It needs exactly 1-2-3-4-5 under these rules.")
    page.locator("li", has=at(page, "box-sixes")).tap()
    expect(at(page, "talk")).to_contain_text("18 written")
    expect(at(page, "confirm")).to_be_disabled()
    tap(page, "box-fours")
    expect(at(page, "total-1")).to_have_text("18")
    tap(page, "confirm")
    expect(at(page, "total-1")).to_have_text("26")
    roll(page)
    expect(at(page, "box-fours")).to_be_disabled()


def test_a_forced_joker_opens_one_box_and_pays_the_extra_bonus(page):
    bring(page, rolled(with_turns(new_game(ruleset("yahtzee"), ["Mei"]), "22222 five_of_a_kind"), "44444"))
    expect(at(page, "box-chance")).to_have_accessible_name(
        "Chance: Not now: this five alike must go elsewhere, by the forced joker rule."
    )
    assert page.locator("[data-testid^=box-]").evaluate_all(OFFERS) == {"fours": 20}
    tap(page, "box-fours", "confirm")
    expect(at(page, "total-1")).to_have_text("170")


def test_a_set_up_is_checked_and_remembered(open_page):
    page = open_page("#/setup")
    at(page, "rules-picker").select_option(label="Chaser")
    tap(page, *["add-player"] * 5)
    expect(at(page, "add-player")).to_be_disabled()
    for seat, name in enumerate(["Mei", " mei ", "阿明", "D", "E", "F"], 1):
        at(page, f"name-{seat}").fill(name)
    tap(page, "start")
    expect(at(page, "problem")).to_contain_text("Two players are called")
    at(page, "name-2").fill("Bo")
    tap(page, "start")
    expect(at(page, "total-6")).to_have_text("0")
    go(page, "")
    page.reload()
    expect(at(page, "play")).to_contain_text("Chaser · Mei, Bo, 阿明, D, E, F")


def test_ties_share_a_place_and_a_rematch_passes_the_first_turn_on(page):
    rules = ruleset("chaser")
    turns = [f"{dice} {box}" for box in rules.index for dice in ("11223", "66655", "66655")]
    bring(page, with_turns(new_game(rules, ["Al", "Bo", "Cy"]), *turns))
    expect(at(page, "result")).to_contain_text("Bo, Cy share first place with 84")
    expect(at(page, "standing")).to_have_text(["1 Bo 84", "1 Cy 84", "3 Al 18"])
    tap(page, "rematch")
    roll(page)
    new, old = sorted(stored_games(page), key=lambda game: game.over)
    assert (old.over, new.over, new.rules) == (True, False, rules)
    assert [player.name for player in new.players] == ["Bo", "Cy", "Al"]


def test_seats_are_moved_and_shuffled_and_the_order_is_announced_and_kept(open_page):
    page = open_page("#/setup", init_script="Math.random = () => 0.999", **PHONE)
    tap(page, "add-player", "add-player")
    for seat, name in enumerate(["Al", "Bo", "Cy"], 1):
        at(page, f"name-{seat}").fill(name)
    expect(at(page, "up-1")).to_be_disabled()
    # The focus travels with the player, so a second press moves the same one.
    at(page, "up-3").press("Enter")
    expect(at(page, "up-2")).to_be_focused()
    page.keyboard.press("Enter")
    expect(at(page, "announcer")).to_contain_text("Cy, Al, Bo")
    tap(page, "shuffle", "start")
    expect(page.locator(".player bdi")).to_have_text(["Bo", "Al", "Cy"])
    go(page, "setup")
    expect(at(page, "name-1")).to_have_value("Bo")


@pytest.mark.parametrize(("locale", "word"), [("zh-TW", "擲骰"), ("zh-HK", "擲骰"), ("en-GB", "Roll"), ("fr", "Roll")])
def test_the_language_follows_the_browser(open_page, locale, word):
    expect(at(open_page(NEW_GAME, locale=locale), "roll")).to_have_text(word)


def test_switching_language_or_turning_the_phone_loses_nothing(open_page):
    page = open_page(NEW_GAME, **PHONE)
    before = roll(page)
    hold(page, 2)
    tap(page, "box-sixes")
    choose_setting(page, language="zh-Hant")
    names = "五同花 順子 次順子 四同 葫蘆 兩對 六豆 五豆 四豆 三豆 二豆 一豆"
    expect(page.locator(".box-name")).to_have_text(names.split())
    for size in ({"width": 640, "height": 360}, DESKTOP["viewport"]):
        page.set_viewport_size(size)
        expect(at(page, "box-sixes")).to_have_attribute("aria-pressed", "true")
        assert (table(page), held(page)) == (before, [2])
    page.reload()
    expect(page.locator("html")).to_have_attribute("lang", "zh-Hant")


def test_a_link_asks_before_it_replaces_a_game_in_progress(open_page):
    page = open_page(NEW_GAME)
    wait_for_rolls_left(page, 3)
    go(page, "new?rules=yacht&players=1")
    expect(at(page, "rules-name")).to_have_text("Yacht")
    before = roll(page)
    go(page, NEW_GAME[2:])
    tap(page, "keep-game")
    assert table(page) == before
    go(page, NEW_GAME[2:])
    tap(page, "start-new")
    play_turn(page, {})
    assert [game.rules.id for game in stored_games(page)] == ["yacht", "chaser"]


def test_bad_game_links_name_their_fault(page):
    faults = {
        "rules=poker": "no rule set called “poker”",
        "players=7": "1 to 6 players",
        "players=2&seed=x": "for one person",
        "rules=own&sheet=%7Bcut": "boxes",
        "rules=chaser&joker=free": "no switch “joker”",
    }
    for query, message in faults.items():
        go(page, f"new?{query}")
        expect(at(page, "problem")).to_contain_text(message)
    assert stored_games(page) == []


def test_the_rules_page_has_scored_examples_and_the_differences(open_page):
    page = open_page("#/rules?rules=bga-rigole")
    expect(at(page, "rule-rigole").locator(".example b")).to_have_text(["50", "0"])
    expect(at(page, "readings")).to_contain_text("not confirmed at the source")
    expect(page.get_by_role("row", name="Rounds").locator("td")).to_have_text(["13", "14", "12", "13", "15", "12"])
    at(page, "rules-picker").select_option(label="Chaser")
    expect(at(page, "rule-even_straight")).to_contain_text("Exactly 2-3-4-5-6 → 30 points")


@pytest.mark.parametrize(("tapped", "result"), [("roll", "[data-rolls-left='1']"), ("hint", ".advice")])
def test_a_resumed_game_shows_its_sheet_and_takes_a_tap_before_python_is_ready(open_page, site, tapped, result):
    page = open_page(NEW_GAME)
    choose_setting(page, coach="hint")
    play_turn(page, {})
    before = roll(page)
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    site.hold()
    page.reload()
    assert table(page) == before
    tap(page, tapped)
    assert not page.evaluate("performance.getEntriesByName('engine-ready').length")
    site.release()
    expect(page.locator(result)).to_be_visible()


def test_a_remembered_table_is_drawn_and_rolling_before_python_is_ready(open_page, site):
    page = open_page("#/setup")
    tap(page, "add-player")
    at(page, "name-1").fill("Mei")
    at(page, "kind-2").select_option("good")
    tap(page, "start")
    wait_for_rolls_left(page, 3)
    go(page, "")
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    site.hold()
    page.reload()
    tap(page, "play")
    expect(page.locator("thead bdi")).to_have_text(["Mei", "Good bot"])
    site.release()
    assert len(wait_for_rolls_left(page, 2)["faces"]) == 5
