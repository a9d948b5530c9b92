"""From navigation to the first roll shown, against stock Pyodide on a first visit, and the floor on a return visit.

Each sample is a new browser profile. The browser is closed and opened again between the first and the return visit.
"""

import shutil
import statistics
import tempfile
from collections import defaultdict
from contextlib import contextmanager

from bench._bench import TAP_ROLL, spread
from support.host import Host
from support.runtime import wait_for_engine, wait_for_snapshot, wait_until_cached

LINES = {"loopback": {}, "10 Mbit/s": {"bits_per_second": 10e6, "latency": 0.02}}
# What each visit is compared with.
AGAINST = {"first": "stock", "return": "floor"}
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
            other, ours = times[visit, AGAINST[visit]], times[visit, "site"]
            ratio = statistics.median(ours) / statistics.median(other)
            rows.append([visit, line, rounds, AGAINST[visit], spread(other), spread(ours), f"{ratio:.2f}×"])
            if line == "loopback":
                bench.result(f"{visit} visit", ratio)
        if line == "loopback":
            (early, total), (_, again) = sizes["first", "site"], sizes["return", "site"]
            bench.result("early download", early)
            bench.result("download", total)
            downloads = (
                f"A first visit downloads {early:.2f} MB before the roll (stock: {sizes['first', 'stock'][0]:.2f} MB) "
                f"and {total:.2f} MB in all; a return visit, {again:.2f} MB."
            )
    bench.table(["visit", "line", "rounds", "against", "its time", "Five Dice", "ratio"], rows)
    bench.say(downloads)


def take_turns(bench, line: str, visits: list[str], rounds: int) -> tuple[dict, dict]:
    """By visit and page: every round's milliseconds, and the last round's megabytes."""
    times, sizes = defaultdict(list), {}
    # The floor's first visit is slow and isn't timed, so each round returns to a copy of the same one.
    visited = bench.enter_context(new_profile())
    if "return" in visits:
        measure_floor(bench, visited, "ordinary")
    for _ in range(rounds):
        for name, its_visits in {"stock": ["first"], "site": visits}.items():
            with Host(bench.folder / name, **LINES[line]) as host, new_profile() as profile:
                host.warm_up()
                for visit in its_visits:
                    milliseconds, *sizes[visit, name] = measure(bench, host, profile, visit, ours=name == "site")
                    times[visit, name].append(milliseconds)
        if "return" in visits:
            with new_profile() as profile:
                shutil.copytree(visited, profile, symlinks=True, dirs_exist_ok=True)
                times["return", "floor"].append(measure_floor(bench, profile, "snapshot"))
    return times, sizes


def new_profile() -> tempfile.TemporaryDirectory:
    return tempfile.TemporaryDirectory(ignore_cleanup_errors=True)


@contextmanager
def opened(bench, profile: str):
    """The tab of a browser that has just been started."""
    with bench.chromium.launch_persistent_context(profile, **bench.launch_options) as context:
        context.add_init_script(TAP_ROLL)
        context.pages[0].wait_for_timeout(SETTLE_MS)
        yield context.pages[0]


def measure_floor(bench, profile: str, start: str) -> float:
    """The milliseconds until Python has run a line."""
    with opened(bench, profile) as page:
        page.goto(bench.baseline.url + "floor.html")
        started, milliseconds = page.evaluate("started")
        assert started == start
        return milliseconds


def measure(bench, host: Host, profile: str, visit: str, ours: bool) -> tuple[float, float, float]:
    """The milliseconds and megabytes up to the first roll, and the megabytes once background work has ended."""
    with opened(bench, profile) as page:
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
            page.context.new_cdp_session(page).send("Storage.clearDataForOrigin", {"origin": origin, **FORGET_GAMES})
        return milliseconds, sent / 1e6, host.bytes_sent / 1e6
