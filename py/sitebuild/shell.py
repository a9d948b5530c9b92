"""Running other programs. Standard library only, since it is used before any tool is installed."""

import os
import shutil
import subprocess
from pathlib import Path

from sitebuild.paths import ROOT


class BuildError(Exception):
    """A failure whose message is all that the user needs to see."""


def environment() -> dict[str, str]:
    """The environment in which a child Python finds the engine, the build and the tests' support code."""
    return {**os.environ, "PYTHONPATH": os.pathsep.join([str(ROOT / "py"), str(ROOT / "tests")])}


def run(*command: str | Path, stdin: str | None = None) -> str:
    """Run `command` quietly and return its output, or raise BuildError with everything that it said."""
    # `which` finds npm.cmd on Windows.
    words = [shutil.which(str(command[0])) or str(command[0]), *map(str, command[1:])]
    done = subprocess.run(words, cwd=ROOT, input=stdin, capture_output=True, encoding="utf-8", errors="replace")
    if done.returncode:
        raise BuildError(f"This failed: {' '.join(words)}\n{done.stdout}{done.stderr}")
    return done.stdout


def say(message: str) -> None:
    # In one piece, since several threads may have something to say.
    print(f"{message}\n", end="", flush=True)
