"""A person's milestones and personal bests. Both are worked out from the finished games each time, and never stored."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from datetime import date, timedelta
from math import inf
from typing import NamedTuple

from fivedice import protocol
from fivedice.game.players import LEVELS
from fivedice.history.daily import streak
from fivedice.history.earners import Earner
from fivedice.rules import RuleSet
from fivedice.rules.starters import BUILT_IN

HIGH_SCORES = (250, 300)
STREAK_DAYS = 7
SEVERAL_SETS = 6
"""A milestone is never stored, so raising this goal would take it from those who have it."""
MANY_GAMES = 50
_FEWEST_BOXES = 10
_HIGHEST_PRIZE = 100


class Standing(NamedTuple):
    row: int | None
    """The result that earned it, if any has."""
    reached: int | None = None
    """How far along the way to the `goal` they are, if there is such a way."""
    goal: int | None = None


def milestones(earner: Earner, today: str) -> list[protocol.Milestone]:
    """Each one, in the order shown, with the `game` that earned it or else any progress."""
    return [
        {
            "id": name,
            "game": None if row is None else earner.ledger.game[row],
            "progress": {"reached": reached or 0, "goal": goal} if row is None and goal else None,
        }
        for name, (row, reached, goal) in _standings(earner, today)
    ]


def beaten_best(earner: Earner, row: int) -> int | None:
    """The best of their earlier games under the same rules, if there were any and this result is higher."""
    ledger = earner.ledger
    same_rules = earner.on_equal_terms(earner.under({ledger.fingerprints[ledger.game[row]]}))
    previous = max((ledger.total[each] for each in same_rules if each < row), default=None)
    return previous if row in same_rules and previous is not None and ledger.total[row] > previous else None


def _standings(earner: Earner, today: str) -> Iterator[tuple[str, Standing]]:
    rows = earner.rows
    yield "first_game", Standing(_first(rows))
    yield "bonus", Standing(_first(filter(earner.ledger.bonus.__getitem__, rows)))
    yield "five_alike", _five_alike(earner)
    yield "no_zeros", _no_zeros(earner)
    for goal in HIGH_SCORES:
        yield f"score_{goal}", _high_score(earner, goal)
    for level in LEVELS:
        yield f"beat_{level}", _beating(earner, level)
    yield "week_streak", _streak(earner, today)
    firsts = _first_under_each_set(earner)
    yield "six_sets", _so_many(firsts, SEVERAL_SETS)
    yield "every_set", _so_many(firsts, len(BUILT_IN))
    yield "many_games", _so_many(rows, MANY_GAMES)


def _first(rows: Iterable[int]) -> int | None:
    return next(iter(rows), None)


def _so_many(rows: Sequence[int], goal: int) -> Standing:
    return Standing(_first(rows[goal - 1 : goal]), len(rows), goal)


def _five_alike(earner: Earner) -> Standing:
    by_box: dict[int, set[str]] = defaultdict(set)
    for fingerprint, rules in earner.rule_sets.items():
        if rules and rules.five_alike_box:
            by_box[rules.index[rules.five_alike_box]].add(fingerprint)
    paid = (_first(filter(earner.ledger.box(box).__getitem__, earner.under(sets))) for box, sets in by_box.items())
    return Standing(min((row for row in paid if row is not None), default=None))


def _no_zeros(earner: Earner) -> Standing:
    ordinary = {fingerprint for fingerprint, rules in earner.rule_sets.items() if rules and _is_ordinary(rules)}
    rows: Iterable[int] = earner.under(ordinary)
    # The last boxes are the likeliest to have a zero.
    for box in reversed(range(earner.ledger.history["mostBoxes"] if rows else 0)):
        rows = filter(earner.ledger.box(box).__getitem__, rows)
    return Standing(_first(rows))


def _high_score(earner: Earner, goal: int) -> Standing:
    rows = earner.under({each for each, rules in earner.rule_sets.items() if rules is None or _is_ordinary(rules)})
    rows, totals = earner.on_equal_terms(rows), earner.ledger.total
    best = max(map(totals.__getitem__, rows), default=0)
    return Standing(_first(row for row in rows if totals[row] >= goal) if best >= goal else None, best, goal)


def _is_ordinary(rules: RuleSet) -> bool:
    """Not a sheet on which a high total, or one with no zeros, is there for the taking."""
    prizes = (rules.upper_bonus, *(box.amounts[-1] for box in rules.boxes))
    return len(rules.boxes) >= _FEWEST_BOXES and max(prizes) <= _HIGHEST_PRIZE


def _beating(earner: Earner, level: str) -> Standing:
    """A higher total than a computer of that level, whoever won the game."""
    games, totals = earner.ledger.game, earner.ledger.total
    lowest: dict[int, float] = {}
    for row in earner.computers(level):
        lowest[games[row]] = min(totals[row], lowest.get(games[row], inf))
    rows = earner.on_equal_terms(earner.rows) if lowest else ()
    return Standing(_first(row for row in rows if totals[row] > lowest.get(games[row], inf)))


def _streak(earner: Earner, today: str) -> Standing:
    """A game that is finished late may join two runs."""
    days: set[int] = set()
    dailies = earner.ledger.history["dailies"]

    def run(start: int, step: int) -> int:
        return next(length for length in range(len(days) + 1) if start + step * length not in days)

    for row in earner.rows if any(dailies) else ():
        if daily := dailies[earner.ledger.game[row]]:
            days.add(day := date.fromisoformat(daily).toordinal())
            if run(day, -1) + run(day + 1, 1) >= STREAK_DAYS:
                return Standing(row)
    lately = (date.fromisoformat(today) - timedelta(days=ago) for ago in range(STREAK_DAYS))
    played = [each.isoformat() for each in lately if each.toordinal() in days]
    return Standing(None, streak(played, today), STREAK_DAYS)


def _first_under_each_set(earner: Earner) -> list[int]:
    return sorted(row for rules in BUILT_IN.values() for row in earner.under({rules.fingerprint})[:1])
