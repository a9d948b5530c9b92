"""What each way to end a turn is worth, as a chance of first place."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from functools import cache, cached_property, partial
from itertools import compress, count
from operator import mul

from fivedice.rules.sheet import Sheet, State
from fivedice.strategy.chances.contest import Contest
from fivedice.strategy.chances.duel import Duel, is_short_duel
from fivedice.strategy.chances.forecast import Seat, forecasts, seats_of
from fivedice.strategy.chances.last_round import LastRound
from fivedice.strategy.chances.totals import Points, bounds_to_come, firsts_against, share_of_first
from fivedice.strategy.steps import Step
from fivedice.table import Table

_DOUBT = 1e-7
"""An estimate keeps this far from 0 and 1, which are for what is certain."""


class Odds:
    def __init__(self, table: Table, sheet: Sheet, contest: Contest) -> None:
        self._table, self._sheet, self._contest = table, sheet, contest
        bar = max(self._bars[1], sheet.total + bounds_to_come(sheet.rules, sheet.state).least)
        self._hopeful = [rival.total + bounds_to_come(rival.rules, rival.state).most >= bar for rival in contest.rivals]
        rivals_turns = (len(rival.open_boxes) for rival in contest.rivals)
        self._turns = [*map(mul, rivals_turns, self._hopeful), len(sheet.open_boxes) - 1]
        """How many turns that matter each has after this one, in the order of play: the rivals, and then the player."""
        self.is_last_round = not self._turns[-1] and max(self._turns) <= 1
        """Whether all that follows is a last turn for some rivals, which can be played out for each total."""

    def after(self, step: Step) -> float:
        total = self._sheet.total + step.gain
        if (decided := self.decided(total, step.state)) is not None:
            return decided
        if self.is_last_round:
            return self._last_round.shares(total)[0]
        if self._duel:
            duel, rival = self._duel
            chance = 1 - duel.chance(rival.state, step.state, rival.total - total)
        else:
            chance = self._own_totals(step).mean_of(self._share)
        return min(max(chance, _DOUBT), 1 - _DOUBT)

    def decided(self, total: int, state: State) -> float | None:
        """1 or 0, if no dice and no moves can change the result from there."""
        least, most = bounds_to_come(self._sheet.rules, state)
        surely_beats, may_reach = self._bars
        return 1.0 if total + least > surely_beats else 0.0 if total + most < may_reach else None

    def rivals_weights(self, endings: Mapping[Step, float]) -> list[float]:
        """In proportion to the rivals' chances, when the turn has these endings."""
        if self.is_last_round:
            shares = [self._last_round.shares(self._sheet.total + step.gain)[1:] for step in endings]
            means = [sum(map(mul, endings.values(), column)) for column in zip(*shares, strict=True)]
            order = sorted(range(len(means)), key=self._turns.__getitem__)
            return [mean for _, mean in sorted(zip(order, means, strict=True))]
        own: dict[int, float] = defaultdict(float)
        for step, odds in endings.items():
            totals = self._own_totals(step)
            for total, chance in zip(count(totals.least, totals.grain), totals.chances):
                own[total] += odds * chance
        # `_DOUBT` keeps the sum above 0, so that the rivals can be ranked even where the player seems sure to win.
        return [sum(map(mul, own.values(), map(first, own))) + _DOUBT * first(-1) for first in self._firsts]

    def _own_totals(self, step: Step) -> Points:
        to_come = forecasts(self._table, self._table.plainest(self._sheet.state), self._seats[-1])
        return to_come[self._table.plainest(step.state)].plus(self._sheet.total + step.gain)

    @cached_property
    def _last_round(self) -> LastRound:
        rivals = list(zip(self._contest.rivals, self._turns, strict=False))
        finished = [rival.total for rival, turns in rivals if not turns]
        return LastRound(finished, [rival for rival, turns in rivals if turns])

    @cached_property
    def _duel(self) -> tuple[Duel, Sheet] | None:
        """If only one rival may yet win, and the end is near."""
        rivals = list(compress(self._contest.rivals, self._hopeful))
        is_duel = len(rivals) == 1 and is_short_duel(self._table, self._sheet.state, rivals[0].state)
        return (Duel(self._table), rivals[0]) if is_duel else None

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
    def _firsts(self) -> list[Callable[[int], float]]:
        return firsts_against(self._rivals)

    @cached_property
    def _rivals(self) -> list[Points]:
        return list(map(self._forecast, self._contest.rivals, self._turns, self._seats))

    def _forecast(self, sheet: Sheet, turns: int, seat: Seat) -> Points:
        if not turns:
            return Points(sheet.total)
        state = self._table.plainest(sheet.state)
        return forecasts(self._table, state, seat)[state].plus(sheet.total)

    @cached_property
    def _seats(self) -> list[Seat]:
        return seats_of(self._turns)
