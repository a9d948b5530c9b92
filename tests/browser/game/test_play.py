"""Playing with the page's dice."""

import json
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from fivedice import PRESETS, new_game, rules_from, ruleset
from fivedice.rules.sheet import Sheet
from support.games import rolled, with_turns
from support.playing import NEW_GAME, play_turn, roll, table, wait_for_rolls_left
from support.screens import DESKTOP, PHONE, at, bring, choose_setting, hold, stored_games, tap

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
    bring(page, rolled(with_turns(new_game(ruleset("bga"), ["Mei"]), "66612 sixes"), "12644"))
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


def test_ties_share_a_place_and_a_rematch_passes_the_first_turn_on(page):
    rules = ruleset("chaser")
    turns = [f"{dice} {box}" for box in rules.index for dice in ("11223", "66655", "66655")]
    bring(page, with_turns(new_game(rules, ["Al", "Bo", "Cy"]), *turns))
    expect(at(page, "result")).to_contain_text("Bo, Cy share first place with 84")
    expect(page.locator(".podium li")).to_have_text(["1 Bo 84", "1 Cy 84", "3 Al 18"])
    tap(page, "rematch")
    roll(page)
    new, old = sorted(stored_games(page), key=lambda game: game.over)
    assert (old.over, new.over, new.rules) == (True, False, rules)
    assert [player.name for player in new.players] == ["Bo", "Cy", "Al"]


@pytest.mark.parametrize(("tapped", "result"), [("roll", "[data-rolls-left='1']"), ("hint", ".advice")])
@pytest.mark.new_profile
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
