"""The last turns, played for a known number of points: for every number at once."""

from functools import lru_cache

from fivedice.rules.sheet import State
from fivedice.strategy.chances.for_points import every_step
from fivedice.strategy.chances.turns import Best, best_entries, lanes_of, sum_over_a_turn, throws_in_a_turn
from fivedice.strategy.steps import Step
from fivedice.table import Table

_CERTAIN = 1 << 19


@lru_cache(maxsize=1024)
def aimed(table: Table, state: State) -> dict[int, float]:
    """A distribution in which the chance of n points or more is the best that any play for n can do."""
    rules = table.rules
    if state.mask == rules.full_mask:
        return {0: 1.0}
    targets = sorted({gain + points for gain, after in every_step(table, state) for points in aimed(table, after)})
    certain = _CERTAIN * throws_in_a_turn(rules)
    width = certain.bit_length() + 1
    # Each target has a lane, a run of bits in one long integer. A result counts for every target that it reaches.
    reaches, ones = {}, 0
    for lane, target in enumerate(targets):
        reaches[target] = ones = ones | 1 << width * lane

    def worth(step: Step) -> int:
        later = aimed(table, table.plainest(step.state))
        return sum(reaches[step.gain + points] * int(chance * _CERTAIN) for points, chance in later.items())

    best = _best_in_each_lane(ones, width)
    reached = lanes_of(sum_over_a_turn(rules, best_entries(rules, state, worth, best), best), width, len(targets))
    exactly = zip(targets, reached, [*reached[1:], 0], strict=True)
    return {target: (enough - more) / reached[0] for target, enough, more in exactly if enough > more}


def _best_in_each_lane(ones: int, width: int) -> Best:
    guards = ones << width - 1

    def best(top: int, *others: int) -> int:
        for other in others:
            if other != top:
                # Compares all lanes at once: a guard bit survives the subtraction only where `top` is no smaller.
                gaps = (top | guards) - other
                ahead = gaps & guards
                if ahead != guards:
                    top = other + (gaps & ahead - (ahead >> width - 1))
        return top

    return best
