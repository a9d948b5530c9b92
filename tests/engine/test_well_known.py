"""The well-known rule sets: their pictures, who is likely to know them, and the zeros that they would have paid."""

import pytest

from fivedice import PRESETS, Player, Record, api, new_game, offers, ruleset
from fivedice.rules.dice import ROLLS
from fivedice.rules.sheet import Sheet
from fivedice.rules.well_known import LIKELY, WELL_KNOWN
from fivedice.views.game import game_view, offers_view
from fivedice.views.narration import hand_view
from fivedice.views.well_known import PICTURES, picture
from fivedice.views.zeros import surprising_zeros
from support.games import ask, rolled, with_turns

BGA = ruleset("bga")
RUN_OF_FOUR = {"yahtzee": 30, "yacht": 15, "kniffel": 30}


def zeros(game) -> list[tuple]:
    return [(zero["box"], zero["elsewhere"], zero["atSight"]) for zero in game_view(Record(game))["zeros"]]


def test_the_pictures_show_what_the_rules_pay():
    pictures = api.catalog()["wellKnown"]["pictures"]
    assert {name: [each["result"] for each in shown] for name, shown in pictures.items()} == {
        "bga": [0, 30],
        "yahtzee": [30, "+100"],
        "yacht": [15, 27],
        "yatzy": [12, 15],
        "chaser": [40, 30],
        "kniffel": ["+50", 30],
    }


@pytest.mark.parametrize("name", WELL_KNOWN)
def test_no_other_set_fits_a_sets_pictures(name):
    def results(rules):
        has_boxes = all(box in rules.index for turns in PICTURES[name] for _, box in turns)
        return has_boxes and [picture(rules, turns)["result"] for turns in PICTURES[name]]

    assert [other for other in WELL_KNOWN if results(PRESETS[other]) == results(PRESETS[name])] == [name]


def test_every_set_is_likely_somewhere_and_only_those_are():
    assert {name for names in LIKELY.values() for name in names} == set(WELL_KNOWN)
    first = [LIKELY[tag][0] for tag in ("sv", "da", "nb", "fi", "de", "ja", "ko", "fr", "fr-ca", "zh-tw", "en")]
    assert first == [*["yatzy"] * 4, "kniffel", "yacht", "yacht", "bga", "yahtzee", "bga", "yahtzee"]


@pytest.mark.parametrize(
    ("rules", "dice", "expected"),
    [
        ("bga", "12346", [("small_straight", RUN_OF_FOUR, True)]),
        ("yatzy", "65433", [("small_straight", RUN_OF_FOUR, True)]),
        # A hand that pays in another box is a puzzle only to someone who picks this one.
        ("bga", "23456", [("small_straight", RUN_OF_FOUR, False)]),
        ("bga", "12345", [("large_straight", {"yahtzee": 40, "yacht": 30, "kniffel": 40}, False)]),
        ("yahtzee", "66666", [("full_house", {"yacht": 30, "chaser": 30}, False)]),
        ("bga", "12356", []),
        ("yahtzee", "12346", []),
    ],
)
def test_a_zero_that_other_rules_would_pay(rules, dice, expected):
    assert zeros(rolled(new_game(ruleset(rules), ["Mei"]), dice)) == expected


def test_every_zero_is_one_here_and_pays_what_is_said_there():
    sheet, found = Sheet(BGA), 0
    for dice in ROLLS:
        for zero in surprising_zeros(BGA, dice, hand_view(BGA, dice, offers_view(sheet, dice))):
            found += 1
            assert offers(BGA, dice, {})[zero["box"]] == 0
            assert all(offers(PRESETS[name], dice, {})[zero["box"]] == paid for name, paid in zero["elsewhere"].items())
    # Small straights but 1-2-3-4-5, that as a large one, and five alike as a full house.
    assert found == 15 + 1 + 6


def test_nothing_is_said_of_a_computers_dice_a_filled_box_or_house_rules():
    games = [
        new_game(BGA, [Player(computer="good"), "Mei"]),
        with_turns(new_game(BGA, ["Mei"]), "12345 small_straight"),
        new_game(ruleset("bga", joker="none"), ["Mei"]),
    ]
    assert [zeros(rolled(game, "12346")) for game in games] == [[], [], []]


def test_the_score_pad_tells_of_typed_dice_but_not_of_a_correction():
    record = Record(with_turns(new_game(BGA, ["Mei"], real_dice=True), "12356 chance"), "pad").to_json()
    typed, corrected = (ask("preview", record=record, turn=turn, dice=[1, 2, 3, 4, 6]) for turn in (None, 0))
    assert ([zero["box"] for zero in typed["zeros"]], corrected["zeros"]) == (["small_straight"], [])
