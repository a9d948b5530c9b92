"""How a turn ends when it is played for points."""

from functools import cache, lru_cache

from fivedice.rules.sheet import State
from fivedice.strategy.chances.turns import best_entries, lanes_of, sum_over_a_turn, throws_in_a_turn
from fivedice.strategy.steps import Step
from fivedice.table import Table

_PARTS_OF_A_POINT = 1024
_NUMBER_BITS = 16


@lru_cache(maxsize=1024)
def likely_steps(table: Table, state: State) -> dict[Step, float]:
    """The exact chance of each ending. Its states are `Table.plainest`."""
    steps: list[Step] = []
    value = cache(table.value)

    def numbered(step: Step) -> int:
        steps.append(step)
        return round((step.gain + value(step.state)) * _PARTS_OF_A_POINT) << _NUMBER_BITS | len(steps) - 1

    entries = best_entries(table.rules, state, numbered, max)
    made = sorted(set().union(*entries))
    throws = throws_in_a_turn(table.rules)
    width = throws.bit_length()
    # An entry's worth is in the top bits, so it decides comparisons. Below, a lane for each entry counts its throws.
    counting = {entry: entry >> _NUMBER_BITS << width * len(made) | 1 << width * n for n, entry in enumerate(made)}
    total = sum_over_a_turn(table.rules, [list(map(counting.__getitem__, rolls)) for rolls in entries], max)
    chances: dict[Step, float] = {}
    for entry, count in zip(made, lanes_of(total, width, len(made)), strict=True):
        if count:
            gain, after = steps[entry & (1 << _NUMBER_BITS) - 1]
            step = Step(gain, table.plainest(after))
            chances[step] = chances.get(step, 0.0) + count / throws
    return chances


def every_step(table: Table, state: State) -> set[Step]:
    """Every ending that the rules allow, however unwise. Its states are `Table.plainest`."""
    steps: set[Step] = set()

    def noted(step: Step) -> int:
        steps.add(Step(step.gain, table.plainest(step.state)))
        return 0

    best_entries(table.rules, state, noted, max)
    return steps
