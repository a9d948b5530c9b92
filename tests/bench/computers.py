"""The computer players' mean scores, with their standard errors, in solo games on the seeds "0", "1" and so on."""

import statistics
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from fivedice import PRESETS, new_game
from fivedice.strategy.bots import play_out
from solver.solved import table_of

# Alone, a champion plays as Perfect does.
LEVELS = ("casual", "good", "perfect")


def run(bench):
    count = 20 if bench.quick else 2000
    with ProcessPoolExecutor() as pool:
        rows = list(pool.map(partial(measure, count), PRESETS))
    print(f"{count} games each\n")
    bench.table(["rules", "par", *LEVELS], rows)


def measure(count: int, name: str) -> list[str]:
    table = table_of(PRESETS[name])
    row = [f"`{name}`", f"{table.par:.2f}"]
    for level in LEVELS:
        games = (new_game(table.rules, [""], seed=str(seed)) for seed in range(count))
        totals = [play_out(table, game, level).totals[0] for game in games]
        mean, error = statistics.mean(totals), statistics.stdev(totals) / count**0.5
        row.append(f"{mean:.1f} ± {error:.1f} ({mean / table.par:.1%})")
    return row
