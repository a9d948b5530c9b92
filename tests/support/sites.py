"""Builds of the site for tests: the real one, and variants of it."""

import gzip
import io
import os
import re
import shutil
import subprocess
import sys
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sitebuild.paths import ROOT
from sitebuild.site import PAGE_SOURCES, build_site
from support.brokers import broker_urls


def build_py(*arguments: str, **environment: str) -> subprocess.Popen[str]:
    command = [sys.executable, str(ROOT / "build.py"), *arguments]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    # Whatever brokers the developer has chosen, `serve` must use its own.
    return subprocess.Popen(command, env={**os.environ, "FIVEDICE_BROKERS": "", **environment}, text=True, **pipes)


@contextmanager
def serving(port: int = 0, **environment: str) -> Iterator[tuple[str, str, subprocess.Popen[str]]]:
    """The address of `build.py serve`, what it said up to that, and its process."""
    with build_py("serve", "--port", str(port), **environment) as server:
        try:
            said = ""
            while not (found := re.search(r"Five Dice is at (\S+)", said)):
                line = server.stdout.readline()
                assert line, said
                said += line
            yield found[1], said, server
        finally:
            server.terminate()


def build_for_tests(folder: Path, source: Path = ROOT) -> Path:
    """Build the site in `folder`, for this process's loopback brokers."""
    build_site(folder / "site", broker_urls(), source)
    return folder / "site"


def build_variant(folder: Path, files: dict[str, str]) -> Path:
    """Build the site in `folder` with some of its source `files` replaced."""
    source = folder / "source"
    (source / "py/fivedice/solver").mkdir(parents=True)
    for name in PAGE_SOURCES:
        (shutil.copytree if (ROOT / name).is_dir() else shutil.copyfile)(ROOT / name, source / name)
    for name, text in files.items():
        (source / name).write_text(text, encoding="utf-8")
    return build_for_tests(folder, source)


def build_probe(folder: Path) -> Path:
    """Build the runtime with no game on top; `window.probe` has its functions."""
    return build_variant(folder, {"js/main.js": Path(__file__).with_name("probe.js").read_text(encoding="utf-8")})


def whole_image(site: Path) -> bytes:
    """Both parts, as one zip."""
    return b"".join(gzip.decompress(next(site.glob(f"python/{part}-*")).read_bytes()) for part in ("image", "rest"))


def image_without(image: bytes, module: str) -> bytes:
    thinner, left_out = io.BytesIO(), f" {module.replace('/', '.')}".encode()
    with zipfile.ZipFile(io.BytesIO(image)) as old, zipfile.ZipFile(thinner, "w") as new:
        assert f"{module}.pyc" in old.namelist()
        for name in set(old.namelist()) - {f"{module}.pyc"}:
            new.writestr(name, old.read(name) + (left_out if name == "left-out.txt" else b""))
    return thinner.getvalue()
