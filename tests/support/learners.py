"""Simulated people who do drills. They err otherwise than the learner that `ease` imagines."""

import random
from typing import NamedTuple

from fivedice.strategy.advisor import expected_plan, rank
from fivedice.strategy.bots import sensible
from fivedice.strategy.drills import CLOSE_ENOUGH, drill_position, wanted_ease

THEMES = ("straights", "upper_bonus", "chance", "zeros", "sets", "boxes")


class Learner(NamedTuple):
    foresight: float
    noise: float
    """The standard deviation of a normal error in each move's value, in points."""
    lapses: float
    """How often they make any legal move at all."""

    def solves(self, table, position, luck: random.Random) -> bool:
        moves = rank(table, position)
        seen = expected_plan(table, position.sheet, self.foresight).values(position.dice, position.rerolls)
        answer = max(sensible(position, moves), key=lambda move: seen[move.choice] + luck.gauss(0, self.noise))
        if luck.random() < self.lapses:
            answer = luck.choice(moves)
        return moves[0].expected - answer.expected <= CLOSE_ENOUGH


LEARNERS = {"weak": Learner(0.4, 4.0, 0.05), "middling": Learner(0.65, 2.5, 0.03), "strong": Learner(0.9, 1.5, 0.01)}


def first_answers(table, learner: Learner, seed: str, count: int) -> list[bool]:
    """To drills on each theme in turn, each graded by the answers before it."""
    luck, results = random.Random(seed), []
    for number in range(count):
        position = drill_position(table, f"{seed}/{number}", THEMES[number % len(THEMES)], wanted_ease(results))
        if position:
            results.append(learner.solves(table, position, luck))
    return results
