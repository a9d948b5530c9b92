"""The solver's entry points, and what a table promises."""

import json
from itertools import pairwise

import pytest

from fivedice import Refused, ruleset
from fivedice.rules.sheet import State
from fivedice.solver import solve, solve_packed
from solver.solved import table_of
from support.large_sheets import LARGEST_TOP_DOWN

BGA, CHASER, CLASSIC = ruleset("bga"), ruleset("chaser"), ruleset("yahtzee")


def test_progress_rises_to_one_in_small_steps():
    shares = [0.0]
    solve(ruleset("yacht"), shares.append)
    assert all(0 < later - earlier < 0.02 for earlier, later in pairwise(shares))
    assert shares[-1] == 1.0


def test_packing_reports_its_progress_too():
    shares = [0.0]
    solve_packed(json.dumps({"id": "own", "sheet": LARGEST_TOP_DOWN}), shares.append)
    assert shares == sorted(shares)
    assert shares[-3] < shares[-2] < shares[-1] == 1.0


def test_solve_packed_gives_the_table_for_the_switches():
    packed = solve_packed(json.dumps({"id": "chaser", "switches": {"groups": "distinct"}, "name": "Ours"}))
    assert packed == table_of(ruleset("chaser", groups="distinct")).to_bytes()
    assert solve_packed('{"id": "chaser"}') == table_of(CHASER).to_bytes() != packed


@pytest.mark.parametrize(
    ("rules", "progress", "code"),
    [("bga", None, "unknown_rules"), (None, None, "unknown_rules"), (CHASER, 1, "bad_progress")],
)
def test_solve_refuses(rules, progress, code):
    with pytest.raises(Refused) as refusal:
        solve(rules, progress)
    assert refusal.value.code == code


@pytest.mark.parametrize(
    ("text", "code"),
    [
        (None, "unknown_rules"),
        ("", "unknown_rules"),
        ("[]", "unknown_rules"),
        pytest.param("[" * 100_000, "unknown_rules", id="deep"),
        ("{}", "unknown_rules"),
        ('{"id": "poker"}', "unknown_rules"),
        ('{"id": "bga", "switches": []}', "unknown_rules"),
        ('{"id": "chaser", "switches": {"joker": "free"}}', "unknown_switch"),
        ('{"id": "bga", "switches": {"joker": []}}', "bad_switch_value"),
    ],
)
def test_solve_packed_refuses(text, code):
    with pytest.raises(Refused) as refusal:
        solve_packed(text)
    assert refusal.value.code == code


def test_a_row_is_64_floats_even_with_no_bonus():
    table = table_of(CHASER)
    assert list(table.row(0, False)) == [table.par] * 64
    assert {type(value) for value in table.row(5, False)} == {float}


def test_nothing_is_to_come_on_a_full_sheet():
    assert list(table_of(CLASSIC).row(CLASSIC.full_mask, True)) == [0] * 64


def test_the_bonus_counts_only_until_it_is_earned():
    row = table_of(BGA).row(BGA.full_mask ^ 1 << BGA.index["sixes"], False)
    some_six = 1 - (5 / 6) ** 15
    assert row[63] == pytest.approx(30 * (1 - (5 / 6) ** 3), abs=1e-4)
    assert row[62] - row[63] == pytest.approx(35 * some_six, abs=1e-4)


def test_the_flag_counts_only_where_an_extra_bonus_can_follow():
    classic, bga = table_of(CLASSIC), table_of(BGA)
    five_alike = 1 << CLASSIC.index["five_of_a_kind"]
    assert classic.value(State(five_alike, 0, True)) > classic.value(State(five_alike, 0, False)) + 10
    assert classic.row(1, True) == classic.row(1, False)
    assert bga.row(1 << BGA.index["five_of_a_kind"], True) == bga.row(1 << BGA.index["five_of_a_kind"], False)
