"""Whose results on a device can earn a milestone or a personal best."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Mapping, Set
from itertools import islice

from fivedice import protocol
from fivedice.errors import Refused
from fivedice.game import MAX_PAD_PLAYERS
from fivedice.history.ledger import COMPUTER, Ledger, Rows
from fivedice.rules import RuleSet
from fivedice.rules.spec import read_spec


class Earners(Ledger):
    """Only a game's record says which seats another device played, and a device may hold too many to read them all.

    So `own` notes in `wanted` the games that an answer rests on, and the page asks again with those records.
    """

    def __init__(self, history: protocol.StoredHistory, packed: bytes, elsewhere: Mapping[str, set[int]]) -> None:
        """`elsewhere` has the seats of the games whose records have been read, by id."""
        super().__init__(history, packed)
        self.rule_sets = {played["fingerprint"]: _rules_if_sound(played["rules"]) for played in history["ruleSets"]}
        self.wanted: set[int] = set()
        self._elsewhere = {game: elsewhere[each] for game, each in enumerate(history["ids"]) if each in elsewhere}
        # Where friends' seats keep turning up, ever more are asked for at once, so that the page needs few requests.
        self._reach = 1 + sum(map(bool, elsewhere.values()))
        self._keys = {person["key"] for person in history["people"]}
        humans = {key for key in self._keys if not key.startswith(COMPUTER)}
        # Whether a daily game is a repeat is for its day's note to say, and not for its own mark.
        days, again = history["dailies"], history["again"]
        first_tries = [game for game in self.counted if days[game] or not again[game]]
        keys, cut_short = self.key, self.cut_short
        self.earning: Rows = [row for row in self.rows_of(first_tries) if keys[row] in humans and not cut_short[row]]
        """People who filled their own sheet, on dice that they didn't know."""

    def own(self, rows: Rows) -> Iterator[int]:
        """Those of `rows` that were played on this device, as far as is known. Take no more than are needed."""
        for index, row in enumerate(rows):
            if self.game[row] not in self._elsewhere:
                self.wanted |= {self.game[each] for each in rows[index : index + self._reach]} - self._elsewhere.keys()
            if self.seat[row] not in self._elsewhere.get(self.game[row], ()):
                yield row

    def first(self, rows: Iterable[int]) -> Rows:
        """Those of `rows` in the first game that has any which were played on this device."""
        # This is enough to get past every game that is known to have a seat elsewhere, and the rest is never looked at.
        some = list(islice(rows, 2 * MAX_PAD_PLAYERS * self._reach))
        first = next(self.own(some), None)
        return [] if first is None else self.of_game(some, self.game[first])

    def best(self, rows: Rows) -> int | None:
        """The highest total of `rows` that was played on this device."""
        highest_first = sorted(rows, key=self.total.__getitem__, reverse=True)
        return next((self.total[row] for row in self.own(highest_first)), None)

    def of_game(self, rows: Rows, game: int) -> Rows:
        start, end = (bisect_left(rows, each, key=self.game.__getitem__) for each in (game, game + 1))
        return list(self.own(rows[start:end]))

    def under(self, fingerprints: Set[str]) -> Rows:
        """Those of `earning` that were played under any of these rule sets."""
        if fingerprints >= self.rule_sets.keys():
            return self.earning
        if fingerprints.isdisjoint(self.rule_sets):
            return []
        games, of_game = self.game, self.fingerprints
        return [row for row in self.earning if of_game[games[row]] in fingerprints]

    def computers(self, level: str) -> Rows:
        """Those that played to the end."""
        computer = COMPUTER + level
        if computer not in self._keys:
            return []
        return [row for row, key in enumerate(self.key) if key == computer and not self.cut_short[row]]


def _rules_if_sound(spec: object) -> RuleSet | None:
    """One game under rules that can't be read must not hide what the others have earned."""
    try:
        return read_spec(spec)[0]
    except Refused:
        return None
