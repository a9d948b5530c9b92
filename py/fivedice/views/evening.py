"""An evening's standings, as a result and the history show them."""

from __future__ import annotations

from collections.abc import Sequence

from fivedice import protocol
from fivedice.game.evening import Result, standings
from fivedice.history.summary import is_twin


def evening_view(
    results: Sequence[Result], planned: int, *, is_over: bool, missing: int = 0
) -> protocol.EveningStandings | None:
    """None for a lone game that nothing followed. With games `missing` here, nobody can be named champion."""
    played, rows = len(results) + missing, standings(results)
    # Two seats are one row if their people have been merged on another device.
    if (is_over and played < 2) or len(rows) < 2:
        return None
    leaders = [index for index, row in enumerate(rows) if row.place == 1]
    has_champion = is_over and not missing
    key = "evening.champion" if has_champion else "evening.leads"
    says: list[protocol.Phrase] = [{"key": key, "names": leaders, "values": {"count": len(leaders)}}]
    if missing:
        says = [{"key": "evening.missing", "values": {"count": missing}}]
    elif len(leaders) == 1 and rows[0].wins == rows[1].wins:
        says.append({"key": "evening.onPoints"})
    players = [row.player for row in rows]
    return {
        "games": [result.id for result in results],
        "keys": [[score.key for score in result.scores] for result in results],
        "played": played,
        "planned": planned,
        "hasChampion": has_champion,
        "says": says,
        "standings": [
            {
                "key": row.key,
                "name": row.player.name,
                "computer": row.player.computer,
                "number": row.player.number,
                "seat": row.seat,
                "twin": is_twin(row.player, players),
                "wins": row.wins,
                "points": row.points,
                "place": row.place,
                "headStart": row.head_start,
            }
            for row in rows
        ],
    }
