"""The engine's tests, run a second time in the Python that players get."""

import re
import sys
from pathlib import Path

import pytest

from sitebuild.image import compiled_stdlib, run_in_pyodide
from sitebuild.paths import ROOT
from sitebuild.shell import run
from sitebuild.wheels import engine_wheel, pyodide_wheels


@pytest.mark.long
@pytest.mark.slow
def test_the_engines_tests_pass_inside_pyodide():
    output = run_in_pyodide(
        Path(__file__).with_name("pytest_in_pyodide.py"),
        compiled_stdlib() / "stdlib.zip",
        repository=ROOT,
        engine=engine_wheel().parent,
        site=pyodide_wheels("site")["micropip"].parent,
        tools=pyodide_wheels("test")["pytest"].parent,
    )
    assert "site-packages/fivedice/__init__.py on emscripten" in output
    on_host = run(sys.executable, "-m", "pytest", "--collect-only", "-q", "tests/engine")
    passed, left_out = map(int, re.search(r"(\d+) passed, (\d+) deselected", output).groups())
    assert passed + left_out == int(re.search(r"(\d+) tests collected", on_host)[1])
    assert passed > left_out
