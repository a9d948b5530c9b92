"""One turn, played for the win."""

from functools import cached_property, lru_cache

from fivedice.rules.sheet import Sheet
from fivedice.strategy.advisor import TurnPlan
from fivedice.strategy.chances.aiming import aimed
from fivedice.strategy.chances.contest import Contest
from fivedice.strategy.chances.for_points import likely_steps
from fivedice.strategy.chances.forecast import forecasts
from fivedice.strategy.chances.odds import Odds
from fivedice.strategy.chances.sample import sample_from
from fivedice.table import Table


class Race:
    """Nothing that it holds refers back to it: it is large, and Pyodide seldom collects cycles."""

    def __init__(self, table: Table, sheet: Sheet, contest: Contest) -> None:
        self.sheet, self.contest = sheet, contest
        self._odds = odds = Odds(table, sheet, contest)
        self.plan = TurnPlan(sheet, odds.after)
        """Its values are chances of first place."""
        self.settled = odds.decided(sheet.total, sheet.state)
        """The player's share of first place, if no dice and no moves from the start of this turn can change it."""
        self.exact = self.settled is not None or odds.is_last_turn or odds.is_last_duel
        """Whether the chances are exact, and not estimates."""

    @property
    def before(self) -> float:
        """The chance before the turn's first roll."""
        return self.plan.before_first_roll

    def after(self, box: str, points: int, extra: int = 0) -> float:
        """The chance once the turn has ended so."""
        return self.plan.worth(self.sheet.rules.index[box], points, extra)

    @cached_property
    def rivals_shares(self) -> list[float]:
        """How the rivals divide what the player doesn't win."""
        return self._odds.rivals_shares()


@lru_cache(maxsize=64)
def race(table: Table, sheet: Sheet, contest: Contest) -> Race:
    """Cached, since the meter, the coach and the review each ask about every roll of a turn."""
    return Race(table, sheet, contest)


def forget_tables() -> None:
    """Empties the caches, whose entries would keep an unloaded table in memory."""
    for cached in (race, forecasts, sample_from, aimed, likely_steps):
        cached.cache_clear()
