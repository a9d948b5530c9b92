"""The review of a finished game."""

import re
from decimal import Decimal

import pytest
from playwright.sync_api import expect

from fivedice import Entered, new_game, parse_dice, replay, ruleset
from fivedice.links import Replay, encode
from fivedice.strategy.bots import play_out
from fivedice.strategy.same_dice import perfect_total
from solver.solved import table_of
from support.games import played
from support.screens import PHONE, at, bring, check_accessible, choose_setting, fragment, shared_link, stored, tap
from support.watch import NETWORK_ERRORS

BGA, CHASER = ruleset("bga"), ruleset("chaser")


@pytest.mark.host_engine
def test_the_story_fits_a_phone_adds_up_and_leads_to_its_moves_and_back(open_page):
    page, game = open_page(**PHONE), play_out(table_of(BGA), new_game(BGA, ["Mei"], seed="a"), "good")
    bring(page, game)
    tap(page, "review")
    story = at(page, "story")
    expect(at(page, "review-par")).to_have_text("212.3")
    *terms, total = (Decimal(text.strip("=").replace("−", "-")) for text in story.locator("dd").all_text_contents())
    assert sum(terms) == total == game.totals[0]
    for language, perfect in (("zh-Hant", "完美"), ("en", "perfect")):
        choose_setting(page, language=language)
        expect(story).to_be_in_viewport(ratio=1)
        assert page.locator("main").text_content().lower().count(perfect) == 1
    expect(at(page, "story-move")).to_have_count(3)
    costliest = at(page, "story-move").first
    cost = costliest.locator(".cost").text_content()
    costliest.press("Enter")
    expect(at(page, "step")).to_be_focused()
    expect(at(page, "decision")).to_contain_text(re.compile(rf"{cost}\s.*Played.*Better", re.DOTALL))
    tap(page, "back-to-story")
    expect(costliest).to_be_focused()
    expect(story).to_be_in_viewport(ratio=1)
    steps = sum(len(turn.rolls) for turn in game.turns)
    page.get_by_role("button", name="First move").click()
    tap(page, "step-on")
    expect(at(page, "step")).to_contain_text(f"Move 2 of {steps}")
    tap(page, "step-last", "step-back")
    expect(at(page, "step")).to_contain_text(f"Move {steps - 1} of {steps}")
    page.go_back()
    expect(story).to_be_in_viewport(ratio=1)
    page.go_forward()
    expect(at(page, "step")).to_contain_text(f"Move {steps - 1} of {steps}")


def throwing_away_the_bonus():
    """Bo passes up the bonus, and later writes a 0 in Fours, with the bonus in reach and Small straight to give up."""
    turns = ["11123 ones", "22213 twos", "33312 threes", "55512 fives", "66612 sixes", "44446 three_of_a_kind"]
    turns += [
        "66661 four_of_a_kind",
        "23456 large_straight",
        "22333 full_house",
        "66666 five_of_a_kind",
        "66554 chance",
    ]
    game = new_game(BGA, ["Mei", "Bo"], real_dice=True)
    entries = [turn.split() for turn in [*turns, "12256 fours", "12256 small_straight"]]
    return replay(game, [Entered(seat, box, parse_dice(dice)) for dice, box in entries for seat in (0, 1)])


@pytest.mark.host_engine
def test_a_mistake_on_a_replay_link_is_explained_tried_again_and_found_again_after_the_analyser(open_page):
    page = open_page(f"#/l/{encode(Replay(throwing_away_the_bonus()))}", **PHONE)
    # The replay takes the place of the link's waiting card, and that closes any dialog.
    expect(at(page, "stepper")).to_be_visible()
    choose_setting(page, aim="points")
    page.locator("[name=walkthrough][value=mistake]").check()
    at(page, "review-player").select_option("1")
    expect(at(page, "why-worse")).to_have_text("This passes up the bonus, which 16 in Fours wins at once.")
    tap(page, "next-mistake")
    expect(at(page, "step")).to_be_focused()
    second = at(page, "decision").text_content()
    dice = page.locator(".shown-dice .small-dice").get_attribute("aria-label")
    tap(page, "analyse-move")
    expect(at(page, "dice-text")).to_have_value(dice.replace(", ", ""))
    expect(at(page, "advice")).to_be_visible()
    for come_back in (page.go_back, page.reload):
        come_back()
        expect(at(page, "decision")).to_have_text(second)
        expect(at(page, "step")).to_contain_text("Mistake 2 of")
        expect(at(page, "step")).to_be_in_viewport()
        expect(at(page, "review-player")).to_have_value("1")

    expect(at(page, "why-worse")).to_contain_text("This throws away the bonus of 35: with 0 in Fours")
    expect(at(page, "why-better")).to_contain_text("keeps Fours open for the bonus")
    check_accessible(page)

    tap(page, "retry-move")
    expect(page.locator(".decision .badge, .decision .why, .decision .cost")).to_have_count(0)
    tap(page, "box-fours", "answer")
    expect(at(page, "judgement")).to_contain_text("There's a better move")
    tap(page, "retry-move", "box-small_straight", "answer")
    expect(at(page, "judgement")).to_contain_text("Right!")
    assert stored(page, "games") == stored(page, "puzzles") == []


def test_a_review_can_be_shared_and_printed_without_its_table_and_then_gets_it(open_page):
    page = open_page(expected_errors=NETWORK_ERRORS)
    game = played("chaser", seed="s")
    page.context.route("**/tables/*", lambda route: route.abort())
    bring(page, game, to="review/g0")
    expect(at(page, "problem")).to_be_visible()
    expect(at(page, "print-game")).to_have_attribute("href", "#/print/g0")
    tap(page, "replay-link")
    assert fragment(shared_link(page)) == f"#/l/{encode(Replay(game))}"
    page.context.unroute("**/tables/*")
    tap(page, "try-again")
    expect(at(page, "perfect-total")).to_have_text(str(perfect_total(table_of(CHASER), "s")))


@pytest.mark.host_engine
def test_a_pad_review_says_what_it_cannot_know(page):
    bring(page, played("chaser", real_dice=True), to="review/g0")
    expect(at(page, "review-unknown")).to_contain_text("weren't entered")
