"""Solving in the browser against solving on the host, and the wait for a first hint under house rules.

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
HOUSE_GAME = "#/new?rules=bga&joker=forced&players=1"
# A window that has just opened is still busy with itself.
SETTLE_MS = 1000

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
# Taps Roll and then Hint as soon as each can be tapped, and notes the time of the frame that shows the advice.
TAP_HINT = """
  window.firstHint = new Promise((resolve) => {
    const tapped = {};
    const observer = new MutationObserver(() => {
      for (const id of ["roll", "hint"]) {
        const button = document.querySelector(`[data-testid=${id}]:enabled`);
        if (!button || id in tapped) continue;
        tapped[id] = performance.now();
        button.click();
      }
      if (!document.querySelector("[data-testid=advice]")) return;
      observer.disconnect();
      requestAnimationFrame(() => resolve([performance.now(), performance.now() - tapped.hint]));
    });
    observer.observe(document, { subtree: true, childList: true, attributes: true });
  });
"""


def run(bench):
    compare_with_host(bench)
    bench.site.warm_up()
    rows = []
    for visit, rounds in zip(["first", "return"], bench.choose(quick=[1, 1], default=[1, 2], long=[9, 9]), strict=True):
        from_link, from_tap, sent = zip(*(first_hint(bench, visit) for _ in range(rounds)), strict=True)
        rows.append([visit, rounds, spread(from_link, "s", 1), spread(from_tap, "s", 1), f"{max(sent):.2f} MB"])
        bench.result(f"first hint, {visit} visit", statistics.median(from_link if visit == "return" else from_tap))
    bench.table(["visit", "rounds", "first hint, from the link", "from the tap on Hint", "downloaded"], rows)


def compare_with_host(bench) -> None:
    rows = []
    with bench.browser.new_context() as context:
        page = context.new_page()
        page.goto(bench.probe.url)
        # The page's own start-up work would share the processor with a solve.
        wait_until_cached(page)
        wait_for_snapshot(page)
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


def first_hint(bench, visit: str) -> tuple[float, float, float]:
    """In a profile that has never solved: the seconds from the link and from the tap, and the megabytes sent."""
    with bench.browser.new_context() as context:
        context.add_init_script(TAP_HINT)
        page = context.new_page()
        if visit == "return":
            page.goto(bench.site.url)
            wait_until_cached(page)
            wait_for_snapshot(page)
            page.goto("about:blank")
        page.wait_for_timeout(SETTLE_MS)
        bench.site.bytes_sent = 0
        page.goto(bench.site.url + HOUSE_GAME, wait_until="commit")
        from_link, from_tap = page.evaluate("firstHint")
        return from_link / 1000, from_tap / 1000, bench.site.bytes_sent / 1e6
