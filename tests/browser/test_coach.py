"""The coach, computer players, the review, the analyser and practice."""

import re
from decimal import Decimal

import pytest
from playwright.sync_api import expect

import fivedice
from fivedice import Entered, Player, Record, advise, new_game, parse_dice, replay, ruleset
from fivedice.fields import Fields
from fivedice.links import Replay, encode
from fivedice.strategy.advisor import leftmost
from fivedice.strategy.bots import play_out
from fivedice.strategy.puzzles import read_puzzle
from fivedice.strategy.same_dice import perfect_total
from solver.solved import table_of
from support.games import played, rolled, with_turns
from support.playing import NEW_GAME, play_turn, roll, table, wait_for_rolls_left
from support.runtime import go_offline, wait_until_cached
from support.screens import (
    PHONE,
    at,
    bring,
    check_accessible,
    check_table_fits,
    choose_setting,
    fragment,
    go,
    held,
    hold,
    shared_link,
    stored,
    stored_games,
    tap,
)
from support.watch import NETWORK_ERRORS

BGA, CHASER = ruleset("bga"), ruleset("chaser")


def helped(page) -> frozenset:
    return Record.from_json(stored(page, "games")[0]["record"]).helped


@pytest.mark.service_worker
def test_a_hint_shows_moves_reasons_and_the_cost_of_ones_own_even_offline(open_page, site):
    page = open_page(**PHONE)
    wait_until_cached(page)
    go_offline(page, site)
    page.reload()
    bring(page, rolled(new_game(ruleset("yahtzee"), ["Mei", "Bo"]), "16166"))
    tap(page, "hint")
    assert helped(page) == set()
    page.locator("[name=dialog-coach][value=hint]").check()
    tap(page, "dialog-yes")
    best = at(page, "advised-move").first
    expect(best).to_contain_text("≈")
    page.locator("[name=hint-aim][value=points]").check()
    expect(best).to_contain_text("265.1")
    expect(best).to_contain_text(re.compile(r"goes for .*Sixes \(\d+%\)"))
    expect(page.locator(".die.advised")).to_have_count(3)
    tap(page, "box-full_house")
    expect(at(page, "own-cost")).to_contain_text("costs 11.2")
    check_table_fits(page)
    best.click()
    expect(at(page, "own-cost")).to_have_text("Your choice is the best move.")
    assert held(page) == [1, 3, 4]
    assert helped(page) == {0}


def test_a_warning_comes_only_before_a_costly_move(page):
    choose_setting(page, coach="warn")
    bring(page, *[rolled(new_game(BGA, ["Mei"]), "23456")] * 2)
    tap(page, "box-twos", "confirm")
    expect(page.locator("dialog")).to_contain_text("Large straight for 40")
    expect(page.locator("dialog")).to_contain_text("This passes up Large straight, already made and worth 40.")
    tap(page, "dialog-no", "box-large_straight", "confirm")
    expect(at(page, "total-1")).to_have_text("40")
    go(page, "game/g1")
    wait_for_rolls_left(page, 2)
    tap(page, "roll", "dialog-yes")
    wait_for_rolls_left(page, 1)


def test_the_last_turn_is_advised_for_the_win(page):
    # Bo has 55 and only Six Beans open: it takes three sixes to catch 73.
    boxes = [box for box in CHASER.index if box != "sixes"]
    turns = [f"{dice} {box}" for box in boxes for dice in ("12345", "12345")]
    game = with_turns(new_game(CHASER, ["Al", "Bo"]), *turns, "66612 sixes")
    choose_setting(page, coach="hint")
    bring(page, rolled(rolled(game, "11112"), "66112"))
    tap(page, "hint")
    expect(at(page, "advice")).to_contain_text("You need 19 more to win, or 18 to tie")
    expect(at(page, "advice")).to_contain_text("Chance of winning")
    expect(at(page, "advised-move").first).to_contain_text("24.8%")


def test_a_computer_goes_first_on_dice_of_its_own_and_the_persons_make_a_challenge(open_page):
    page = open_page("#/setup?rules=chaser")
    tap(page, "add-player")
    at(page, "kind-1").select_option("perfect")
    expect(at(page, "shared-dice")).not_to_be_checked()
    choose_setting(page, pace="instant")
    tap(page, "start")
    expect(at(page, "roll")).to_be_enabled()
    mine = roll(page)
    [game] = stored_games(page)
    assert ([player.computer for player in game.players], len(game.turns)) == (["perfect", None], 1)
    assert tuple(mine["faces"]) == fivedice.roll(new_game(CHASER, [""], seed=game.seed)).dice
    assert game.own_dice


def test_with_shared_dice_computers_play_visibly_after_the_person(open_page):
    page = open_page("#/setup?rules=chaser")
    tap(page, "add-player")
    at(page, "kind-1").select_option("perfect")
    at(page, "shared-dice").check()
    choose_setting(page, pace="slow")
    tap(page, "start")
    mine = roll(page)["faces"]
    tap(page, "box-ones", "confirm")
    expect(at(page, "talk")).to_contain_text("Perfect bot is playing")
    assert wait_for_rolls_left(page, 2)["faces"] == mine
    expect(at(page, "roll")).to_be_disabled()
    tap(page, "skip")
    expect(at(page, "roll")).to_be_enabled()
    [game] = stored_games(page)
    perfect = play_out(table_of(CHASER), new_game(CHASER, [""], seed=game.seed), "perfect")
    assert (len(game.turns), game.sheets[1]) == (2, perfect.turns[0].after)


