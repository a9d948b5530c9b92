"""Whole tables against the plain solver. Between them, the cases set every switch to every value."""

import numpy as np
import pytest

from fivedice import ruleset
from solver.plain import paid_flags, solve_plainly
from solver.solved import reachable_totals, table_of
from support.sheets import made_up

CASES = {
    "forced joker and extra bonus": ruleset("yahtzee"),
    "free joker that pays the sum": ruleset("bga", joker_kinds="all", groups="any"),
    "extra bonus with no joker": ruleset("bga", joker="none", extra_bonus=100),
    "no bonus and upper boxes last": ruleset("chaser", groups="distinct"),
}


@pytest.mark.slow
@pytest.mark.parametrize("rules", CASES.values(), ids=CASES)
def test_every_reachable_state_agrees(rules):
    check_against_plain(rules, within=0.0005)


@pytest.mark.parametrize("seed", range(80))
def test_a_made_up_sheet_agrees(seed):
    # Its values can reach thousands, where single precision has fewer decimals.
    check_against_plain(made_up(seed), within=0.002)


def check_against_plain(rules, within):
    table, plain = table_of(rules), solve_plainly(rules)
    for mask in range(rules.full_mask + 1):
        totals = reachable_totals(rules, mask)
        for paid in paid_flags(rules, mask):
            errors = np.array(table.row(mask, bool(paid))) - plain[mask, paid]
            assert np.abs(errors[totals]).max() < within, (mask, paid)
