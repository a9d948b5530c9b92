"""A live table of six: how soon a move is on the other screens, how large a message is, and what an idle table sends.

A script in each page plays bga with all three rolls. The last round goes at a person's pace, and is the one timed: from
the tap to the frame after the other page has changed. The baseline is a bare message of the same size through the
first broker to the same five pages.
"""

import statistics
from contextlib import ExitStack

from support.brokers import Broker, broker_urls
from support.live import host, join, start, stranger
from support.runtime import until, wait_for_snapshot
from support.screens import PHONE

INSTRUMENTS = """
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
  window.later = setTimeout;
  window.setTimeout = (work, delay) => later(work, delay === 320 && !isLastRound() ? 0 : delay);
"""
PLAY = """() => void (async () => {
  const pause = (milliseconds) => new Promise((resolve) => later(resolve, milliseconds));
  const find = (selector) => document.querySelector(selector);
  while (!find(".result")) {
    await pause(30);
    if (!find(".my-turn") || find(".tumbling")) continue;
    const [before, isTimed, mayRoll] = [state(), isLastRound(), find(".roll:enabled")];
    find(mayRoll ? ".die:enabled" : ".box:enabled")?.click();
    await pause(isTimed ? 700 : 0);
    const time = clock();
    find(mayRoll ? ".roll" : ".confirm").click();
    while (state() === before) await pause(10);
    if (isTimed) tapped[state()] = time;
  }
})()"""
BARE = """async (url) => {
  const client = performance.getEntriesByType("resource").find(({ name }) => name.includes("/mqtt-"));
  window.bare = (await import(client.name)).connect(url, { timerVariant: "native" });
  window.heard = [];
  bare.on("message", () => requestAnimationFrame(() => heard.push(clock())));
  await bare.subscribeAsync("bare");
}"""
SEND_BARE = "size => { const time = clock(); bare.publish('bare', new Uint8Array(size), { qos: 1 }); return time }"


def run(bench):
    mixes = [["aedes"]] if bench.quick else [["aedes"], ["mosquitto"], ["aedes", "mosquitto"]]
    rows = [_one_game(bench, kinds) for kinds in mixes]
    header = ["brokers", "samples", "median", "95th percentile", "slowest", "median over bare", "largest message"]
    bench.table([*header, "idle: bytes sent by six pages"], rows)


def _one_game(bench, kinds):
    with ExitStack() as stack:
        brokers = [stack.enter_context(Broker(*each)) for each in zip(broker_urls(), kinds, strict=False)]
        sockets = []

        def open_page(fragment):
            context = stack.enter_context(bench.browser.new_context(service_workers="block", locale="en-US", **PHONE))
            context.add_init_script(INSTRUMENTS)
            page = context.new_page()
            page.on("websocket", lambda socket: sockets.append(socket))
            page.goto(bench.site.url + fragment)
            wait_for_snapshot(page)
            return page

        first, link = host(open_page, "bga")
        pages = [first, *(join(open_page(link), name) for name in ("阿明", "Bo", "Ann", "Kai", "Zoe"))]
        start(pages)
        for page in pages:
            page.evaluate(PLAY)
        for page in pages:
            page.get_by_test_id("result").wait_for(timeout=600_000)
        first.wait_for_timeout(5000)
        logs = [page.evaluate("[tapped, drawn]") for page in pages]
        # The game's last move is drawn as the result, which is another screen.
        delays = [
            drawn[state] - time
            for tapped, own in logs
            for state, time in tapped.items()
            for _, drawn in logs
            if drawn is not own and "13 of 13" in state
        ]
        idle = _idle(first, sockets, 5 if bench.quick else 130)
        largest = max(len(payload) for _, payload in stranger(brokers[0], link))
        ratio = statistics.median(delays) / statistics.median(_bare(pages, brokers[0].url, largest))
        return [" and ".join(kinds), len(delays), *bench.tail(delays), f"{ratio:.1f}×", f"{largest} B", idle]


def _idle(page, sockets, seconds):
    sent = []
    for socket in sockets:
        socket.on("framesent", lambda frame: sent.append(frame))
    page.wait_for_timeout(seconds * 1000)
    data = b"".join(sent)
    pings = data.count(b"\xc0\x00")
    return f"{pings} keep-alives and {len(data) - 2 * pings} other bytes in {seconds} s"


def _bare(pages, url, size):
    for page in pages:
        page.evaluate(BARE, url)
    times = []
    for count in range(1, 21):
        times.append(pages[0].evaluate(SEND_BARE, size))
        pages[0].wait_for_timeout(200)
        until(pages[-1], "count => heard.length >= count", count)
    return [heard - time for page in pages[1:] for heard, time in zip(page.evaluate("heard"), times, strict=True)]
