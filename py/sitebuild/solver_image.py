"""The two files from which the solver's worker starts: its image, and NumPy's shared library.

The image has just the parts of the standard library, NumPy and the engine that solving uses, as bytecode in one zip.
The library is apart because Python can't load one from a zip, and because it outlasts most releases.
"""

import gzip
import shutil
import zipfile
from pathlib import Path
from typing import NamedTuple

from sitebuild.cache import cached
from sitebuild.image import RUNNER, compiled_stdlib, run_in_pyodide
from sitebuild.paths import ENGINE, PACKAGE
from sitebuild.shell import say
from sitebuild.tables import SOLVER_SOURCES

SCRIPTS = PACKAGE / "solving"
LIBRARY = "numpy/_core/_multiarray_umath"
# These are imported, but solving uses nothing in them.
EMPTIED = [
    "fivedice/__init__.py",
    "numpy/_core/_add_newdocs.py",
    "numpy/_core/_add_newdocs_scalars.py",
    "numpy/linalg/_umath_linalg.py",
]


class SolverFiles(NamedTuple):
    """Gzipped here, because hosts compress only the types of file that they know."""

    image: bytes
    library: bytes


def solver_files(numpy: Path) -> SolverFiles:
    """`numpy` is its wheel for Pyodide."""
    stdlib = compiled_stdlib()

    def make(folder: Path) -> None:
        say("Making the solver's image")
        _gather_sources(numpy, folder)
        run_in_pyodide(SCRIPTS / "pack.py", stdlib / "overlaid.zip", out=folder, py=PACKAGE.parent)
        shutil.rmtree(folder / "sources")
        check_solver_image(folder)
        for name in ("image.zip", "numpy.so"):
            (folder / f"{name}.gz").write_bytes(gzip.compress((folder / name).read_bytes(), mtime=0))

    inputs = [*SOLVER_SOURCES, ENGINE / "protocol", numpy, Path(__file__), SCRIPTS, RUNNER]
    made = cached("solver-image", [*inputs, stdlib.name], make)
    return SolverFiles((made / "image.zip.gz").read_bytes(), (made / "numpy.so.gz").read_bytes())


def check_solver_image(folder: Path) -> None:
    """Raise BuildError unless the image.zip and numpy.so in `folder` are all that solving needs."""
    run_in_pyodide(SCRIPTS / "rehearsal.py", folder / "image.zip", out=folder)


def _gather_sources(numpy: Path, folder: Path) -> None:
    sources = folder / "sources"
    with zipfile.ZipFile(numpy) as wheel:
        names = wheel.namelist()
        wheel.extractall(sources, [name for name in names if name.endswith(".py")])
        [library] = (name for name in names if name.startswith(f"{LIBRARY}."))
        (folder / "numpy.so").write_bytes(wheel.read(library))
    shutil.copytree(ENGINE, sources / "fivedice", ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copyfile(SCRIPTS / "load_library.py", sources / f"{LIBRARY}.py")
    for name in EMPTIED:
        (sources / name).write_bytes(b"")
