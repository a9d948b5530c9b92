"""In play: the worker's round trip, the main thread's longest task, and memory over many games in one tab.

A script in the page taps the real controls. The few games that are timed keep the roll's animation; in the rest,
timers are cut short.
"""

from bench._bench import TAIL, percentile_95, tail
from support.heap import NO_REVIEW_IS_OWED, live_objects
from support.runtime import SECOND, engine_worker, until, wait_for_snapshot, wait_until_cached
from support.screens import PHONE

QUICK_REQUESTS = "roll", "score", "computer", "coach", "analyse_turn"
# Whichever comes first does a turn's slow work, so they have no budget.
SLOW_REQUESTS = "prefetch_advice", "chances"
INSTRUMENTS = """
  window.trips = {};
  window.longTasks = [];
  new PerformanceObserver((list) => longTasks.push(...list.getEntries().map((task) => task.duration)))
    .observe({ type: "longtask" });
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (message) {
    const began = performance.now();
    const note = ({ data }) => {
      if (data.type !== "reply") return;
      this.removeEventListener("message", note, { capture: true });
      (trips[JSON.parse(message.request).op] ??= []).push(performance.now() - began);
    };
    if (message.type === "ask" && !window.hurried) this.addEventListener("message", note, { capture: true });
    postMessage.call(this, message);
  };
  const later = setTimeout;
  window.setTimeout = (work, delay) => later(work, window.hurried && delay < 1000 ? 0 : delay);
"""
PLAY = """async (games) => {
  const turn = new MessageChannel();
  const breathe = () => new Promise((resolve) => {
    if (!window.hurried) return requestAnimationFrame(() => setTimeout(resolve));
    turn.port1.onmessage = resolve;
    turn.port2.postMessage(0);
  });
  const find = async (selector) => {
    const deadline = performance.now() + 60_000;
    do {
      await breathe();
      if (performance.now() > deadline) throw new Error(`${selector} never came`);
    } while (!document.querySelector(selector));
    return document.querySelector(selector);
  };
  const tap = async (selector) => (await find(selector)).click();
  for (let game = 0; game < games; game++) {
    for (let round = 0; round < 13; round++) {
      await tap(".roll:enabled[data-rolls-left='3']");
      await tap(".die:enabled");
      await tap(".roll:enabled");
      await find(".roll[data-rolls-left='1']");
      if (!window.hurried) {
        await tap(".hint:enabled");
        await find(".advice");
      }
      await tap(".box:enabled");
      await tap(".confirm:enabled");
    }
    await find("[data-testid=result]");
    // The review and the records follow the result, and their work counts.
    if (!window.hurried) await new Promise((resolve) => setTimeout(resolve, 3000));
    await tap("[data-testid=rematch]");
  }
}"""
SETTINGS = """localStorage.setItem(`fivedice:${location.pathname}:settings`, JSON.stringify({
  coach: "hint",
  meter: "on",
  pace: "instant",
  setup: { players: [{ name: "", computer: null }, { name: "", computer: "good" }] },
}))"""


def run(bench):
    with bench.browser.new_context(**PHONE) as context:
        page = context.new_page()
        page.goto(bench.site.url)
        wait_until_cached(page)
        wait_for_snapshot(page)
        page.evaluate(SETTINGS)
        context.add_init_script(INSTRUMENTS)
        page.reload()
        engine_worker(page)
        page.get_by_test_id("to-computer").click()
        page.get_by_test_id("start").wait_for()
        page.evaluate("longTasks.length = 0")
        page.get_by_test_id("start").click()
        page.get_by_test_id("roll").wait_for()
        timed = bench.choose(quick=1, default=4, long=5)
        page.evaluate(PLAY, timed)
        trips, long_tasks = page.evaluate("[trips, longTasks]")
        rows = [[f"`{op}`", len(trips[op]), *tail(trips[op])] for op in QUICK_REQUESTS + SLOW_REQUESTS]
        bench.table(["request", "count", *TAIL], rows)
        for op in QUICK_REQUESTS:
            bench.result("round trip", percentile_95(trips[op]))
        bench.result("long tasks", len(long_tasks))
        if long_tasks:
            bench.say(f"The longest main-thread task took {max(long_tasks):.0f} ms.")
        page.evaluate("window.hurried = true")
        # Apart from the timed games, since counting stops the page.
        rows, played = [], timed
        for games in bench.choose(quick=[2, 3], default=[5, 11], long=[10, 50, 100, 200]):
            rows.append([games, objects_after(page, games - played), *memory(page)])
            played = games
        (first, before, *_), *_, (last, after, *_) = rows
        bench.result("heap", (after - before) / (last - first))
        bench.table(
            ["games", "objects", "page's heap", "DOM nodes", "listeners", "first worker", "second worker"], rows
        )


def objects_after(page, games: int) -> int:
    page.evaluate(PLAY, games)
    # Hurried games end faster than they are reviewed.
    until(page, NO_REVIEW_IS_OWED)
    return live_objects(page).total()


def memory(page) -> list:
    tools = page.context.new_cdp_session(page)
    tools.send("HeapProfiler.collectGarbage")
    heap, counts = tools.send("Runtime.getHeapUsage"), tools.send("Memory.getDOMCounters")
    tools.detach()
    workers = (engine_worker(page, name).evaluate("pythonMemory()") for name in ("engine", SECOND))
    pythons = [f"{size / 1e6:.1f} MB" for size in workers]
    return [f"{heap['usedSize'] / 1e6:.1f} MB", counts["nodes"], counts["jsEventListeners"], *pythons]
