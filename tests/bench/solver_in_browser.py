"""Solving in the browser against solving on the host.

Each side times `solve_packed` in a Python that has just started and imported the solver. They take turns, so that
a busy machine slows both.
"""

import json
import statistics
import subprocess
import sys

from bench._bench import spread
from sitebuild.shell import environment
from support.runtime import wait_for_snapshot, wait_until_cached

CASES = [("bga", {"joker": "forced"}), ("yahtzee", {"straights": "exact"}), ("yatzy", {"groups": "any"})]

ON_HOST = """
import sys, time
from fivedice.solver import solve_packed
began = time.perf_counter()
solve_packed(sys.argv[1], lambda share: None)
print(time.perf_counter() - began)
"""
IN_BROWSER = """async (rules) => {
  const began = performance.now();
  await probe.solve(rules);
  return { ...performance.getEntriesByName("table-solved").at(-1).detail, waited: performance.now() - began };
}"""


def run(bench):
    rows = []
    with bench.browser.new_context() as context:
        page = context.new_page()
        page.goto(bench.probe.url)
        # The page's own start-up work would share the processor with a solve.
        wait_until_cached(page)
        wait_for_snapshot(page)
        # The smallest solve downloads NumPy for the rest.
        page.evaluate(IN_BROWSER, {"id": "chaser"})
        for name, switches in bench.choose(quick=CASES[:1], default=CASES[:1], long=CASES):
            rules, rounds = {"id": name, "switches": switches}, bench.choose(quick=1, default=3, long=9)
            turns = [(on_host(rules), page.evaluate(IN_BROWSER, rules)) for _ in range(rounds)]
            host = [seconds for seconds, _ in turns]
            browser, waited = ([solved[key] / 1000 for _, solved in turns] for key in ("milliseconds", "waited"))
            label = f"`{name}`, " + ", ".join(f"`{switch}={value}`" for switch, value in switches.items())
            rows.append([label, rounds, spread(host, "s", 2), spread(browser, "s", 2), spread(waited, "s", 1)])
            bench.result("solving", statistics.median(browser) / statistics.median(host))
            bench.result("solver memory", max(solved["memory"] for _, solved in turns) / 1e6)
    bench.table(["rules", "rounds", "host", "browser", "with Python's start"], rows)


def on_host(rules: dict) -> float:
    return float(subprocess.check_output([sys.executable, "-c", ON_HOST, json.dumps(rules)], env=environment()))
