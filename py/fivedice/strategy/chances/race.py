"""One turn, played for the win."""

from functools import cached_property, lru_cache
from math import erf, prod, sqrt

from fivedice.rules.sheet import Sheet
from fivedice.strategy.advisor import Plan, expected_total
from fivedice.strategy.chances.contest import Contest
from fivedice.table import Table


class Race:
    def __init__(self, table: Table, sheet: Sheet, contest: Contest) -> None:
        self._table, self.sheet, self.contest = table, sheet, contest
        self.plan = Plan(table, sheet, self._chance)
        """Its values are chances of first place."""

    @property
    def exact(self) -> bool:
        """Whether the chances are exact, and not estimates."""
        return len(self.sheet.open_boxes) == 1 and not any(rival.open_boxes for rival in self.contest.rivals)

    @cached_property
    def before(self) -> float:
        """The chance before the turn's first roll."""
        return self.plan.before_first_roll

    @cached_property
    def settled(self) -> float | None:
        """The player's share of first place, if no dice and no moves from the start of this turn can change it."""
        return round(self.before) if self.exact and abs(self.before - 0.5) > 0.5 - 1e-12 else None

    def after(self, box: str, points: int, extra: int = 0) -> float:
        """The chance once the turn has ended so."""
        after = self.sheet.write(box, points, extra)
        return self._chance(after.total, self._table.value(after.state))

    def _chance(self, total: int, future: float) -> float:
        left = len(self.sheet.open_boxes) - 1
        rivals = [(expected_total(self._table, rival), len(rival.open_boxes)) for rival in self.contest.rivals]
        if self.contest.target is not None:
            rivals = [(self.contest.target - 0.5, 0)]
        return prod(_ahead(total + future - mean, 14 * sqrt(left + boxes)) for mean, boxes in rivals)


def _ahead(lead: float, spread: float) -> float:
    return (1 + erf(lead / spread / sqrt(2))) / 2 if spread else (lead > 0) + (lead == 0) / 2


@lru_cache(maxsize=8)
def race(table: Table, sheet: Sheet, contest: Contest) -> Race:
    """Cached, since the meter, the coach and the review each ask about every roll of a turn."""
    return Race(table, sheet, contest)
