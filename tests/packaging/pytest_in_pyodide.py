"""Runs inside Pyodide: micropip installs the engine's wheel and the test tools, and pytest runs tests/engine."""

import os
import sys
from pathlib import Path

SWEEPS = {"rules", "luck"}
FUZZ_ROUNDS = 6


class FirstOfEachSweep:
    """Tests run with every case of text, numbers, files and links, where another Python may well differ.

    A sweep over rule sets or random games runs the same lines again, so its first case stands for the rest here.
    Likewise, test_protocol.py's analysis of one turn stands for those of whole games.
    """

    def pytest_collection_modifyitems(self, config, items):
        first = {}
        for item in items:
            if item.get_closest_marker("analyses"):
                continue
            cases = item.callspec.params if hasattr(item, "callspec") else {}
            first.setdefault(item.function if cases and set(cases) <= SWEEPS else item, item)
        kept = list(first.values())
        config.hook.pytest_deselected(items=[item for item in items if item not in kept])
        items[:] = kept


async def main():
    sys.path.append(str(next(Path("/site").glob("micropip-*.whl"))))
    import micropip

    wheels = [*Path("/tools").glob("*.whl"), *Path("/engine").glob("*.whl")]
    await micropip.install([f"emfs:{wheel}" for wheel in wheels], deps=False)
    import pytest

    import fivedice

    print(f"Testing {fivedice.__file__} on {sys.platform}")
    os.environ["HYPOTHESIS_STORAGE_DIRECTORY"] = "/tmp/hypothesis"
    os.environ["FIVEDICE_FUZZ"] = str(FUZZ_ROUNDS)
    # Pyodide can't duplicate file descriptors, which the fault handler and the usual capture do.
    options = ["-q", "--durations=15", "--capture=sys", "-p", "no:faulthandler", "-p", "no:cacheprovider"]
    # Rewriting the assertions is slow here, and would only add detail to a failure.
    options.append("--assert=plain")
    return int(pytest.main([*options, "/repository/tests/engine"], plugins=[FirstOfEachSweep()]))
