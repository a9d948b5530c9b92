"""The solver against the plain one, and the tables that it makes."""

import statistics
import time

from bench._bench import spread
from fivedice import PRESETS, rules_from
from fivedice.solver import solve
from fivedice.table.layout import layout_of
from solver.plain import solve_plainly
from support.large_sheets import LARGE_SHEETS


def run(bench):
    compared = bench.choose(quick=["chaser"], default=["chaser"], long=["bga", "yahtzee", "yatzy"])
    sheets = bench.choose(quick=["top-down"], default=[], long=LARGE_SHEETS)
    rows, comparisons = [], []
    for name, rules in (PRESETS | {name: rules_from(LARGE_SHEETS[name]) for name in sheets}).items():
        solves = [timed(solve, rules) for _ in range(3 if name in compared else 1)]
        seconds, size = [taken for taken, _ in solves], len(solves[0][1].to_bytes())
        rows.append([f"`{name}`", f"{layout_of(rules).size:,}", spread(seconds, "s", 2), f"{size / 1000:,.0f} kB"])
        if name in compared:
            plain, _ = timed(solve_plainly, rules)
            comparisons.append(f"{plain:.1f} s for `{name}`, {plain / statistics.median(seconds):.0f} times as long")
    bench.table(["rules", "states", "solving", "table"], rows)
    bench.say(f"The plain solver took {'; '.join(comparisons)}.")


def timed(function, rules) -> tuple[float, object]:
    began = time.perf_counter()
    solution = function(rules)
    return time.perf_counter() - began, solution
