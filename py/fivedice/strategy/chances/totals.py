"""Final totals, and who comes first with them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache, partial
from itertools import accumulate, count
from math import fsum, prod
from operator import mul
from typing import NamedTuple

from fivedice.rules import RuleSet
from fivedice.rules.sheet import State, possible_points


@dataclass(frozen=True)
class Points:
    """A distribution, in steps of `grain` points from `least` up."""

    least: int
    chances: Sequence[float] = (1.0,)
    grain: int = 1

    def plus(self, points: int) -> "Points":
        return Points(self.least + points, self.chances, self.grain)

    def mean_of(self, worth: Callable[[int], float]) -> float:
        return fsum(map(mul, self.chances, map(worth, count(self.least, self.grain))))

    def below_and_at(self, points: int) -> tuple[float, float]:
        step, within = divmod(points - self.least + self.grain // 2, self.grain)
        if not 0 <= step < len(self.chances):
            return float(step > 0), 0.0
        at = self.chances[step] / self.grain
        return self._below[step] + within * at, at

    @property
    def whole(self) -> float:
        return self._below[-1]

    @cached_property
    def _below(self) -> list[float]:
        return [0.0, *accumulate(self.chances)]


def share_of_first(total: int, rivals: Sequence[Points]) -> float:
    """What finishing on `total` wins, on average, with a shared first place split evenly."""
    # `level[n]` is the chance that n of the rivals so far tie with `total`, and that none beats it.
    level = [1.0]
    for rival in rivals:
        below, at = rival.below_and_at(total)
        level = [same * below + fewer * at for same, fewer in zip([*level, 0.0], [0.0, *level], strict=True)]
    return sum(chance / sharers for sharers, chance in enumerate(level, 1))


def firsts_against(players: Sequence[Points]) -> list[Callable[[int], float]]:
    """For each of `players`, their chance of first place if one more player ends on some total. A tie counts half."""

    @cache
    def beaten(total: int) -> list[float]:
        return [below + at / 2 for below, at in (player.below_and_at(total) for player in players)]

    firsts: list[Callable[[int], float]] = []
    for index, player in enumerate(players):
        others = map(beaten, count(player.least, player.grain))
        wins = [
            chance * prod(each[:index] + each[index + 1 :])
            for chance, each in zip(player.chances, others, strict=False)
        ]
        firsts.append(cache(partial(_above, Points(player.least, wins, player.grain))))
    return firsts


def _above(wins: Points, total: int) -> float:
    below, at = wins.below_and_at(total)
    # Beyond its last total, `below_and_at` gives 1, though these chances add up to less.
    return max(wins.whole - below - at / 2, 0.0)


class Bounds(NamedTuple):
    least: int
    most: int


@lru_cache(maxsize=256)
def bounds_to_come(rules: RuleSet, state: State) -> Bounds:
    """No dice and no play can take a sheet outside these."""
    boxes = [box for position, box in enumerate(rules.boxes) if not state.mask >> position & 1]
    may_pay = state.five_alike_paid or any(box.id == rules.five_alike_box for box in boxes)
    amounts = [(0,) if box.is_locked(may_pay) else possible_points(rules, box.id) for box in boxes]
    upper = state.upper + sum(points[-1] for box, points in zip(boxes, amounts, strict=True) if box.face)
    bonus = rules.bonus_for(upper) - rules.bonus_for(state.upper)
    extras = sum(rules.most_extra(box) for box in boxes if may_pay and box.id != rules.five_alike_box)
    most = sum(points[-1] for points in amounts) + bonus + extras
    return Bounds(sum(points[0] for points in amounts), most)
