"""Which die lands last and slowly."""

import pytest

from fivedice import new_game, ruleset
from fivedice.views.suspense import deciding_die
from support.games import rolled, with_turns

GAME = new_game(ruleset("yatzy"), ["Mei"])


@pytest.mark.parametrize(
    ("first", "held", "die"),
    [
        ("66266", (0, 1, 3, 4), 2),
        ("23451", (0, 1, 2, 3), 4),
        ("21245", (1, 2, 3, 4), 0),
        ("22331", (0, 1, 2, 3), None),
        ("66612", (0, 1, 2, 3), None),
        ("12561", (0, 1, 2, 3), None),
    ],
)
def test_a_lone_die_is_slow_whatever_it_shows(first, held, die):
    [loose] = set(range(5)) - set(held)
    hands = (first[:loose] + face + first[loose + 1 :] for face in "123456")
    assert {deciding_die(rolled(rolled(GAME, first), hand, held)) for hand in hands} == {die}


@pytest.mark.parametrize(("dice", "die"), [("66616", 3), ("66661", 4), ("66666", 4), ("66612", None)])
def test_of_several_dice_it_is_the_one_that_the_others_leave_it_to(dice, die):
    assert deciding_die(rolled(rolled(GAME, "66612"), dice, (0, 1, 2))) == die


def test_a_fresh_throw_is_slow_only_for_five_alike():
    assert [deciding_die(rolled(GAME, dice)) for dice in ("44144", "23455", "12345")] == [2, None, None]


def test_a_straight_whose_box_is_written_is_no_thrill():
    game = with_turns(GAME, "23456 large_straight")
    assert deciding_die(rolled(rolled(game, "34566"), "34562", (0, 1, 2, 3))) is None


def test_nor_is_a_straight_of_four():
    game = with_turns(new_game(ruleset("yahtzee"), ["Mei"]), "23456 large_straight")
    assert deciding_die(rolled(rolled(game, "12366"), "12364", (0, 1, 2, 3))) is None
