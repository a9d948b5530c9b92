"""One person's head-to-head with each friend, over all the dice that both have played."""

from __future__ import annotations

from collections.abc import Iterable

from fivedice import protocol


def with_daily(challenges: list[protocol.Meeting], daily: Iterable[protocol.Meeting]) -> list[protocol.Meeting]:
    """A challenge on a day's dice is among both, and counts once."""
    known = {(each["id"], each["key"]) for each in challenges}
    return [*challenges, *(each for each in daily if (each["id"], each["key"]) not in known)]


def rivals(meetings: Iterable[protocol.Meeting], me: str) -> list[protocol.HeadToHead]:
    """The most met first."""
    met: dict[str, list[protocol.Meeting]] = {}
    for each in meetings:
        if each["ourKey"] == me != each["key"]:
            met.setdefault(each["key"], []).append(each)
    return [
        record(rival_in(games[-1]), [each["ourTotal"] - each["total"] for each in games])
        for games in sorted(met.values(), key=lambda games: -len(games))
    ]


def rival_in(meeting: protocol.Meeting) -> protocol.Person:
    return {"key": meeting["key"], "name": meeting["name"], "role": meeting["role"], "computer": None, "seat": 0}


def record(rival: protocol.Person, leads: list[int]) -> protocol.HeadToHead:
    ahead, behind = sum(lead > 0 for lead in leads), sum(lead < 0 for lead in leads)
    return {**rival, "ahead": ahead, "level": leads.count(0), "behind": behind}
