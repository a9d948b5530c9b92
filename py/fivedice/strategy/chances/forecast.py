"""The points that a sheet has yet to get, as a distribution."""

from collections.abc import Sequence
from enum import Enum
from functools import lru_cache

from fivedice.rules.sheet import State
from fivedice.strategy.chances.aiming import aimed
from fivedice.strategy.chances.chasing import chased
from fivedice.strategy.chances.for_points import every_step, likely_steps
from fivedice.strategy.chances.sample import sample_from
from fivedice.strategy.chances.spread import NOTHING, mixture
from fivedice.strategy.chances.totals import Points, bounds_to_come
from fivedice.table import Table

_AIMED_TURNS = 2
_MOST_AIMED_TURNS = 5
_MOST_AIMED_STATES = 60
"""Reckoned as if each round had as many as the next. Upper boxes with the bonus in doubt make many."""
_MOST_AIMED_POINTS = 1000
_FINE_UP_TO = 500
"""With more points than this to come, they are counted in threes, fives and so on, which keeps the time down."""


class Seat(Enum):
    """How much a player will know, near the end, of the score to beat."""

    EARLIER = "a rival moves after them"
    LAST = "they have the game's last turn"
    ALONE = "the rivals will have finished before most of their turns"

    def sight(self, turns: int) -> float:
        """With so many turns left, the share of all that is still to be rolled that is the player's own."""
        rivals_turns = turns if self is Seat.EARLIER else turns - 1
        return turns / (turns + rivals_turns)


def seats_of(turns: Sequence[int]) -> list[Seat]:
    """For players with so many turns to come, in the order of play."""
    last = max(reversed(range(len(turns))), key=turns.__getitem__)
    # The last player's turns that a rival's turn follows.
    blind = max((own - (index < last) for index, own in enumerate(turns) if index != last), default=0)
    closer = Seat.ALONE if 2 * blind < turns[last] else Seat.LAST
    return [closer if index == last else Seat.EARLIER for index in range(len(turns))]


@lru_cache(maxsize=128)
def forecasts(table: Table, start: State, seat: Seat) -> dict[State, Points]:
    """For a `Table.plainest` state, and for each that its turn can leave."""
    # Odd, so that each step has a middle.
    grain = 1 + int(table.value(start)) // _FINE_UP_TO | 1
    if seat is Seat.ALONE:
        return _aimed_alone(table, start, grain)
    rounds, stand_ins = sample_from(table, start)
    spreads = dict.fromkeys(rounds[-1], NOTHING)
    # A state that is left out borrows the distribution of a similar one, shifted to its own mean from the table.
    loans = {state: (other, table.value(state) - table.value(other)) for state, other in stand_ins.items()}
    for turns, states in enumerate(reversed(rounds[:-1]), 1):
        sight = seat.sight(turns) if turns <= _AIMED_TURNS else 0.0
        for state in states:
            parts = [(NOTHING, n / grain, sight * chance) for n, chance in aimed(table, state).items()] if sight else []
            for (gain, after), chance in likely_steps(table, state).items():
                stand_in, more = loans.get(after, (after, 0.0))
                parts.append((spreads[stand_in], (gain + more) / grain, (1 - sight) * chance))
            spreads[state] = mixture(parts)
    return {
        state: Points(grain * spreads[state].least, spreads[state].chances(), grain)
        for state in (*rounds[0], *rounds[1])
    }


def _aimed_alone(table: Table, start: State, grain: int) -> dict[State, Points]:
    """For a known target, aiming in every turn is the best play. Doing so exactly is slow with many boxes or points."""
    left = len(table.rules.boxes) - start.mask.bit_count()
    later = {step.state for step in every_step(table, start)}
    is_small = left <= _MOST_AIMED_TURNS and left * len(later) <= _MOST_AIMED_STATES
    if not is_small or bounds_to_come(table.rules, start).most > _MOST_AIMED_POINTS:
        return chased(table, start, grain)
    spreads = {state: aimed(table, state) for state in (start, *later)}
    return {state: Points(0, [each.get(n, 0.0) for n in range(max(each) + 1)]) for state, each in spreads.items()}
