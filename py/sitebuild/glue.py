"""Pyodide's JavaScript, less the work that Emscripten does in vain at every start, for thousands of C symbols.

A library such as NumPy's loads as before: the symbols that it needs are looked up in WebAssembly's exports.
"""

import re

from sitebuild.paths import PYODIDE
from sitebuild.shell import BuildError

# Declares a variable for each symbol, and sets it.
VARIABLES = re.compile(r"var ([\w$,]+);function assignWasmExports\(wasmExports\)\{([^}]+)\}")
EDITS = {
    # A symbol gets its address when something imports it.
    "updateGOT(origExports);": "",
    # Functions with the same signature share the module that wraps them.
    "var convertJsFunctionToWasm=": "var wrapperModules={};var convertJsFunctionToWasm=",
    "new WebAssembly.Module(bytes);var instance": "wrapperModules[sig]??=new WebAssembly.Module(bytes);var instance",
    # Browsers compile a function in parentheses at once, and so parse it only once.
    "async function _createPyodideModule(": "export default(async function _createPyodideModule(",
    "export default _createPyodideModule;": ");",
}


def lean_glue() -> bytes:
    glue, loader = ((PYODIDE / name).read_text(encoding="utf-8") for name in ("pyodide.asm.mjs", "pyodide.mjs"))
    return edited(without_unused_variables(glue, loader)).encode()


def edited(glue: str) -> str:
    for old, new in EDITS.items():
        if glue.count(old) != 1:
            raise _changed(old)
        glue = glue.replace(old, new)
    return glue


def without_unused_variables(glue: str, loader: str) -> str:
    """A symbol keeps its variable if `glue` or `loader` names it elsewhere."""
    found = VARIABLES.search(glue)
    if not found:
        raise _changed("assignWasmExports")
    before, after = glue[: found.start()], glue[found.end() :]
    named = set(re.findall(r"[\w$]+", f"{before} {after} {loader}"))
    # In `a=Module["a"]=b=wasmExports["c"]`, both a and b are set.
    settings = [each for each in found[2].split(";") if named.intersection(each.split("="))]
    named.update(part for each in settings for part in each.split("="))
    declared = ",".join(name for name in found[1].split(",") if name in named)
    return f"{before}var {declared};function assignWasmExports(wasmExports){{{';'.join(settings)}}}{after}"


def _changed(text: str) -> BuildError:
    return BuildError(f"Pyodide's JavaScript has changed at `{text}`; bring py/sitebuild/glue.py up to date.")
