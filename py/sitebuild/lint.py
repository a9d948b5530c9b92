"""The linters and type checks."""

import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from sitebuild import page_types
from sitebuild.cache import cached
from sitebuild.paths import NODE_MODULES, ROOT
from sitebuild.shell import BuildError, environment, run, say

ACTIONLINT = "actionlint=1.7.12"
TYPESCRIPT_PROJECTS = ["tsconfig.json", "js/platform/worker/tsconfig.json", "py/sitebuild/tsconfig.json"]


def lint() -> bool:
    """Run every check, even after one fails, and say whether all passed."""
    page_types.write()
    python = [sys.executable, "-m"]
    biome = ["node", str(NODE_MODULES / "@biomejs/biome/bin/biome")]
    tsc = ["node", str(NODE_MODULES / "typescript/bin/tsc")]
    checks = {
        "ruff check": [*python, "ruff", "check", "--quiet"],
        "ruff format": [*python, "ruff", "format", "--check", "--quiet"],
        "mypy": [*python, "mypy", "--no-error-summary"],
        "import-linter": [str(Path(sys.executable).with_name("lint-imports")), "--no-cache", "--no-logo"],
        "biome": [*biome, "check", "--error-on-warnings"],
        **{f"tsc {project}": [*tsc, "--project", project] for project in TYPESCRIPT_PROJECTS},
    }
    failed = []
    if actionlint := _find_actionlint():
        checks["actionlint"] = [actionlint, *map(str, (ROOT / ".github/workflows").glob("*.yml"))]
    else:
        say("NOT CHECKED: the workflow. Put actionlint (or micromamba, which can fetch it) on PATH.")
        if os.environ.get("FIVEDICE_REQUIRE_ALL"):
            failed.append("actionlint")
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for name, done in zip(checks, pool.map(_check, checks.values()), strict=True):
            say(f"Checked with {name}\n{done.stdout}".rstrip())
            if done.returncode:
                failed.append(name)
    say(f"Failed: {', '.join(failed)}" if failed else "The linters and type checks passed")
    return not failed


def _check(command: list[str]) -> subprocess.CompletedProcess[str]:
    """Its output is held back, so that checks which run side by side don't mix their lines."""
    return subprocess.run(
        command,
        cwd=ROOT,
        env=environment() | {"PYTHONIOENCODING": "utf-8"},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
    )


def _find_actionlint() -> str | None:
    def fetch(folder: Path) -> None:
        channel = ["--override-channels", "--channel", "conda-forge"]
        run("micromamba", "create", "--yes", "--prefix", folder / "env", *channel, ACTIONLINT)

    if found := shutil.which("actionlint"):
        return found
    if not shutil.which("micromamba"):
        return None
    try:
        return shutil.which("actionlint", path=cached("actionlint", [ACTIONLINT], fetch) / "env" / "bin")
    except BuildError as error:
        say(str(error))
        return None
