"""The chances against those of two-player Chaser, solved exactly."""

import json
import statistics
from typing import NamedTuple

from fivedice import advise_to_win, ruleset
from solver.solved import table_of
from support.games import FIXTURES

POSITIONS = [json.loads(line) for line in (FIXTURES / "chaser-duel.jsonl").read_text().splitlines()]


class Gaps(NamedTuple):
    loss: float
    """What the advised moves lose, as a share of what playing for points loses."""
    mean: float
    """Of the errors in every move's chance, in percentage points."""
    percentile_99: float


def chances_in(position: dict) -> dict[str, float]:
    """Best first, and named as the fixture names them."""
    dice, filled, rerolls, rival = (position[key] for key in ("dice", "filled", "rerolls", "rival"))
    moves = advise_to_win(table_of(ruleset("chaser")), dice, filled, rerolls, [rival])
    return {move.box or "keep " + "".join(map(str, move.keep)): move.chance for move in moves}


def gaps() -> Gaps:
    lost, lost_for_points, errors = 0.0, 0.0, []
    for position in POSITIONS:
        exact, ours = position["chances"], chances_in(position)
        assert set(ours) == set(exact)
        lost += max(exact.values()) - exact[next(iter(ours))]
        lost_for_points += max(exact.values()) - exact[position["for_points"]]
        errors += (100 * abs(ours[move] - exact[move]) for move in exact)
    return Gaps(lost / lost_for_points, statistics.mean(errors), statistics.quantiles(errors, n=100)[-1])
