"""A week of daily games as one table."""

from __future__ import annotations

from datetime import date, timedelta

from fivedice import protocol
from fivedice.game import places
from fivedice.history.results import Result, Results
from fivedice.rules.starters import BUILT_IN


def week_view(results: Results, me: str, today: str, wanted: str | None, rules_id: str | None) -> protocol.Week | None:
    """Of the weeks with someone else's result, that of the `wanted` day, or else the latest that has begun."""
    weeks: dict[str, set[str]] = {}
    for day, rules in results.days:
        if any(each.key != me for each in results.on((day, rules))):
            weeks.setdefault(_sunday(day), set()).add(rules)
    if not weeks:
        return None
    latest = max((each for each in weeks if each <= today), default=min(weeks))
    first = next((each for each in weeks if wanted in _days_from(each)), latest)
    days = _days_from(first)
    options = [each for each in BUILT_IN if each in weeks[first]]
    busiest = max(options, key=lambda rules: sum(len(results.on((day, rules))) for day in days))
    rules = rules_id if rules_id and rules_id in options else busiest
    tables = [results.on((day, rules)) for day in days]
    return {
        "days": [{"date": day, "players": len(table)} for day, table in zip(days, tables, strict=True)],
        "isPresent": today in days,
        "previous": max((each for each in weeks if each < first), default=None),
        "next": min((each for each in weeks if each > first), default=None),
        "rules": rules,
        "options": options,
        "rows": _rows(tables, me),
    }


def _sunday(day: str) -> str:
    """Weeks begin as the calendar's do."""
    parsed = date.fromisoformat(day)
    return (parsed - timedelta(parsed.isoweekday() % 7)).isoformat()


def _days_from(first: str) -> list[str]:
    return [(date.fromisoformat(first) + timedelta(offset)).isoformat() for offset in range(7)]


def _rows(tables: list[list[Result]], me: str) -> list[protocol.WeekRow]:
    """By the sum of their points. A day with nobody to beat is nobody's win."""
    played: dict[str, list[tuple[Result, bool]]] = {}
    for table in tables:
        for each in table:
            played.setdefault(each.key, []).append((each, len(table) > 1 and each.total == table[0].total))
    rows: list[protocol.WeekRow] = [
        {
            **days[-1][0].player(me),
            "total": sum(each.total for each, _ in days),
            "days": len(days),
            "wins": sum(won for _, won in days),
        }
        for days in played.values()
    ]
    rows.sort(key=lambda row: (-row["total"], -row["wins"]))
    return [{**row, "place": at} for row, at in zip(rows, places(tuple(row["total"] for row in rows)), strict=True)]
