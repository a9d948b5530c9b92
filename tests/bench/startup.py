"""From navigation to the first roll shown, against stock Pyodide.

Each sample is a new browser profile. The browser is closed and opened again between the first and the return visit.
"""

import statistics
import tempfile
from collections import defaultdict

from bench._bench import TAP_ROLL, spread
from support.host import Host
from support.runtime import wait_for_engine, wait_for_snapshot, wait_until_cached

LINES = {"loopback": {}, "10 Mbit/s": {"bits_per_second": 10e6, "latency": 0.02}}
# How the engine must have started.
VISITS = {"first": "quick", "return": "snapshot"}
# A browser that has just opened is still busy with itself.
SETTLE_MS = 1500

# So that the return visit begins a game too, rather than finding dice already on the table.
FORGET_GAMES = {"storageTypes": "indexeddb,local_storage"}


def run(bench):
    rows = []
    for line, rounds in zip(LINES, bench.choose(quick=[1, 1], default=[5], long=[15, 7]), strict=False):
        # A return visit sends nothing, so the line makes no difference to it.
        visits = list(VISITS) if line == "loopback" else ["first"]
        times, sizes = take_turns(bench, line, visits, rounds)
        for visit in visits:
            stock, ours = times[visit, "stock"], times[visit, "site"]
            ratio = statistics.median(ours) / statistics.median(stock)
            rows.append([visit, line, rounds, spread(stock), spread(ours), f"{ratio:.2f}×"])
            if line == "loopback":
                bench.result(f"{visit} visit", ratio)
        if line == "loopback":
            (early, total), (_, again) = sizes["first", "site"], sizes["return", "site"]
            bench.result("download", total)
            downloads = (
                f"A first visit downloads {early:.2f} MB before the roll (stock: {sizes['first', 'stock'][0]:.2f} MB) "
                f"and {total:.2f} MB in all; a return visit, {again:.2f} MB."
            )
    bench.table(["visit", "line", "rounds", "stock", "Five Dice", "ratio"], rows)
    bench.say(downloads)


def take_turns(bench, line: str, visits: list[str], rounds: int) -> tuple[dict, dict]:
    """By visit and page: every round's milliseconds, and the last round's megabytes."""
    times, sizes = defaultdict(list), {}
    for _ in range(rounds):
        for name in ("stock", "site"):
            with (
                Host(bench.folder / name, **LINES[line]) as host,
                tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile,
            ):
                host.warm_up()
                for visit in visits:
                    milliseconds, *sizes[visit, name] = measure(bench, host, profile, visit, ours=name == "site")
                    times[visit, name].append(milliseconds)
    return times, sizes


def measure(bench, host: Host, profile: str, visit: str, ours: bool) -> tuple[float, float, float]:
    """The milliseconds and megabytes up to the first roll, and the megabytes once background work has ended."""
    with bench.chromium.launch_persistent_context(profile, **bench.launch_options) as context:
        context.add_init_script(TAP_ROLL)
        page = context.pages[0]
        page.wait_for_timeout(SETTLE_MS)
        host.bytes_sent = 0
        page.goto(host.url + "#/new?rules=bga&players=1", wait_until="commit")
        milliseconds = page.evaluate("firstRoll")
        sent = host.bytes_sent
        if ours:
            assert wait_for_engine(page) == VISITS[visit]
            wait_until_cached(page)
            if visit == "first":
                wait_for_snapshot(page)
            origin = page.evaluate("origin")
            page.goto("about:blank")
            context.new_cdp_session(page).send("Storage.clearDataForOrigin", {"origin": origin, **FORGET_GAMES})
        return milliseconds, sent / 1e6, host.bytes_sent / 1e6
