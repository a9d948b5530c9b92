"""The recorded throws that the page replays."""

from pathlib import Path

from sitebuild.cache import cached
from sitebuild.paths import PACKAGE, ROOT
from sitebuild.shell import run, say

RECORDER = PACKAGE / "throws.mjs"


def recorded_throws() -> bytes:
    """`Recordings`, as JSON."""
    return (cached("throws", [RECORDER, ROOT / "package-lock.json"], _record) / "throws.json").read_bytes()


def _record(folder: Path) -> None:
    say("Recording throws")
    (folder / "throws.json").write_text(run("node", RECORDER), encoding="utf-8")
