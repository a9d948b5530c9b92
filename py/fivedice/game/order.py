"""Whose turn it is.

The turn goes round the table, and stays with a player until they have an entry for every round so far. So someone who
is behind catches up when it comes to them, and someone who is ahead is passed over.
"""

from collections.abc import Mapping
from typing import NamedTuple


class Go(NamedTuple):
    """A place in the order of play."""

    round: int = 1
    seat: int = 0


def next_go(since: Go, entries: Mapping[int, int]) -> Go | None:
    """The first, from `since` on, of any seat in `entries`, which has how many boxes each has filled."""
    goes = [(max(count + 1, since.round + (seat < since.seat)), seat) for seat, count in entries.items()]
    return Go(*min(goes)) if goes else None
