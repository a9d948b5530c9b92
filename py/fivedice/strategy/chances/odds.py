"""What each way to end a turn is worth, as a chance of first place."""

from collections.abc import Callable
from functools import cache, cached_property, partial

from fivedice.rules.sheet import Sheet, State
from fivedice.strategy.advisor import TurnPlan
from fivedice.strategy.chances.contest import Contest
from fivedice.strategy.chances.forecast import Seat, forecasts
from fivedice.strategy.chances.totals import Points, bounds_to_come, share_of_first
from fivedice.strategy.steps import Step
from fivedice.table import Table

_DOUBT = 1e-7
"""An estimate keeps this far from 0 and 1, which are for what is certain."""


class Odds:
    def __init__(self, table: Table, sheet: Sheet, contest: Contest) -> None:
        self._table, self._sheet, self._contest = table, sheet, contest
        self._turns = [*(len(rival.open_boxes) for rival in contest.rivals), len(sheet.open_boxes) - 1]
        """How many turns each has after this one, in the order of play: the rivals, and then the player."""
        self.is_last_turn = not any(self._turns)
        self.is_last_duel = self._turns == [1, 0]
        """Whether all that follows is the only rival's last turn, which can be played out for each total."""

    def after(self, step: Step) -> float:
        total = self._sheet.total + step.gain
        if (decided := self.decided(total, step.state)) is not None:
            return decided
        if self.is_last_turn:
            return self._share(total)
        if self.is_last_duel:
            return 1 - self._best_reply_to(total)
        to_come = forecasts(self._table, self._table.plainest(self._sheet.state), self._seats[-1])
        chance = to_come[self._table.plainest(step.state)].plus(total).mean_of(self._share)
        return min(max(chance, _DOUBT), 1 - _DOUBT)

    def decided(self, total: int, state: State) -> float | None:
        """1 or 0, if no dice and no moves can change the result from there."""
        least, most = bounds_to_come(self._sheet.rules, state)
        surely_beats, may_reach = self._bars
        return 1.0 if total + least > surely_beats else 0.0 if total + most < may_reach else None

    def rivals_shares(self) -> list[float]:
        if len(self._contest.rivals) == 1:
            return [1.0]
        own, rivals = self._forecast(self._sheet, self._seats[-1]), self._rivals

        def wins(rival: Points, total: int) -> float:
            others = [other for other in rivals if other is not rival]
            # `_DOUBT` keeps this above 0, so that the rivals can be ranked even where the player seems sure to win.
            return share_of_first(total, others) * (_DOUBT + sum(own.below_and_at(total)))

        chances = [rival.mean_of(partial(wins, rival)) for rival in rivals]
        return [chance / sum(chances) for chance in chances]

    def _best_reply_to(self, total: int) -> float:
        [rival], rules = self._contest.rivals, self._sheet.rules
        finished = Sheet(rules, extra=total, mask=rules.full_mask)
        return TurnPlan(rival, Odds(self._table, rival, Contest((finished,))).after).before_first_roll

    @cached_property
    def _bars(self) -> tuple[int, int]:
        """The most that the best rival can end on, and the least."""
        if (target := self._contest.target) is not None:
            return target - 1, target
        ends = [(rival.total, bounds_to_come(rival.rules, rival.state)) for rival in self._contest.rivals]
        return max(total + bounds.most for total, bounds in ends), max(total + bounds.least for total, bounds in ends)

    @cached_property
    def _share(self) -> Callable[[int], float]:
        """The share of first place that a final total wins."""
        if (target := self._contest.target) is not None:
            return lambda total: float(total >= target)
        return cache(partial(share_of_first, rivals=self._rivals))

    @cached_property
    def _rivals(self) -> list[Points]:
        return list(map(self._forecast, self._contest.rivals, self._seats))

    def _forecast(self, sheet: Sheet, seat: Seat) -> Points:
        if not sheet.open_boxes:
            return Points(sheet.total)
        state = self._table.plainest(sheet.state)
        return forecasts(self._table, state, seat)[state].plus(sheet.total)

    @cached_property
    def _seats(self) -> list[Seat]:
        turns = self._turns
        last = max(reversed(range(len(turns))), key=turns.__getitem__)
        closer = Seat.ALONE if turns[last] == sum(turns) else Seat.LAST
        return [closer if index == last else Seat.EARLIER for index in range(len(turns))]
