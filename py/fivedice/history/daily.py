"""The daily game: its seed, which attempt counts, and the streak.

A note of a day's first attempt outlives its game, so deleting that gives no second try.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from contextlib import suppress
from datetime import date, timedelta

from fivedice import protocol
from fivedice.errors import Refused
from fivedice.fields import Fields
from fivedice.game.luck import DAILY_PREFIX
from fivedice.history.calendar import month_view
from fivedice.rules.presets import PRESETS, ruleset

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


def attempt_of(summary: protocol.Summary) -> protocol.Attempt | None:
    """The note that a game makes, if it is a daily game that has had a roll, and no repeat."""
    if not summary["daily"] or summary["state"] == "new" or summary.get("again"):
        return None
    total = summary["players"][0]["total"] if summary["state"] == "over" else None
    return {
        "date": summary["daily"],
        "rules": summary["rules"]["id"],
        "id": summary["id"],
        "started": summary["started"],
        "total": total,
    }


def read_attempt(item: object) -> protocol.Attempt:
    fields = Fields(item)
    return {
        "date": fields.day("date"),
        "rules": ruleset(fields.need("rules", str)).id,
        "id": fields.need("id", str),
        "started": fields.time("started"),
        "total": fields.get("total", int),
    }


def note_key(day: str, rules_id: str) -> str:
    return f"{day}/{rules_id}"


def first_attempt(noted: Mapping[str, object], day: str, rules_id: str) -> protocol.Attempt | None:
    """A damaged note counts as none."""
    return next(iter(sound_attempts([noted.get(note_key(day, rules_id))])), None)


def is_repeat(noted: Mapping[str, object], game_id: str, day: str, rules_id: str, *, marked: bool) -> bool:
    """Whether a daily game doesn't count. The first to have a roll does, whatever the clock said.

    With no note of that day, it goes by whether the game is `marked` as a repeat.
    """
    first = first_attempt(noted, day, rules_id)
    return first["id"] != game_id if first else marked


def _takes_over(attempt: protocol.Attempt, noted: protocol.Attempt) -> bool:
    """A finished score stands. An unfinished attempt gives way to a score, or to another device's earlier attempt."""
    return noted["total"] is None and (attempt["total"] is not None or attempt["started"] < noted["started"])


def notes_to_store(attempts: Iterable[protocol.Attempt], noted: Mapping[str, object]) -> dict[str, protocol.Attempt]:
    """The notes, by key, that one device's `attempts` add to those that are `noted`. Each day's first one counts."""
    firsts: dict[str, protocol.Attempt] = {}
    for attempt in attempts:
        first = firsts.setdefault(key := note_key(attempt["date"], attempt["rules"]), attempt)
        if first["id"] == attempt["id"] and first["total"] is None:
            firsts[key] = attempt
    ours = {key: first_attempt(noted, first["date"], first["rules"]) for key, first in firsts.items()}
    return {key: first for key, first in firsts.items() if not (old := ours[key]) or _takes_over(first, old)}


def notes_of_game(summary: protocol.Summary, noted: Mapping[str, object]) -> dict[str, protocol.Attempt]:
    """The notes to store along with one game."""
    return notes_to_store(filter(None, [attempt_of(summary)]), noted)


def sound_attempts(items: Iterable[object]) -> list[protocol.Attempt]:
    sound = []
    for item in items:
        with suppress(Refused):
            sound.append(read_attempt(item))
    return sound


def standing(request: protocol.DailyRequest) -> protocol.Day:
    """How a day's game stands under one rule set. The day is today, unless another is wanted that has been played."""
    attempts = sound_attempts(request["noted"].values())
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
