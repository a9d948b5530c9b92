"""Whose turn it is.

The turn goes round the table, and stays with a player until they have an entry for every round so far. So someone who
is behind catches up when it comes to them, and someone who is ahead is passed over.
"""

from collections.abc import Mapping
from typing import NamedTuple


class TurnPointer(NamedTuple):
    """A place in the order of play."""

    round: int = 1
    seat: int = 0


def next_turn(since: TurnPointer, entries: Mapping[int, int]) -> TurnPointer | None:
    """The first, from `since` on, of any seat in `entries`, which has how many boxes each has filled."""
    pointers = [(max(count + 1, since.round + (seat < since.seat)), seat) for seat, count in entries.items()]
    return TurnPointer(*min(pointers)) if pointers else None
