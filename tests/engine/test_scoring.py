import csv
import dataclasses

import pytest

from fivedice import PRESETS, offers, parse_dice, ruleset
from support.games import EVERY_RULE_SET, FIXTURES, read_filled, refused

KNOWN = list(csv.DictReader((FIXTURES / "scores.csv").read_text(encoding="utf-8").splitlines()))
JOKER = {"five_of_a_kind": 50, "fours": 12}


@pytest.mark.parametrize("row", KNOWN, ids=lambda row: "-".join(row.values()))
def test_known_answers(row):
    offered = offers(ruleset(row["rules"]), parse_dice(row["dice"]), read_filled(row["filled"]))
    assert str(offered.get(row["box"], "illegal")) == row["points"]


def test_rounds_and_bonuses():
    assert {name: (len(rules.boxes), rules.upper_bonus) for name, rules in PRESETS.items()} == {
        "bga": (13, 35),
        "bga-rigole": (14, 35),
        "chaser": (12, 0),
        "yahtzee": (13, 35),
        "yatzy": (15, 50),
        "yacht": (12, 35),
        "kniffel": (13, 35),
    }


def test_sheets_are_in_their_customary_order():
    lower = "three_of_a_kind four_of_a_kind small_straight large_straight full_house five_of_a_kind rigole chance"
    assert list(ruleset("bga-rigole").index)[6:] == lower.split()
    chaser = (
        "five_of_a_kind straight even_straight four_of_a_kind full_house two_pairs sixes fives fours threes twos ones"
    )
    assert list(ruleset("chaser").index) == chaser.split()


@pytest.mark.parametrize(
    ("name", "switches", "dice", "filled", "box", "points"),
    [
        ("bga", {"kinds": "all"}, "12333", {}, "three_of_a_kind", 12),
        ("yahtzee", {"kinds": "matching"}, "16666", {}, "four_of_a_kind", 24),
        ("bga", {"straights": "runs"}, "13456", {}, "small_straight", 30),
        ("bga", {"straights": "runs"}, "12345", {}, "large_straight", 40),
        ("yahtzee", {"straights": "exact"}, "23456", {}, "small_straight", 0),
        ("bga", {"joker": "none"}, "44444", JOKER, "large_straight", 0),
        ("bga", {"joker": "forced"}, "44444", {"five_of_a_kind": 0}, "chance", None),
        ("yahtzee", {"joker": "free"}, "44444", {"five_of_a_kind": 50}, "chance", 20),
        ("bga", {"joker_kinds": "all"}, "44444", JOKER, "three_of_a_kind", 20),
        ("bga", {"joker_kinds": "all"}, "44444", {}, "three_of_a_kind", 12),
        ("bga", {"joker_kinds": "all", "joker": "none"}, "44444", JOKER, "four_of_a_kind", 16),
        ("yahtzee", {"joker_kinds": "matching"}, "44444", JOKER, "three_of_a_kind", 20),
        ("bga", {"groups": "any"}, "44444", {}, "full_house", 25),
        ("chaser", {"groups": "distinct"}, "44445", {}, "two_pairs", 0),
        ("chaser", {}, "44445", {}, "two_pairs", 21),
        ("yatzy", {"groups": "any"}, "33336", {}, "two_pairs", 12),
        ("yatzy", {}, "33344", {}, "two_pairs", 14),
        ("yacht", {"groups": "distinct"}, "66666", {}, "full_house", 0),
    ],
)
def test_switches(name, switches, dice, filled, box, points):
    assert offers(ruleset(name, **switches), parse_dice(dice), filled).get(box) == points


def test_a_forced_joker_takes_its_upper_box_then_a_lower_one_then_a_zero():
    rules, fours = ruleset("yahtzee"), (4,) * 5
    assert offers(rules, fours, {"five_of_a_kind": 50}) == {"fours": 20}
    lower = offers(rules, fours, JOKER)
    assert lower == {
        "three_of_a_kind": 20,
        "four_of_a_kind": 20,
        "full_house": 25,
        "small_straight": 30,
        "large_straight": 40,
        "chance": 20,
    }
    assert offers(rules, fours, JOKER | lower) == dict.fromkeys(["ones", "twos", "threes", "fives", "sixes"], 0)


@pytest.mark.parametrize(
    ("name", "switches", "code", "says"),
    [
        ("poker", {}, "unknown_rules", "poker"),
        (None, {}, "unknown_rules", "None"),
        ("chaser", {"joker": "free"}, "unknown_switch", "joker"),
        ("yatzy", {"extra_bonus": 0}, "unknown_switch", "extra_bonus"),
        ("bga", {"joker": "wild"}, "bad_switch_value", "wild"),
        ("bga", {"extra_bonus": 50}, "bad_switch_value", "50"),
        ("bga", {"extra_bonus": False}, "bad_switch_value", "False"),
    ],
)
def test_unknown_rules_and_switches_are_refused(name, switches, code, says):
    with refused(code, says):
        ruleset(name, **switches)


@pytest.mark.parametrize(
    ("dice", "filled", "code", "says"),
    [
        ((1, 2, 3, 4), {}, "dice_count", "not 4"),
        ((1, 2, 3, 4, 7), {}, "bad_face", "7"),
        ((1, 2, 3, 4, True), {}, "bad_face", "True"),
        ("12345", {}, "not_dice", "parse_dice"),
        (None, {}, "not_dice", "None"),
        ((1, 2, 3, 4, 5), ["ones"], "not_a_sheet", "ones"),
        ((1, 2, 3, 4, 5), {"rigole": 50}, "unknown_box", "rigole"),
        ((1, 2, 3, 4, 5), {"twos": 3}, "impossible_points", "0, 2, 4, 6, 8, 10"),
        ((1, 2, 3, 4, 5), {"twos": "4"}, "impossible_points", "'4'"),
        ((1, 2, 3, 4, 5), {"full_house": -25}, "impossible_points", "-25"),
    ],
)
def test_bad_input_to_offers_names_its_cause(dice, filled, code, says):
    with refused(code, says):
        offers(ruleset("bga"), dice, filled)


def test_points_that_only_a_joker_makes_need_the_jokers_boxes():
    rules = ruleset("bga", joker_kinds="all")
    assert offers(rules, (1,) * 5, {"three_of_a_kind": 30, "five_of_a_kind": 0, "sixes": 6})
    with refused("impossible_points"):
        offers(rules, (1,) * 5, {"three_of_a_kind": 30, "five_of_a_kind": 0})


def test_a_program_may_strike_out_any_box():
    assert "chance" not in offers(ruleset("bga"), (1, 2, 3, 4, 5), {"chance": 0})


def test_rule_sets_are_immutable_values():
    assert ruleset("bga", extra_bonus="100") == ruleset("bga", extra_bonus=100) != ruleset("bga")
    assert len(set(EVERY_RULE_SET)) == 3 * 96 + 144 + 3 * 2
    with pytest.raises(dataclasses.FrozenInstanceError):
        ruleset("bga").joker = "none"


def test_a_switch_that_changes_nothing_leaves_the_fingerprint():
    assert ruleset("yahtzee", joker_kinds="matching").fingerprint == ruleset("yahtzee").fingerprint
    assert ruleset("bga", joker_kinds="all").fingerprint != ruleset("bga").fingerprint
