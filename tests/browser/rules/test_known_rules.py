"""The rules that a player knows: the newcomer's question, the picker's few, and the note on a surprising 0."""

import pytest
from playwright.sync_api import expect

from fivedice import new_game, ruleset
from support.games import played, rolled, with_turns
from support.picking import pick_rules
from support.screens import (
    PHONE,
    SMALL_PHONE,
    at,
    bring,
    check_accessible,
    check_table_fits,
    check_text_holds,
    go,
    stored_games,
    tap,
)

pytestmark = pytest.mark.host_engine

BGA = ruleset("bga")
SPEAK = "tags => navigator.languages.splice(0, Infinity, ...tags)"
"""A reused profile has a plain array there (support/profiles.py)."""
PLACES = "parts => parts.map((part) => JSON.stringify(part.getBoundingClientRect()))"


def tiles(page) -> list[str]:
    return at(page, "rules-tile").evaluate_all("all => all.map((tile) => tile.dataset.rules.slice('rules='.length))")


def check_listed(page, *ids: str) -> None:
    options = at(page, "rules-picker").locator("option")
    expect(options).to_have_count(len(ids))
    for number, each in enumerate(ids):
        expect(options.nth(number)).to_have_attribute("value", f"rules={each}")


def test_a_newcomer_is_asked_once_with_the_likely_rules_first_and_the_answer_is_the_default(open_page):
    page = open_page(**PHONE)
    for tags, likely in [
        (["C", "constructor", "pt-BR"], ["bga", "yahtzee"]),
        (["en-SE", "ko"], ["yatzy", "yacht", "chaser"]),
        (["fr-CA", "de-CH"], ["yahtzee", "kniffel"]),
        (["nb-NO", "en-US@posix"], ["yatzy", "yahtzee"]),
    ]:
        page.evaluate(SPEAK, tags)
        go(page, "nowhere")
        expect(at(page, "known-rules")).to_have_count(0)
        go(page, "")
        expect(at(page, "rules-tile")).to_have_count(6)
        assert tiles(page)[: len(likely)] == likely
    expect(at(page, "play")).to_be_in_viewport(ratio=0.99)
    check_text_holds(page)
    check_accessible(page)

    at(page, "rules-tile").first.tap()
    expect(at(page, "play")).to_be_focused()
    page.reload()
    expect(at(page, "play")).to_contain_text("Scandinavian Yatzy")
    expect(at(page, "known-rules")).to_have_count(0)
    go(page, "setup/pad")
    expect(at(page, "rules-picker")).to_have_value("rules=yatzy")
    go(page, "daily")
    tap(page, "play")
    expect(at(page, "rules-name")).to_have_text("Scandinavian Yatzy")

    go(page, "rules")
    tap(page, "ask-known")
    at(page, "rules-tile").filter(has_text="The novel").tap()
    expect(at(page, "rule-even_straight")).to_be_visible()
    tap(page, "learn")
    expect(at(page, "rules-name")).to_have_text("Chaser")


@pytest.mark.parametrize("way_out", ["skip-known", "play"])
def test_the_question_can_be_skipped_or_ignored(page, way_out):
    tap(page, way_out)
    if way_out == "play":
        page.wait_for_url("**/game/*")
        go(page, "")
    page.reload()
    expect(at(page, "play")).to_contain_text("Yatzy")
    expect(at(page, "known-rules")).to_have_count(0)


def test_the_picker_lists_the_few_in_use_and_has_the_rest_a_step_away(open_page):
    page = open_page("#/setup", **SMALL_PHONE)
    check_listed(page, "bga", "yahtzee", "yacht")
    tap(page, "more-rules")
    expect(at(page, "rules-tile").locator("> small")).to_contain_text(["rounds"] * 12)
    check_text_holds(page)
    check_accessible(page)
    page.keyboard.press("Escape")
    pick_rules(page, "Generala")
    expect(at(page, "more-rules")).to_be_focused()
    at(page, "rules-picker").select_option("rules=bga")
    check_listed(page, "bga", "yahtzee", "yacht", "generala")
    bring(page, played("yatzy", moves=2), played("chaser", moves=2), to="setup")
    check_listed(page, "bga", "chaser", "yatzy")


def test_a_surprising_zero_is_told_once_and_its_offer_changes_only_later_games(open_page):
    page = open_page(**SMALL_PHONE)
    others = (f"12356 {box}" for box in BGA.index if box != "small_straight")
    last_turn = rolled(with_turns(new_game(BGA, ["Mei"]), *others), "12346")
    bring(page, last_turn, rolled(new_game(BGA, ["Mei"]), "23455"))
    said = "Small straight pays 0 here, but 30 under “Classic”."
    for place in ("zero-note", "announcer"):
        expect(at(page, place)).to_contain_text(said)
    check_table_fits(page)
    check_text_holds(page)
    check_accessible(page)
    parts = page.locator(".die, .box, .roll, .confirm")
    with_note = parts.evaluate_all(PLACES)
    at(page, "use-next-game").check()

    page.reload()
    expect(at(page, "talk")).to_contain_text("hold")
    assert parts.evaluate_all(PLACES) == with_note
    tap(page, "box-small_straight", "confirm")
    expect(at(page, "use-next-game")).to_be_checked()
    tap(page, "rematch")
    expect(at(page, "rules-name")).to_have_text("Classic")
    go(page, "game/g1")
    tap(page, "box-small_straight")
    expect(at(page, "talk")).to_contain_text("0 points.")
    assert [game.rules.id for game in stored_games(page)] == ["bga", "bga", "yahtzee"]

    go(page, "game/g0")
    at(page, "use-next-game").uncheck()
    go(page, "setup")
    expect(at(page, "rules-picker")).to_have_value("rules=bga")


def test_beside_a_made_hand_the_zero_is_told_when_its_box_is_picked_and_names_the_likely_rules(open_page):
    page = open_page(**PHONE)
    page.evaluate(SPEAK, ["ko"])
    go(page, "setup/pad")
    tap(page, "start")
    tap(page, *(f"key-{face}" for face in "12345"))
    expect(at(page, "call")).to_have_text("Small straight!")
    tap(page, "box-large_straight")
    expect(at(page, "zero-note")).to_contain_text("Large straight pays 0 here, but 30 under “Yacht”.")
    tap(page, "box-chance")
    expect(at(page, "talk")).to_contain_text("15 points")
