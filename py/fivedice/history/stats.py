"""Statistics over the finished games of one rule set."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Sequence
from math import ceil

from fivedice import protocol
from fivedice.history.summary import damaged_summary
from fivedice.rules import RuleSet

Rows = list[int]

CHART_POINTS = 100
"""With more games than this, a point is the mean of several; one point each would be a solid band."""
NOT_REVIEWED = -1
"""In place of a value that is missing, which only an accuracy or a person can be.

A sheet that was cut short is no person's. Its row stays, so that the others' game is still a contest.
"""
ROW = {"game": 1, "person": 1, "total": 1, "place": 1, "bonus": 1, "helped": 1, "accuracy": 10, "boxes": 1}
"""The columns of `Results`, each with the factor that makes it whole. The page packs by this, from the catalog.

`game` numbers the games, `person` is an index into the people, and the rest are a summary's; `boxes` has a column each.
"""


class Results:
    """A row for each seat of each game, oldest game first.

    The page packs them as 32-bit integers, since parsing 5,000 games from JSON would take most of the time.
    """

    game: list[int]
    person: list[int]
    total: list[int]
    place: list[int]
    bonus: list[int]
    helped: list[int]
    accuracy: list[int]

    def __init__(self, rules: RuleSet, people: list[protocol.Person], packed: bytes) -> None:
        width = len(ROW) - 1 + len(rules.boxes)
        if len(packed) % (4 * width):
            raise damaged_summary()
        numbers = memoryview(packed).cast("i")
        columns = [numbers[column::width].tolist() for column in range(width)]
        for name, column in zip(ROW, columns, strict=False):
            setattr(self, name, column)
        self.boxes = columns[len(ROW) - 1 :]
        if self.person and not NOT_REVIEWED <= min(self.person) <= max(self.person) < len(people):
            raise damaged_summary()
        self.people = people
        self.seats = Counter(self.game)


def by_player(results: Results, *, with_help: bool) -> dict[str, Rows]:
    """The busiest players come first."""
    left_out = () if with_help else {game for game, helped in zip(results.game, results.helped, strict=True) if helped}
    rows: dict[int, Rows] = defaultdict(list)
    for row, game in enumerate(results.game):
        if game not in left_out and results.person[row] != NOT_REVIEWED:
            rows[results.person[row]].append(row)
    players = ((results.people[person]["key"], own) for person, own in rows.items())
    return dict(sorted(players, key=lambda item: (item[0].startswith("computer:"), -len(item[1]))))


def overview(results: Results, rows: Rows) -> protocol.PlayerStatistics:
    totals = _pick(results.total, rows)
    # A solo game has nobody to beat, so it is neither won nor lost.
    contests = [results.place[row] for row in rows if results.seats[results.game[row]] > 1]
    return {
        **_who(results, rows),
        "games": len(totals),
        "contests": len(contests),
        "wins": contests.count(1),
        "mean": _mean(results.total, rows),
        "best": max(totals),
        "bonusRate": _mean(results.bonus, rows),
        "accuracy": _accuracy(results, rows),
    }


def details(
    results: Results, players: dict[str, Rows], key: str, meetings: Sequence[protocol.NumberedMeeting] = ()
) -> protocol.PlayerDetails:
    """`meetings` are games from elsewhere: a rival, their total, and the number of the `game` on those dice here."""
    rows = players[key]
    size = ceil(len(rows) / CHART_POINTS)
    ends = range(len(rows), 0, -size)[::-1]
    runs = [rows[max(0, end - size) : end] for end in ends]
    return {
        "boxMeans": [_mean(column, rows) for column in results.boxes],
        "gamesPerPoint": size,
        "numbers": list(ends),
        "totals": [_mean(results.total, run) for run in runs],
        "accuracies": [_accuracy(results, run) for run in runs],
        "firstGame": results.game[rows[0]],
        "lastGame": results.game[rows[-1]],
        "versus": _head_to_head(results, players, key, meetings),
    }


def _head_to_head(
    results: Results, players: dict[str, Rows], key: str, meetings: Sequence[protocol.NumberedMeeting]
) -> list[protocol.HeadToHead]:
    games, totals = results.game, results.total
    # A list, since two computers of one level count as one player.
    own: dict[int, list[int]] = defaultdict(list)
    for row in players[key]:
        own[games[row]].append(totals[row])
    met = {
        other: (_who(results, rows), [total - totals[row] for row in rows for total in own.get(games[row], ())])
        for other, rows in players.items()
    }
    for meeting in () if key.startswith("computer:") else meetings:
        who: protocol.Person = {
            "key": meeting["key"],
            "name": meeting["name"],
            "role": meeting["role"],
            "computer": None,
            "seat": 0,
        }
        met.setdefault(who["key"], (who, []))[1].extend(t - meeting["total"] for t in own.get(meeting["game"], ()))
    return [
        {
            **who,
            "ahead": sum(lead > 0 for lead in leads),
            "level": leads.count(0),
            "behind": sum(lead < 0 for lead in leads),
        }
        for who, leads in sorted(met.values(), key=lambda rival: -len(rival[1]))
        if leads and who["key"] != key
    ]


def _who(results: Results, rows: Rows) -> protocol.Person:
    person = results.people[results.person[rows[0]]]
    return {
        "key": person["key"],
        "name": person["name"],
        "computer": person["computer"],
        "seat": person["seat"],
        "number": person.get("number"),
    }


def _pick(column: list[int], rows: Rows) -> list[int]:
    return [column[row] for row in rows]


def _mean(column: list[int], rows: Rows) -> float:
    return sum(_pick(column, rows)) / len(rows)


def _accuracy(results: Results, rows: Rows) -> float | None:
    reviewed = [row for row in rows if results.accuracy[row] != NOT_REVIEWED]
    return _mean(results.accuracy, reviewed) / ROW["accuracy"] if reviewed else None
