"""The last two rounds of two players, played out for every lead at once."""

from fivedice.rules.sheet import State
from fivedice.strategy.chances.batch import CERTAIN, best_turns, filled_slots, pack
from fivedice.strategy.chances.for_points import every_step
from fivedice.strategy.chances.totals import bounds_to_come
from fivedice.strategy.steps import step_of
from fivedice.table import Table

_MOST_TURNS = 2
_MOST_LEADS = 8000
"""Counted over all pairs of states, which is what the time grows with."""


def is_short_duel(table: Table, own: State, rival: State) -> bool:
    """Whether `Duel` is quick for every way to end the turn from `own`."""
    rules, states = table.rules, (own, rival)
    if any(not 0 < len(rules.boxes) - state.mask.bit_count() <= _MOST_TURNS for state in states):
        return False
    ours, theirs = (
        [bounds_to_come(rules, after).most for after in {step.state for step in every_step(table, state)}]
        for state in states
    )
    return sum(one + other + 1 for one in ours for other in theirs) <= _MOST_LEADS


class Duel:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._curves: dict[tuple[State, State], tuple[int, list[int]]] = {}

    def chance(self, mover: State, other: State, lead: int) -> float:
        """The mover's, when so many points ahead. It is right to about five decimals."""
        [chance] = self._chances(mover, other, range(lead, lead + 1))
        return chance / CERTAIN

    def _chances(self, mover: State, other: State, leads: range) -> list[int]:
        states = self._table.plainest(mover), self._table.plainest(other)
        if states not in self._curves:
            self._curves[states] = self._curve(*states)
        least, chances = self._curves[states]
        return [
            0 if lead < least else chances[lead - least] if lead - least < len(chances) else CERTAIN for lead in leads
        ]

    def _curve(self, mover: State, other: State) -> tuple[int, list[int]]:
        """The least lead that leaves any hope, and the chance for each from there until the win is sure."""
        rules = self._table.rules
        leads = range(-bounds_to_come(rules, mover).most, bounds_to_come(rules, other).most + 1)

        def after(gain: int, state: State) -> list[int]:
            behind = range(-leads.start - gain, -leads.stop - gain, -1)
            return [CERTAIN - chance for chance in self._chances(other, state, behind)]

        if mover.mask == rules.full_mask:
            return leads.start, [CERTAIN // 2] if other.mask == rules.full_mask else after(0, mover)
        slots = filled_slots(rules, mover.mask, mover.five_alike_paid)
        worths = {entry: pack(after(*step_of(rules, mover, *entry))) for entry in set(slots.values())}
        return leads.start, best_turns(rules, {slot: worths[entry] for slot, entry in slots.items()}, len(leads))
