"""Opening the review of an imported `bga` game, until its story shows and until its chart is whole.

Each is opened on a page that has just been loaded, so nothing has been worked out, and neither the solution nor the
background worker is there yet. The baseline is the same analysis by the host's Python.
"""

import statistics
import time

from bench._bench import spread
from fivedice import PRESETS
from fivedice.strategy.chances.race import forget_tables
from fivedice.strategy.review import review
from solver.solved import table_of
from support.bots import played_by
from support.runtime import wait_for_engine, wait_for_snapshot, wait_until_cached
from support.screens import PHONE, bring

STORY = "[data-testid=story-move]"
CHART = "[data-testid=chances] canvas"
OPEN = """([id, ...signs]) => {
  const began = performance.now();
  location.hash = `#/review/${id}`;
  return Promise.all(signs.map((sign) => new Promise((resolve, reject) => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector(sign)) return;
      observer.disconnect();
      requestAnimationFrame(() => resolve(performance.now() - began));
    });
    observer.observe(document, { subtree: true, childList: true });
    setTimeout(() => reject(new Error(`${sign} never came`)), 120_000);
  })));
}"""
REST_MS = 500
"""For the screen that the visit began on to be done."""
CHART_BUDGETS = {2: "chart for two", 8: "chart for eight"}


def run(bench):
    table = table_of(PRESETS["bga"])
    counts = bench.choose(quick={2: 1}, default={2: 2, 8: 1}, long={2: 10, 8: 4})
    games = [played_by(table, ["good"] * players, luck) for players, count in counts.items() for luck in range(count)]
    page = bench.enter_context(bench.browser.new_context(**PHONE)).new_page()
    page.goto(bench.site.url)
    wait_until_cached(page)
    wait_for_snapshot(page)
    bring(page, *games, to="rules")
    times = {players: [] for players in counts}
    for number, game in enumerate(games):
        page.goto("about:blank")
        page.goto(f"{bench.site.url}#/history")
        wait_for_engine(page)
        page.wait_for_timeout(REST_MS)
        times[len(game.players)].append(page.evaluate(OPEN, [f"g{number}", STORY, CHART]))
    page.close()
    rows = []
    for players, samples in times.items():
        stories, charts = [story for story, _ in samples], [chart / 1000 for _, chart in samples]
        first = next(game for game in games if len(game.players) == players)
        over_host = charts[0] / seconds_on_host(table, first)
        rows.append([players, len(samples), spread(stories), spread(charts, "s", 1), f"{over_host:.1f}×"])
        bench.result("story", statistics.median(stories))
        bench.result(CHART_BUDGETS[players], statistics.median(charts))
    bench.table(["players", "games", "story", "whole chart", "first chart over host"], rows)


def seconds_on_host(table, game) -> float:
    forget_tables()
    began = time.perf_counter()
    review(table, game)
    return time.perf_counter() - began
