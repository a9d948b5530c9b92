"""How a turn ends when it is played for points."""

from collections.abc import Sequence
from functools import lru_cache
from operator import itemgetter

from fivedice.rules.dice import ROLLS
from fivedice.rules.sheet import State
from fivedice.strategy.chances.entries import EVERY_ROLL, Rolls, entries_of
from fivedice.strategy.chances.turns import FIRST_THROW, pays_for_first_roll
from fivedice.strategy.chances.unrolled import reroll
from fivedice.strategy.steps import Step
from fivedice.table import Table


@lru_cache(maxsize=2048)
def likely_steps(table: Table, state: State) -> dict[Step, float]:
    """The exact chance of each ending. Its states are `Table.plainest`."""
    choose, throw = reroll()
    ending = _Ending(table, state, first_roll=False)
    values, keeps = ending.values, []
    for _ in range(table.rules.rolls - 1):
        values, best_keeps = choose(values)
        keeps.append(best_keeps)
    chances: Sequence[float] = FIRST_THROW
    steps: dict[Step, float] = {}
    if pays_for_first_roll(table.rules):
        at_once = _Ending(table, state, first_roll=True)
        stops = [chance * (now > later) for chance, now, later in zip(chances, at_once.values, values, strict=True)]
        at_once.add_to(steps, stops)
        chances = [chance - stop for chance, stop in zip(chances, stops, strict=True)]
    for best_keeps in reversed(keeps):
        chances = throw(chances, best_keeps)
    ending.add_to(steps, chances)
    return steps


def every_step(table: Table, state: State) -> set[Step]:
    """Every ending that the rules allow, however unwise. Its states are `Table.plainest`."""
    return {
        Step(gain, after)
        for first_roll in {False, pays_for_first_roll(table.rules)}
        for _, gain, after, _ in _valued_entries(table, state, first_roll)
    }


class _Ending:
    """The best entry for each roll that a turn may end on."""

    def __init__(self, table: Table, state: State, *, first_roll: bool) -> None:
        self._steps: list[Step] = []
        worths: list[float] = []
        unclaimed, numbers = EVERY_ROLL, 0
        # Each entry takes the rolls that no better one has taken, and leaves its number in their bytes.
        entries = _valued_entries(table, state, first_roll)
        for worth, gain, after, rolls in sorted(entries, key=itemgetter(0), reverse=True):
            if claimed := rolls & unclaimed:
                numbers |= claimed * len(worths)
                worths.append(worth)
                self._steps.append(Step(gain, after))
                if not (unclaimed := unclaimed ^ claimed):
                    break
        self._numbers = numbers.to_bytes(len(ROLLS), "little")
        self.values: Sequence[float] = itemgetter(*self._numbers)(worths)

    def add_to(self, steps: dict[Step, float], chances: Sequence[float]) -> None:
        """`chances` are those of ending on each roll."""
        sums = [0.0] * len(self._steps)
        for number, chance in zip(self._numbers, chances, strict=True):
            sums[number] += chance
        for step, chance in zip(self._steps, sums, strict=True):
            if chance:
                steps[step] = steps.get(step, 0.0) + chance


def _valued_entries(table: Table, state: State, first_roll: bool) -> list[tuple[float, int, State, Rolls]]:
    """Each one's worth, its gain, the plainest state that it leaves, and its rolls."""
    found = []
    for mask, entries in entries_of(table.rules, state, first_roll=first_roll):
        for upper, paid, gains in entries:
            after, value = table.look_up(mask, upper, paid)
            for gain, rolls in gains:
                found.append((gain + value, gain, after, rolls))
    return found
