"""The lesson. It is no game of the player's, so it has no record: the number of a step says it all."""

from fivedice.fields import Fields, Json
from fivedice.formats.record import Record
from fivedice.game.lesson import TURNS, lesson
from fivedice.rules.presets import PRESETS
from fivedice.rules.spec import read_rules
from fivedice.views.game import game_view


def op_lesson(request: Fields) -> Json:
    """The game's view at a `step`. Rules that the script can't teach give way to the default ones."""
    rules, name = read_rules(request.child("rules"))
    if not (steps := lesson(rules)):
        steps, name = lesson(next(iter(PRESETS.values()))) or [], ""
    number = max(0, min(request.need("step", int), len(steps) - 1))
    step = steps[number]
    view = game_view(Record(step.game, "lesson", rules_name=name))
    wanted = ("score",) if step.box else () if step.hold is None else ("roll", "hold")
    return view | {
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
