"""The points that a sheet has yet to get, as a distribution."""

from collections import defaultdict
from enum import Enum
from functools import lru_cache

from fivedice.rules.sheet import State
from fivedice.strategy.chances.aiming import aimed
from fivedice.strategy.chances.for_points import likely_steps
from fivedice.strategy.chances.sample import sample_from
from fivedice.strategy.chances.spread import NOTHING, Spread, mixture, spread_of
from fivedice.table import Table

AIMED_TURNS = 2


class Seat(Enum):
    """How much a player will know, near the end, of the score to beat."""

    EARLIER = "a rival moves after them"
    LAST = "they have the game's last turn"
    ALONE = "nobody else has a turn to come"

    def sight(self, turns: int) -> float:
        """With so many turns left, the share of all that is still to be rolled that is the player's own."""
        rivals_turns = {Seat.EARLIER: turns, Seat.LAST: turns - 1, Seat.ALONE: 0}[self]
        return turns / (turns + rivals_turns)


@lru_cache(maxsize=16)
def forecasts(table: Table, start: State, seat: Seat) -> dict[State, Spread]:
    """For a `Table.plainest` state, and for each that its turn can leave."""
    rounds, stand_ins = sample_from(table, start)
    spreads = dict.fromkeys(rounds[-1], NOTHING)
    # A stand-in lends only its shape: the table still gives the mean.
    loans = {state: (other, table.value(state) - table.value(other)) for state, other in stand_ins.items()}
    for turns, states in enumerate(reversed(rounds[:-1]), 1):
        sight = seat.sight(turns) if turns <= AIMED_TURNS else 0.0
        for state in states:
            parts = [
                (spreads[after], added, (1 - sight) * chance)
                for (after, added), chance in _for_points(table, state, loans).items()
            ]
            spreads[state] = mixture([*parts, (spread_of(aimed(table, state)), 0, sight)] if sight else parts)
    return {state: spreads[state] for states in rounds[:2] for state in states}


def _for_points(table: Table, state: State, loans: dict[State, tuple[State, float]]) -> dict[tuple[State, int], float]:
    """The chance of each next state and gain. `loans` give a state's stand-in, and how much more it is worth."""
    chances: dict[tuple[State, int], float] = defaultdict(float)
    for (gain, after), chance in likely_steps(table, state).items():
        stand_in, more = loans.get(after, (after, 0.0))
        whole, part = divmod(gain + more, 1)
        chances[stand_in, int(whole)] += chance * (1 - part)
        if part:
            chances[stand_in, int(whole) + 1] += chance * part
    return chances
