"""One turn, played for the win."""

from functools import cache, cached_property, lru_cache, partial

from fivedice.rules.sheet import Sheet, State
from fivedice.strategy.advisor import TurnPlan
from fivedice.strategy.chances.aiming import aimed
from fivedice.strategy.chances.contest import Contest
from fivedice.strategy.chances.for_points import likely_steps
from fivedice.strategy.chances.forecast import Seat, forecasts
from fivedice.strategy.chances.sample import sample_from
from fivedice.strategy.chances.totals import Points, bounds_to_come, share_of_first
from fivedice.strategy.steps import Step, step_of
from fivedice.table import Table

_DOUBT = 1e-7
"""An estimate keeps this far from 0 and 1, which are for what is certain."""


class Race:
    def __init__(self, table: Table, sheet: Sheet, contest: Contest) -> None:
        self._table, self.sheet, self.contest = table, sheet, contest
        self._share = cache(self._share_with)
        self._after = cache(self._chance_after)
        self.plan = TurnPlan(sheet, self._after)
        """Its values are chances of first place."""

    @cached_property
    def exact(self) -> bool:
        """Whether the chances are exact, and not estimates."""
        return self.settled is not None or self._is_last_turn or self._is_last_duel

    @cached_property
    def before(self) -> float:
        """The chance before the turn's first roll."""
        return self.plan.before_first_roll

    @cached_property
    def settled(self) -> float | None:
        """The player's share of first place, if no dice and no moves from the start of this turn can change it."""
        return self._decided(self.sheet.total, self.sheet.state)

    def after(self, box: str, points: int, extra: int = 0) -> float:
        """The chance once the turn has ended so."""
        rules = self.sheet.rules
        return self._after(step_of(rules, self.sheet.state, rules.index[box], points, extra))

    @cached_property
    def rivals_shares(self) -> list[float]:
        """How the rivals divide what the player doesn't win."""
        if len(self.contest.rivals) == 1:
            return [1.0]
        own, rivals = self._forecast(self.sheet, self._seats[-1]), self._rivals

        def wins(rival: Points, total: int) -> float:
            others = [other for other in rivals if other is not rival]
            # With some doubt, so that there is a runner-up even where the player seems sure to win.
            return share_of_first(total, others) * (_DOUBT + sum(own.below_and_at(total)))

        chances = [rival.mean_of(partial(wins, rival)) for rival in rivals]
        return [chance / sum(chances) for chance in chances]

    def _chance_after(self, step: Step) -> float:
        total = self.sheet.total + step.gain
        if (decided := self._decided(total, step.state)) is not None:
            return decided
        if self._is_last_turn:
            return self._share(total)
        if self._is_last_duel:
            return 1 - Race(self._table, self.contest.rivals[0], Contest((_finished_on(self.sheet, total),))).before
        to_come = forecasts(self._table, self._table.plainest(self.sheet.state), self._seats[-1])
        chance = to_come[self._table.plainest(step.state)].plus(total).mean_of(self._share)
        return min(max(chance, _DOUBT), 1 - _DOUBT)

    def _decided(self, total: int, state: State) -> float | None:
        least, most = bounds_to_come(self.sheet.rules, state)
        surely_beats, may_reach = self._bars
        return 1.0 if total + least > surely_beats else 0.0 if total + most < may_reach else None

    @cached_property
    def _bars(self) -> tuple[int, int]:
        """The most that the best rival can end on, and the least."""
        if (target := self.contest.target) is not None:
            return target - 1, target
        ends = [(rival.total, bounds_to_come(rival.rules, rival.state)) for rival in self.contest.rivals]
        return max(total + bounds.most for total, bounds in ends), max(total + bounds.least for total, bounds in ends)

    def _share_with(self, total: int) -> float:
        target = self.contest.target
        return share_of_first(total, self._rivals) if target is None else float(total >= target)

    @cached_property
    def _rivals(self) -> list[Points]:
        return list(map(self._forecast, self.contest.rivals, self._seats))

    def _forecast(self, sheet: Sheet, seat: Seat) -> Points:
        if not sheet.open_boxes:
            return Points(sheet.total)
        state = self._table.plainest(sheet.state)
        return forecasts(self._table, state, seat)[state].plus(sheet.total)

    @cached_property
    def _turns(self) -> list[int]:
        """How many each has after this one, in the order of play: the rivals, and then the player."""
        return [*(len(rival.open_boxes) for rival in self.contest.rivals), len(self.sheet.open_boxes) - 1]

    @cached_property
    def _seats(self) -> list[Seat]:
        turns = self._turns
        last = max(reversed(range(len(turns))), key=turns.__getitem__)
        closer = Seat.ALONE if turns[last] == sum(turns) else Seat.LAST
        return [closer if index == last else Seat.EARLIER for index in range(len(turns))]

    @property
    def _is_last_turn(self) -> bool:
        return not any(self._turns)

    @property
    def _is_last_duel(self) -> bool:
        """Whether all that follows is the only rival's last turn, which can be played out for each total."""
        return self._turns == [1, 0]


def _finished_on(sheet: Sheet, total: int) -> Sheet:
    return Sheet(sheet.rules, extra=total, mask=sheet.rules.full_mask)


@lru_cache(maxsize=64)
def race(table: Table, sheet: Sheet, contest: Contest) -> Race:
    """Cached, since the meter, the coach and the review each ask about every roll of a turn."""
    return Race(table, sheet, contest)


def forget_tables() -> None:
    """All that is cached holds on to its table."""
    for cached in (race, forecasts, sample_from, aimed, likely_steps):
        cached.cache_clear()
