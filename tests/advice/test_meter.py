"""The meter's operation, where it is allowed, and whom it counts as helping."""

from dataclasses import replace

import pytest

from fivedice import Left, Player, Record, api, apply, new_game, replay, ruleset
from fivedice.game import pad, seating
from support.games import ask, load_distinct_chaser, played, refused, rolled, with_turns

RULES = ruleset("chaser", groups="distinct")
BOT = Player(computer="good")


@pytest.fixture(autouse=True)
def table():
    load_distinct_chaser()


def text(game, **about) -> str:
    return Record(game, "g", **about).to_json()


def meter(record: str) -> dict:
    return ask("open", record=record)["view"]["meter"]


@pytest.mark.parametrize("players", [2, 3, 8])
def test_everyone_has_a_chance_and_they_add_up(players):
    answer = ask("chances", record=text(played(RULES, list("ABCDEFGH"[:players]), moves=5 * players, real_dice=True)))
    assert len(answer["chances"]) == players
    assert sum(answer["chances"]) == pytest.approx(1)
    assert (answer["exact"], answer["helps"]) == (False, True)


def test_it_is_no_help_before_any_dice_and_typed_dice_count_as_entered_ones_do():
    game = new_game(RULES, ["Mei", "Bo"], real_dice=True)
    before = ask("chances", record=text(game))
    typed = ask("chances", record=text(game), dice=[6] * 5, rerolls=2)
    assert not before["helps"]
    assert typed == ask("chances", record=text(rolled(game, "66666")))
    assert typed["helps"]
    assert typed["chances"][0] > before["chances"][0]
    with refused("bad_rerolls"):
        ask("chances", record=text(game), dice=[6] * 5, rerolls=3)


def test_the_pages_own_dice_cannot_be_typed():
    record = text(new_game(RULES, ["Mei", "Bo"]))
    assert ask("chances", record=record, dice=[6] * 5, rerolls=0) == ask("chances", record=record)


def test_a_latecomer_has_a_chance_and_someone_who_left_has_none():
    game = pad.join(with_turns(new_game(RULES, ["Mei", "Bo"], real_dice=True), "11123 ones"), Player("Cy"))
    record = text(apply(game, Left(0)))
    mei, bo, cy = ask("chances", record=record)["chances"]
    assert mei is None
    assert 0 < cy == pytest.approx(1 - bo)
    assert meter(record) == {"unavailable": None, "toMark": [1, 2]}


@pytest.mark.parametrize(
    ("record", "why"),
    [
        (text(new_game(RULES, ["Mei"])), "alone"),
        (text(apply(new_game(RULES, ["Mei", "Bo"]), Left(1))), "alone"),
        (text(new_game(RULES, ["Mei"], seed="s"), daily="2026-12-25"), "no_coach"),
        (text(seating.begin(RULES, [Player("Mei"), BOT], shared=True)), "shared_dice"),
    ],
    ids=["solo", "left alone", "daily", "shared dice"],
)
def test_some_games_have_no_meter(record, why):
    assert meter(record) == {"unavailable": why, "toMark": []}
    with refused("no_meter"):
        ask("chances", record=record)


def test_it_marks_this_devices_people_who_still_have_moves():
    game = new_game(RULES, ["Mei", BOT, "Bo", "Cy", "Di"])
    assert meter(text(replace(game, elsewhere=frozenset([3])), helped=frozenset([4])))["toMark"] == [0, 2]
    assert meter(text(seating.begin(RULES, [BOT, Player("Mei")]))) == {"unavailable": None, "toMark": [1]}
    over = played(RULES, ["Mei", "Bo"])
    last_turn = replay(over.restarted(), over.events[: -len(over.turns[-1].events)])
    assert meter(text(last_turn))["toMark"] == [1]
    assert ask("chances", record=text(last_turn))["exact"]


def test_the_set_up_is_told_who_gets_a_meter_and_who_may_share_dice():
    choices = api.catalog()["setupChoices"]
    tables = {(1, 0): (False, False, False), (2, 0): (False, True, True), (3, 2): (True, True, False)}
    tables |= {(3, 1): (False, True, True), (2, 2): (False, True, True), (8, 0): (False, True, True)}
    assert {(seats, bots): tuple(choices[seats - 1][bots].values()) for seats, bots in tables} == tables
