"""Writes /out/image.zip from the modules of /out/sources and the standard library that solving turns out to need."""

import importlib
import sys

SOURCES = "/out/sources"


def main() -> None:
    sys.path += [SOURCES, "/py"]
    importlib.import_module("sitebuild.solving.rehearsal").main()
    frozen = {name for name, module in sys.modules.items() if getattr(module.__spec__, "origin", None) == "frozen"}
    # `sitecustomize` is there for the engine's start.
    write_image(needed=sys.modules.keys() - frozen - {"sitecustomize"})


def module_of(path: str) -> str:
    return path.rpartition(".")[0].removesuffix("/__init__").replace("/", ".")


def write_image(needed: set[str]) -> None:
    # Imported only now, to keep them out of the image.
    import zipfile
    from pathlib import Path

    from sitebuild.pyodide.compile_stdlib import compiled, write

    sources = {str(file.relative_to(SOURCES)): file for file in sorted(Path(SOURCES).rglob("*.py"))}
    files = compiled({path: file.read_bytes() for path, file in sources.items() if module_of(path) in needed})
    with zipfile.ZipFile(next(entry for entry in sys.path if entry.endswith(".zip"))) as stdlib:
        files |= {path: stdlib.read(path) for path in stdlib.namelist() if module_of(path) in needed}
    write("/out/image.zip", files)
