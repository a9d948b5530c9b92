"""The evenings in the history, and ending one."""

from __future__ import annotations

from dataclasses import replace

from fivedice import protocol
from fivedice.api import records
from fivedice.api.damage import trusting
from fivedice.history.evenings import Evening, evenings
from fivedice.storage.kinds import GAMES
from fivedice.views.evening import evening_view


def op_evenings(request: protocol.EveningsRequest) -> list[protocol.Evening]:
    """Oldest first."""
    with trusting(request["games"], protocol.Summary):
        views = (_view(evening, request["now"]) for evening in evenings(request["games"], request["people"]))
        return [view for view in views if view]


def _view(evening: Evening, now: int) -> protocol.Evening | None:
    is_over = evening.is_over(now)
    if not (view := evening_view(evening.results, evening.planned, is_over=is_over)):
        return None
    # A live table's evening is ended at the table, where everyone hears of it.
    is_ours = not evening.is_live and len(evening.results) > 1
    return {
        **view,
        "mayEnd": is_ours and not is_over,
        "mayResume": is_ours and is_over and not replace(evening, is_stopped=False).is_over(now),
        "followedBy": evening.followed_by,
    }


def op_mark_evening(request: protocol.MarkEveningRequest) -> protocol.Thing:
    """The game with the mark, to be merged."""
    record, mark = records.read(request), request["mark"]
    marks = record.evening
    if mark == "begins":
        marks = marks._replace(begins=True)
    elif marks.ends != (mark == "ends"):
        marks = marks._replace(stops=marks.stops + 1)
    return GAMES.thing(replace(record, evening=marks))
