"""What the player is told of an import."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from fivedice import protocol

MOST_LISTED = 50


def report(
    outcomes: Sequence[protocol.GameOutcome], rows: protocol.RowsToStore, left_out: list[protocol.LeftOut]
) -> protocol.ImportReport:
    """A daily note goes with its game, and a copy that loses has its game's line, so neither is counted."""
    results = Counter(outcome["result"] for outcome in outcomes)
    counts = {
        "games": results["new"],
        "updated": results["updated"],
        "houseRules": sum(map(bool, rows["houseRules"].values())),
        "puzzles": len(rows["puzzles"]),
        "replies": len(rows["replies"]),
        "setAside": len(rows["setAside"]),
    }
    games = list(filter(None, map(_reported, outcomes)))
    renames = {rename["key"]: rename for outcome in outcomes for rename in outcome.get("renames", ())}
    return {
        "taken": [{"what": what, "count": count} for what, count in counts.items() if count],
        "alreadyHere": results["here"],
        "renames": list(renames.values()),
        "games": games[:MOST_LISTED],
        "leftOut": left_out[: max(0, MOST_LISTED - len(games))],
        "unlisted": max(0, len(games) + len(left_out) - MOST_LISTED),
    }


def _reported(outcome: protocol.GameOutcome) -> protocol.ReportedGame | None:
    """Only what may surprise gets a line: a game that was refused, or whose copies differ in their moves."""
    reason, has_loser, is_taken = outcome.get("reason"), outcome.get("setAside"), outcome["result"] == "updated"
    if "about" not in outcome or not (reason or has_loser or outcome.get("hasNewMoves")):
        return None
    line: protocol.ReportedGame = {
        **outcome["about"],
        "number": outcome["number"],
        "message": "refused" if reason else "continued",
        "reason": reason,
        "isTaken": is_taken,
    }
    if has_loser:
        line["message"] = "updatedWins" if is_taken else "oursWins"
    return line
