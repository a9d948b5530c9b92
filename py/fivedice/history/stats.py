"""Statistics over the finished games of one rule set."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import compress
from math import ceil

from fivedice import protocol
from fivedice.history.ledger import COMPUTER, MISSING, Ledger, Rows
from fivedice.history.rivals import record, rival_in
from fivedice.history.summary import damaged_summary
from fivedice.rules import RuleSet

CHART_POINTS = 100
"""With more games than this, a point is the mean of several; one point each would be a solid band."""


def by_player(ledger: Ledger, rows: Rows, *, with_help: bool) -> dict[str, Rows]:
    """The busiest players come first. A sheet that was cut short is nobody's result."""
    games, keys, cut_short = ledger.game, ledger.key, ledger.cut_short
    left_out = () if with_help else set(compress(games, ledger.helped))
    players: dict[str, Rows] = defaultdict(list)
    for row in rows:
        if not cut_short[row] and games[row] not in left_out:
            players[keys[row]].append(row)
    return dict(sorted(players.items(), key=lambda item: (item[0].startswith(COMPUTER), -len(item[1]))))


def latest_rows(ledger: Ledger) -> dict[str, int]:
    """For each player who has finished a game, their last. People come before computers, and the latest first."""
    latest = {ledger.key[row]: row for row in ledger.rows_of(ledger.counted) if not ledger.cut_short[row]}
    return dict(sorted(latest.items(), key=lambda item: (item[0].startswith(COMPUTER), -item[1])))


def overviews(ledger: Ledger, players: dict[str, Rows]) -> list[protocol.PlayerStatistics]:
    # A game with nobody to beat is neither won nor lost. A computer that was dropped is nobody.
    seats = Counter(ledger.game)
    cut_short = compress(zip(ledger.game, ledger.key, strict=True), ledger.cut_short)
    seats.subtract(game for game, key in cut_short if key.startswith(COMPUTER))
    contested = {game for game, count in seats.items() if count > 1}
    return [_overview(ledger, rows, contested) for rows in players.values()]


def _overview(ledger: Ledger, rows: Rows, contested: set[int]) -> protocol.PlayerStatistics:
    places = [ledger.place[row] for row in rows if ledger.game[row] in contested]
    return {
        **_who(ledger, rows),
        "games": len(rows),
        "contests": len(places),
        "wins": places.count(1),
        "mean": _mean(ledger.total, rows),
        "best": max(_pick(ledger.total, rows)),
    }


def details(
    ledger: Ledger, rules: RuleSet, players: dict[str, Rows], key: str, meetings: Sequence[protocol.Meeting]
) -> protocol.PlayerDetails:
    rows = players[key]
    size = ceil(len(rows) / CHART_POINTS)
    ends = range(len(rows), 0, -size)[::-1]
    runs = [rows[max(0, end - size) : end] for end in ends]
    boxes = [_pick(ledger.box(index), rows) for index in range(len(rules.boxes))]
    if MISSING in boxes[-1]:
        raise damaged_summary()
    return {
        "player": _who(ledger, rows),
        "boxMeans": [sum(points) / len(rows) for points in boxes],
        "bonusMean": rules.upper_bonus * _mean(ledger.bonus, rows),
        "gamesPerPoint": size,
        "numbers": list(ends),
        "totals": [_mean(ledger.total, run) for run in runs],
        "firstGame": ledger.game[rows[0]],
        "lastGame": ledger.game[rows[-1]],
        "versus": _head_to_head(ledger, players, key, meetings),
    }


def _head_to_head(
    ledger: Ledger, players: dict[str, Rows], key: str, meetings: Sequence[protocol.Meeting]
) -> list[protocol.HeadToHead]:
    games, totals = ledger.game, ledger.total
    # A list, since two computers of one level count as one player.
    own: dict[int, list[int]] = defaultdict(list)
    for row in players[key]:
        own[games[row]].append(totals[row])
    met = {
        other: (_who(ledger, rows), [total - totals[row] for row in rows for total in own.get(games[row], ())])
        for other, rows in players.items()
        if other != key
    }
    numbers = {game_id: game for game, game_id in enumerate(ledger.history["ids"])} if meetings else {}
    for meeting in () if key.startswith(COMPUTER) else meetings:
        who = rival_in(meeting)
        ours = own.get(numbers.get(meeting["id"], MISSING), ())
        met.setdefault(who["key"], (who, []))[1].extend(total - meeting["total"] for total in ours)
    return [
        record(who, leads)
        for who, leads in sorted(met.values(), key=lambda rival: -len(rival[1]))
        if leads and who["key"] != key
    ]


def _who(ledger: Ledger, rows: Rows) -> protocol.Person:
    """With their name as it was last spelled."""
    return ledger.person(rows[-1])


def _pick(column: Sequence[int], rows: Rows) -> list[int]:
    return [column[row] for row in rows]


def _mean(column: Sequence[int], rows: Rows) -> float:
    return sum(_pick(column, rows)) / len(rows)
