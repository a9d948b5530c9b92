"""The solver against the plain one, and the tables that it makes."""

import statistics
import time
import tracemalloc

from fivedice import PRESETS, rules_from
from fivedice.solver import solve
from fivedice.table import Table
from fivedice.table.layout import layout_of
from solver.plain import solve_plainly
from support.large_sheets import LARGE_SHEETS

COMPARED = ("bga", "yahtzee", "yatzy")


def run(bench):
    rows = []
    for name, rules in PRESETS.items():
        samples = [seconds(solve, rules) for _ in range(1 if bench.quick else 3)]
        comparison = ["–", "–"]
        if name in (COMPARED[:1] if bench.quick else COMPARED):
            plain = seconds(solve_plainly, rules)
            comparison = [f"{plain:.1f} s", f"{plain / statistics.median(samples):.0f}×"]
        # Apart from the timing, which tracing would slow. NumPy reports its arrays to tracemalloc.
        tracemalloc.start()
        table = solve(rules)
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        data = table.to_bytes()
        loading = seconds(Table.from_bytes, rules, data)
        sizes = [f"{peak / 1e6:.0f} MB", f"{len(data) / 1000:.0f} kB", f"{loading * 1000:.0f} ms"]
        rows.append([f"`{name}`", f"{layout_of(rules).size:,}", bench.spread(samples, "s", 2), *comparison, *sizes])
    bench.table(["rules", "states", "solver", "plain", "speed-up", "peak allocated", "table", "to load"], rows)
    bench.table(["sheet", "states", "solver", "packing", "table", "to load"], list(large_sheets(bench)))


def large_sheets(bench):
    """Once each, since the largest takes minutes."""
    for name, sheet in LARGE_SHEETS.items():
        if name == "largest" and bench.quick:
            continue
        rules = rules_from(sheet)
        began = time.perf_counter()
        table = solve(rules)
        solved = time.perf_counter()
        data = table.to_bytes()
        times = [f"{taken:.1f} s" for taken in (solved - began, time.perf_counter() - solved)]
        loading = f"{seconds(Table.from_bytes, rules, data) * 1000:.0f} ms"
        yield [name, f"{layout_of(rules).size:,}", *times, f"{len(data) / 1e6:.2f} MB", loading]


def seconds(function, *arguments) -> float:
    began = time.perf_counter()
    function(*arguments)
    return time.perf_counter() - began
