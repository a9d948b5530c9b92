"""The daily game: how it stands for a person, and their streak."""

from __future__ import annotations

from collections.abc import Iterable
from datetime import date, timedelta

from fivedice import protocol
from fivedice.history.calendar import month_view
from fivedice.history.results import Results
from fivedice.rules.starters import BUILT_IN

_WAITING_SHOWN = 3


def streak(days_finished: Iterable[str], today: str) -> int:
    """Days in a row with a finished daily game. Today's being still open doesn't break the run."""
    played = set(map(date.fromisoformat, days_finished))
    last = date.fromisoformat(today)
    if last not in played:
        last -= timedelta(days=1)
    length = 0
    while last - timedelta(days=length) in played:
        length += 1
    return length


def standing(request: protocol.DailyRequest) -> protocol.Day:
    """How a day's game stands under one rule set. It is today's, unless a day that someone played is wanted."""
    results = Results.of(request)
    attempts = results.attempts.of(request["person"])
    today, wanted, rules_id, unfinished = request["today"], request["date"], request["rules"], request["unfinished"]
    if request["orInPlay"]:
        own = (each["rules"] for each in attempts if each["date"] == today)
        in_play = [*own] or [each for each in BUILT_IN if results.on((today, each))]
        rules_id = rules_id if rules_id in in_play or not in_play else in_play[0]
    by_day = {each["date"]: each for each in attempts if each["rules"] == rules_id}
    day = wanted if wanted and (wanted in by_day or results.on((wanted, rules_id))) else today
    first = by_day.get(day)
    waiting = (each for each in attempts if each["id"] in unfinished and each["total"] is None and each is not first)
    return {
        "rules": rules_id,
        "today": today,
        "date": day,
        "state": "missed" if day < today and not first else _state(first, unfinished),
        "stateToday": _state(by_day.get(today), unfinished),
        "attempt": first,
        "table": results.table((day, rules_id), request["person"]),
        "streak": streak((each["date"] for each in attempts if each["total"] is not None), day if first else today),
        "waiting": sorted(waiting, key=lambda each: each["date"], reverse=True)[:_WAITING_SHOWN],
        "calendar": month_view(
            attempts, rules_id, day, today, request["monthsTurned"] or 0, request["firstWeekday"] or 7
        ),
    }


def _state(first: protocol.Attempt | None, unfinished: list[str]) -> protocol.DayState:
    if first is None:
        return "unplayed"
    return "finished" if first["total"] is not None else "open" if first["id"] in unfinished else "given_up"
