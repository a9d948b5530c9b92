"""Every game on a device, from its summary, in columns: parsing 5,000 summaries would take most of a screen's time."""

from __future__ import annotations

from array import array
from bisect import bisect_left
from collections.abc import Sequence
from functools import cached_property
from typing import get_args

from fivedice import protocol
from fivedice.history.attempts import Attempts
from fivedice.history.people import whose
from fivedice.history.summary import damaged_summary
from fivedice.protocol.history import SeatColumn

Rows = list[int]

SEAT_COLUMNS: tuple[SeatColumn, ...] = get_args(SeatColumn)
COLUMNS = ("game", "spelling", "accuracy", *SEAT_COLUMNS)
"""A row, which the boxes follow. `spelling` is an index into the players, and `accuracy` is in tenths."""
MISSING = -1
"""In place of an accuracy, an open box, or a box that this sheet doesn't have."""
COMPUTER = "computer:"
"""How a computer's key begins."""


class Ledger:
    """`history` has a column for each fact of a game. The attributes have a row for each seat, oldest game first."""

    def __init__(self, history: protocol.StoredHistory, packed: bytes) -> None:
        self.history = history
        self._width = len(COLUMNS) + history["mostBoxes"]
        if history["mostBoxes"] < 0 or len(packed) % (4 * self._width):
            raise damaged_summary()
        self._numbers = array("i", packed)
        columns = {name: self._numbers[index :: self._width] for index, name in enumerate(COLUMNS)}
        self.game, self.spelling, self.accuracy = columns["game"].tolist(), columns["spelling"], columns["accuracy"]
        self.seat, self.total, self.place = columns["seat"], columns["total"], columns["place"]
        self.bonus, self.helped, self.cut_short = columns["bonus"], columns["helped"], columns["cutShort"]
        self.elsewhere, self.excused = columns["elsewhere"], columns["excused"]
        self._handicaps = columns["headStart"], columns["hints"]
        self._check()
        keys = [whose(history["people"], player["key"]) for player in history["players"]]
        self.key = list(map(keys.__getitem__, self.spelling))

    def _check(self) -> None:
        history = self.history
        columns = ("ids", "started", "states", "dailies", "boards", "challenges", "again", "reviewed", "rules")
        lengths = {len(column) for name, column in history.items() if name in columns and isinstance(column, list)}
        in_range = (
            not indexes or 0 <= min(indexes) <= max(indexes) < count
            for indexes, count in (
                (self.game, len(history["ids"])),
                (set(self.spelling), len(history["players"])),
                (set(history["rules"]), len(history["ruleSets"])),
            )
        )
        if len(lengths) > 1 or not all(in_range):
            raise damaged_summary()

    def box(self, index: int) -> Sequence[int]:
        """The points in that box of each row's sheet."""
        if index >= self.history["mostBoxes"]:
            raise damaged_summary()
        # A view, since many answers need only a few of the rows.
        return memoryview(self._numbers)[len(COLUMNS) + index :: self._width]

    @cached_property
    def fingerprints(self) -> list[str]:
        """Each game's."""
        of_sets = [played["fingerprint"] for played in self.history["ruleSets"]]
        return list(map(of_sets.__getitem__, self.history["rules"]))

    @cached_property
    def counted(self) -> list[int]:
        """The numbers of the finished games, without the repeats of a daily game."""
        days = self.history["dailies"]
        return [
            game
            for game, state in enumerate(self.history["states"])
            if state == "over" and not ((day := days[game]) and self._is_repeat(game, day))
        ]

    @cached_property
    def first_tries(self) -> list[int]:
        """Those of the `counted` games whose dice weren't known beforehand."""
        # Whether a daily game is a repeat is for its day's note to say, and not for its own mark.
        days, again = self.history["dailies"], self.history["again"]
        return [game for game in self.counted if days[game] or not again[game]]

    def is_here(self, row: int) -> bool:
        """Whether a person played it on this device."""
        return not self.elsewhere[row] and not self.key[row].startswith(COMPUTER)

    @cached_property
    def handicapped(self) -> set[int]:
        """The rows of those who had a head start or hints of their own."""
        given = (column for column in self._handicaps if max(column, default=0) > 0)
        return {row for column in given for row, each in enumerate(column) if each > 0}

    def _is_repeat(self, game: int, day: str) -> bool:
        history = self.history
        spec = history["ruleSets"][history["rules"][game]]["rules"]
        rules_id = str(spec.get("id")) if isinstance(spec, dict) else ""
        person = self.key[bisect_left(self.game, game)]
        return self.attempts.is_repeat(history["ids"][game], person, day, rules_id, marked=bool(history["again"][game]))

    @cached_property
    def attempts(self) -> Attempts:
        return Attempts(self.history)

    def rows_of(self, games: Sequence[int]) -> Rows:
        if len(games) == len(self.history["ids"]):
            return list(range(len(self.game)))
        wanted = set(games)
        return [row for row, game in enumerate(self.game) if game in wanted]

    def games_of(self, key: str) -> list[int]:
        return list(dict.fromkeys(game for game, each in zip(self.game, self.key, strict=True) if each == key))

    def person(self, row: int) -> protocol.Person:
        person = self.history["players"][self.spelling[row]]
        return {
            "key": self.key[row],
            "name": person["name"],
            "computer": person["computer"],
            "seat": person["seat"],
            "number": person.get("number"),
        }
