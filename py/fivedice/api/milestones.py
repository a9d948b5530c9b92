"""What the finished games have earned."""

from __future__ import annotations

from bisect import bisect_left

from fivedice import protocol
from fivedice.api.damage import trusting_history
from fivedice.history.earners import Earner
from fivedice.history.ledger import Ledger
from fivedice.history.milestones import beaten_best, milestones
from fivedice.history.people import whose


def op_milestones(request: protocol.MilestonesRequest, attachment: bytes) -> list[protocol.Milestone]:
    history = request["history"]
    with trusting_history(request):
        earner = Earner(Ledger(history, attachment), whose(history["people"], request["person"]))
        return milestones(earner, request["today"])


def op_earned_in(request: protocol.EarnedInRequest, attachment: bytes) -> list[protocol.Earned]:
    """What one game has earned those who played it on this device. Of a friend's other games it knows too little."""
    history = request["history"]
    with trusting_history(request):
        ledger = Ledger(history, attachment)
        if request["game"] not in history["ids"]:
            return []
        game = history["ids"].index(request["game"])
        rows = range(bisect_left(ledger.game, game), bisect_left(ledger.game, game + 1))
        earners = {row: Earner(ledger, ledger.key[row]) for row in rows if ledger.is_here(row)}
        return [
            {
                "seat": ledger.seat[row],
                "previousBest": beaten_best(earner, row),
                "milestones": [each["id"] for each in milestones(earner, request["today"]) if each["game"] == game],
            }
            for row, earner in earners.items()
        ]
