"""One turn, played for the win."""

from functools import lru_cache
from typing import NamedTuple

from fivedice.rules.sheet import Sheet
from fivedice.strategy.advisor import Choice, Position, TurnPlan
from fivedice.strategy.chances.aiming import aimed
from fivedice.strategy.chances.contest import Contest
from fivedice.strategy.chances.endings import move_endings, turn_endings
from fivedice.strategy.chances.for_points import likely_steps
from fivedice.strategy.chances.forecast import forecasts
from fivedice.strategy.chances.odds import Odds
from fivedice.strategy.chances.sample import sample_from
from fivedice.table import Table


class Shares(NamedTuple):
    chances: tuple[float, ...]
    """In the order of play. They add up to 1."""
    exact: bool
    """Whether all of them are."""


class Race:
    """Nothing that it holds refers back to it: it is large, and Pyodide seldom collects cycles."""

    def __init__(self, table: Table, sheet: Sheet, contest: Contest) -> None:
        self._table, self.sheet, self.contest = table, sheet, contest
        self._odds = odds = Odds(table, sheet, contest)
        self.plan = TurnPlan(sheet, odds.after)
        """Its values are chances of first place."""
        self.settled = odds.decided(sheet.total, sheet.state)
        """The player's share of first place, if no dice and no moves from the start of this turn can change it."""
        self.exact = self.settled is not None or odds.is_last_round
        """Whether the player's chances are exact, and not estimates."""

    @property
    def before(self) -> float:
        """The chance before the turn's first roll."""
        return self.plan.before_first_roll

    def after(self, box: str, points: int, extra: int = 0) -> float:
        """The chance once the turn has ended so."""
        return self.plan.worth(self.sheet.rules.index[box], points, extra)

    def shares(self, move: tuple[Position, Choice] | None = None) -> Shares:
        """The player's chance and then each rival's: before the first roll, or once `move` is chosen."""
        chance = self.plan.values(move[0].dice, move[0].rerolls)[move[1]] if move else self.before
        rivals = self.contest.rivals
        if len(rivals) == 1 or chance == 1:
            # Only what is certain is ever given a chance of exactly 0 or 1.
            return Shares((chance, *[1 - chance] * len(rivals)), self.exact or chance in (0, 1))
        if not chance:
            chances, exact = _among(self._table, rivals)
            return Shares((chance, *chances), exact)
        if move:
            endings = move_endings(self.plan, *move)
        else:
            endings = turn_endings(self.sheet.rules, self.sheet.state, self._odds.after)
        weights = self._odds.rivals_weights(endings)
        return Shares((chance, *((1 - chance) * weight / sum(weights) for weight in weights)), self.exact)


def _among(table: Table, sheets: tuple[Sheet, ...]) -> Shares:
    """Between turns, for two or more sheets in the order of play."""
    mover = next((index for index, sheet in enumerate(sheets) if sheet.open_boxes), None)
    if mover is None:
        firsts = [sheet.total == max(each.total for each in sheets) for sheet in sheets]
        return Shares(tuple(first / sum(firsts) for first in firsts), exact=True)
    chances, exact = race(table, sheets[mover], Contest(sheets[mover + 1 :] + sheets[:mover])).shares()
    return Shares(chances[-mover:] + chances[:-mover], exact)


@lru_cache(maxsize=64)
def race(table: Table, sheet: Sheet, contest: Contest) -> Race:
    """Cached, since the meter, the coach and the review each ask about every roll of a turn."""
    return Race(table, sheet, contest)


def forget_tables() -> None:
    """Empties the caches, whose entries would keep an unloaded table in memory."""
    for cached in (race, forecasts, sample_from, aimed, likely_steps):
        cached.cache_clear()
