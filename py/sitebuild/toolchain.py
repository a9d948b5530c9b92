"""Installs the locked tools into .venv/ and node_modules/. Standard library only."""

import os
import shutil
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from sitebuild.paths import LOCKS, NODE_MODULES, ROOT, VENV
from sitebuild.shell import BuildError, run, say

OLDEST_NODE = 20
VENV_PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def require_node() -> None:
    need = f"Five Dice needs Node.js {OLDEST_NODE} or newer, with npm (https://nodejs.org)"
    if not shutil.which("node"):
        raise BuildError(f"{need}; there is no node on PATH.")
    version = run("node", "--version").strip()
    if int(version.lstrip("v").split(".")[0]) < OLDEST_NODE:
        raise BuildError(f"{need}; this is Node.js {version}.")
    if not shutil.which("npm"):
        raise BuildError(f"{need}; there is no npm on PATH.")


def prepare(groups: list[str]) -> None:
    """Bring the npm packages, and the Python packages of each lock file in `groups`, up to date."""
    require_node()
    npm = partial(run, "npm", "ci", "--ignore-scripts")
    pip = partial(run, VENV_PYTHON, "-m", "pip", "install", "--no-deps", "-r")
    with ThreadPoolExecutor() as meanwhile:
        from_npm = meanwhile.submit(_install, ROOT / "package-lock.json", NODE_MODULES, npm)
        if not VENV_PYTHON.exists():
            _make_venv()
        for lock in (LOCKS / f"{group}.txt" for group in groups):
            _install(lock, VENV, partial(pip, lock))
        from_npm.result()


def inside_venv() -> bool:
    return Path(sys.prefix).resolve() == VENV.resolve()


def _make_venv() -> None:
    try:
        run(sys.executable, "-m", "venv", "--clear", VENV)
    except BuildError as error:
        shutil.rmtree(VENV, ignore_errors=True)
        raise BuildError(f"{error}\nOn Debian and Ubuntu, install python3-venv.") from None


def _install(lock: Path, folder: Path, install: Callable[[], object]) -> None:
    installed = folder / f".installed-{lock.name}"
    if installed.exists() and installed.read_bytes() == lock.read_bytes():
        return
    say(f"Installing the packages of {lock.relative_to(ROOT)}")
    install()
    shutil.copyfile(lock, installed)
