"""Builds of the site for tests: the real one, and variants of it."""

import gzip
import io
import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

from sitebuild.paths import ROOT, dist_folder
from sitebuild.site import PAGE_SOURCES, build_site, lock_site


def build_py(*arguments: str, **environment: str) -> subprocess.Popen[str]:
    command = [sys.executable, str(ROOT / "build.py"), *arguments]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    return subprocess.Popen(command, env={**os.environ, **environment}, text=True, **pipes)


def copy_of_build(folder: Path) -> Path:
    """Build, and copy the result to `folder`, where a later build cannot change it under a test."""
    build_site(dist_folder())
    with lock_site(dist_folder()):
        return shutil.copytree(dist_folder(), folder / "site")


def build_variant(folder: Path, files: dict[str, str]) -> Path:
    """Build the site in `folder` with some of its source `files` replaced."""
    source = folder / "source"
    source.mkdir()
    for name in PAGE_SOURCES:
        (shutil.copytree if (ROOT / name).is_dir() else shutil.copyfile)(ROOT / name, source / name)
    for name, text in files.items():
        (source / name).write_text(text, encoding="utf-8")
    build_site(folder / "site", source)
    return folder / "site"


def build_probe(folder: Path) -> Path:
    """Build the runtime with no game on top; `window.probe` has its functions."""
    return build_variant(folder, {"js/main.js": Path(__file__).with_name("probe.js").read_text(encoding="utf-8")})


def image_without(image: bytes, module: str) -> bytes:
    thinner, left_out = io.BytesIO(), f" {module.replace('/', '.')}".encode()
    with zipfile.ZipFile(io.BytesIO(gzip.decompress(image))) as old, zipfile.ZipFile(thinner, "w") as new:
        assert f"{module}.pyc" in old.namelist()
        for name in set(old.namelist()) - {f"{module}.pyc"}:
            new.writestr(name, old.read(name) + (left_out if name == "left-out.txt" else b""))
    return gzip.compress(thinner.getvalue())
