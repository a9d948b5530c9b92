"""The points that a sheet has yet to get, as a distribution."""

from enum import Enum
from functools import lru_cache

from fivedice.rules.sheet import State
from fivedice.strategy.chances.aiming import aimed
from fivedice.strategy.chances.for_points import likely_steps
from fivedice.strategy.chances.sample import sample_from
from fivedice.strategy.chances.spread import NOTHING, mixture
from fivedice.strategy.chances.totals import Points, bounds_to_come
from fivedice.table import Table

_AIMED_TURNS = 2
_AIMED_TURNS_ALONE = 5
_MOST_AIMED_POINTS = 1000
_FINE_UP_TO = 500
"""With more points than this to come, they are counted in threes, fives and so on, which keeps the time down."""


class Seat(Enum):
    """How much a player will know, near the end, of the score to beat."""

    EARLIER = "a rival moves after them"
    LAST = "they have the game's last turn"
    ALONE = "nobody else has a turn to come"

    def sight(self, turns: int) -> float:
        """With so many turns left, the share of all that is still to be rolled that is the player's own."""
        rivals_turns = {Seat.EARLIER: turns, Seat.LAST: turns - 1, Seat.ALONE: 0}[self]
        return turns / (turns + rivals_turns)


@lru_cache(maxsize=32)
def forecasts(table: Table, start: State, seat: Seat) -> dict[State, Points]:
    """For a `Table.plainest` state, and for each that its turn can leave."""
    rounds, stand_ins = sample_from(table, start)
    # Odd, so that each step has a middle.
    grain = 1 + int(table.value(start)) // _FINE_UP_TO | 1
    spreads = dict.fromkeys(rounds[-1], NOTHING)
    # A state that is left out borrows the distribution of a similar one, shifted to its own mean from the table.
    loans = {state: (other, table.value(state) - table.value(other)) for state, other in stand_ins.items()}
    aimed_turns = _aimed_turns(table, start, seat, len(rounds) - 1)
    for turns, states in enumerate(reversed(rounds[:-1]), 1):
        sight = seat.sight(turns) if turns <= aimed_turns else 0.0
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


def _aimed_turns(table: Table, start: State, seat: Seat, left: int) -> int:
    """For a known target, aiming in every turn is the best play. Its time grows fast with the boxes and the points."""
    is_quick = left <= _AIMED_TURNS_ALONE and bounds_to_come(table.rules, start).most <= _MOST_AIMED_POINTS
    return left if seat is Seat.ALONE and is_quick else _AIMED_TURNS
