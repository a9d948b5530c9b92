"""The throw with solid dice: what it downloads and when, its frames on a slowed processor, and the page at rest.

A script in the page plays on a phone's screen. The frames are those that the page asks for while a throw is on it.
"""

import gzip
import statistics

from bench._bench import TAIL, TAP_ROLL, percentile_95, spread, tail
from support.runtime import until, wait_for_snapshot, wait_until_cached
from support.screens import PHONE

SLOWDOWN = 4
REST_MS = 2000
PARTS = "assets/stage-*", "assets/throws-*"
LOADED = "() => performance.getEntriesByType('resource').filter(({ name }) => /assets\\/(stage|throws)-/.test(name))"
PLAY = """async (turns) => {
  const frame = () => new Promise(requestAnimationFrame);
  const find = async (selector) => {
    while (!document.querySelector(selector)) await new Promise((resolve) => setTimeout(resolve, 50));
    return document.querySelector(selector);
  };
  const throws = [];
  const roll = async () => {
    const button = await find(".roll:enabled");
    const [left, tapped] = [button.dataset.rollsLeft, performance.now()];
    button.click();
    let times;
    do {
      times = [await frame()];
      if (button.dataset.rollsLeft !== left) throw new Error("the page fell back to plain dice");
    } while (!document.querySelector(".stage"));
    const air = document.querySelector(".stage .air");
    window.lastPixels = air.width / Number.parseFloat(air.style.width);
    while (document.querySelector(".stage")) times.push(await frame());
    // Before the second frame the cup is not yet seen, and by the last the dice are in their row.
    const moving = times.slice(1, -1);
    throws.push({ wait: moving[0] - tapped, frames: moving.slice(1).map((time, index) => time - moving[index]) });
    await find(`.roll[data-rolls-left='${left - 1}']`);
  };
  for (let turn = 0; turn < turns; turn++) {
    await roll();
    for (const die of [0, 1]) {
      document.querySelectorAll(".die")[die].click();
      await roll();
    }
    (await find(".box:enabled")).click();
    (await find(".confirm:enabled")).click();
    await find(".roll[data-rolls-left='3']");
  }
  return throws;
}"""


def run(bench):
    files = [file for part in PARTS for file in (bench.folder / "site").glob(part)]
    assert len(files) == len(PARTS)
    bench.result("throw's size", sum(len(gzip.compress(file.read_bytes())) for file in files) / 1000)
    with bench.browser.new_context(**PHONE, device_scale_factor=3) as context:
        context.add_init_script(TAP_ROLL)
        page = context.new_page()
        page.goto(bench.site.url + "#/new?rules=bga&players=1")
        rolled = page.evaluate("firstRoll")
        until(page, f"() => ({LOADED})().length === 2")
        begun = page.evaluate(f"({LOADED})().map(({{ startTime }}) => startTime)")
        bench.result("throw before roll", sum(time < rolled for time in begun))
        wait_until_cached(page)
        wait_for_snapshot(page)
        page.locator(".box:enabled").first.click()
        page.get_by_test_id("confirm").click()
        page.locator(".roll[data-rolls-left='3']").wait_for()
        tools = context.new_cdp_session(page)
        tools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        throws = page.evaluate(PLAY, bench.choose(quick=2, default=5, long=11))
        tools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
        pixels = page.evaluate("lastPixels")
        page.get_by_test_id("roll").click()
        assert frames_drawn(bench, page), "the trace doesn't even show a throw"
        # Until any confetti has fallen.
        page.wait_for_timeout(4000)
        bench.result("frames at rest", frames_drawn(bench, page))
    frames = [frame for throw in throws for frame in throw["frames"]]
    bench.result("throw's frames", percentile_95(frames))
    within = statistics.fmean(frame <= 20 for frame in frames)
    waits, lengths = [throw["wait"] for throw in throws], [sum(throw["frames"]) for throw in throws]
    row = [len(throws), spread(waits), spread(lengths), len(frames), f"{within:.1%}", *tail(frames)]
    bench.table(["throws", "tap to cup", "each takes", "frames", "within 20 ms", *TAIL], [row])
    bench.say(f"By the last throw, the dice were drawn with {pixels:.1f} pixels to each of the page's.")


def frames_drawn(bench, page) -> int:
    """From the browser's own trace."""
    bench.browser.start_tracing(
        page=page, categories=["devtools.timeline", "disabled-by-default-devtools.timeline.frame"]
    )
    page.wait_for_timeout(REST_MS)
    trace = bench.browser.stop_tracing().decode()
    return sum(trace.count(f'"name":"{name}"') for name in ("DrawFrame", "Paint", "FireAnimationFrame"))
