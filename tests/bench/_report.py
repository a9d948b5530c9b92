"""The budgets, and a run's results as Markdown."""

import json
import os
import platform
import re
from dataclasses import dataclass, field
from importlib.metadata import version
from pathlib import Path
from typing import NamedTuple

from sitebuild.browsers import find_chromium
from sitebuild.paths import PYODIDE, ROOT
from sitebuild.shell import run

DOC = ROOT / "docs/performance.md"


class Budget(NamedTuple):
    what: str
    most: float
    unit: str = ""
    digits: int = 0


BUDGETS = {
    "first visit": Budget("first roll over stock, first visit", 0.3, "×", 3),
    "return visit": Budget("first roll over the floor, return visit", 1.25, "×", 2),
    "early download": Budget("download before the first roll", 4.8, " MB", 2),
    "download": Budget("a first visit's download", 8, " MB", 2),
    "round trip": Budget("round trip in play, worst p95", 16, " ms", 1),
    "long tasks": Budget("main-thread tasks over 50 ms", 0),
    "heap": Budget("objects that the page keeps of each game", 100),
    "throw's size": Budget("solid dice, gzipped", 80, " kB", 1),
    "throw before roll": Budget("their files asked for before the first roll", 0),
    "throw's frames": Budget("a throw's frames, processor slowed four times, p95", 20, " ms", 1),
    "frames at rest": Budget("frames drawn at rest", 0),
    "live move": Budget("live move on other screens, p95", 150, " ms"),
    "live message": Budget("largest live message", 8000, " bytes"),
    "live link for two": Budget("live link for two, after the site's address", 700, " characters"),
    "live link for six": Budget("the same for six", 1600, " characters"),
    "screen": Budget("long history's slowest screen, median", 500, " ms"),
    "import": Budget("importing 5,000 games", 11, " s", 1),
    "transfer memory": Budget("export and import of 50,000, page's process", 600, " MB"),
    "sheets": Budget("merging four times the sheets", 6, "×", 1),
    "spreadsheet": Budget("CSV, own sheet over preset", 1.5, "×", 1),
    "sync": Budget("syncing 1,000 games at five messages a second", 30, " s", 1),
    "advice": Budget("advice, slowest call", 10, " ms", 1),
    "wrong order": Budget("ranks in the wrong order after five games", 10, "%", 1),
    "loss": Budget("chances: loss", 0.3, "", 3),
    "mean error": Budget("chances: mean error", 1.2, "", 2),
    "high error": Budget("chances: p99 error", 6, "", 2),
    "first call": Budget("two players' chances, first call, p95", 1000, " ms"),
    "target error": Budget("chances against a target, mean error", 1, "", 2),
    "worst target error": Budget("the same, worst position", 3, "", 2),
    "worst move at a target": Budget("the same, worst move", 3, "", 2),
    "first call at a target": Budget("chances against a target, first call, p95", 1000, " ms"),
    "later call": Budget("two players' chances, later calls, p95", 50, " ms", 1),
    "story": Budget("a review's story, median", 1000, " ms"),
    "chart for two": Budget("a review's whole chart, two players", 4, " s", 1),
    "chart for eight": Budget("the same for eight", 20, " s", 1),
    "solving": Budget("solving house rules, browser over host", 2, "×", 2),
    "first hint, return visit": Budget("first hint under house rules, from a return visit's link", 3, " s", 1),
    "first hint, first visit": Budget("the same on a first visit, from the tap on Hint", 3, " s", 1),
    "solver memory": Budget("solving house rules, memory", 500, " MB"),
    "large sheet": Budget("solving 16 boxes, page's process", 500, " MB"),
    "duration": Budget("the default benchmark", 15, " min", 1),
}


@dataclass
class Findings:
    """Those of one part."""

    blocks: list[str] = field(default_factory=list)
    """Tables and paragraphs."""
    results: dict[str, float] = field(default_factory=dict)
    """By the keys of BUDGETS."""


def markdown_table(header: list[str], rows: list[list[object]]) -> str:
    return "\n".join(f"| {' | '.join(map(str, row))} |" for row in [header, ["---"] * len(header), *rows])


def budget_table(results: dict[str, float], *, with_unmeasured: bool) -> str:
    rows = []
    for key, (what, most, unit, digits) in BUDGETS.items():
        if key in results:
            result = f"{results[key]:,.{digits}f}{unit}"
            rows.append([what, f"{most:,}{unit}", result if results[key] <= most else f"**{result}, missed**"])
        elif with_unmeasured:
            rows.append([what, f"{most:,}{unit}", "not measured"])
    return markdown_table(["what", "at most", "result"], rows)


def filled(doc: str, sections: dict[str, str]) -> str:
    """`doc` with each section between its markers, in place of what was there."""
    for name, text in sections.items():
        opening, closing = f"<!--{name}-->\n", f"<!--/{name}-->"
        before, _, rest = doc.partition(opening)
        _, found, after = rest.partition(closing)
        if not found:
            raise ValueError(f"the doc has no markers for {name}")
        doc = f"{before}{opening}\n{text}\n\n{closing}{after}"
    return doc


def describe_setup() -> str:
    commit = run("git", "rev-parse", "--short", "HEAD").strip()
    changes = run("git", "status", "--porcelain", "--", ".", ":!*.md")
    processor = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    versions = {
        "Python": platform.python_version(),
        "NumPy": version("numpy"),
        "Pyodide": json.loads((PYODIDE / "package.json").read_bytes())["version"],
        "Chromium": re.search(r"\d+(\.\d+){3}", run(find_chromium(), "--version"))[0],
    }
    return (
        f"Commit `{commit}`{' with uncommitted changes' if changes else ''}, on {os.cpu_count()} cores "
        f"({processor[1] if processor else platform.machine()}) under "
        f"{platform.freedesktop_os_release()['PRETTY_NAME']}, with {', '.join(map(' '.join, versions.items()))}."
    )
