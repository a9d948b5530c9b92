"""A rank, from the share of par that a player's own decisions keep. The dice have no part in it."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from math import ceil
from typing import NamedTuple

from fivedice import protocol

STEPS = (0, 70, 75, 79, 82.5, 85.5, 88, 90, 92, 93.5, 95, 96, 97, 97.8, 98.5, 99, 99.4, 99.7, 99.9)
"""The accuracy that reaches each, from 10 kyu to 9 dan. They narrow as the scatter of a player's games does."""
COMPUTERS: dict[protocol.Level, float] = {"casual": 80.5, "good": 92.9, "perfect": 100, "champion": 100}
"""Their accuracy in the long run, which the benchmark measures."""
RECENT_GAMES = 40
HALF_LIFE = 8
"""A game counts half once so many have followed it."""
SURE_AFTER = 8
_KYU_STEPS = 10
_TITLES: dict[int, protocol.RankTitle] = {0: "beginner", 3: "improver", 6: "strong", 10: "expert", 14: "master"}
_WHOLE_GAME = 12
"""A game of fewer rounds counts for less."""


class Performance(NamedTuple):
    """One player's in one game."""

    accuracy: float
    rounds: int = _WHOLE_GAME
    excused: float = 0.0
    """The share of the decisions that gave up points rightly, for the win. They count neither way."""

    @property
    def size(self) -> float:
        return min(1, self.rounds / _WHOLE_GAME)


def weights(games: Sequence[Performance]) -> list[float]:
    """For each of the `games`, newest first: what to multiply its loss by, so that the sum is the loss per game."""
    faded = list(_faded(games))
    judged = sum(weight * (1 - game.excused) for weight, game in zip(faded, games, strict=True))
    return [weight / judged for weight in faded]


def _faded(games: Sequence[Performance]) -> Iterator[float]:
    since = 0.0
    for game in games:
        yield game.size * 0.5 ** (since / HALF_LIFE)
        since += game.size


def accuracy_of(games: Sequence[Performance]) -> float:
    return max(
        0.0, 100 - sum(weight * (100 - game.accuracy) for weight, game in zip(weights(games), games, strict=True))
    )


def rank_of(games: Sequence[Performance]) -> protocol.Rank | None:
    """The newest game comes first."""
    if not games:
        return None
    return rank_at(accuracy_of(games), max(0, ceil(round(SURE_AFTER - sum(game.size for game in games), 6))))


def rank_at(accuracy: float, games_to_sure: int = 0) -> protocol.Rank:
    # Rounded first, so that the figure shown and the step agree.
    accuracy = round(accuracy, 1)
    step = step_at(accuracy)
    is_top = step == len(STEPS) - 1
    return {
        "step": _step_view(step),
        "accuracy": accuracy,
        "gamesToSure": games_to_sure,
        "next": None if is_top else _step_view(step + 1),
        "way": 1 if is_top else (accuracy - STEPS[step]) / (STEPS[step + 1] - STEPS[step]),
    }


def step_at(accuracy: float) -> int:
    return bisect_right(STEPS, accuracy) - 1


def _step_view(step: int) -> protocol.RankStep:
    is_kyu = step < _KYU_STEPS
    return {
        "grade": "kyu" if is_kyu else "dan",
        "number": _KYU_STEPS - step if is_kyu else step - _KYU_STEPS + 1,
        "title": _TITLES[max(first for first in _TITLES if first <= step)],
        "accuracy": STEPS[step],
    }
