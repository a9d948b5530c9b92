"""A finished game as a grid of emoji, to share with friends who may not have played its dice yet.

A mark says how well a round was played, never how well it went. Points, luck, boxes or the number of rolls would each
tell a friend which rounds to gamble on; a round that was played well looks the same whatever the dice were.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from math import ceil

from fivedice import protocol
from fivedice.strategy.review import Decision

# Three shapes, for those who can't tell the colours apart.
_MARKS = {"best": "⭐", "close": "🟢", "costly": "🟥"}
# What a round's choices gave away together, in hundredths of a point.
_CLOSE_FROM, _COSTLY_FROM = 50, 400


def grade(cost: int) -> protocol.Grade:
    return "best" if cost < _CLOSE_FROM else "close" if cost < _COSTLY_FROM else "costly"


def grid(decisions: Iterable[Decision], rounds: int) -> protocol.Grid:
    """For one player's `decisions`: each round's grade in two rows, and the same as text."""
    costs: Counter[int] = Counter()
    for decision in decisions:
        costs[decision.round] += decision.cost
    grades = [grade(costs[number]) for number in range(1, rounds + 1)]
    rows = [grades[: ceil(rounds / 2)], grades[ceil(rounds / 2) :]]
    return {"rows": rows, "text": "\n".join("".join(_MARKS[each] for each in row) for row in rows)}
