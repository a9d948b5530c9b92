"""Which of a person's results can earn a milestone or a personal best."""

from __future__ import annotations

from collections.abc import Set

from fivedice.errors import Refused
from fivedice.history.ledger import COMPUTER, Ledger, Rows
from fivedice.rules import RuleSet
from fivedice.rules.spec import read_spec


class Earner:
    def __init__(self, ledger: Ledger, key: str) -> None:
        self.ledger = ledger
        history = ledger.history
        self.rule_sets = {played["fingerprint"]: rules_if_sound(played["rules"]) for played in history["ruleSets"]}
        keys, cut_short = ledger.key, ledger.cut_short
        self.rows: Rows = [row for row in ledger.rows_of(ledger.first_tries) if keys[row] == key and not cut_short[row]]
        """The sheets that they filled themselves, on dice that they didn't know."""

    def under(self, fingerprints: Set[str]) -> Rows:
        """Those of `rows` that were played under any of these rule sets."""
        if fingerprints >= self.rule_sets.keys():
            return self.rows
        if fingerprints.isdisjoint(self.rule_sets):
            return []
        games, of_game = self.ledger.game, self.ledger.fingerprints
        return [row for row in self.rows if of_game[games[row]] in fingerprints]

    def on_equal_terms(self, rows: Rows) -> Rows:
        """Those of `rows` whose totals can set a record: not with a head start or hints of one's own."""
        uneven = self.ledger.handicapped
        return [row for row in rows if row not in uneven] if uneven else rows

    def computers(self, level: str) -> Rows:
        """Those that played to the end."""
        ledger, computer = self.ledger, COMPUTER + level
        if not any(player["key"] == computer for player in ledger.history["players"]):
            return []
        return [row for row, key in enumerate(ledger.key) if key == computer and not ledger.cut_short[row]]


def rules_if_sound(spec: object) -> RuleSet | None:
    """One game under rules that can't be read must not hide what the others have earned."""
    try:
        return read_spec(spec)[0]
    except Refused:
        return None
