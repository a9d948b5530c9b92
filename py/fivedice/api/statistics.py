"""Statistics."""

from __future__ import annotations

from fivedice import protocol
from fivedice.api.damage import trusting_history
from fivedice.history import boards, rule_sets, seen, stats
from fivedice.history.ledger import Ledger
from fivedice.history.people import whose
from fivedice.history.rated import Rated
from fivedice.history.results import Results
from fivedice.history.rivals import with_daily
from fivedice.rules.spec import read_spec
from fivedice.views.rules import rules_view


def op_statistics(request: protocol.StatisticsRequest, attachment: bytes) -> protocol.Statistics | None:
    """One person's rank and details, and everyone's figures under one rule set. None if no game counts."""
    history, with_help, read = request["history"], request["withHelp"], request["meetings"]
    meetings = [each for board in read.values() for each in board if with_help or not each["helped"]]
    with trusting_history(request):
        ledger = Ledger(history, attachment)
        sets, latest = rule_sets.with_statistics(ledger), stats.latest_rows(ledger)
        if not latest:
            return None
        chosen, rated = whose(history["people"], request["player"] or ""), Rated(ledger)
        everyone = {key: ledger.person(row) for key, row in latest.items()}
        if chosen not in everyone and (known := history["people"].get(chosen)):
            everyone[chosen] = {"key": chosen, "name": known["name"], "computer": None, "seat": 0}
        chosen = chosen if chosen in everyone else next(iter(everyone))
        fingerprint = request["fingerprint"] or ""
        if fingerprint not in sets:
            fingerprint = ledger.fingerprints[ledger.game[latest[chosen]]] if chosen in latest else next(iter(sets))
        rules, name = read_spec(history["ruleSets"][sets[fingerprint]]["rules"])
        games = [game for game in ledger.counted if ledger.fingerprints[game] == fingerprint]
        played = ledger.rows_of(games)
        rows = [row for row in played if row not in ledger.handicapped] if ledger.handicapped else played
        players = stats.by_player(ledger, rows, with_help=with_help)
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
            "details": stats.details(ledger, rules, players, chosen, meetings) if chosen in players else None,
            "person": everyone[chosen],
            "everyone": list(everyone.values()),
            "recent": rated.recent_play(chosen),
            "ladder": rated.ladder(),
            "handicapped": len(played) - len(rows),
            "unread": [board for board in met if board["board"] not in read],
        }
