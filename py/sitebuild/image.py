"""The quick start's image: the engine and just the standard library that it uses, as bytecode in one zip.

Bytecode belongs to one Python version, so Pyodide itself does the work, under Node.
"""

import gzip
from pathlib import Path

from sitebuild.cache import cached
from sitebuild.paths import PACKAGE, PYODIDE
from sitebuild.shell import run, say

SCRIPTS = PACKAGE / "pyodide"
OVERLAY = SCRIPTS / "overlay"
RUNNER = SCRIPTS / "run.mjs"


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


def quick_image(engine: Path, micropip: Path, table: bytes) -> bytes:
    """The image, gzipped here because hosts compress only the types of file that they know. `table` is Chaser's."""
    stdlib = compiled_stdlib()

    def make(folder: Path) -> None:
        say("Making the start-up image")
        mounts = {"engine": engine.parent, "wheels": micropip.parent, "out": folder}
        run_in_pyodide(SCRIPTS / "install_engine.py", stdlib / "stdlib.zip", **mounts)
        # A second interpreter, so that what micropip imported is not mistaken for something the engine needs.
        run_in_pyodide(SCRIPTS / "pack_image.py", stdlib / "overlaid.zip", **mounts)
        check_image(folder, table)
        (folder / "image.gz").write_bytes(gzip.compress((folder / "image.zip").read_bytes(), mtime=0))

    return (cached("image", [engine, SCRIPTS, stdlib.name], make) / "image.gz").read_bytes()


def check_image(folder: Path, table: bytes) -> None:
    """Raise BuildError unless the image.zip in `folder` has all that the engine's operations import."""
    (folder / "table.bin").write_bytes(table)
    run_in_pyodide(SCRIPTS / "rehearsal.py", folder / "image.zip", out=folder)