def test_a_table_of_computers_plays_itself_out(page):
    choose_setting(page, pace="instant")
    levels = [Player(computer=level) for level in ("casual", "good", "perfect")]
    bring(page, rolled(new_game(CHASER, levels), "12333"))
    # Round by round, so that a busy machine isn't taken for a stalled game.
    stages = [f"Round {number} of" for number in range(2, len(CHASER.boxes) + 1)] + ["Game over"]
    for first in range(len(stages)):
        expect(page.locator("h1")).to_contain_text(re.compile("|".join(stages[first:])))
    expect(at(page, "standing")).to_have_count(3)
    assert stored_games(page)[0].over


def test_a_review_adds_up_and_steps_through_the_game(page):
    game = played("bga", ["Mei", "Bo"], luck=2)
    bring(page, game)
    tap(page, "review")
    expect(at(page, "chance-sums")).to_be_visible()
    for verdict, total in zip(at(page, "verdict").all(), game.totals, strict=True):
        terms = verdict.locator("dd").all_text_contents()[:-1]
        assert terms[0] == "212.3"
        assert sum(Decimal(term.replace("−", "-")) for term in terms) == total
    expect(page.locator("line-chart canvas")).to_have_count(2)
    expect(at(page, "decision")).to_contain_text(re.compile(r"Cost \d+\.\d\s.*Played.*Better", re.DOTALL))
    page.locator("[name=walkthrough][value=move]").check()
    steps = sum(len(turn.rolls) for turn in game.turns)
    tap(page, "step-on")
    expect(at(page, "step")).to_contain_text(f"Move 2 of {steps}")
    tap(page, "step-last", "step-back")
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


def test_a_mistake_on_a_replay_link_is_explained_tried_again_and_found_again_after_the_analyser(open_page):
    page = open_page(f"#/l/{encode(Replay(throwing_away_the_bonus()))}", **PHONE)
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


def test_the_analyser_ranks_a_position_refuses_an_impossible_one_and_has_a_link(open_page):
    page = open_page("#/analyse?rules=chaser")
    at(page, "filled-full_house").fill("6")
    at(page, "filled-two_pairs").fill("１６")
    at(page, "dice-text").fill("四 五 五 六 六")
    page.locator("[name=rerolls][value='0']").check()
    expect(at(page, "problem")).to_contain_text("Full House can't hold 6")
    at(page, "filled-full_house").fill("12")
    tap(page, "position-link")
    for shown in (page, open_page(fragment(shared_link(page)))):
        expect(at(shown, "advised-move")).to_contain_text(["Five Beans", "Six Beans", "Aces"])
        expect(shown.locator(".figure b")).to_contain_text(["146.93", "146.27", "145.75"])


def answer_rightly(page, puzzle: dict) -> None:
    position = read_puzzle(Fields(puzzle)).position
    best = advise(table_of(CHASER), position.dice, position.sheet.filled, position.rerolls)[0]
    if best.box:
        tap(page, f"box-{best.box}")
    else:
        hold(page, *leftmost(position.dice, best.keep))
    tap(page, "answer")
    expect(at(page, "judgement")).to_contain_text("Right!")


def test_a_mistake_comes_back_as_a_puzzle_until_it_is_solved(open_page):
    page = open_page(timezone_id="UTC")
    page.clock.set_fixed_time("2026-03-01T12:00Z")
    bring(page, played("chaser"), to="review/g0")
    expect(at(page, "stepper")).to_be_visible()
    puzzles = stored(page, "puzzles")
    assert len(puzzles) == 3
    for day, outcome in (("01", "comes back on Mar 4"), ("04", "comes back on Mar 11"), ("11", "Solved.")):
        page.clock.set_fixed_time(f"2026-03-{day}T12:00Z")
        go(page, "practice")
        for puzzle in puzzles:
            expect(at(page, "puzzle")).to_contain_text("From your game")
            answer_rightly(page, puzzle)
            expect(page.locator(".puzzle")).to_contain_text(outcome)
            tap(page, "next-puzzle")
        expect(at(page, "puzzle")).to_have_attribute("data-own", "false")
        go(page, "")
        expect(at(page, "play")).to_be_visible()
    assert {puzzle["due"] for puzzle in stored(page, "puzzles")} == {None}


def test_a_generated_puzzle_is_answered_by_keyboard_and_counted(open_page):
    page = open_page("#/practice")
    expect(at(page, "puzzle")).to_be_visible()
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    expect(at(page, "judgement")).to_be_focused()
    expect(at(page, "advised-move").first).to_be_visible()
    expect(at(page, "progress")).to_contain_text("/1")


def test_a_puzzle_follows_the_setting_for_taps(page):
    choose_setting(page, tap="reroll")
    game = with_turns(new_game(CHASER, ["Mei"]), *(f"66662 {box}" for box in CHASER.index))
    bring(page, game, to="review/g0")
    expect(at(page, "stepper")).to_be_visible()
    go(page, "practice")
    hold(page, 4)
    assert held(page) == [0, 1, 2, 3]


def test_a_fresh_profile_gets_no_advice_unasked(open_page):
    page = open_page(NEW_GAME)
    play_turn(page, {})
    expect(page.locator("dialog, .advice, [data-testid=guide]")).to_have_count(0)
    assert (helped(page), table(page)["rolls_left"]) == (set(), 3)
