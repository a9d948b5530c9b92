"""Milestones and personal bests. Both are worked out from the finished games each time, and neither is stored.

A milestone is the device's: the first game to reach it earns it, for the people in that game who did.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import date, timedelta
from math import inf
from typing import NamedTuple

from fivedice import protocol
from fivedice.game.players import LEVELS
from fivedice.history.daily import streak
from fivedice.history.earners import Earners
from fivedice.history.ledger import Rows
from fivedice.rules import RuleSet
from fivedice.rules.presets import PRESETS

HIGH_SCORES = (250, 300)
STREAK_DAYS = 7
MANY_GAMES = 50
_FEWEST_BOXES = 10
_HIGHEST_PRIZE = 100


class Standing(NamedTuple):
    earners: Rows
    """All of one game; none if it isn't earned yet."""
    reached: int | None = None
    """How far along the way to the `goal` the device is, if there is such a way."""
    goal: int | None = None


def milestones(ledger: Earners, today: str) -> list[protocol.Milestone]:
    """Each one, in the order shown, with the `game` and `players` that earned it or else any progress."""
    return [
        {
            "id": name,
            "game": ledger.game[earners[0]] if earners else None,
            "players": [_who(ledger, row) for row in earners],
            "progress": None if earners or goal is None else {"reached": reached or 0, "goal": goal},
        }
        for name, (earners, reached, goal) in _standings(ledger, today)
    ]


def _who(ledger: Earners, row: int) -> protocol.Who:
    person = ledger.person(row)
    return {"name": person["name"], "computer": None, "seat": ledger.seat[row], "number": person["number"]}


def personal_bests(ledger: Earners, game: int) -> list[protocol.PersonalBest]:
    """The seats of a game that beat all of that person's earlier games under the same rules, if there were any."""
    bests: list[protocol.PersonalBest] = []
    for row in ledger.of_game(ledger.earning, game):
        same_rules = ledger.under({ledger.fingerprints[game]})
        theirs = (each for each in same_rules if ledger.key[each] == ledger.key[row])
        previous = ledger.best([each for each in theirs if ledger.game[each] < game])
        if previous is not None and ledger.total[row] > previous:
            bests.append({"seat": ledger.seat[row], "previous": previous})
    return bests


def _standings(ledger: Earners, today: str) -> Iterator[tuple[str, Standing]]:
    yield "first_game", Standing(ledger.first(ledger.earning))
    yield "bonus", Standing(ledger.first(filter(ledger.bonus.__getitem__, ledger.earning)))
    yield "five_alike", _five_alike(ledger)
    yield "no_zeros", _no_zeros(ledger)
    for goal in HIGH_SCORES:
        yield f"score_{goal}", _high_score(ledger, goal)
    for level in LEVELS:
        yield f"beat_{level}", _beating(ledger, level)
    yield "week_streak", _streak(ledger, today)
    yield "every_preset", _every_preset(ledger)
    yield "many_games", _many_games(ledger)


def _five_alike(ledger: Earners) -> Standing:
    by_box: dict[int, set[str]] = defaultdict(set)
    for fingerprint, rules in ledger.rule_sets.items():
        if rules and rules.five_alike_box:
            by_box[rules.index[rules.five_alike_box]].add(fingerprint)
    paid = (filter(ledger.box(box).__getitem__, ledger.under(fingerprints)) for box, fingerprints in by_box.items())
    return Standing(min(filter(None, map(ledger.first, paid)), default=[]))


def _no_zeros(ledger: Earners) -> Standing:
    ordinary = {fingerprint for fingerprint, rules in ledger.rule_sets.items() if rules and _is_ordinary(rules)}
    rows: Iterable[int] = ledger.under(ordinary)
    # The last boxes are the likeliest to have a zero.
    for box in reversed(range(ledger.history["mostBoxes"] if rows else 0)):
        rows = filter(ledger.box(box).__getitem__, rows)
    return Standing(ledger.first(rows))


def _high_score(ledger: Earners, goal: int) -> Standing:
    rows = ledger.under({each for each, rules in ledger.rule_sets.items() if rules is None or _is_ordinary(rules)})
    totals = ledger.total
    earners = ledger.first(row for row in rows if totals[row] >= goal) if max(totals, default=0) >= goal else []
    return Standing(earners) if earners else Standing([], ledger.best(rows), goal)


def _is_ordinary(rules: RuleSet) -> bool:
    """Not a sheet on which a high total, or one with no zeros, is there for the taking."""
    prizes = (rules.upper_bonus, *(box.amounts[-1] for box in rules.boxes))
    return len(rules.boxes) >= _FEWEST_BOXES and max(prizes) <= _HIGHEST_PRIZE


def _beating(ledger: Earners, level: str) -> Standing:
    """A higher total than a computer of that level, whoever won the game."""
    lowest: dict[int, float] = {}
    for row in ledger.computers(level):
        lowest[ledger.game[row]] = min(ledger.total[row], lowest.get(ledger.game[row], inf))
    opponents = [row for row in ledger.earning if ledger.game[row] in lowest] if lowest else []
    return Standing(ledger.first(row for row in opponents if ledger.total[row] > lowest[ledger.game[row]]))


def _streak(ledger: Earners, today: str) -> Standing:
    """A game that is finished late may join two runs. A daily game is for one person, so no seat is elsewhere."""
    days: set[int] = set()
    dailies = ledger.history["dailies"]

    def run(start: int, step: int) -> int:
        return next(length for length in range(len(days) + 1) if start + step * length not in days)

    for row in ledger.earning if any(dailies) else ():
        if daily := dailies[ledger.game[row]]:
            days.add(day := date.fromisoformat(daily).toordinal())
            if run(day, -1) + run(day + 1, 1) >= STREAK_DAYS:
                return Standing([row])
    lately = (date.fromisoformat(today) - timedelta(days=ago) for ago in range(STREAK_DAYS))
    played = [each.isoformat() for each in lately if each.toordinal() in days]
    return Standing([], streak(played, today), STREAK_DAYS)


def _every_preset(ledger: Earners) -> Standing:
    presets = {rules.fingerprint for rules in PRESETS.values()}
    firsts = [earners for preset in presets if (earners := ledger.first(ledger.under({preset})))]
    return Standing(max(firsts) if len(firsts) == len(presets) else [], len(firsts), len(presets))


def _many_games(ledger: Earners) -> Standing:
    games = set()
    for row in ledger.own(ledger.earning):
        games.add(ledger.game[row])
        if len(games) == MANY_GAMES:
            return Standing(ledger.of_game(ledger.earning, ledger.game[row]))
    return Standing([], len(games), MANY_GAMES)
