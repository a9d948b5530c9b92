"""Advice and chances where what five alike earns depends on its box, or on the first one having paid."""

import pytest

from fivedice import advise, advise_to_win, ruleset
from fivedice.rules.sheet import read_sheet
from fivedice.strategy.advisor import Position
from fivedice.strategy.chances.totals import bounds_to_come
from fivedice.strategy.coach import Advice
from fivedice.strategy.goals import EXTRA_BONUS, Goal, chance_of
from fivedice.strategy.reasons import fault, merit
from solver.solved import shortened, table_of
from support.sheets import DOUBLE_GENERALA

KNIFFEL = ruleset("kniffel")
FIRST, DOUBLE = "five_of_a_kind", "five_of_a_kind_again"
ONE_OF_TWO_THROWS = 11 / 36


def all_but(rules, *open_boxes, first=50):
    return {box: first * (box == FIRST) for box in rules.index if box not in open_boxes}


def by_choice(moves, value):
    return {move.box or move.keep: getattr(move, value) for move in moves}


@pytest.mark.parametrize(("box", "gain"), [("fours", 70), ("threes", 0), ("large_straight", 40)])
def test_advice_counts_the_german_extra_only_in_the_box_of_the_face(box, gain):
    moves = advise(table_of(KNIFFEL), (4,) * 5, all_but(KNIFFEL, box), 0)
    assert by_choice(moves, "expected") == {box: 50 + gain}


@pytest.mark.parametrize(("box", "chance"), [("fours", ONE_OF_TWO_THROWS), ("chance", 0)])
def test_a_win_that_takes_the_extra_is_possible_only_there(box, chance):
    filled, rival = all_but(KNIFFEL, box), all_but(KNIFFEL) | {"large_straight": 40}
    moves = advise_to_win(table_of(KNIFFEL), (4, 4, 4, 4, 1), filled, 2, [rival])
    assert (moves[0].chance, moves[0].exact) == (pytest.approx(chance), True)
    advice = Advice(table_of(KNIFFEL), Position(read_sheet(KNIFFEL, filled), (4, 4, 4, 4, 1), 2))
    assert chance_of(advice, (4, 4, 4, 4), Goal(EXTRA_BONUS, 0)) == pytest.approx(chance)


def test_the_coach_names_an_extra_that_only_one_box_pays():
    rules = shortened(ruleset("kniffel", joker="free"))
    advice = Advice(table_of(rules), Position(read_sheet(rules, {FIRST: 50}), (6,) * 5, 0))
    assert merit(advice, advice.moves[0]) == ("earnsExtra", {"box": "sixes", "bonus": 50})
    assert fault(advice, advice.move("chance")) == ("passesExtra", {"other": "sixes", "bonus": 50})


@pytest.mark.parametrize(("first", "chance"), [(50, ONE_OF_TWO_THROWS), (0, 0)])
def test_double_generala_is_worth_going_for_only_after_the_first(first, chance):
    table, filled = table_of(DOUBLE_GENERALA), all_but(DOUBLE_GENERALA, DOUBLE, first=first)
    assert advise(table, (4, 4, 4, 4, 1), filled, 2)[0].expected == pytest.approx(first + 100 * chance)
    rival = all_but(DOUBLE_GENERALA) | {"full_house": 30}
    assert advise_to_win(table, (4, 4, 4, 4, 1), filled, 2, [rival])[0].chance == pytest.approx(chance)


def test_two_five_alikes_in_two_turns_must_come_in_order():
    five_alike = 0.04602864
    state = read_sheet(DOUBLE_GENERALA, all_but(DOUBLE_GENERALA, FIRST, DOUBLE)).state
    expected = five_alike * (50 + 100 * five_alike) + (1 - five_alike) * 50 * five_alike
    assert table_of(DOUBLE_GENERALA).value(state) == pytest.approx(expected, abs=1e-5)


@pytest.mark.parametrize(
    ("rules", "open_boxes", "first", "most"),
    [
        (KNIFFEL, ["ones", "chance"], 50, 5 + 50 + 30),
        (KNIFFEL, ["ones", "chance"], 0, 5 + 30),
        (DOUBLE_GENERALA, [DOUBLE], 0, 0),
        (DOUBLE_GENERALA, [FIRST, DOUBLE], 0, 150),
    ],
)
def test_nobody_is_counted_as_able_to_get_what_is_out_of_reach(rules, open_boxes, first, most):
    assert bounds_to_come(rules, read_sheet(rules, all_but(rules, *open_boxes, first=first)).state).most == most
