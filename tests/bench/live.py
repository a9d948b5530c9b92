"""A live table of six: how soon a move is on the other screens, how large a message is, and what an idle table sends.

A script in each page plays bga. The host, whose list is the largest since it has the rules too, takes all three rolls,
and the guests take one. The last round goes at a person's pace, and is the one timed: from the tap to the frame after
the other page has changed. The last move is never made, so that the table is left idle. The baseline is a bare message
of the same size through the first broker to the same pages. The budget leaves animation aside, so the pages have none.

Six phones have six processors, but these pages share the machine's. So a game is timed in two ways: with all hearing a
move at once, and in turn, where each page's messages are held back by a time of its own, which is then taken off.
"""

import statistics
import tempfile
from contextlib import ExitStack
from pathlib import Path
from typing import NamedTuple

from bench._bench import TAIL, percentile_95, tail
from support.brokers import Broker, broker_urls
from support.head_start import Snapshot
from support.live import host, join, start, stranger
from support.runtime import until, wait_for_engine
from support.screens import PHONE

# For the last move to be heard and acknowledged.
SETTLE_MS = 3000
NAMES = "阿明", "Bo", "Ann", "Kai", "Zoe"
INSTRUMENTS = """
  window.fiveDicePauses = { tumble: 0, rest: 0, secondTap: 0 };
  window.clock = () => performance.timeOrigin + performance.now();
  window.state = () => [".bar small", ".player.current bdi"].map((part) => document.querySelector(part)?.textContent)
    .concat(document.querySelector(".roll")?.dataset.rollsLeft).join();
  window.isLastRound = () => state().includes("13 of 13");
  window.drawn = {};
  window.tapped = {};
  new MutationObserver(() => {
    const now = state();
    if (!(now in drawn)) requestAnimationFrame(() => (drawn[now] ||= clock()));
    drawn[now] ??= 0;
  }).observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
  window.heldBack = 0;
  WebSocket.prototype.addEventListener = function (type, listener) {
    const late = (event) => (heldBack ? setTimeout(listener, heldBack, event) : listener(event));
    EventTarget.prototype.addEventListener.call(this, type, type === "message" ? late : listener);
  };
"""
# A tap that comes while the page is busy does nothing, and is made again.
PLAY = """([wait, rollsUnused, isLastSeat]) => void (async () => {
  const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
  const find = (selector) => document.querySelector(selector);
  while (!window.stopped) {
    await pause(30);
    if (isLastRound()) heldBack = wait;
    if (!find(".my-turn") || find(".tumbling")) continue;
    const [before, isTimed, mustScore] = [state(), isLastRound(), find(`.roll[data-rolls-left='${rollsUnused}']`)];
    if (isTimed && isLastSeat && mustScore) return document.body.classList.add("played");
    const [chosen, choice] = mustScore ? [".box.chosen", ".box"] : [".die[aria-pressed=true]", ".die"];
    if (!find(chosen)) find(`${choice}:enabled`)?.click();
    // Long enough for everyone to have heard, and answered, the last move and the hold.
    await pause(isTimed ? 1500 : 0);
    const [time, button] = [clock(), find(mustScore ? ".confirm:enabled" : ".roll:enabled")];
    if (!button) continue;
    button.click();
    while (state() === before && clock() < time + 3000) await pause(10);
    if (isTimed && state() !== before) tapped[state()] = time;
  }
})()"""
BARE = """async (url) => {
  const client = performance.getEntriesByType("resource").find(({ name }) => name.includes("/mqtt-"));
  window.bare = (await import(client.name)).connect(url, { timerVariant: "native" });
  [window.heard, window.heldBack] = [[], 0];
  bare.on("message", () => requestAnimationFrame(() => heard.push(clock())));
  await bare.subscribeAsync("bare");
}"""
SEND_BARE = "size => { const time = clock(); bare.publish('bare', new Uint8Array(size), { qos: 1 }); return time }"


