"""Work on many games goes in batches, so that other requests don't wait long."""

from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")
GAMES_IN_A_BATCH = 50


def batched(games: Sequence[T]) -> list[list[T]]:
    return [list(games[start : start + GAMES_IN_A_BATCH]) for start in range(0, len(games), GAMES_IN_A_BATCH)]
