"""The daily game: its seed, how it stands for a person, and their streak."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress
from datetime import date, timedelta

from fivedice import protocol
from fivedice.errors import Refused
from fivedice.fields import Fields
from fivedice.game.luck import DAILY_PREFIX
from fivedice.history.attempts import Attempts
from fivedice.history.calendar import month_view
from fivedice.rules.presets import PRESETS

_WAITING_SHOWN = 3


def daily_seed(day: str, rules_id: str) -> str:
    return f"{DAILY_PREFIX}{day}/{rules_id}"


def day_of(seed: str) -> tuple[str, str] | None:
    """The date and the preset whose daily dice a seed gives, if any."""
    day, _, rules_id = seed.removeprefix(DAILY_PREFIX).partition("/")
    with suppress(Refused):
        if rules_id in PRESETS and seed == daily_seed(Fields({"date": day}).day("date"), rules_id):
            return day, rules_id
    return None


def day_to_come(seed: str, today: str) -> tuple[str, str] | None:
    """As `day_of`, unless that day has passed. Further east it is tomorrow already, and links come from there too."""
    found = day_of(seed)
    return found if found and found[0] >= today else None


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
    """How a day's game stands under one rule set. The day is today, unless another is wanted that has been played."""
    attempts = Attempts(request).of(request["person"])
    today, wanted, rules_id, unfinished = request["today"], request["date"], request["rules"], request["unfinished"]
    by_day = {each["date"]: each for each in attempts if each["rules"] == rules_id}
    day = wanted if wanted and wanted in by_day else today
    first = by_day.get(day)
    waiting = (each for each in attempts if each["id"] in unfinished and each["total"] is None and each is not first)
    return {
        "today": today,
        "date": day,
        "state": _state(first, unfinished),
        "attempt": first,
        "streak": streak((each["date"] for each in attempts if each["total"] is not None), day),
        "waiting": sorted(waiting, key=lambda each: each["date"], reverse=True)[:_WAITING_SHOWN],
        "calendar": month_view(attempts, rules_id, day, today, request["monthsTurned"] or 0),
    }


def _state(first: protocol.Attempt | None, unfinished: list[str]) -> protocol.DayState:
    if first is None:
        return "unplayed"
    return "finished" if first["total"] is not None else "open" if first["id"] in unfinished else "given_up"
