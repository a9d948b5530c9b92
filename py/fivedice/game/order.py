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
    since_round, since_seat = since
    first = None
    for seat, count in entries.items():
        earliest = since_round + 1 if seat < since_seat else since_round
        pointer = (earliest if count < earliest else count + 1, seat)
        if first is None or pointer < first:
            first = pointer
    return TurnPointer(*first) if first else None
