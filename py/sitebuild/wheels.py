"""The engine's wheel, and the locked third-party wheels for Pyodide."""

import json
import sys
from pathlib import Path

from sitebuild.cache import cached
from sitebuild.paths import ENGINE, LOCKS, PYODIDE, ROOT
from sitebuild.shell import run, say


def pyodide_info() -> dict[str, str]:
    """The Python version and ABI of the pinned Pyodide, as its lock file gives them."""
    info: dict[str, str] = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"]
    return info


def engine_wheel() -> Path:
    def make(folder: Path) -> None:
        run(sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", folder)

    return next(cached("wheel", [ENGINE, ROOT / "pyproject.toml", ROOT / "LICENSE"], make).glob("*.whl"))


def pyodide_wheels(group: str) -> dict[str, Path]:
    """The wheels of locks/pyodide-`group`.txt, by package name."""
    lock = LOCKS / f"pyodide-{group}.txt"
    info = pyodide_info()

    def make(folder: Path) -> None:
        say(f"Fetching the wheels of {lock.relative_to(ROOT)}")
        # Asked for as Pyodide's Python: an older host would be given releases that are too old.
        target = ["--python-version", info["python"], "--platform", f"pyemscripten_{info['abi_version']}_wasm32"]
        options = ["--no-deps", "--only-binary", ":all:", *target]
        run(sys.executable, "-m", "pip", "download", *options, "--dest", folder, "-r", lock)

    folder = cached(f"pyodide-{group}", [lock, info["abi_version"]], make)
    return {wheel.name.split("-")[0]: wheel for wheel in sorted(folder.glob("*.whl"))}
