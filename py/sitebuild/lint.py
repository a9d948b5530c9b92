"""The linters and type checks."""

import os
import shutil
import subprocess
import sys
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
    for name, command in checks.items():
        say(f"Checking with {name}")
        if subprocess.call(command, cwd=ROOT, env=environment()):
            failed.append(name)
    say(f"Failed: {', '.join(failed)}" if failed else "The linters and type checks passed")
    return not failed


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
