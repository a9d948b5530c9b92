"""An evening: games in a row by the same people, added up."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from fivedice.game.players import Player

LONGEST_BREAK = 4 * 3_600_000
"""Milliseconds between two results of one evening. No date comes into it, so midnight ends nothing."""


class Score(NamedTuple):
    """One seat's result in one game."""

    key: str
    player: Player
    points: int
    won: bool
    head_start: int = 0
    """It is part of the points."""


class Result(NamedTuple):
    id: str
    scores: tuple[Score, ...]
    """In the order of the seats."""


class Standing(NamedTuple):
    key: str
    player: Player
    seat: int
    """In their latest game."""
    wins: int
    points: int
    place: int
    head_start: int


def result_of(game_id: str, scores: Sequence[Score]) -> Result:
    """Tells like computers apart by their order after one of the people, which stays when the seats move round."""
    people = [seat for seat, score in enumerate(scores) if not score.player.computer]
    first, met, told = min(people, key=lambda seat: scores[seat].key, default=0), Counter[Player](), [*scores]
    for seat in (*range(first, len(scores)), *range(first)):
        if (player := scores[seat].player).computer:
            met[player] += 1
            told[seat] = scores[seat]._replace(key=f"computer:{player.computer}:{met[player]}:{player.name}")
    return Result(game_id, tuple(told))


def standings(results: Sequence[Result]) -> list[Standing]:
    """Best first: by wins, and then by points. A shared first place is a win for each."""
    wins, points, head_starts, latest = Counter[str](), Counter[str](), Counter[str](), {}
    for result in results:
        for seat, score in enumerate(result.scores):
            wins[score.key] += score.won
            points[score.key] += score.points
            head_starts[score.key] += score.head_start
            latest[score.key] = score.player, seat
    ranks = {key: (wins[key], points[key]) for key in latest}
    rows = (
        Standing(key, *latest[key], *rank, 1 + sum(other > rank for other in ranks.values()), head_starts[key])
        for key, rank in ranks.items()
    )
    return sorted(rows, key=lambda row: (row.place, row.seat))
