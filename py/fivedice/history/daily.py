"""The daily game: its seed, which attempt counts, and the streak.

A note of a day's first attempt outlives its game, so deleting that gives no second try.
"""

from collections.abc import Iterable
from contextlib import suppress
from datetime import date, timedelta

from fivedice.errors import Refused
from fivedice.fields import Fields, Json
from fivedice.rules.presets import ruleset


def daily_seed(day: str, rules_id: str) -> str:
    return f"daily/{day}/{rules_id}"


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


def attempt_of(summary: Json) -> Json | None:
    """The note that a game makes, if it is a daily game that has had a roll."""
    if not summary["daily"] or summary["state"] == "new":
        return None
    total = summary["players"][0]["total"] if summary["state"] == "over" else None
    about = {"id": summary["id"], "started": summary["started"], "total": total}
    return {"date": summary["daily"], "rules": summary["rules"]["id"], **about}


def read_attempt(item: object) -> Json:
    fields = Fields(item)
    return {
        "date": fields.day("date"),
        "rules": ruleset(fields.need("rules", str)).id,
        "id": fields.need("id", str),
        "started": fields.time("started"),
        "total": fields.get("total", int),
    }


def _takes_over(attempt: Json, noted: Json) -> bool:
    """Whether `attempt` replaces the day's note: as that game's result, or as an earlier attempt."""
    if attempt["id"] == noted["id"]:
        return attempt["total"] is not None
    return bool(attempt["started"] < noted["started"])


def notes_to_store(attempts: Iterable[Json], noted: Json) -> Json:
    """The notes, by key, that `attempts` add to those that are `noted`. A damaged note gives way."""
    changed: Json = {}
    for attempt in attempts:
        key = f"{attempt['date']}/{attempt['rules']}"
        first = changed.get(key) or next(iter(sound_attempts([noted.get(key)])), None)
        if first is None or _takes_over(attempt, first):
            changed[key] = attempt
    return changed


def sound_attempts(items: Iterable[object]) -> list[Json]:
    sound = []
    for item in items:
        with suppress(Refused):
            sound.append(read_attempt(item))
    return sound


def standing(attempts: list[Json], today: str, rules_id: str, unfinished: list[str]) -> Json:
    """How today's game stands under one rule set, given the ids of the device's `unfinished` games."""
    first = next((each for each in attempts if (each["date"], each["rules"]) == (today, rules_id)), None)
    if first is None:
        state = "unplayed"
    else:
        state = "open" if first["id"] in unfinished else "given_up" if first["total"] is None else "finished"
    finished = (each["date"] for each in attempts if each["total"] is not None)
    return {"state": state, "attempt": first, "streak": streak(finished, today)}
