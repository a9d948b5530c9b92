"""Figures from outside this project. Those for `yahtzee` with switches are published (Verhoeff; Glenn).

Two pars have no outside source, and come from the plain solver, which takes too long to run on them here.
"""

import pytest

from fivedice import advise, parse_dice, ruleset
from fivedice.rules.sheet import State
from solver.solved import table_of
from support.sheets import DOUBLE_GENERALA, OWN_SHEETS

FREE_JOKER = ruleset("yahtzee", joker="free")


@pytest.mark.parametrize(
    ("name", "switches", "par"),
    [
        ("bga", {}, 212.2551),
        ("bga-rigole", {}, 239.1993),
        ("chaser", {}, 174.5586),
        ("yahtzee", {}, 254.5877),
        ("yatzy", {}, 248.4400),
        ("yacht", {}, 191.7744),
        ("yahtzee", {"joker": "free"}, 254.5896),
        ("yahtzee", {"joker": "none", "extra_bonus": 0}, 245.8708),
    ],
)
def test_par(name, switches, par):
    assert table_of(ruleset(name, **switches)).par == pytest.approx(par, abs=0.0002)


@pytest.mark.parametrize(("rules", "par"), [(ruleset("kniffel"), 248.32103), (DOUBLE_GENERALA, 162.46947)])
def test_par_is_what_the_plain_solver_found(rules, par):
    assert table_of(rules).par == pytest.approx(par, abs=0.0002)


@pytest.mark.parametrize(
    ("dice", "rerolls", "expected"),
    [
        ("11666", 2, {(6, 6, 6): 265.12, "full_house": 253.91}),
        ("11346", 1, {(3, 4): 245.17, (1, 1): 245.14}),
        ("11236", 2, {(6,): 249.83}),
    ],
)
def test_first_turn(dice, rerolls, expected):
    moves = advise(table_of(FREE_JOKER), parse_dice(dice), {}, rerolls)
    values = {move.box or move.keep: move.expected for move in moves}
    assert next(iter(values)) == next(iter(expected))
    assert {move: values[move] for move in expected} == pytest.approx(expected, abs=0.005)


@pytest.mark.parametrize(
    ("box", "expected"),
    [
        ("ones", 2.106481),
        ("three_of_a_kind", 15.194661),
        ("four_of_a_kind", 5.611263),
        ("five_of_a_kind", 2.301432),
        ("chance", 23.333333),
    ],
)
def test_one_box_left(box, expected):
    mask = FREE_JOKER.full_mask ^ 1 << FREE_JOKER.index[box]
    assert table_of(FREE_JOKER).value(State(mask, 0, False)) == pytest.approx(expected, abs=1e-5)


@pytest.mark.parametrize(
    ("name", "par"), [("traditional-yacht", 166.9551), ("generala", 151.8990), ("forced-yatzy", 150.2168)]
)
def test_par_of_an_own_sheet(name, par):
    assert table_of(OWN_SHEETS[name]).par == pytest.approx(par, abs=0.0002)
