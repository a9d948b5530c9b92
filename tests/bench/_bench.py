"""What a part of the benchmark is given."""

import json
import shutil
import statistics
import tempfile
from contextlib import ExitStack
from functools import cached_property
from pathlib import Path

from playwright.sync_api import sync_playwright

from sitebuild.browsers import CHROMIUM_FLAGS, find_chromium
from sitebuild.paths import PYODIDE
from sitebuild.wheels import engine_wheel, pyodide_wheels
from support.host import Host
from support.sites import build_for_tests, build_probe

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


class Bench(ExitStack):
    """Everything is made on first use, and closed at the end of the run."""

    def __init__(self, quick: bool):
        super().__init__()
        self.quick = quick
        """Whether to take few samples, to see that the part works."""

    def folder(self) -> Path:
        return Path(self.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True)))

    @cached_property
    def built(self) -> Path:
        return build_for_tests(self.folder())

    @cached_property
    def site(self) -> Host:
        """The game, at `site.url`."""
        return self.enter_context(Host(self.built))

    @cached_property
    def probe(self) -> Host:
        """A page with no game, whose `window.probe` has `ask`, `fetchTable`, `solveTable` and the like."""
        return self.enter_context(Host(build_probe(self.folder())))

    @cached_property
    def baseline(self) -> Host:
        """A page that loads stock Pyodide, micropip and the engine's wheel, and rolls once."""
        folder = shutil.copytree(Path(__file__).with_name("baseline"), self.folder() / "stock")
        shutil.copytree(PYODIDE, folder / "pyodide")
        wheels = {"engine": engine_wheel(), "micropip": pyodide_wheels("site")["micropip"]}
        for wheel in wheels.values():
            shutil.copy(wheel, folder)
        exports = (f"export const {name} = {json.dumps(wheel.name)};\n" for name, wheel in wheels.items())
        (folder / "wheels.js").write_text("".join(exports))
        return self.enter_context(Host(folder))

    @cached_property
    def chromium(self):
        return self.enter_context(sync_playwright()).chromium

    @property
    def launch_options(self) -> dict:
        return {"executable_path": find_chromium(), "args": CHROMIUM_FLAGS}

    @cached_property
    def browser(self):
        return self.enter_context(self.chromium.launch(**self.launch_options))

    @staticmethod
    def spread(samples: list[float], unit: str = "ms", digits: int = 0) -> str:
        """The median, then the least and the greatest."""
        low, middle, high = min(samples), statistics.median(samples), max(samples)
        return f"{middle:.{digits}f} {unit} ({low:.{digits}f} to {high:.{digits}f})"

    @staticmethod
    def tail(milliseconds: list[float]) -> list[str]:
        """The median, the 95th percentile and the greatest."""
        # With few samples, the usual method extrapolates.
        high = min(statistics.quantiles(milliseconds, n=20)[-1], max(milliseconds))
        figures = statistics.median(milliseconds), high, max(milliseconds)
        return [f"{figure:.1f} ms" for figure in figures]

    @staticmethod
    def table(header: list[str], rows: list[list[object]]) -> None:
        """Print a Markdown table, ready for docs/performance.md."""
        for row in [header, ["---"] * len(header), *rows]:
            print(f"| {' | '.join(map(str, row))} |")
        print(flush=True)
