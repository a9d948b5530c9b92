"""A device with 5,000 finished games, against one with a single game.

The games have two players and one rule set, which is the hardest case for the statistics.
"""

import statistics
import time
from collections import defaultdict

from playwright.sync_api import expect

from bench._bench import TAP_ROLL, spread
from fivedice import Record
from support.games import played
from support.runtime import wait_for_engine, wait_for_snapshot, wait_until_cached
from support.screens import MEIS, NOON, at, export_of, go

SCREENS = {"history": "[data-testid=game-over]", "stats": "line-chart canvas", "milestones": ".milestone.earned"}
OPEN = """([route, sign]) => new Promise((resolve) => {
  const began = performance.now();
  const look = () => (document.querySelector(sign) ? resolve(performance.now() - began) : requestAnimationFrame(look));
  location.hash = `#/${route}`;
  look();
})"""
# So that the next visit's link begins a game without asking.
LEAVE_GAME = """localStorage.setItem(`fivedice:${location.pathname}:settings`, '{"currentGame": "none"}')"""


def run(bench):
    count = bench.choose(quick=100, default=5000, long=5000)
    games = [played("bga", ["Mei", "阿明"], luck=luck) for luck in range(50)]
    devices, imports = {}, {}
    for size in (1, count):
        page = bench.enter_context(bench.browser.new_context(locale="en")).new_page()
        page.goto(bench.site.url)
        wait_until_cached(page)
        wait_for_snapshot(page)
        content = export_of(
            *(Record(games[n % len(games)], f"g{n}", NOON + n, NOON + n) for n in range(size)), settings=MEIS
        )
        # From disk, since `import_file` would add the time of sending the bytes to the browser.
        file = bench.folder / "history.json"
        file.write_bytes(content)
        go(page, "data")
        at(page, "import").wait_for()
        began = time.perf_counter()
        at(page, "import").set_input_files(file)
        # Asked at every frame, where `expect` would come to ask only once a second.
        page.evaluate(OPEN, ["data", "[data-testid=import-report]"])
        seconds = time.perf_counter() - began
        expect(at(page, "import-report")).to_contain_text(f"Took {size} game")
        imports[size] = f"({len(content) / 1e6:.1f} MB) took {seconds:.1f} s"
        bench.result("import", seconds)
        page.context.add_init_script(TAP_ROLL)
        page.goto("about:blank")
        devices[size] = page
    times = defaultdict(list)
    for sample in range(bench.choose(quick=2, default=4, long=16)):
        # Each goes first in turn, since a page that has just closed slows the next.
        for size, page in sorted(devices.items(), reverse=bool(sample % 2)):
            page.goto(bench.site.url + "#/new?rules=bga&players=1", wait_until="commit")
            times["first roll", size].append(page.evaluate("firstRoll"))
            wait_for_engine(page)
            for route, sign in SCREENS.items():
                times[f"`#/{route}`", size].append(page.evaluate(OPEN, [route, sign]))
            page.evaluate(LEAVE_GAME)
            page.goto("about:blank")
    rows = [[what, spread(times[what, 1]), spread(times[what, count])] for what, size in times if size == 1]
    bench.table(["opening", "1 game", f"{count:,} games"], rows)
    bench.say(f"Each was opened {len(times['first roll', 1])} times. Importing the games {imports[count]}.")
    for route in SCREENS:
        bench.result("screen", statistics.median(times[f"`#/{route}`", count]))
