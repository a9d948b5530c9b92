"""The computer players' mean scores, with their standard errors, in solo games on the seeds "0", "1" and so on."""

import statistics
from functools import partial

from bench._bench import on_all_cores
from fivedice import PRESETS, new_game
from fivedice.strategy.bots import play_out
from solver.solved import table_of

# Alone, a champion plays as Perfect does.
LEVELS = ("casual", "good", "perfect")


def run(bench):
    count = bench.choose(quick=5, default=50, long=2000)
    bench.table(["rules", "par", *LEVELS], on_all_cores(partial(measure, count), PRESETS))
    bench.say(f"Each mean is of {count:,} games.")


def measure(count: int, name: str) -> list[str]:
    table = table_of(PRESETS[name])
    row = [f"`{name}`", f"{table.par:.2f}"]
    for level in LEVELS:
        games = (new_game(table.rules, [""], seed=str(seed)) for seed in range(count))
        totals = [play_out(table, game, level).totals[0] for game in games]
        mean, error = statistics.mean(totals), statistics.stdev(totals) / count**0.5
        row.append(f"{mean:.0f} ± {error:.0f}")
    return row
