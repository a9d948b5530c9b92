"""Every finished game on a device, under any rules, in the few numbers that milestones and personal bests need."""

from collections.abc import Iterator, Mapping, Sequence

from fivedice.history.summary import damaged_summary
from fivedice.rules import RuleSet

Rows = list[int]

COLUMNS = ("game", "rules", "day", "again", "seat", "person", "cutShort", "total", "bonus", "paid")
"""`game` numbers the games, and `rules` and `person` are indexes. `day` is a daily game's date in days since 1970, or
else 0. `paid` has a bit for each box with points in it. The rest are a summary's."""
_COMPUTER = "computer:"


class Ledger:
    """A row for each seat of each game, oldest game first, without the repeats of a daily game.

    Only a game's record says which seats another device played, and a device may hold too many to read them all. So
    `own` notes in `wanted` the games that an answer rests on, and the page asks again with those records.
    """

    def __init__(
        self,
        columns: Mapping[str, list[int]],
        people: Sequence[str],
        rule_sets: Sequence[RuleSet | None],
        elsewhere: Mapping[int, set[int]],
    ) -> None:
        """`people` are keys, a rule set is None if it can't be read, and `elsewhere` has the games read so far."""
        self.game, self.rules, self.day, again, self.seat, self.person, cut_short, self.total, self.bonus, self.paid = (
            columns[name] for name in COLUMNS
        )
        for indexes, items in ((self.person, people), (self.rules, rule_sets)):
            if indexes and not 0 <= min(indexes) <= max(indexes) < len(items):
                raise damaged_summary()
        self.people, self.rule_sets = people, rule_sets
        self.wanted: set[int] = set()
        self._elsewhere = elsewhere
        # Where friends' seats keep turning up, ever more are asked for at once, so that the page needs few requests.
        self._reach = 1 + sum(map(bool, elsewhere.values()))
        is_human = [not key.startswith(_COMPUTER) for key in people]
        # Whether a daily game is a repeat is for its day's note to say, and not for its own mark.
        self.earning: Rows = [
            row
            for row, person in enumerate(self.person)
            if is_human[person] and not cut_short[row] and (self.day[row] or not again[row])
        ]
        """People who filled their own sheet, on dice that they didn't know."""

    def own(self, rows: Rows) -> Iterator[int]:
        """Those of `rows` that were played on this device, as far as is known. Take no more than are needed."""
        for index, row in enumerate(rows):
            if self.game[row] not in self._elsewhere:
                self.wanted |= {self.game[each] for each in rows[index : index + self._reach]} - self._elsewhere.keys()
            if self.seat[row] not in self._elsewhere.get(self.game[row], ()):
                yield row

    def best(self, rows: Rows) -> int | None:
        """The highest total of `rows` that was played on this device."""
        highest_first = sorted(rows, key=self.total.__getitem__, reverse=True)
        return next((self.total[row] for row in self.own(highest_first)), None)

    def of_game(self, rows: Rows, game: int) -> Rows:
        return list(self.own([row for row in rows if self.game[row] == game]))

    def computers(self, level: str) -> Rows:
        if _COMPUTER + level not in self.people:
            return []
        computer = self.people.index(_COMPUTER + level)
        return [row for row, person in enumerate(self.person) if person == computer]


def unpack(names: Sequence[str], packed: bytes) -> dict[str, list[int]]:
    """Rows of 32-bit integers, since parsing 5,000 games from JSON would take most of the time."""
    if not set(COLUMNS) <= set(names) or len(packed) % (4 * len(names)):
        raise damaged_summary()
    numbers = memoryview(packed).cast("i")
    return {name: numbers[column :: len(names)].tolist() for column, name in enumerate(names)}
