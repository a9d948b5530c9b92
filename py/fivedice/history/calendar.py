"""A month of daily games."""

from __future__ import annotations

from datetime import date, timedelta

from fivedice import protocol


def month_view(
    attempts: list[protocol.Attempt], rules_id: str, day: str, today: str, turned: int, first_weekday: int
) -> protocol.CalendarMonth:
    """So many months on from that of the `day` shown. The calendar reaches as far as that day, today and any score."""
    scores = _scores(attempts, rules_id)
    months = list(map(_month_of, (day, today, *scores)))
    month = max(min(months), min(_month_of(day) + turned, max(months)))
    first = _first_of(month)
    dates = [(first + timedelta(days=offset)).isoformat() for offset in range((_first_of(month + 1) - first).days)]
    cells: list[protocol.CalendarDay | None] = [None] * ((first.isoweekday() - first_weekday) % 7)
    cells += [{"date": each, "score": scores.get(each)} for each in dates]
    cells += [None] * (-len(cells) % 7)
    return {
        "first": dates[0],
        "turned": month - _month_of(day),
        "hasPrevious": month > min(months),
        "hasNext": month < max(months),
        "weeks": [cells[start : start + 7] for start in range(0, len(cells), 7)],
        "hasOtherRules": any(scores[each]["rules"] != rules_id for each in dates if each in scores),
    }


def _scores(attempts: list[protocol.Attempt], rules_id: str) -> dict[str, protocol.DayScore]:
    """A score for each day that counts towards a streak: under these rules, or else the first begun under others."""
    preferred_last = sorted(attempts, key=lambda each: (each["rules"] == rules_id, -each["started"]))
    return {
        each["date"]: {"rules": each["rules"], "total": each["total"]}
        for each in preferred_last
        if each["total"] is not None
    }


def _month_of(day: str) -> int:
    """Counted from the year 0, so that the next month is one more."""
    return 12 * int(day[:4]) + int(day[5:7]) - 1


def _first_of(month: int) -> date:
    return date(month // 12, month % 12 + 1, 1)
