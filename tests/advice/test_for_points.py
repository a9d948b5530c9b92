"""The quick turn for points, against the plain one that the advice uses."""

import pytest

from fivedice import rules_from
from fivedice.rules.dice import ROLLS
from fivedice.rules.sheet_data import sheet_data
from fivedice.strategy.advisor import TurnPlan
from fivedice.strategy.chances.for_points import every_step, likely_steps
from fivedice.strategy.steps import Step
from fivedice.strategy.turn_analysis import played_turns
from solver.solved import table_of
from support.games import played
from support.short_games import SHORT

FIVE_ALIKE = {"id": "five", "needs": {"alike": [5]}, "pays": 50, "first_roll": 25}


@pytest.mark.parametrize("rolls", [1, 2, 3, 4])
def test_it_has_the_same_endings_and_the_same_mean_for_any_number_of_rolls(rolls):
    sheet = sheet_data(SHORT)
    table = table_of(rules_from(sheet | {"boxes": [*sheet["boxes"], FIVE_ALIKE], "rolls": rolls}))
    for turn in played(table.rules, luck=rolls).turns:
        endings = set()

        def worth(step: Step, endings=endings) -> float:
            endings.add(Step(step.gain, table.plainest(step.state)))
            return step.gain + table.value(step.state)

        plan = TurnPlan(turn.before, worth)
        mean = plan.before_first_roll
        for dice in ROLLS:
            plan.box_values(dice)
        state = table.plainest(turn.before.state)
        likely = likely_steps(table, state)
        assert set(likely) <= every_step(table, state) == endings
        assert sum(likely.values()) == pytest.approx(1)
        assert sum(chance * worth(step) for step, chance in likely.items()) == pytest.approx(mean)


def test_a_game_is_replayed_once_for_all_its_turns_and_never_mistaken_for_another():
    first, second = (played(SHORT, ["Mei", "Bo"], luck=luck) for luck in (1, 2))
    assert played_turns(first) is played_turns(first)
    for game in (second, first):
        assert [turn.moves[-1].position.dice for turn in played_turns(game)] == [turn.dice for turn in game.turns]
