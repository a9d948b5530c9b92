"""Exact solitaire play for any rule set. This package is the only one that needs NumPy."""

import json
from array import array
from collections.abc import Callable

from fivedice.errors import Refused, shown
from fivedice.fields import Fields
from fivedice.rules import RuleSet, check_rules
from fivedice.rules.presets import ruleset_with
from fivedice.rules.spec import read_rules
from fivedice.solver.induction import solve_grid
from fivedice.solver.simd import Kernel, SimdArithmetic
from fivedice.solver.values import Arithmetic
from fivedice.table import Table
from fivedice.table.layout import layout_of

__all__ = ["solve", "solve_packed"]

_PACKING_SHARE = 0.08


def solve(rules: RuleSet, progress: Callable[[float], None] | None = None) -> Table:
    """Solve `rules` afresh. `progress` is told the share that is done, rising to 1.0."""
    check_rules(rules)
    if progress is not None and not callable(progress):
        raise Refused("bad_progress", f"progress must be a function of one number, not {shown(repr(progress))}")
    return _solve(rules, progress or _ignore, Arithmetic())


def solve_packed(rules_json: str, progress: Callable[[float], None] | None = None, *kernels: Kernel) -> bytes:
    """`solve` for a worker: from rules in JSON, as a record has them, to the table's bytes.

    `kernels` are those of `SimdArithmetic`, if the browser can run them.
    """
    report = progress or _ignore
    arithmetic = SimdArithmetic(*kernels) if kernels else Arithmetic()
    table = _solve(_read_rules(rules_json), lambda share: report(share * (1 - _PACKING_SHARE)), arithmetic)
    return table.to_bytes(lambda share: report(1 - (1 - share) * _PACKING_SHARE))


def _ignore(_share: float) -> None:
    pass


def _solve(rules: RuleSet, progress: Callable[[float], None], arithmetic: Arithmetic) -> Table:
    layout = layout_of(rules)
    cells = array("f", [0]) * layout.size
    solve_grid(rules, layout, progress, arithmetic, cells)
    return Table(rules, cells[layout.start], cells)


def _read_rules(rules_json: str) -> RuleSet:
    try:
        wanted = json.loads(rules_json)
    except (TypeError, ValueError, RecursionError):
        wanted = None
    if not isinstance(wanted, dict) or not isinstance(switches := wanted.get("switches", {}), dict):
        message = f"rules must be a JSON object with an id and switches, not {shown(rules_json)}"
        raise Refused("unknown_rules", message, name=shown(rules_json))
    return read_rules(Fields(wanted))[0] if "sheet" in wanted else ruleset_with(wanted.get("id"), switches)
