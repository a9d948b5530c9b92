"""The one verdict on a move, which the coach, the review and the puzzles share."""

import pytest

from fivedice import ruleset
from fivedice.strategy.advisor import Position
from fivedice.strategy.chances.contest import Contest
from fivedice.strategy.coach import ESTIMATE_NOISE, Advice
from solver.solved import table_of
from support.duels import sheet_of

BGA = ruleset("bga")


def last_turn(dice, rerolls, *rival_totals):
    contest = Contest(tuple(map(sheet_of, rival_totals)))
    return Advice(table_of(BGA), Position(sheet_of(0, "chance"), dice, rerolls), contest=contest)


def test_the_best_move_for_points_is_a_mistake_if_it_throws_away_the_win():
    advice = last_turn((6, 6, 6, 4, 4), 1, 28)
    best, at_once = advice.moves[0], advice.move("chance")
    assert (advice.exact, advice.plays_for_win, advice.best_for_points, best.keep) == (True, True, at_once, (6, 6, 6))
    assert advice.chance_given_up(at_once) == pytest.approx(3 / 36 + 3 / 36 / 2)
    assert (advice.is_mistake(at_once), advice.is_costly(at_once), advice.is_for_the_win(at_once)) == (
        True,
        True,
        False,
    )
    assert (advice.is_mistake(best), advice.is_costly(best), advice.is_for_the_win(best)) == (False, False, True)


@pytest.mark.parametrize(("rivals", "share"), [((4,), 1), ((31,), 0), ((26,), 1 / 2), ((26, 3, 26), 1 / 3)])
def test_the_last_roll_settles_the_result_and_a_tie_is_split(rivals, share):
    advice = last_turn((6, 6, 6, 4, 4), 0, *rivals)
    assert not advice.plays_for_win
    assert advice.settled == pytest.approx(share)


def test_a_settled_game_is_judged_by_points():
    advice = last_turn((6, 6, 6, 4, 4), 1, 31)
    assert (advice.settled, advice.moves[0]) == (0, advice.best_for_points)
    worst = advice.move(())
    assert (advice.is_mistake(worst), advice.is_costly(worst), advice.is_for_the_win(worst)) == (True, True, False)
    assert advice.chance_given_up(worst) == 0


def test_a_move_that_wins_for_sure_is_no_mistake_whatever_it_costs():
    advice = last_turn((6, 6, 6, 6, 1), 1, 20)
    at_once = advice.move("chance")
    assert advice.cost(at_once) > 2
    assert (advice.is_mistake(at_once), advice.is_costly(at_once), advice.is_for_the_win(at_once)) == (
        False,
        False,
        True,
    )


def test_an_estimate_leaves_the_best_for_points_only_for_a_gain_that_it_can_trust():
    boxes, departures = ("sixes", "full_house", "large_straight", "chance"), 0
    for lead in range(-60, 61, 20):
        contest = Contest((sheet_of(100 - lead, *boxes),))
        for dice in ((2, 3, 4, 6, 6), (1, 1, 3, 4, 5), (5, 5, 5, 6, 6), (3, 4, 5, 6, 6)):
            advice = Advice(table_of(BGA), Position(sheet_of(100, *boxes), dice, 2), contest=contest)
            gain = max(advice.chances.values()) - advice.chances[advice.best_for_points.choice]
            assert not advice.exact
            assert (advice.moves[0] != advice.best_for_points) == (gain > ESTIMATE_NOISE)
            assert not advice.is_mistake(advice.moves[0])
            assert all(advice.is_mistake(move) for move in advice.moves if advice.is_costly(move))
            departures += gain > ESTIMATE_NOISE
    assert departures
