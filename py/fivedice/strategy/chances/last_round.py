"""The end of a game, exactly: nobody has more than one turn left, so each plays against the best total so far."""

from collections.abc import Sequence
from functools import lru_cache
from operator import mul
from typing import NamedTuple

from fivedice.rules import RuleSet
from fivedice.rules.sheet import Sheet, State
from fivedice.strategy.chances.batch import filled_slots
from fivedice.strategy.chances.endings import turn_endings
from fivedice.strategy.steps import step_of


class _Lead(NamedTuple):
    total: int
    holders: int

    def after(self, total: int) -> "_Lead":
        return self if total < self.total else _Lead(total, 1 + self.holders * (total == self.total))


class LastRound:
    def __init__(self, finished: Sequence[int], to_move: Sequence[Sheet]) -> None:
        """The totals of the rivals who have finished, and the sheets of the rest in the order of play."""
        self._finished, self._to_move = finished, to_move
        self._known: dict[tuple[int, _Lead], list[float]] = {}

    def shares(self, total: int) -> list[float]:
        """Of first place, once the player has ended on `total`: their own, the finished rivals', and the rest's."""
        totals = [total, *self._finished]
        top = max(totals)
        held, *later = self._from(0, _Lead(top, totals.count(top)))
        return [*(held * (each == top) for each in totals), *later]

    def _from(self, turn: int, lead: _Lead) -> list[float]:
        """The share of each holder of the lead, and then of each who is still to move."""
        if turn == len(self._to_move):
            return [1 / lead.holders]
        if (turn, lead) not in self._known:
            sheet, results = self._to_move[turn], []
            for gain in _gains(sheet.rules, sheet.state):
                total = sheet.total + gain
                held, *later = self._from(turn + 1, lead.after(total))
                results.append((held * (total <= lead.total), held * (total >= lead.total), *later))
            odds = _best_play(sheet.rules, sheet.state, tuple(result[1] for result in results))
            # What no ending changes is passed on as it is, so that rounding can't blur a certainty.
            self._known[turn, lead] = [
                shares[0] if min(shares) == max(shares) else sum(map(mul, odds, shares))
                for shares in zip(*results, strict=True)
            ]
        return self._known[turn, lead]


@lru_cache(maxsize=32)
def _gains(rules: RuleSet, state: State) -> list[int]:
    entries = filled_slots(rules, state.mask, state.five_alike_paid).values()
    return sorted({step_of(rules, state, *entry).gain for entry in entries})


@lru_cache(maxsize=1024)
def _best_play(rules: RuleSet, state: State, worths: tuple[float, ...]) -> list[float]:
    """The chance of each of `_gains`, when they have these worths. Many leads come to the same worths."""
    odds = dict.fromkeys(_gains(rules, state), 0.0)
    worth_of = dict(zip(odds, worths, strict=True))
    # A turn also asks about five alike without its extra bonus, which no roll then leads to.
    for step, chance in turn_endings(rules, state, lambda step: worth_of.get(step.gain, 0.0)).items():
        odds[step.gain] += chance
    return list(odds.values())
