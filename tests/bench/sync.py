"""A new phone gets a long history, through a broker that drops what exceeds five messages a second."""

import time

from playwright.sync_api import expect

from fivedice import Record
from support.brokers import Broker, broker_urls
from support.games import played
from support.runtime import wait_for_snapshot, wait_until_cached
from support.screens import NOON, at, export_of, go, import_file, stored, tap

PATIENCE_MS = 120_000


def run(bench):
    count = bench.choose(quick=50, default=1000, long=1000)
    bench.enter_context(Broker(broker_urls()[0], "limited"))
    old, new = pages = [bench.enter_context(bench.browser.new_context(locale="en")).new_page() for _ in range(2)]
    sizes = []
    for page in pages:
        page.on("websocket", lambda socket: socket.on("framesent", lambda frame: sizes.append(len(frame))))
        page.goto(bench.site.url)
    # Each is played anew, since copies of a few games would compress far better than a real history.
    games = (played("bga", ["Mei", "阿明"], luck=luck) for luck in range(count))
    import_file(old, export_of(*(Record(game, f"g{n}", NOON + n, NOON + n) for n, game in enumerate(games))))
    expect(at(old, "import-report")).to_be_visible(timeout=PATIENCE_MS)
    for page in pages:
        wait_until_cached(page)
        wait_for_snapshot(page)

    def timed(page, test_id):
        expect(at(page, test_id)).to_be_visible()
        sizes.clear()
        began = time.perf_counter()
        tap(page, test_id)
        for each in pages:
            expect(at(each, "import-report")).to_be_visible(timeout=PATIENCE_MS)
        return time.perf_counter() - began, f"{sum(sizes) / 1000:,.0f}", f"{max(sizes) / 1000:,.0f}"

    tap(old, "sync")
    new.goto(at(old, "invite").get_attribute("data-link"))
    tap(new, "join")
    first = timed(old, "allow")
    assert len(stored(new, "finished")) == count
    for page in pages:
        go(page, "data")
    tap(old, "sync-again")
    again = timed(new, "sync-again")
    cases = {f"{count:,} games to an empty device": first, "again, with nothing new": again}
    rows = [[case, f"{seconds:.1f}", *sent] for case, (seconds, *sent) in cases.items()]
    bench.table(["sync", "seconds", "kB sent by both", "largest message, kB"], rows)
    if count == 1000:
        bench.result("sync", first[0])
