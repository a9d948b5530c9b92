"""What the build takes out of Pyodide's JavaScript. The browser tests run what is left."""

import pytest

from sitebuild.glue import EDITS, edited, without_unused_variables
from sitebuild.shell import BuildError

GLUE = (
    "var _a,_ab,_b,_c,table;function assignWasmExports(wasmExports){"
    '_a=Module["_a"]=wasmExports["a"];_ab=Module["_ab"]=wasmExports["ab"];_b=Module["_b"]=wasmExports["b"].value;'
    '_c=Module["_c"]=table=wasmExports["c"]}Module._a(table)'
)


def test_only_the_symbols_that_are_named_elsewhere_stay():
    assert without_unused_variables(GLUE, "module._b") == (
        "var _a,_b,_c,table;function assignWasmExports(wasmExports){"
        '_a=Module["_a"]=wasmExports["a"];_b=Module["_b"]=wasmExports["b"].value;'
        '_c=Module["_c"]=table=wasmExports["c"]}Module._a(table)'
    )


def test_a_pyodide_that_is_put_together_otherwise_fails_the_build():
    with pytest.raises(BuildError, match="assignWasmExports"):
        without_unused_variables(GLUE.replace("assign", "set"), "")
    for times in (0, 2):
        with pytest.raises(BuildError, match="updateGOT"):
            edited("".join(EDITS) * times)
