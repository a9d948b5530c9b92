"""The solved tables of the built-in rule sets."""

import os
from functools import partial
from pathlib import Path

from fivedice.rules import RuleSet
from fivedice.rules.starters import BUILT_IN
from sitebuild.cache import cached, products
from sitebuild.paths import ENGINE
from sitebuild.shell import say

# The solver and the layers below it, which are all that the lint step lets it import.
# A change higher up must not solve again.
SOLVER_SOURCES = [*(ENGINE / layer for layer in ("solver", "table", "rules")), *sorted(ENGINE.glob("[a-z]*.py"))]


def solved_tables() -> dict[str, bytes]:
    """Each table's file, by the fingerprint of its rules."""
    tables = {}
    for name, rules in BUILT_IN.items():
        kind = f"table-{name}"
        # For work on the rules or the solver: ship what was solved last, if anything.
        earlier = products(kind) if os.environ.get("FIVEDICE_TABLES") == "cached" else []
        folder = next((folder for folder in earlier if (folder / rules.fingerprint).exists()), None)
        folder = folder or cached(kind, [*SOLVER_SOURCES, rules.fingerprint], partial(_solve, name, rules))
        tables[rules.fingerprint] = (folder / rules.fingerprint).read_bytes()
    return tables


def _solve(name: str, rules: RuleSet, folder: Path) -> None:
    from fivedice.solver import solve

    say(f"Solving {name}")
    (folder / rules.fingerprint).write_bytes(solve(rules).to_bytes())
