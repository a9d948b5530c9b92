"""Solving in the browser against solving on the host.

Each side times `solve_packed` in a Python that has just started and imported the solver. They take turns, so that
a busy machine slows both.
"""

import json
import statistics
import subprocess
import sys

from sitebuild.shell import environment
from support.runtime import until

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
        until(page, "() => Boolean(window.probe)")
        for name, switches in CASES[:1] if bench.quick else CASES:
            rules = {"id": name, "switches": switches}
            # Not measured: the page's own start-up work would share the processor with it.
            page.evaluate(IN_BROWSER, rules)
            turns = [(on_host(rules), page.evaluate(IN_BROWSER, rules)) for _ in range(1 if bench.quick else 9)]
            host = [seconds for seconds, _ in turns]
            browser = [solved["milliseconds"] / 1000 for _, solved in turns]
            rows.append(
                [
                    f"`{name}`, " + ", ".join(f"`{switch}={value}`" for switch, value in switches.items()),
                    bench.spread(host, "s", 2),
                    bench.spread(browser, "s", 2),
                    f"{statistics.median(browser) / statistics.median(host):.1f}×",
                    bench.spread([solved["waited"] / 1000 for _, solved in turns], "s", 1),
                    f"{max(solved['memory'] for _, solved in turns) / 1e6:.0f} MB",
                ]
            )
    bench.table(["rules", "host", "browser", "ratio", "with Python's start", "WebAssembly memory"], rows)


def on_host(rules: dict) -> float:
    return float(subprocess.check_output([sys.executable, "-c", ON_HOST, json.dumps(rules)], env=environment()))
