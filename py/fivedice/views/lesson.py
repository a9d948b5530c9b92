"""The lesson on the board: the one move that is open, and what the guide says about each thing the player may do."""

from __future__ import annotations

from fivedice import protocol
from fivedice.formats.record import Record
from fivedice.game.lesson import TURNS, Step
from fivedice.views.game import game_view


def lesson_view(record: Record, step: Step, number: int) -> protocol.GameView:
    view = game_view(record)
    wanted = ("score",) if step.box else () if step.hold is None else ("roll", "hold")
    asks_to_hold = bool(step.game.dice) and step.hold is not None
    tap: list[protocol.Phrase] = [{"key": "lesson.tap"}] if asks_to_hold else []
    return {
        **view,
        "actions": [action for action in view["actions"] if action in wanted],
        "coachAllowed": False,
        "caption": [{"key": "lesson.turn", "values": {"turn": step.turn, "turns": TURNS}}],
        "lesson": {
            "step": number,
            "hold": step.hold,
            "box": step.box,
            "done": not wanted,
            "guidance": {"name": step.say, "says": [_phrase(step, step.say), *tap]},
            "onceHeld": {"name": "reroll", "says": [_phrase(step, "reroll")]} if asks_to_hold else None,
            "onceChosen": {box: _on_choosing(step, box) for box in step.game.offers} if step.box else {},
        },
    }


def _on_choosing(step: Step, box: str) -> protocol.Guidance:
    paid = step.game.offers[box]
    name = "confirm" if box == step.box else "other" if paid else "zero"
    return {"name": name, "says": [_phrase(step, name, paid=paid)]}


def _phrase(step: Step, name: str, **more: int) -> protocol.Phrase:
    rules, key = step.game.rules, f"lesson.{name}"
    values = {"rolls": rules.rolls, "bonus": rules.upper_bonus, "target": rules.upper_target, **more}
    values["more"] = rules.upper_target - step.game.sheet.upper
    if step.box:
        return {"key": key, "box": step.box, "values": values | {"points": step.game.offers[step.box]}}
    return {"key": key, "values": values}
