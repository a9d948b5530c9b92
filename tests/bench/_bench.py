"""What a part of the benchmark is given."""

import json
import re
import shutil
import statistics
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from functools import cached_property
from pathlib import Path

from playwright.sync_api import sync_playwright

from bench._report import BUDGETS, Findings, markdown_table
from sitebuild.browsers import CHROMIUM_FLAGS, find_chromium
from sitebuild.paths import PYODIDE
from sitebuild.wheels import engine_wheel, pyodide_wheels
from support.host import Host
from support.sites import build_for_tests, build_probe

TAIL = ["median, ms", "p95", "slowest"]
# Taps Roll as soon as it can be tapped, and notes the time of the frame that shows the dice.
TAP_ROLL = """
  window.firstRoll = new Promise((resolve) => {
    let tapped = false;
    const observer = new MutationObserver(() => {
      const roll = document.querySelector("[data-testid=roll]:enabled");
      if (roll && !tapped) {
        tapped = true;
        roll.click();
      }
      if (!document.querySelector("[data-testid=die][data-face]")) return;
      observer.disconnect();
      requestAnimationFrame(() => resolve(performance.now()));
    });
    observer.observe(document, { subtree: true, childList: true, attributes: true });
  });
"""


def build_sites(folder: Path) -> None:
    """Those that a `Bench` serves."""
    build_for_tests(folder)
    (folder / "probe").mkdir()
    build_probe(folder / "probe")
    stock = shutil.copytree(Path(__file__).with_name("baseline"), folder / "stock")
    shutil.copytree(PYODIDE, stock / "pyodide")
    wheels = {"engine": engine_wheel(), "micropip": pyodide_wheels("site")["micropip"]}
    for wheel in wheels.values():
        shutil.copy(wheel, stock)
    exports = (f"export const {name} = {json.dumps(wheel.name)};\n" for name, wheel in wheels.items())
    (stock / "wheels.js").write_text("".join(exports))


def percentile_95(samples: list[float]) -> float:
    # With few samples, the usual method extrapolates.
    return min(statistics.quantiles(samples, n=20)[-1], max(samples))


def spread(samples: list[float], unit: str = "ms", digits: int = 0) -> str:
    """The median, then the least and the greatest."""
    low, middle, high = (f"{figure(samples):.{digits}f}" for figure in (min, statistics.median, max))
    return f"{middle} {unit} ({low}–{high})" if len(samples) > 1 else f"{middle} {unit}"


def tail(milliseconds: list[float]) -> list[str]:
    """The cells under TAIL."""
    return [f"{figure(milliseconds):.1f}" for figure in (statistics.median, percentile_95, max)]


def peaks_of(browser) -> dict[str, float]:
    """The most megabytes that a process of each type has had resident, less the browser's own files."""
    peaks = {}
    for process in browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]:
        status = Path(f"/proc/{process['id']}/status").read_text()
        sizes = {name: 1024 * int(size) for name, size in re.findall(r"(\w+):\s+(\d+) kB", status)}
        peaks[process["type"]] = max(peaks.get(process["type"], 0), (sizes["VmHWM"] - sizes["RssFile"]) / 1e6)
    return peaks


def on_all_cores(function, *arguments) -> list:
    """As `map`, for work that isn't timed."""
    with ProcessPoolExecutor() as pool:
        return list(pool.map(function, *arguments))


class Bench(ExitStack):
    """Servers and the browser are started on first use, and closed at the end of the part."""

    def __init__(self, folder: Path, length: str):
        super().__init__()
        self.folder = folder
        self.length = length
        self.findings = Findings()

    def choose(self, *, quick, default, long):
        """The samples or cases for a run of this length."""
        return {"quick": quick, "default": default, "long": long}[self.length]

    def table(self, header: list[str], rows: list[list[object]]) -> None:
        self.say(markdown_table(header, rows))

    def say(self, paragraph: str) -> None:
        self.findings.blocks.append(paragraph)

    def result(self, budget: str, value: float) -> None:
        """Of several results for one budget, the worst counts."""
        assert budget in BUDGETS
        self.findings.results[budget] = max(value, self.findings.results.get(budget, value))

    @cached_property
    def site(self) -> Host:
        """The game, at `site.url`."""
        return self.enter_context(Host(self.folder / "site"))

    @cached_property
    def probe(self) -> Host:
        """A page with no game, whose `window.probe` has `ask`, `solve` and the like."""
        return self.enter_context(Host(self.folder / "probe/site"))

    @cached_property
    def baseline(self) -> Host:
        """A page that loads stock Pyodide, micropip and the engine's wheel, and rolls once."""
        return self.enter_context(Host(self.folder / "stock"))

    @cached_property
    def chromium(self):
        return self.enter_context(sync_playwright()).chromium

    @property
    def launch_options(self) -> dict:
        """The full browser, painting every pixel, where the tests use a lighter one."""
        return {"executable_path": find_chromium(), "args": CHROMIUM_FLAGS}

    @cached_property
    def browser(self):
        return self.enter_context(self.chromium.launch(**self.launch_options))
