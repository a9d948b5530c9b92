"""Where each line of a sheet goes on a phone."""

from __future__ import annotations

from itertools import groupby

from fivedice import protocol
from fivedice.rules import RuleSet

_MOST_IN_ONE_COLUMN = 5
_MOST_ROWS = 9
"""What a small phone has room for in a column."""
_FEWEST_ROWS = 3
"""So that a tiny sheet's rows don't grow huge."""


def sheet_layout(rules: RuleSet) -> protocol.SheetLayout:
    columns = _columns(_sections(rules))
    has_lower = [any(isinstance(line, int) and not rules.boxes[line].face for line in lines) for lines in columns]
    return {
        "columns": columns,
        "rows": max(_FEWEST_ROWS, *map(len, columns)),
        "shape": "-".join("lower" if lower else "upper" for lower in has_lower),
    }


def _sections(rules: RuleSet) -> list[list[protocol.SheetLine]]:
    """The runs of upper and of lower boxes. The bonus follows the last upper box, and the extra bonus comes last."""
    runs = groupby(range(len(rules.boxes)), key=lambda position: position in rules.upper_index.values())
    sections: list[list[protocol.SheetLine]] = [list(run) for _, run in runs]
    if rules.upper_bonus:
        last_upper = max(rules.upper_index.values())
        next(section for section in sections if last_upper in section).append("bonus")
    if rules.extra_bonus:
        sections[-1].append("extra")
    return sections


def _columns(sections: list[list[protocol.SheetLine]]) -> list[list[protocol.SheetLine]]:
    """The upper boxes beside the lower ones; or where the sheet isn't like that, its first half beside its second."""
    if len(sections) == 2 and max(map(len, sections)) <= _MOST_ROWS:
        return sections
    lines = [line for section in sections for line in section]
    half = (len(lines) + 1) // 2
    return [lines] if len(lines) <= _MOST_IN_ONE_COLUMN else [lines[:half], lines[half:]]
