"""Finds the browsers that the tests and the benchmark drive."""

import os
import shutil
import subprocess
import sys
from contextlib import suppress
from functools import cache
from pathlib import Path

from filelock import FileLock

from sitebuild.paths import CACHE
from sitebuild.shell import BuildError, run, say

CHROMIUM_NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"]
HEADLESS_SHELL = "chromium-headless-shell"
# Without these, Chromium calls home at every start.
CHROMIUM_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
]
_PRINT_PLAYWRIGHTS_PATH = """
from playwright.sync_api import sync_playwright
with sync_playwright() as playwright:
    print(playwright.chromium.executable_path)
"""


@cache
def find_chromium() -> str:
    """A setting, then PATH, then Playwright's download, then Debian's package."""
    found = (
        from_setting("FIVEDICE_CHROMIUM")
        or on_path(*CHROMIUM_NAMES)
        or _from_playwright()
        or from_debian("chromium", "chromium", "fonts-noto-cjk")
    )
    if not found:
        raise BuildError(
            "No browser was found for the tests. Install Chromium or Chrome (on Debian: sudo apt install chromium), "
            "or set FIVEDICE_CHROMIUM to its path."
        )
    return found


@cache
def find_light_chromium() -> str:
    """For the tests, which open hundreds of profiles: the build with no window opens each one sooner."""
    return (
        from_setting("FIVEDICE_CHROMIUM")
        or on_path(HEADLESS_SHELL)
        or from_debian(HEADLESS_SHELL, HEADLESS_SHELL, "fonts-noto-cjk")
        or find_chromium()
    )


def from_setting(variable: str) -> str | None:
    setting = os.environ.get(variable)
    if not setting:
        return None
    if found := shutil.which(setting):
        return found
    raise BuildError(f"{variable} is set to {setting}, which is not a program.")


def on_path(*names: str) -> str | None:
    return next(filter(None, map(shutil.which, names)), None)


def from_debian(program: str, *packages: str) -> str | None:
    """Install `packages` and find `program`, if this is root on a system with apt."""
    if not (hasattr(os, "geteuid") and os.geteuid() == 0 and shutil.which("apt-get")):
        return None
    CACHE.mkdir(exist_ok=True)
    with FileLock(CACHE / "apt.lock"), suppress(BuildError):
        if not on_path(program):
            say(f"Installing {', '.join(packages)} with apt")
            run("apt-get", "update")
            run("env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "install", "--yes", *packages)
    return on_path(program)


def _from_playwright() -> str | None:
    # Asked in another process, since the caller may be running Playwright already.
    path = Path(run(sys.executable, "-c", _PRINT_PLAYWRIGHTS_PATH).strip())
    if not path.exists():
        say("Trying Playwright's download of Chromium")
        install = [sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"]
        with suppress(subprocess.TimeoutExpired):
            subprocess.run(install, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, timeout=300)
    return str(path) if path.exists() else None
