"""One person's stored puzzles: which are due, how the last ones went, and so how hard the next should be."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cached_property

from fivedice import protocol
from fivedice.errors import Refused
from fivedice.fields import Fields, Json
from fivedice.game.players import UNNAMED
from fivedice.history.people import whose
from fivedice.strategy.drills import drill_position, ease, wanted_ease
from fivedice.strategy.puzzles import THEMES, Puzzle, read_puzzle, theme_of_kind
from fivedice.table import Table

DRILLS_A_DAY = 3
_RECENT_ANSWERS = 100
_TRIES_AT_A_NEW_ONE = 3

Stored = tuple[object, Puzzle]
"""As it is stored, or None if it isn't yet; and as it reads."""


class Practice:
    """The rows are read only as far as needed, since there may be thousands."""

    def __init__(self, request: protocol.PuzzlesRequest) -> None:
        self._today, self._person, people = request["today"], request["person"], request["people"]
        self._rows: dict[str, Json] = {}
        rows = [item for item in request["puzzles"] if isinstance(item, dict) and isinstance(item.get("tries"), int)]
        # Once two people are merged, both may have a position; the copy with more tries stands.
        for item in sorted(rows, key=lambda item: (item.get("dismissed") is True, item["tries"])):
            if whose(people, str(item.get("person", UNNAMED))) == whose(people, self._person):
                self._rows[str(item.get("id"))] = dict(item)

    def due(self, theme: protocol.Theme | None = None) -> Iterator[Stored]:
        """The longest due first. A damaged puzzle stays stored, but must not stop the rest."""
        due = (row for row in self._rows.values() if isinstance(day := row.get("due"), str) and "" < day <= self._today)
        for row in sorted(due, key=lambda row: str(row["due"])):
            with suppress(Refused):
                if theme in (None, theme_of_kind(row.get("kind"))):
                    yield row, read_puzzle(Fields(row))

    def has(self, game: str, theme: protocol.Theme) -> bool:
        return (game, theme) in self._origins

    @cached_property
    def _origins(self) -> set[tuple[str, protocol.Theme | None]]:
        return {(str(row.get("game")), theme_of_kind(row.get("kind"))) for row in self._rows.values()}

    @cached_property
    def _answered(self) -> list[Json]:
        """The latest last."""
        timed = [(at, row) for row in self._rows.values() if isinstance(at := row.get("answeredAt"), int)]
        return [row for _, row in sorted(timed, key=lambda pair: pair[0])]

    @property
    def drills_today(self) -> list[bool]:
        return [bool(row.get("run")) for row in self._answered if row.get("drilledOn") == self._today]

    @cached_property
    def _results(self) -> list[bool]:
        return [bool(row.get("run")) for row in self._answered[-_RECENT_ANSWERS:]]

    def graded(self, table: Table, own: Sequence[Stored]) -> list[Stored]:
        """Those nearest to the right difficulty first. After a miss, none that is harder than that."""
        wanted, has_missed = wanted_ease(self._results), self._results[-1:] == [False]
        eases = [(ease(table, each[1].position), each) for each in own if each[0] or each[1].id not in self._rows]
        fit = [(abs(found - wanted), each) for found, each in eases if found >= wanted or not has_missed]
        return [each for _, each in sorted(fit, key=lambda pair: pair[0])]

    def generated(self, table: Table, theme: protocol.Theme | None) -> Puzzle:
        """The same until it is answered or dismissed. Without a `theme` that the rules have, the themes take turns."""
        count = len(self._rows)
        in_turn = [THEMES[(count + step) % len(THEMES)] for step in range(len(THEMES))]
        for each in dict.fromkeys([theme, *in_turn] if theme else in_turn) if table.rules.has_choices else ():
            for attempt in range(_TRIES_AT_A_NEW_ONE):
                seed = f"{self._person}/{self._today}/{count}/{attempt}"
                if not (position := drill_position(table, seed, each, wanted_ease(self._results))):
                    break
                puzzle = Puzzle(position, each, own=False, due=self._today, person=self._person)
                if puzzle.id not in self._rows:
                    return puzzle
        raise Refused("no_puzzles", "these rules leave too little to choose")
