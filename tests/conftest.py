"""Settings for every test. This file is also loaded inside Pyodide, so it imports nothing from the build."""

import gc

import pytest
from hypothesis import HealthCheck, settings

# The engine makes many small objects and few cycles.
gc.set_threshold(50_000)
pytest.register_assert_rewrite("support")

# No test may depend on how fast the machine is, or on what an earlier run happened to find.
settings.register_profile(
    "fivedice", deadline=None, derandomize=True, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("fivedice")


def pytest_collection_modifyitems(items):
    # Begun last, a long test would keep one process at work while the others had none.
    items.sort(key=lambda item: not item.get_closest_marker("long"))


def pytest_collection_finish():
    # The collected tests live for the whole run, so searching them for garbage is wasted time.
    gc.freeze()


def pytest_terminal_summary(terminalreporter):
    """Shows how the suite's costliest part grows."""
    passed = terminalreporter.stats.get("passed", [])
    in_browser = [report for report in passed if report.nodeid.startswith("tests/browser/")]
    if in_browser:
        costly = sum(("new_profile", True) in report.user_properties for report in in_browser)
        terminalreporter.line(f"{costly} of the {len(in_browser)} browser tests that passed took a new profile")
