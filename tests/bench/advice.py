"""Advice under Pyodide, against the host's Python.

Each position has a sheet of its own and two rerolls, so nothing is reused from the call before.
"""

import json
import statistics
from contextlib import contextmanager

from fivedice import PRESETS
from solver.solved import table_of
from support.games import played
from support.runtime import until

TIMING = """
import json, time
from fivedice import advise, ruleset
from fivedice.table import Table

def milliseconds(name, data, positions):
    table, times = Table.from_bytes(ruleset(name), bytes(data)), []
    table.rules.payouts  # Worked out once for a rule set; the game does so when it loads the table.
    for dice, filled in json.loads(positions):
        began = time.perf_counter()
        advise(table, dice, filled, 2)
        times.append(1000 * (time.perf_counter() - began))
    return json.dumps(times)
"""
# The engine's worker offers no way to run code of our choosing, so this is the same Pyodide on the baseline's page.
IN_BROWSER = """async ([timing, ...call]) => {
  if (!window.python) {
    const { loadPyodide } = await import("./pyodide/pyodide.mjs");
    window.python = await loadPyodide();
    python.unpackArchive(await (await fetch((await import("./wheels.js")).engine)).arrayBuffer(), "wheel");
    python.runPython(timing);
  }
  return python.globals.get("milliseconds")(...call);
}"""


@contextmanager
def in_pyodide(bench, source: str):
    """Gives the function `milliseconds` of `source`."""
    with bench.browser.new_context() as context:
        page = context.new_page()
        page.goto(bench.baseline.url)
        until(page, "() => document.querySelector('[data-face]') !== null")
        yield lambda *call: page.evaluate(IN_BROWSER, [source, *call])


def run(bench):
    on_host = {}
    exec(TIMING, on_host)
    rows = []
    with in_pyodide(bench, TIMING) as in_browser:
        for name, rules in PRESETS.items():
            games = (played(name, luck=luck) for luck in range(2 if bench.quick else 30))
            positions = json.dumps([(turn.dice, turn.before.filled) for game in games for turn in game.turns])
            call = name, list(table_of(rules).to_bytes()), positions
            host, browser = map(json.loads, (on_host["milliseconds"](*call), in_browser(*call)))
            ratio = statistics.median(browser) / statistics.median(host)
            rows.append(
                [f"`{name}`", len(host), f"{statistics.median(host):.1f} ms", *bench.tail(browser), f"{ratio:.1f}×"]
            )
    bench.table(["rules", "calls", "host, median", "Pyodide, median", "95th percentile", "slowest", "ratio"], rows)
