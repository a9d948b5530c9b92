"""Which of the stored games count for a rank."""

from __future__ import annotations

from collections import defaultdict
from functools import cache
from typing import Literal

from fivedice import protocol
from fivedice.game.players import UNNAMED
from fivedice.history import rank
from fivedice.history.earners import rules_if_sound
from fivedice.history.ledger import COMPUTER, MISSING, Ledger, Rows
from fivedice.history.rank import Performance

Why = Literal["pending", "helped", "noRolls", "knownDice", "noChoices", "guest"]
_COMPUTERS = {COMPUTER + level: accuracy for level, accuracy in rank.COMPUTERS.items()}


class Rated:
    """Everyone's recent games on this device, up to the one numbered `last`. Of a friend it knows too little."""

    def __init__(self, ledger: Ledger, last: int | None = None) -> None:
        self._ledger = ledger
        self._first_tries = set(ledger.first_tries)
        self._rounds = cache(self._rounds_with_choices)
        self.rows: dict[str, Rows] = defaultdict(list)
        """By person, newest first."""
        self.unreviewed: dict[str, list[int]] = defaultdict(list)
        for row in reversed(range(len(ledger.game))):
            key, game = ledger.key[row], ledger.game[row]
            if len(self.rows[key]) + len(self.unreviewed[key]) == rank.RECENT_GAMES or not ledger.is_here(row):
                continue
            if ledger.cut_short[row] or (last is not None and game > last):
                continue
            if not (why := self.why_not(row)):
                self.rows[key].append(row)
            elif why == "pending":
                self.unreviewed[key].append(game)

    def why_not(self, row: int) -> Why | None:
        ledger, game = self._ledger, self._ledger.game[row]
        if ledger.helped[row]:
            return "helped"
        if game not in self._first_tries:
            return "knownDice"
        if not self._rounds(ledger.history["rules"][game]):
            return "noChoices"
        if ledger.accuracy[row] == MISSING:
            return "noRolls" if ledger.history["reviewed"][game] else "pending"
        # "Player 2" may be someone else each time.
        return "guest" if ledger.key[row].startswith("seat:") and ledger.key[row] != UNNAMED else None

    def _rounds_with_choices(self, rule_set: int) -> int:
        rules = rules_if_sound(self._ledger.history["ruleSets"][rule_set]["rules"])
        return len(rules.boxes) if rules and rules.has_choices else 0

    def _performance(self, row: int) -> Performance:
        ledger = self._ledger
        rounds = self._rounds(ledger.history["rules"][ledger.game[row]])
        return Performance(min(ledger.accuracy[row] / 10, 100), rounds, min(max(ledger.excused[row], 0), 99) / 100)

    def rank_of(self, key: str) -> protocol.Rank | None:
        return rank.rank_of(list(map(self._performance, self.rows[key])))

    def recent_play(self, key: str) -> protocol.RecentPlay:
        ledger, rows = self._ledger, self.rows[key]
        weights = rank.weights(list(map(self._performance, rows)))
        return {
            "rank": rank.rank_at(_COMPUTERS[key]) if key in _COMPUTERS else self.rank_of(key),
            "rated": [
                {"game": ledger.game[row], "seat": ledger.seat[row], "weight": weight}
                for row, weight in zip(rows, weights, strict=True)
            ],
            "unreviewed": self.unreviewed[key],
        }

    def ladder(self) -> list[protocol.Rung]:
        """People and computers, best first."""
        ledger = self._ledger
        rungs: list[protocol.Rung] = [
            {**ledger.person(rows[0]), "rank": found}
            for person, rows in list(self.rows.items())
            if (found := self.rank_of(person))
        ]
        rungs += (
            {"key": COMPUTER + level, "name": "", "computer": level, "seat": 0, "rank": rank.rank_at(accuracy)}
            for level, accuracy in reversed(rank.COMPUTERS.items())
        )
        return sorted(rungs, key=lambda rung: -rung["rank"]["accuracy"])


def rank_changes(ledger: Ledger, game: int) -> list[protocol.RankChange]:
    """As things stood when that game was played."""
    before, after = Rated(ledger, game - 1), Rated(ledger, game)
    rows = [row for row in ledger.rows_of([game]) if ledger.is_here(row) and not ledger.cut_short[row]]
    return [_change(ledger, row, before.rank_of(ledger.key[row]), after) for row in rows]


def _change(ledger: Ledger, row: int, old: protocol.Rank | None, after: Rated) -> protocol.RankChange:
    new, why = after.rank_of(ledger.key[row]), after.why_not(row)
    change: protocol.RankChange = {
        "seat": ledger.seat[row],
        "accuracy": None if ledger.accuracy[row] == MISSING else ledger.accuracy[row] / 10,
        "says": why or "first",
        "rank": new,
        "gained": 0,
        "waitsFor": [] if why else after.unreviewed[ledger.key[row]],
    }
    if old and new and not why:
        steps = new["step"]["accuracy"] - old["step"]["accuracy"]
        change["says"] = "up" if steps > 0 else "down" if steps < 0 else "same"
        change["gained"] = round(new["accuracy"] - old["accuracy"], 1)
    return change
