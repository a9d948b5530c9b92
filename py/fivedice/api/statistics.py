"""Statistics."""

from __future__ import annotations

from fivedice import protocol
from fivedice.api.damage import trusting
from fivedice.history import stats
from fivedice.rules.spec import read_spec
from fivedice.views.rules import rules_view


def op_statistics(request: protocol.StatisticsRequest, attachment: bytes) -> protocol.Statistics:
    """For the games of one rule set: everyone's figures, and the details of one player."""
    rules, name = read_spec(request["rules"])
    with_help, wanted = request["withHelp"], request["player"]
    meetings = [each for each in request["meetings"] if with_help or not each["helped"]]
    with trusting(request["people"], protocol.Person):
        results = stats.Results(rules, request["people"], attachment)
        players = stats.by_player(results, with_help=with_help)
        chosen = wanted if wanted in players else next(iter(players), None)
        return {
            "players": [stats.overview(results, rows) for rows in players.values()],
            "rules": rules_view(rules, name),
            "chosen": chosen,
            "details": stats.details(results, players, chosen, meetings) if chosen else None,
        }
