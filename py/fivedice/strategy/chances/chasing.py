"""Many turns, played for a known number of points: for every number at once, over a thinned set of states."""

from array import array
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from itertools import pairwise
from operator import itemgetter, neg
from typing import NamedTuple

from fivedice.rules.sheet import State
from fivedice.strategy.chances.batch import CERTAIN, WIDTH, Slot, best_turns, filled_slots, pack, unpack
from fivedice.strategy.chances.landmarks import Landmark, landmarks_from
from fivedice.strategy.chances.likeness import Likeness, StandIns
from fivedice.strategy.chances.totals import Points, bounds_to_come
from fivedice.table import Table

_TARGETS = 32
_FIRST_TARGETS = 40
"""How many targets are aimed at from each state: more in the first two rounds, whose errors nothing blurs."""
_LONG_SHOTS = (1 / 100, 1 / 1000)
"""More targets, where the sketch has fallen to these. Aiming makes a long shot far likelier than it shows."""
_BATCH = 24
"""How many states share one turn. More would save little time, and take more memory."""
_WEIGHT_BITS = WIDTH - CERTAIN.bit_length()


class _Curve(NamedTuple):
    """The best chance of each number of points or more, from some way below 0."""

    packed: int
    lanes: Sequence[int]


class _Sketch(NamedTuple):
    """A state's curve if its turn ended by a rough guess. It shows where the true curve falls, and how."""

    chances: Sequence[int]
    targets: list[int]


def chased(table: Table, start: State, grain: int) -> dict[State, Points]:
    """As `aimed`, but estimated: for a `Table.plainest` state, and for each that its turn can leave."""
    likeness = Likeness(table)
    rounds = list(landmarks_from(table, start, likeness))
    chase = _Chase(table, rounds, grain)
    curves: dict[State, int] = {}
    for number, landmarks in reversed(list(enumerate(rounds))):
        targets = _FIRST_TARGETS if number < 2 else _TARGETS
        later = curves
        after = cache(partial(chase.curve_of, later, StandIns(likeness, list(later))))
        curves = {}
        for first in range(0, len(landmarks), _BATCH):
            curves.update(chase.turn(landmarks[first : first + _BATCH], after, targets))
    return {state: chase.points(curve) for state, curve in (curves | later).items()}


class _Chase:
    """Counts points in steps of `grain`. A curve that is kept is just its `packed`."""

    def __init__(self, table: Table, rounds: list[list[Landmark]], grain: int) -> None:
        self._rules, self._grain = table.rules, grain
        [start] = rounds[0]
        gain = max(step.gain for landmarks in rounds for each in landmarks for step in each.odds)
        # Curves begin below 0, so that any gain can be taken off a target.
        self._below = self._steps(gain)
        most = min(bounds_to_come(table.rules, start.state).most, 2 * (table.value(start.state) + gain))
        self._count = self._steps(most) + len(rounds) + 1
        self._sure = pack([CERTAIN] * self._below)
        self._chances = pack([2 * CERTAIN - 1] * (self._below + self._count))
        self._from_zero = (1 << WIDTH * self._count) - 1

    def curve_of(self, curves: dict[State, int], stand_ins: StandIns, state: State) -> _Curve:
        if state.mask == self._rules.full_mask:
            packed = CERTAIN << WIDTH * self._below | self._sure
        elif state in curves:
            packed = curves[state]
        else:
            parts = stand_ins.of(state)
            packed = sum(self._plus(curves[other], points) * _weight(share) for other, points, share in parts)
            packed = packed >> _WEIGHT_BITS & self._chances
        return _Curve(packed, memoryview(unpack(packed, self._below + self._count)))

    def turn(
        self, landmarks: Sequence[Landmark], after: Callable[[State], _Curve], aims: int
    ) -> Iterator[tuple[State, int]]:
        sketches = [self._sketch(landmark, after, aims) for landmark in landmarks]
        count = sum(len(sketch.targets) for sketch in sketches)
        worths: dict[Slot, array[int]] = defaultdict(lambda: array("I", [0]) * count)
        lane = 0
        for (state, steps, _), (_, targets) in zip(landmarks, sketches, strict=True):
            at_targets, own = itemgetter(*targets), slice(lane, lane := lane + len(targets))
            chances = {
                entry: array("I", at_targets(after(later).lanes[self._below - self._steps(gain) :]))
                for entry, (gain, later) in steps.items()
            }
            for slot, entry in filled_slots(self._rules, state.mask, state.five_alike_paid).items():
                worths[slot][own] = chances[entry]
        best = iter(best_turns(self._rules, {slot: pack(lanes) for slot, lanes in worths.items()}, count))
        for landmark, sketch in zip(landmarks, sketches, strict=True):
            fitted = _fitted(sketch, [next(best) for _ in sketch.targets])
            yield landmark.state, pack(fitted) << WIDTH * self._below | self._sure

    def points(self, curve: int) -> Points:
        chances = [CERTAIN, *unpack(curve >> WIDTH * self._below, self._count)[1:], 0]
        chances = chances[: chances.index(0) + 1]
        return Points(0, array("d", [(enough - more) / CERTAIN for enough, more in pairwise(chances)]), self._grain)

    def _sketch(self, landmark: Landmark, after: Callable[[State], _Curve], aims: int) -> _Sketch:
        packed = sum(
            (after(state).packed >> WIDTH * (self._below - self._steps(gain))) * _weight(odds)
            for (gain, state), odds in landmark.odds.items()
        )
        chances = unpack(packed & self._from_zero, self._count)
        # Targets at which the chance has fallen by equal parts, and a few in the tail.
        levels = (*(1 - n / aims for n in range(1, aims)), *_LONG_SHOTS)
        targets = {min(bisect_left(chances, -level * chances[0], key=neg), self._count - 1) for level in levels}
        return _Sketch(chances, sorted(targets | {0}))

    def _plus(self, curve: int, points: float) -> int:
        steps = self._steps(points)
        return curve >> WIDTH * -steps if steps < 0 else curve << WIDTH * steps | pack([CERTAIN] * steps)

    def _steps(self, points: float) -> int:
        return round(points / self._grain)


def _weight(share: float) -> int:
    return round(share * (1 << _WEIGHT_BITS))


def _fitted(sketch: _Sketch, best: list[int]) -> list[int]:
    """Passes through the best chance at each target, and between two of them falls as the sketch does."""
    rough, chances = [*sketch.chances, 0], []
    knots = [*zip(sketch.targets, best, strict=True), (max(rough.index(0), sketch.targets[-1]), 0)]
    for (first, high), (last, low) in pairwise(knots):
        base = rough[last]
        slope = (high - low) / (rough[first] - base or 1)
        chances += [low + int((chance - base) * slope) for chance in rough[first:last]]
    return chances
