"""How soon a rank tells two simulated players apart, beside how soon their scores would."""

import random
from functools import partial
from itertools import pairwise
from statistics import NormalDist, mean, variance

from bench._bench import on_all_cores
from fivedice import PRESETS
from fivedice.history.rank import COMPUTERS, SURE_AFTER, Performance, accuracy_of, step_at
from solver.solved import table_of
from support.erring import played_with_error

ERRORS = (0.75, 1.42, 2.0, 2.58, 3.17)
"""These give away about 4, 12, 20, 28 and 36 points a game."""
LEVELS = ("good", "casual")
TRIALS = 4000
WANTED = 0.9


def run(bench):
    count, par = bench.choose(quick=10, default=200, long=3000), table_of(PRESETS["bga"]).par
    counts = [count] * len(ERRORS) + [count // 2] * len(LEVELS)
    *players, good, casual = on_all_cores(play, [*ERRORS, *LEVELS], counts)
    rate = partial(rated, random.Random(0), par)
    rows, wrong = [], []
    for better, worse in pairwise(players):
        losses = [mean(lost for lost, _ in games) for games in (better, worse)]
        right = mean(rate(better, 5) > rate(worse, 5) for _ in range(TRIALS))
        # A mean score is par less the mean loss, which is known far better than the scores' own mean.
        scatter = sum(variance(total for _, total in games) for games in (better, worse))
        by_score = NormalDist().cdf((losses[1] - losses[0]) / (scatter / 5) ** 0.5)
        needed = scatter * (NormalDist().inv_cdf(WANTED) / (losses[1] - losses[0])) ** 2
        rows.append([f"{losses[0]:.1f} and {losses[1]:.1f}", f"{right:.1%}", f"{by_score:.0%}", f"{needed:.0f}"])
        wrong.append(100 * (1 - right))
    bench.table(["points given away", "by rank", "by score", "games for scores to reach 90%"], rows)
    bench.result("wrong order", mean(wrong))
    near = mean(
        abs(step_at(rate(games, SURE_AFTER)) - step_at(accuracy(games, par))) <= 1
        for games in players
        for _ in range(TRIALS // 4)
    )
    found = (
        f"`{level}` {accuracy(games, par):.1f}% ({COMPUTERS[level]}% on the ladder)"
        for level, games in zip(LEVELS, (good, casual), strict=True)
    )
    bench.say(
        f"Each played {count:,} games. After {SURE_AFTER}, a rank is within a step of the true one {near:.0%} of the "
        f"time. The computers' accuracy: {', '.join(found)}."
    )


def play(error: float | str, count: int) -> list[tuple[float, int]]:
    games = (played_with_error(table_of(PRESETS["bga"]), error, f"{error}/{number}") for number in range(count))
    return [(lost, game.totals[0]) for game, lost in games]


def rated(chance: random.Random, par: float, games: list, count: int) -> float:
    return accuracy_of([Performance(round(100 * (1 - lost / par), 1)) for lost, _ in chance.sample(games, count)])


def accuracy(games: list, par: float) -> float:
    return 100 * (1 - mean(lost for lost, _ in games) / par)
