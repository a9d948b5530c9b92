"""Where the meter of winning chances is allowed, and whom it counts as helping."""

from __future__ import annotations

from fivedice import protocol
from fivedice.formats.record import Record
from fivedice.game.seating import shares_dice


def why_no_meter(record: Record, *, host_allows: bool = True) -> protocol.NoMeterReason | None:
    """Why the game has no meter, if it has none."""
    game = record.game
    reasons: dict[protocol.NoMeterReason, bool] = {
        "no_coach": not record.allows_coach,
        "host": not host_allows,
        "alone": len(game.players) - len(game.dropped) < 2,
        "shared_dice": shares_dice(game),
    }
    return next((name for name, applies in reasons.items() if applies), None)


def meter_view(record: Record, *, host_allows: bool = True) -> protocol.Meter:
    """Everyone at a device sees its screen, so the meter helps all its people who still have moves to make."""
    game, reason = record.game, why_no_meter(record, host_allows=host_allows)
    seen_by = [] if reason else [seat for seat in game.playing if seat in game.to_finish and seat not in game.elsewhere]
    return {"unavailable": reason, "toMark": [seat for seat in seen_by if seat not in record.helped]}
