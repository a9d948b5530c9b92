"""The lesson. It is scripted and never stored, so a step's number is all its state."""

from __future__ import annotations

from fivedice import protocol
from fivedice.formats.record import Record
from fivedice.game.lesson import lesson
from fivedice.rules.spec import read_spec
from fivedice.rules.starters import DEFAULT_RULES
from fivedice.views.events import what_happened
from fivedice.views.lesson import lesson_view


def op_lesson(request: protocol.LessonRequest) -> protocol.Update:
    """The game's view at a `step`. Rules that the script can't teach give way to the default ones."""
    rules, name = read_spec(request["rules"])
    if not (steps := lesson(rules)):
        steps, name = lesson(DEFAULT_RULES) or [], ""
    number = max(0, min(request["step"], len(steps) - 1))
    record, shown = Record(steps[number].game, "lesson", rules_name=name), request["shown"]
    has_moved = shown is not None and 0 <= shown < number
    return {
        "view": lesson_view(record, steps[number], number),
        "events": what_happened(steps[shown or 0].game, record) if has_moved else [],
    }
