"""A live table of six: how soon a move is on the other screens, how large a message is, and what an idle table sends.

A script in each page plays bga with all three rolls. The last round goes at a person's pace, and is the one timed: from
the tap to the frame after the other page has changed. The baseline is a bare message of the same size through the
first broker to the same five pages. The budget leaves animation aside, so the pages ask for reduced motion.

Six phones have six processors, but these pages share the machine's. So a game is timed in two ways: with all hearing a
move at once, and in turn, where each page's messages are held back by a time of its own, which is then taken off.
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
  window.heldBack = 0;
  WebSocket.prototype.addEventListener = function (type, listener) {
    const late = (event) => (heldBack ? later(listener, heldBack, event) : listener(event));
    EventTarget.prototype.addEventListener.call(this, type, type === "message" ? late : listener);
  };
"""
PLAY = """(wait) => void (async () => {
  const pause = (milliseconds) => new Promise((resolve) => later(resolve, milliseconds));
  const find = (selector) => document.querySelector(selector);
  while (!find(".result")) {
    await pause(30);
    if (isLastRound()) heldBack = wait;
    if (!find(".my-turn") || find(".tumbling")) continue;
    const [before, isTimed, mayRoll] = [state(), isLastRound(), find(".roll:enabled")];
    find(mayRoll ? ".die:enabled" : ".box:enabled")?.click();
    await pause(isTimed ? 1500 : 0);
    const time = clock();
    find(mayRoll ? ".roll" : ".confirm").click();
    while (state() === before) await pause(10);
    if (isTimed) tapped[state()] = time;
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


def run(bench):
    games = [(["aedes"], 150), (["aedes"], 0), (["mosquitto"], 150), (["aedes", "mosquitto"], 150)]
    rows = [_one_game(bench, *game) for game in games[: 1 if bench.quick else None]]
    header = ["brokers", "pages hear", "samples", "median", "95th percentile", "slowest", "median over bare"]
    bench.table([*header, "largest message", "idle: sent by six pages"], rows)


def _one_game(bench, kinds, apart):
    with ExitStack() as stack:
        brokers = [stack.enter_context(Broker(*each)) for each in zip(broker_urls(), kinds, strict=False)]
        sockets = []

        def open_page(fragment):
            options = {"reduced_motion": "reduce", "locale": "en-US", **PHONE}
            context = stack.enter_context(bench.browser.new_context(service_workers="block", **options))
            context.add_init_script(INSTRUMENTS)
            page = context.new_page()
            page.on("websocket", lambda socket: sockets.append(socket))
            page.goto(bench.site.url + fragment)
            wait_for_snapshot(page)
            return page

        first, link = host(open_page, "bga")
        pages = [first, *(join(open_page(link), name) for name in ("阿明", "Bo", "Ann", "Kai", "Zoe"))]
        start(pages)
        for seat, page in enumerate(pages):
            page.evaluate(PLAY, seat * apart)
        for page in pages:
            page.get_by_test_id("result").wait_for(timeout=600_000)
        # Each page reviews the game for its result, and acknowledges the last move only in between.
        first.wait_for_timeout(20_000)
        logs = [page.evaluate("[tapped, drawn]") for page in pages]
        # The game's last move is drawn as the result, which is another screen.
        delays = [
            drawn[state] - time - seat * apart
            for tapped, own in logs
            for state, time in tapped.items()
            for seat, (_, drawn) in enumerate(logs)
            if drawn is not own and "13 of 13" in state
        ]
        assert min(delays) > 0, "a page heard a move that should have been held back"
        idle = _idle(first, sockets, 130 if len(kinds) > 1 else 10)
        largest = max(len(payload) for _, payload in stranger(brokers[0], link))
        ratio = statistics.median(delays) / statistics.median(_bare(pages, brokers[0].url, largest))
        game = [" and ".join(kinds), "in turn" if apart else "at once"]
        return [*game, len(delays), *bench.tail(delays), f"{ratio:.1f}×", f"{largest} B", idle]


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
