"""Where the meter of winning chances is allowed, and whom it counts as helping."""

from __future__ import annotations

from fivedice import protocol
from fivedice.formats.record import Record
from fivedice.game.seating import shares_dice


def meter_bar(record: Record, *, host_allows: bool = True) -> protocol.MeterBar | None:
    """Why the game has no meter, if it has none."""
    game = record.game
    bars: dict[protocol.MeterBar, bool] = {
        "no_coach": not record.allows_coach,
        "host": not host_allows,
        "alone": len(game.players) - len(game.dropped) < 2,
        "shared_dice": shares_dice(game),
    }
    return next((name for name, applies in bars.items() if applies), None)


def meter_view(record: Record, *, host_allows: bool = True) -> protocol.Meter:
    """Everyone at a device sees its screen, so the meter helps all its people who still have moves to make."""
    game, bar = record.game, meter_bar(record, host_allows=host_allows)
    seen_by = [] if bar else [seat for seat in game.playing if seat in game.to_finish and seat not in game.elsewhere]
    return {"bar": bar, "toMark": [seat for seat in seen_by if seat not in record.helped]}
