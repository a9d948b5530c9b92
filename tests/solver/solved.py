"""What the solver's tests share."""

import json
from array import array
from functools import cache
from pathlib import Path

import numpy as np

from fivedice import rules_from
from fivedice.rules import RuleSet
from fivedice.rules.sheet_data import sheet_data
from fivedice.solver import solve
from fivedice.table import Table
from fivedice.table.layout import layout_of
from sitebuild.cache import cached, digest
from sitebuild.tables import SOLVER_SOURCES

# A smaller table is solved in a few hundredths of a second.
WORTH_KEEPING = 20_000


@cache
def table_of(rules: RuleSet) -> Table:
    """Unrounded. A large table is solved once for all test processes, and again when the solver changes."""
    layout = layout_of(rules)
    if layout.size < WORTH_KEEPING:
        return solve(rules)

    def make(folder: Path) -> None:
        (folder / "cells").write_bytes(solve(rules)._cells)

    kind = f"test-tables/{digest([json.dumps(sheet_data(rules))])}"
    cells = array("f", (cached(kind, [*SOLVER_SOURCES, np.__version__], make) / "cells").read_bytes())
    return Table(rules, cells[layout.start], cells)


def shortened(rules: RuleSet) -> RuleSet:
    """With three boxes fewer, solving takes an eighth of the time. A joker still has every kind of box."""
    sheet = sheet_data(rules)
    return rules_from(sheet | {"boxes": [box for box in sheet["boxes"] if box["id"] not in ("ones", "twos", "fours")]})


def reachable_masks(rules: RuleSet) -> list[int]:
    return [mask for mask in range(rules.full_mask + 1) if rules.order == "free" or not mask & mask + 1]


def reachable_totals(rules: RuleSet, mask: int) -> list[int]:
    filled = tuple(box.amounts for position, box in enumerate(rules.boxes) if box.face and mask >> position & 1)
    return _reachable(filled, rules.upper_target)


@cache
def _reachable(boxes: tuple[tuple[int, ...], ...], target: int) -> list[int]:
    totals = {0}
    for amounts in boxes:
        totals = {min(total + amount, target) for total in totals for amount in amounts}
    return sorted(totals)
