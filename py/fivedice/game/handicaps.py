"""What evens a game out for a child or a newcomer: a head start, or hints of their own."""

from __future__ import annotations

from typing import NamedTuple

from fivedice import protocol
from fivedice.fields import Fields, bad_field

MAX_HEAD_START = 250
HEAD_STARTS = (10, 20, 30, 50, 75, 100)
"""Those that the page offers."""


class Handicap(NamedTuple):
    head_start: int = 0
    hints: bool = False
    """If anyone at a table has these, the coach speaks to nobody else."""

    def to_data(self) -> protocol.Handicap:
        data: protocol.Handicap = {}
        self.add_to(data)
        return data

    def add_to(self, seat: protocol.Handicap) -> None:
        if self.head_start:
            seat["headStart"] = self.head_start
        if self.hints:
            seat["hints"] = True


NO_HANDICAP = Handicap()


def read_handicap(fields: Fields) -> Handicap:
    """From the fields of a seat."""
    head_start = fields.get("headStart", int) or 0
    if not 0 <= head_start <= MAX_HEAD_START:
        raise bad_field("headStart")
    return Handicap(head_start, fields.flag("hints"))
