"""Where things are."""

import os
from pathlib import Path

PACKAGE = Path(__file__).resolve().parent
ROOT = PACKAGE.parents[1]
LOCKS = PACKAGE / "locks"
ENGINE = ROOT / "py" / "fivedice"
CACHE = Path(os.environ.get("FIVEDICE_CACHE") or ROOT / ".cache").resolve()
VENV = ROOT / ".venv"
NODE_MODULES = ROOT / "node_modules"
PYODIDE = NODE_MODULES / "pyodide"


def dist_folder() -> Path:
    return Path(os.environ.get("FIVEDICE_DIST") or ROOT / "dist").resolve()
