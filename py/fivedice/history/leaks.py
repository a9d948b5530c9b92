"""What a person's habits have cost in their recent games, and whether that is changing."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from math import sqrt

from fivedice import protocol
from fivedice.protocol.habits import Habit, Theme
from fivedice.strategy.findings import read_findings
from fivedice.strategy.habits import THEME_OF

_WORTH_NAMING = 0.0025
"""As a share of par: about half a point a game."""
_BARS = 8
_LEAST_FOR_BARS = 3
_LEAST_FOR_TREND = 6
_CLEAR_CHANGE = 1.7
"""In standard errors. A steady leak is then called changing about one time in eight."""


class RecentLeaks:
    """Of `games`, newest first. Their points are scaled to the rules that count most among them."""

    def __init__(self, games: Sequence[protocol.RatedGame]) -> None:
        read = [(game, read_findings(game["leaks"]) if game["weight"] > 0 else None) for game in games]
        self._lacking = [index for index, (_, findings) in enumerate(read) if not findings]
        self._known = [(game, findings) for game, findings in read if findings]
        self.count = len(self._known)
        # The games that lack findings are taken to be like the others.
        known_weight = sum(game["weight"] for game, _ in self._known)
        self._stretch = sum(game["weight"] for game in games) / known_weight if self._known else 0.0

    @cached_property
    def usual(self) -> protocol.RatedGame:
        """The latest game under the rules that count most."""
        weights: dict[str, float] = defaultdict(float)
        for game, _ in self._known:
            weights[game["fingerprint"]] += game["weight"]
        return max((game for game, _ in self._known), key=lambda game: weights[game["fingerprint"]])

    @cached_property
    def _par(self) -> float:
        return next(findings.par for game, findings in self._known if game is self.usual)

    def _each_game(self, habits: Sequence[Habit]) -> list[float]:
        return [
            sum(findings.lost[habit].points for habit in habits if habit in findings.lost)
            / 100
            * self._par
            / findings.par
            for _, findings in self._known
        ]

    def _per_game(self, habits: Sequence[Habit]) -> float:
        weighted = (
            game["weight"] * points for (game, _), points in zip(self._known, self._each_game(habits), strict=True)
        )
        return self._stretch * sum(weighted)

    @cached_property
    def _themes(self) -> dict[Theme, float]:
        """Costliest first."""
        points = {theme: self._per_game(_habits_of(theme)) for theme in THEME_OF.values()}
        return dict(sorted(points.items(), key=lambda item: -item[1]))

    @cached_property
    def biggest(self) -> protocol.BiggestLeak | None:
        theme, points = next(iter(self._themes.items()))
        if not self._known or points < _WORTH_NAMING * self._par:
            return None
        habit = max(_habits_of(theme), key=lambda habit: self._per_game([habit]))
        return {"theme": theme, "habit": habit, "points": round(points, 1), "example": self._slips([habit])[0][2]}

    def slips_to_drill(self, theme: Theme) -> list[protocol.Slip]:
        slips = self._slips(_habits_of(theme))
        return [slip for worth, fingerprint, slip in slips if worth and fingerprint == self.usual["fingerprint"]]

    def _slips(self, habits: Sequence[Habit]) -> list[tuple[float, str, protocol.Slip]]:
        """Each game's worst of each habit, with its worth as an example and its rules. The costly and recent first."""
        found: list[tuple[float, str, protocol.Slip]] = []
        for game, findings in self._known:
            for lost in (findings.lost[habit] for habit in habits if habit in findings.lost):
                slip: protocol.Slip = {"game": game["id"], "turn": lost.turn, "rerolls": lost.rerolls}
                found.append((game["weight"] * lost.worst / findings.par, game["fingerprint"], slip))
        return sorted(found, key=lambda each: -each[0])

    def view(self) -> protocol.Leaks:
        leaks: list[protocol.Leak] = []
        for theme, points in self._themes.items():
            if any(oldest_first := self._each_game(_habits_of(theme))[::-1]):
                bars, trend = _bars(oldest_first), _trend(oldest_first)
                leaks.append({"theme": theme, "points": round(points, 1), "bars": bars, "trend": trend})
        return {
            "games": self.count,
            "loss": round(sum(leak["points"] for leak in leaks), 1),
            "leaks": leaks,
            "biggest": self.biggest,
            "lacking": self._lacking,
        }


def _habits_of(theme: Theme) -> list[Habit]:
    return [habit for habit, its_theme in THEME_OF.items() if its_theme == theme]


def _bars(points: Sequence[float]) -> list[float]:
    count = min(_BARS, len(points)) if len(points) >= _LEAST_FOR_BARS else 0
    runs = (points[len(points) * bar // count : len(points) * (bar + 1) // count] for bar in range(count))
    return [round(_mean(run), 1) for run in runs]


def _trend(points: Sequence[float]) -> protocol.Trend | None:
    """The later half of the games against the earlier. A change that the scatter could explain is none."""
    if len(points) < _LEAST_FOR_TREND:
        return None
    halves = points[: len(points) // 2], points[len(points) // 2 :]
    change = _mean(halves[1]) - _mean(halves[0])
    error = sqrt(sum(_mean([(each - _mean(half)) ** 2 for each in half]) / (len(half) - 1) for half in halves))
    if abs(change) <= _CLEAR_CHANGE * error + 1e-9:
        return "steady"
    return "shrinking" if change < 0 else "growing"


def _mean(values: Sequence[float]) -> float:
    return sum(values) / len(values)
