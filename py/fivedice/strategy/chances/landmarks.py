"""The states at which a chase is worked out: a few hundred of the many thousands that it may pass through."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from typing import NamedTuple

from fivedice.rules import RuleSet
from fivedice.rules.dice import ROLLS
from fivedice.rules.sheet import State
from fivedice.strategy.chances.batch import Entry, filled_slots
from fivedice.strategy.chances.likeness import Likeness
from fivedice.strategy.steps import Step, step_of
from fivedice.table import Table

EFFORT = 3000
"""The open boxes, times the states worked out beyond the next turn. Time grows with it, and the error falls."""
_UNUSUAL = 1 / 3
"""The share of a turn's odds that all its endings divide evenly, since some target may call for any of them."""


class Landmark(NamedTuple):
    state: State
    steps: dict[Entry, Step]
    """Their states are `Table.plainest`."""
    odds: dict[Step, float]
    """A rough guess at how likely each is, which decides where to look closely."""


def landmarks_from(table: Table, start: State, likeness: Likeness) -> Iterator[list[Landmark]]:
    """Those of each round. The first has `start`, and the second every state that its turn can leave."""
    rules, plainest, value = table.rules, cache(table.plainest), cache(table.value)

    def landmark(state: State) -> Landmark:
        steps = {}
        for entry in dict.fromkeys(filled_slots(rules, state.mask, state.five_alike_paid).values()):
            gain, after = step_of(rules, state, *entry)
            steps[entry] = Step(gain, plainest(after))
        best_first = sorted(steps.items(), key=lambda each: -each[1].gain - value(each[1].state))
        return Landmark(state, steps, _rough_odds(rules, best_first))

    reach: Mapping[State, float] = {start: 1.0}
    turns = len(rules.boxes) - start.mask.bit_count()
    room = EFFORT // turns
    for left in reversed(range(turns)):
        landmarks = list(map(landmark, reach))
        yield landmarks
        later: dict[State, float] = defaultdict(float)
        for each in landmarks:
            for step, odds in each.odds.items():
                later[step.state] += reach[each.state] * odds
        if start in reach:
            # Every move gets a figure, so each box matters alike, however unwise.
            ways = Counter(state.mask for state in later)
            reach = {state: 1 / ways[state.mask] for state in later}
        elif left:
            # Earlier rounds get more room: what is wrong in a later one is blurred by the turns before it.
            reach = likeness.thinned(later, 2 * room // (left + 1))
            room -= len(reach)


def _rough_odds(rules: RuleSet, best_first: list[tuple[Entry, Step]]) -> dict[Step, float]:
    """Each roll gets its best entry for points. All 252 count alike, which favours like dice as holding does."""
    odds: dict[Step, float] = defaultdict(float)
    unclaimed = (1 << len(ROLLS)) - 1
    for (position, points, _), step in best_first:
        claimed = unclaimed & _rolls_paying(rules, position).get(points, 0)
        unclaimed ^= claimed
        odds[step] += (1 - _UNUSUAL) * claimed.bit_count() / len(ROLLS) + _UNUSUAL / len(best_first)
    return odds


@lru_cache(maxsize=64)
def _rolls_paying(rules: RuleSet, position: int) -> dict[int, int]:
    """For each number of points in a box, a bit for each roll that pays it."""
    payouts = rules.payouts[position]
    return {points: sum(1 << roll for roll, paid in enumerate(payouts) if paid == points) for points in set(payouts)}
