"""Whole tables against the plain solver. Between them, the cases set every switch to every value."""

from itertools import product

import numpy as np
import pytest

from fivedice import rules_from, ruleset
from fivedice.rules.sheet_data import sheet_data
from fivedice.solver.induction import BLOCK_STATES
from fivedice.table.layout import layout_of
from solver.plain import paid_flags, solve_plainly
from solver.solved import reachable_masks, reachable_totals, shortened, table_of
from support.large_sheets import LARGEST
from support.sheets import DOUBLE_GENERALA, hanging_on_five_alike, made_up


def without(rules, *box_ids):
    sheet = sheet_data(shortened(rules))
    return rules_from(sheet | {"boxes": [box for box in sheet["boxes"] if box["id"] not in box_ids]})


CASES = {
    "forced joker and extra bonus": shortened(ruleset("yahtzee")),
    "free joker that pays the sum": shortened(ruleset("bga", joker_kinds="all", groups="any")),
    "extra bonus with no joker": shortened(ruleset("bga", joker="none", extra_bonus=100)),
    "no bonus and upper boxes last": shortened(ruleset("chaser", groups="distinct")),
    "extra bonus in the upper box": without(ruleset("kniffel"), "three_of_a_kind", "small_straight"),
    "a second box for five alike": shortened(DOUBLE_GENERALA),
}


@pytest.mark.slow
@pytest.mark.parametrize("rules", CASES.values(), ids=CASES)
def test_every_reachable_state_agrees(rules):
    check_against_plain(rules, within=0.0005)


@pytest.mark.parametrize("seed", range(80))
def test_a_made_up_sheet_agrees(seed):
    # Its values can reach thousands, where single precision has fewer decimals.
    check_against_plain(made_up(seed), within=0.002)


@pytest.mark.parametrize("seed", range(16))
def test_a_made_up_sheet_that_hangs_on_five_alike_agrees(seed):
    check_against_plain(hanging_on_five_alike(seed), within=0.002)


def test_the_made_up_sheets_have_every_trait():
    sheets = [sheet_data(made_up(seed)) for seed in range(80)]
    uppers = [box for sheet in sheets for box in sheet["boxes"] if "face" in box["needs"]]
    assert {(sheet.get("joker"), sheet.get("joker_after_zero")) for sheet in sheets} == {
        (None, None),
        *product(("free", "forced"), (None, False)),
    }
    assert {(sheet.get("rolls"), sheet.get("order")) for sheet in sheets} == {*product((1, 2, None, 4), (None, "down"))}
    assert {box["pays"] for box in uppers} >= {"used", "all", 7}
    assert {key for box in uppers for key in box} >= {"plus", "first_roll", "name"}
    assert any(sheet.get("extra_bonus") == 10_000 for sheet in sheets)
    assert any(sheet.get("upper_bonus", {}).get("at", 0) > 400 for sheet in sheets)


@pytest.mark.slow
def test_a_level_that_is_wider_than_a_block_agrees():
    rules = rules_from(LARGEST | {"boxes": LARGEST["boxes"][1:8]})
    assert sum(mask.bit_count() == 2 for mask, _ in layout_of(rules).uppers) > BLOCK_STATES
    check_against_plain(rules, within=0.002)


def check_against_plain(rules, within):
    table, plain = table_of(rules), solve_plainly(rules)
    for mask in reachable_masks(rules):
        totals = reachable_totals(rules, mask)
        for paid in paid_flags(rules, mask):
            errors = np.array(table.row(mask, bool(paid))) - plain[mask, paid]
            assert np.abs(errors[totals]).max() < within, (mask, paid)
