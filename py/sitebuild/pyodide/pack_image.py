"""Writes /out/image.zip from the engine in /out/site-packages and the standard modules that it turns out to need."""

import ast
import codecs
import contextlib
import importlib
import importlib.util
import marshal
import os
import sys
import traceback

INSTALLED = "/out/site-packages"
# Flags 1: hash-based and unchecked, since there is no source file to compare with.
HEADER = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
# Imported from C in the middle of a call, where reading the engine's source cannot show it.
IMPORTED_FROM_C = ["_pylong", "encodings.unicode_escape"]
# The codecs that `json` may choose for an imported file.
CHOSEN_BY_JSON = [f"encodings.utf_{kind}" for kind in ("8_sig", "16", "16_le", "16_be", "32", "32_le", "32_be")]


def main() -> None:
    sys.path.append(INSTALLED)
    engine = engine_sources()
    for source in engine.values():
        import_what_is_named(ast.parse(source))
    for name in IMPORTED_FROM_C + CHOSEN_BY_JSON:
        importlib.import_module(name)
    importlib.import_module("fivedice.api").warm()
    report_an_error()
    write_image(engine, needed=set(sys.modules))


def engine_sources() -> dict[str, str]:
    """The engine's modules by path. The solver runs from an image of its own."""
    paths = [f"{folder}/{name}" for folder, _, names in os.walk(INSTALLED) for name in names if name.endswith(".py")]
    return {path.removeprefix(f"{INSTALLED}/"): read(path) for path in sorted(paths) if "/solver/" not in path}


def read(path: str) -> str:
    with open(path, encoding="utf-8") as file:  # noqa: PTH123 - importing pathlib here would put it in the image
        return file.read()


def import_what_is_named(tree: ast.AST) -> None:
    """Import every standard module and codec that `tree` names, even inside a function that rarely runs."""
    for node in ast.walk(tree):
        match node:
            case ast.Import(names=aliases):
                names = [alias.name for alias in aliases]
            case ast.ImportFrom(module=str(module), level=0, names=aliases):
                names = [module, *(f"{module}.{alias.name}" for alias in aliases)]
            case ast.Constant(value=str(text)) if text.isascii() and text.isprintable() and len(text) < 20:
                with contextlib.suppress(LookupError):
                    codecs.lookup(text)
                continue
            case _:
                continue
        for name in names:
            if name.partition(".")[0] in sys.stdlib_module_names:
                # In `from a import b`, b is not always a module.
                with contextlib.suppress(ModuleNotFoundError):
                    importlib.import_module(name)


def report_an_error() -> None:
    """Formatting a traceback imports several modules late."""
    try:
        importlib.import_module("fivedice").no_such_name  # noqa: B018
    except AttributeError:
        traceback.format_exc()


def is_in_interpreter(module: str) -> bool:
    return getattr(sys.modules[module].__spec__, "origin", None) == "frozen"


def without_docstrings(source: str) -> ast.Module:
    """Python's own option for this would drop the assertions too."""
    tree = ast.parse(source)
    for node in ast.walk(tree):
        match node:
            case ast.Expr(value=ast.Constant(value=str()) as docstring):
                # Not empty, or `dataclasses` would spend time on writing one.
                docstring.value = "-"
    return tree


def module_at(path: str) -> str:
    return path.removesuffix(".pyc").removesuffix("/__init__").replace("/", ".")


def write_image(engine: dict[str, str], needed: set[str]) -> None:
    import zipfile

    files = {}
    left_out = []
    with zipfile.ZipFile(next(entry for entry in sys.path if entry.endswith(".zip"))) as stdlib:
        for path in stdlib.namelist():
            module = module_at(path)
            if module not in needed:
                left_out.append(module)
            elif not is_in_interpreter(module):
                files[path] = stdlib.read(path)
    code = marshal.dumps(importlib.import_module("_dataclass_code").CODE)
    for path, source in (engine | {"_dataclass_code.py": f"import marshal; CODE = marshal.loads({code!r})"}).items():
        files[path + "c"] = HEADER + marshal.dumps(compile(without_docstrings(source), path, "exec", dont_inherit=True))
    files["modules.txt"] = " ".join(map(module_at, files)).encode()
    files["left-out.txt"] = " ".join(left_out).encode()
    # Stored, not deflated: the browser inflates the whole zip at once, faster than Python would file by file.
    with zipfile.ZipFile("/out/image.zip", "w") as image:
        for path, content in files.items():
            image.writestr(zipfile.ZipInfo(path), content)
