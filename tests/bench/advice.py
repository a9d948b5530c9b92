"""Advice under Pyodide, against the host's Python.

Each position has a sheet of its own and two rerolls, so nothing is reused from the call before.
"""

import json
from contextlib import contextmanager

from bench._bench import TAIL, tail
from fivedice import PRESETS
from sitebuild.tables import solved_tables
from support.games import played
from support.runtime import until

TIMING = """
import json, time
from fivedice import advise, ruleset
from fivedice.table import Table

def milliseconds(name, data, positions):
    table, times = Table.from_bytes(ruleset(name), bytes.fromhex(data)), []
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
    on_host, tables, host, browser = {}, solved_tables(), [], []
    exec(TIMING, on_host)
    with in_pyodide(bench, TIMING) as in_browser:
        for name, rules in PRESETS.items():
            games = (played(name, luck=luck) for luck in range(bench.choose(quick=1, default=10, long=30)))
            positions = json.dumps([(turn.dice, turn.before.filled) for game in games for turn in game.turns])
            call = name, tables[rules.fingerprint].hex(), positions
            host += json.loads(on_host["milliseconds"](*call))
            browser += json.loads(in_browser(*call))
    bench.table(
        ["Python", "calls", *TAIL], [["host", len(host), *tail(host)], ["Pyodide", len(browser), *tail(browser)]]
    )
    bench.result("advice", max(browser))
