"""The lesson. It is scripted and never stored, so a step's number is all its state."""

from __future__ import annotations

from fivedice import protocol
from fivedice.formats.record import Record
from fivedice.game.lesson import TURNS, lesson
from fivedice.rules.presets import PRESETS
from fivedice.rules.spec import read_spec
from fivedice.views.game import game_view


def op_lesson(request: protocol.LessonRequest) -> protocol.GameView:
    """The game's view at a `step`. Rules that the script can't teach give way to the default ones."""
    rules, name = read_spec(request["rules"])
    if not (steps := lesson(rules)):
        steps, name = lesson(next(iter(PRESETS.values()))) or [], ""
    number = max(0, min(request["step"], len(steps) - 1))
    step = steps[number]
    view = game_view(Record(step.game, "lesson", rules_name=name))
    wanted = ("score",) if step.box else () if step.hold is None else ("roll", "hold")
    return {
        **view,
        "actions": [action for action in view["actions"] if action in wanted],
        "coachAllowed": False,
        "lesson": {
            "step": number,
            "turn": step.turn,
            "turns": TURNS,
            "say": step.say,
            "hold": step.hold,
            "box": step.box,
            "done": step is steps[-1],
        },
    }
