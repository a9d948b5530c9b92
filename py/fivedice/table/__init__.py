"""Solved tables: their layout, their values and their bytes."""

from fivedice.table.solved import Table

__all__ = ["Table"]