class Case(NamedTuple):
    brokers: list[str]
    apart: int = 150
    """The milliseconds by which each seat hears later than the one before."""
    idle_seconds: int = 5
    guests: int = len(NAMES)


BOTH = ["aedes", "mosquitto"]
# The first is idle for longer than MQTT's keep-alive takes to come.
LONG = [Case(BOTH, idle_seconds=130), Case(["aedes"]), Case(["mosquitto"]), Case(["aedes"], apart=0)]


def run(bench):
    cases = bench.choose(quick=[Case(BOTH, idle_seconds=1, guests=2)], default=[Case(BOTH)], long=LONG)
    # Six first visits would each make a snapshot of their own before play could be timed.
    scratch = Path(bench.enter_context(tempfile.TemporaryDirectory()))
    snapshot = Snapshot.of(bench.browser, bench.site.root, scratch / "snapshot")
    games = [_one_game(bench, snapshot, *case) for case in cases]
    bench.table(["brokers", "pages hear", "samples", *TAIL, "bare median"], [row for row, _ in games])
    bench.say(games[0][1])


def _one_game(bench, snapshot, kinds, apart, idle_seconds, guests):
    with ExitStack() as stack:
        brokers = [stack.enter_context(Broker(*each)) for each in zip(broker_urls(), kinds, strict=False)]
        sockets = []

        def open_page(fragment):
            options = {"reduced_motion": "reduce", "locale": "en-US", **PHONE}
            context = stack.enter_context(bench.browser.new_context(service_workers="block", **options))
            context.add_init_script(INSTRUMENTS)
            page = context.new_page()
            page.on("websocket", lambda socket: sockets.append(socket))
            snapshot.plant(page, bench.site)
            page.goto(bench.site.url + fragment)
            assert wait_for_engine(page) == "snapshot"
            return page

        first, link = host(open_page, "bga")
        pages = [first, *(join(open_page(link), name) for name in NAMES[:guests])]
        start(pages)
        for seat, page in enumerate(pages):
            page.evaluate(PLAY, [seat * apart, 2 if seat else 0, seat == guests])
        pages[-1].locator("body.played").wait_for(timeout=300_000)
        for page in pages:
            page.evaluate("window.stopped = true")
        first.wait_for_timeout(SETTLE_MS)
        logs = [page.evaluate("[tapped, drawn]") for page in pages]
        delays = [
            drawn[state] - time - seat * apart
            for tapped, own in logs
            for state, time in tapped.items()
            for seat, (_, drawn) in enumerate(logs)
            if drawn is not own
        ]
        assert min(delays) > 0, "a page heard a move that should have been held back"
        idle = _idle(first, sockets, idle_seconds)
        largest = max(len(payload) for _, payload in stranger(brokers[0], link))
        bare = statistics.median(_bare(pages, brokers[0].url, largest))
        bench.result("live move", percentile_95(delays))
        bench.result("live message", largest)
        return [" and ".join(kinds), "in turn" if apart else "at once", len(delays), *tail(delays), f"{bare:.1f}"], idle


def _idle(page, sockets, seconds):
    sent = []
    for socket in sockets:
        socket.on("framesent", lambda frame: sent.append(frame))
    page.wait_for_timeout(seconds * 1000)
    data = b"".join(sent)
    pings = data.count(b"\xc0\x00")
    return f"Left idle for {seconds} s, the pages sent {pings} keep-alives and {len(data) - 2 * pings} other bytes."


def _bare(pages, url, size):
    for page in pages:
        page.evaluate(BARE, url)
    times = []
    for count in range(1, 11):
        times.append(pages[0].evaluate(SEND_BARE, size))
        pages[0].wait_for_timeout(200)
        until(pages[-1], "count => heard.length >= count", count)
    return [heard - time for page in pages[1:] for heard, time in zip(page.evaluate("heard"), times, strict=True)]
