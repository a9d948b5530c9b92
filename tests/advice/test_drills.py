import random

import pytest

from fivedice import PRESETS, parse_dice, rules_from, sheet_data
from fivedice.rules.sheet import Sheet, read_sheet
from fivedice.strategy.advisor import Position, rank
from fivedice.strategy.bots import sensible
from fivedice.strategy.drills import CLOSE_ENOUGH, drill_position, ease, wanted_ease
from fivedice.strategy.habits import THEME_OF, habit_of
from solver.solved import table_of
from support.learners import LEARNERS, THEMES, first_answers
from support.sheets import OWN_SHEETS

CHASER, YACHT = PRESETS["chaser"], PRESETS["yacht"]


def temptations(table, position, least_cost):
    best, *others = sensible(position, rank(table, position))
    return {habit_of(table, position, move.choice) for move in others if best.expected - move.expected > least_cost}


@pytest.mark.slow
@pytest.mark.parametrize("theme", THEMES)
def test_a_drill_has_a_clearly_wrong_move_of_its_theme(theme):
    table = table_of(PRESETS["bga"])
    for seed in "abc":
        position = drill_position(table, seed, theme, 0.75)
        assert theme in {THEME_OF[habit] for habit in temptations(table, position, 1)}
        assert 0 < ease(table, position) < 0.99
        assert read_sheet(table.rules, position.sheet.filled).state == position.sheet.state


@pytest.mark.slow
def test_neither_always_taking_chance_nor_never_taking_it_solves_the_drills():
    table = table_of(YACHT)
    answers = [rank(table, drill_position(table, str(seed), "chance", 0.75))[0].box for seed in range(12)]
    assert 3 <= answers.count("chance") <= 9


def test_a_drill_follows_from_its_seed():
    first, again, other = (drill_position(table_of(CHASER), seed, "boxes", 0.75) for seed in "aab")
    assert first == again != other


@pytest.mark.slow
@pytest.mark.parametrize("wanted", [0.4, 0.9])
def test_a_drill_is_about_as_easy_as_is_wanted(wanted):
    table = table_of(YACHT)
    eases = [ease(table, drill_position(table, seed, "upper_bonus", wanted)) for seed in "abcd"]
    assert sum(eases) / len(eases) == pytest.approx(wanted, abs=0.1)


@pytest.mark.parametrize(
    ("change", "theme"),
    [
        ({}, "chance"),
        ({}, "upper_bonus"),
        ({"order": "down"}, "zeros"),
        ({"order": "down"}, "boxes"),
        ({"rolls": 1}, "sets"),
    ],
)
def test_there_is_no_drill_for_a_decision_that_the_rules_lack(change, theme):
    assert drill_position(table_of(rules_from(sheet_data(CHASER) | change)), "a", theme, 0.75) is None


@pytest.mark.slow
def test_own_sheets_have_drills_of_the_theme_or_none():
    found = 0
    for rules, theme in zip(OWN_SHEETS.values(), THEMES * 5, strict=False):
        table = table_of(rules)
        if position := drill_position(table, "a", theme, 0.75):
            assert theme in {THEME_OF[habit] for habit in temptations(table, position, CLOSE_ENOUGH)}
            found += 1
    assert found >= 5


def test_an_obvious_move_is_easier_than_one_that_gives_up_points_now():
    table = table_of(YACHT)
    obvious, subtle = (ease(table, Position(Sheet(YACHT), parse_dice(dice), 0)) for dice in ("66666", "12356"))
    assert 0 < subtle < 0.9 < obvious <= 1


def test_drills_get_harder_after_a_right_answer_and_easier_after_a_wrong_one():
    assert 0 < wanted_ease([True] * 99) < wanted_ease([True]) < wanted_ease([]) < wanted_ease([False] * 99) < 1
    assert wanted_ease([True, True, True, False]) == pytest.approx(wanted_ease([]))


@pytest.mark.parametrize("strength", [0.5, 1, 3])
def test_the_staircase_settles_at_three_in_four_even_if_ease_misjudges_the_learner(strength):
    luck, results = random.Random(1), []
    for _ in range(200):
        results.append(luck.random() < wanted_ease(results) ** (1 / strength))
    assert sum(results) / len(results) == pytest.approx(0.75, abs=0.05)


@pytest.mark.slow
def test_a_weak_learner_solves_most_drills():
    results = first_answers(table_of(YACHT), LEARNERS["weak"], "a", 18)
    assert sum(results) > len(results) / 2
