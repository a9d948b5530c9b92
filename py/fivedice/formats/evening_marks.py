"""What a record says of its evening. Most say nothing: history/evenings.py goes by their players and times."""

from __future__ import annotations

from typing import NamedTuple

from fivedice.errors import Refused
from fivedice.fields import Fields, Json, bad_field

MOST_GAMES = 20
EVENING_LENGTHS = (2, 3, 5, 7)
"""The numbers of games that the page offers."""


class EveningMarks(NamedTuple):
    """Each only rises, so that copies merge by taking the greater."""

    games: int = 0
    """How many are planned; 0 for no set number."""
    first: str = ""
    """At a live table, the id of the evening's first game, unless this is it."""
    begins: bool = False
    """Whether it begins an evening, though the games before it leave room for one more."""
    stops: int = 0
    """Counts each time that the people ended the evening after this game, and each time that they took that back."""
    keys: tuple[str, ...] = ()
    """The players' keys before a seat of the score pad was first renamed."""
    slow: bool = False
    """With `first`: whether the table plays over days."""

    @property
    def ends(self) -> bool:
        return self.stops % 2 == 1

    def joined(self, other: EveningMarks) -> EveningMarks:
        return EveningMarks._make(map(max, self, other))

    def to_data(self) -> Json:
        return {name: value for name, value in (self._asdict() | {"keys": list(self.keys)}).items() if value}


NO_MARKS = EveningMarks()


def check_length(games: int | None) -> int:
    if games and not 2 <= games <= MOST_GAMES:
        raise Refused("evening_length", f"an evening has 2 to {MOST_GAMES} games, not {games}", most=MOST_GAMES)
    return games or 0


def read_marks(fields: Fields) -> EveningMarks:
    games, first, stops = fields.get("games", int), fields.get("first", str) or "", fields.get("stops", int) or 0
    if stops < 0:
        raise bad_field("stops")
    keys = tuple(fields.each("keys", str))
    return EveningMarks(check_length(games), first, fields.flag("begins"), stops, keys, fields.flag("slow"))
