"""Replaces each cell of a table's grid by its difference from a prediction, which halves the compressed size.

A whole row or column is handled as one long integer, with 16 or 32 bits to a cell: a loop over the cells would take
most of a second in the browser. A carry from one cell into the next does no harm, since the way back undoes it.
"""

from array import array
from collections.abc import Sequence
from typing import NamedTuple

from fivedice.table.layout import Layout

_BIAS = b"\x80"
"""Added to each byte of a difference, so that small ones of either sign have the same high byte."""


class _Line(NamedTuple):
    cells: slice
    predictors: Sequence[tuple[int, int]]
    """The earlier lines whose sum predicts this one, each with its sign."""


def to_deltas(layout: Layout, grid: "array[int]") -> "array[int]":
    """Change `grid`, whose cells are little-endian, in place."""
    for lines in (_rows(layout), _columns(layout)):
        bias = _bias(grid, lines)
        numbers = [_read(grid, line) for line in lines]
        for line, number in zip(lines, numbers, strict=True):
            _write(grid, line, number - _prediction(line, numbers) + bias)
    return grid


def from_deltas(layout: Layout, grid: "array[int]") -> "array[int]":
    """Undo `to_deltas`, in place."""
    for lines in (_columns(layout), _rows(layout)):
        bias = _bias(grid, lines)
        numbers: list[int] = []
        for line in lines:
            numbers.append(_write(grid, line, _read(grid, line) + _prediction(line, numbers) - bias))
    return grid


def _rows(layout: Layout) -> list[_Line]:
    """Filling one lower box costs about the same, whether or not another is filled."""
    lines = []
    for row, (mask, paid) in enumerate(layout.lowers):
        first = mask & -mask
        second = (mask ^ first) & -(mask ^ first)
        reopened = [(first, 1), (second, 1), (first | second, -1)] if second else [(first, 1)] if first else []
        predictors = [(layout.row_of(mask ^ boxes, paid), sign) for boxes, sign in reopened]
        lines.append(_Line(slice(row * layout.width, (row + 1) * layout.width), predictors))
    return lines


def _columns(layout: Layout) -> list[_Line]:
    """A column is much like the one before it, whose upper total is mostly one less."""
    return [
        _Line(slice(column, None, layout.width), [(column - 1, 1)] if column else []) for column in range(layout.width)
    ]


def _prediction(line: _Line, numbers: Sequence[int]) -> int:
    prediction = 0
    for index, sign in line.predictors:
        prediction = prediction + numbers[index] if sign > 0 else prediction - numbers[index]
    return prediction


def _bias(grid: "array[int]", lines: Sequence[_Line]) -> int:
    return int.from_bytes(_BIAS * (grid.itemsize * len(grid) // len(lines)), "little")


def _read(grid: "array[int]", line: _Line) -> int:
    return int.from_bytes(grid[line.cells].tobytes(), "little")


def _write(grid: "array[int]", line: _Line, number: int) -> int:
    """Store as much of `number` as fits the line, and return that."""
    size = grid.itemsize * len(range(*line.cells.indices(len(grid))))
    number &= (1 << 8 * size) - 1
    grid[line.cells] = array(grid.typecode, number.to_bytes(size, "little"))
    return number
