"""Statistics."""

from __future__ import annotations

from collections.abc import Mapping

from fivedice import protocol
from fivedice.api.damage import trusting_history
from fivedice.history import boards, rule_sets, seen, stats
from fivedice.history.ledger import Ledger
from fivedice.history.people import whose
from fivedice.history.results import Results
from fivedice.history.rivals import with_daily
from fivedice.rules.spec import read_spec
from fivedice.views.rules import rules_view


def op_statistics(request: protocol.StatisticsRequest, attachment: bytes) -> protocol.Statistics | None:
    """Everyone's figures under one rule set, and the details of one player. None if no game counts."""
    history, with_help, read = request["history"], request["withHelp"], request["meetings"]
    meetings = [each for board in read.values() for each in board if with_help or not each["helped"]]
    with trusting_history(request):
        ledger = Ledger(history, attachment)
        if not (sets := rule_sets.with_statistics(ledger)):
            return None
        fingerprint = _chosen(request["fingerprint"], sets)
        rules, name = read_spec(history["ruleSets"][sets[fingerprint]]["rules"])
        games = [game for game in ledger.counted if ledger.fingerprints[game] == fingerprint]
        played = ledger.rows_of(games)
        rows = [row for row in played if row not in ledger.handicapped] if ledger.handicapped else played
        players = stats.by_player(ledger, rows, with_help=with_help)
        chosen = _chosen(whose(history["people"], request["player"] or ""), players)
        met = boards.with_meetings(history, games, request["replies"])
        daily = Results(ledger.attempts, list(filter(seen.is_result, request["replies"])), history["people"])
        meetings = with_daily(meetings, daily.meetings())
        return {
            "options": [
                {"fingerprint": each, "rules": history["ruleSets"][index]["rules"]} for each, index in sets.items()
            ],
            "fingerprint": fingerprint,
            "rules": rules_view(rules, name),
            "players": stats.overviews(ledger, players),
            "details": stats.details(ledger, rules, players, chosen, meetings) if players else None,
            "unreviewed": [game for game in reversed(games) if not history["reviewed"][game]],
            "lacksRolls": stats.lacks_rolls(ledger, rows),
            "handicapped": len(played) - len(rows),
            "unread": [board for board in met if board["board"] not in read],
        }


def _chosen(wanted: str | None, options: Mapping[str, object]) -> str:
    return wanted if wanted and wanted in options else next(iter(options), "")
