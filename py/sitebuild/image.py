"""The quick start's image: the engine and just the standard library that it uses, as bytecode in one zip.

Bytecode belongs to one Python version, so Pyodide itself does the work, under Node.
"""

import gzip
import io
import zipfile
from pathlib import Path
from typing import NamedTuple

from sitebuild.cache import cached
from sitebuild.paths import PACKAGE, PYODIDE
from sitebuild.pyodide.pack_image import module_at
from sitebuild.shell import run, say

SCRIPTS = PACKAGE / "pyodide"
OVERLAY = SCRIPTS / "overlay"
RUNNER = SCRIPTS / "run.mjs"


class Image(NamedTuple):
    """Each part is gzipped here, because hosts compress only the types of file that they know."""

    first: bytes
    """A zip of what a first turn needs."""
    rest: bytes
    """What follows the first part to make a zip of everything."""


def run_in_pyodide(script: Path, stdlib: Path, **mounts: Path) -> str:
    """Run `script` on the standard library `stdlib`, with each folder of `mounts` at /<its name>."""
    return run("node", RUNNER, script, stdlib, *(f"/{name}={path}" for name, path in mounts.items()))


def compiled_stdlib() -> Path:
    """The folder that compile_stdlib.py writes."""
    script = SCRIPTS / "compile_stdlib.py"

    def make(folder: Path) -> None:
        say("Compiling the standard library")
        run_in_pyodide(script, PYODIDE / "python_stdlib.zip", overlay=OVERLAY, out=folder)

    return cached("stdlib", [PYODIDE / "package.json", RUNNER, script, OVERLAY], make)


def quick_image(engine: Path, micropip: Path, table: bytes) -> Image:
    """`table` is Chaser's."""
    stdlib = compiled_stdlib()

    def make(folder: Path) -> None:
        say("Making the start-up image")
        mounts = {"engine": engine.parent, "wheels": micropip.parent, "out": folder}
        run_in_pyodide(SCRIPTS / "install_engine.py", stdlib / "stdlib.zip", **mounts)
        # A second interpreter, so that what micropip imported is not mistaken for something the engine needs.
        run_in_pyodide(SCRIPTS / "pack_image.py", stdlib / "overlaid.zip", **mounts)
        check_image(folder, table)
        needed = run_in_pyodide(SCRIPTS / "first_turn.py", folder / "image.zip").split()
        for name, part in split_image(folder / "image.zip", set(needed))._asdict().items():
            (folder / name).write_bytes(part)

    made = cached("image", [engine, SCRIPTS, Path(__file__), stdlib.name], make)
    return Image(*((made / name).read_bytes() for name in Image._fields))


def split_image(whole: Path, needed: set[str]) -> Image:
    """With the modules of `needed` in the first part."""
    packed = io.BytesIO()
    with zipfile.ZipFile(whole) as source:
        # The text files list the modules.
        early = [path for path in source.namelist() if module_at(path) in needed or path.endswith(".txt")]
        with zipfile.ZipFile(packed, "w") as first:
            for path in early:
                first.writestr(zipfile.ZipInfo(path), source.read(path))
        cut = packed.tell()
        # A zip is read from the directory at its end, and this second one lists the files of both parts.
        with zipfile.ZipFile(packed, "w") as rest:
            rest.filelist += first.filelist
            for path in source.namelist():
                if path not in early:
                    rest.writestr(zipfile.ZipInfo(path), source.read(path))
    content = packed.getvalue()
    return Image(gzip.compress(content[:cut], mtime=0), gzip.compress(content[cut:], mtime=0))


def check_image(folder: Path, table: bytes) -> None:
    """Raise BuildError unless the image.zip in `folder` has all that the engine's operations import."""
    (folder / "table.bin").write_bytes(table)
    run_in_pyodide(SCRIPTS / "rehearsal.py", folder / "image.zip", out=folder)
