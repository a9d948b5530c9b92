"""What happened round a live table's game in one step: who came and went, and what another player holds."""

from __future__ import annotations

from collections.abc import Iterator

from fivedice import protocol
from fivedice.live.table import LiveTable
from fivedice.live.wire import Wire
from fivedice.views.live import held_elsewhere


def table_events(before: LiveTable, earlier: Wire, table: LiveTable, wire: Wire) -> Iterator[protocol.TableEvent]:
    if wire.links and not earlier.links:
        yield {"kind": "online", "says": []}
    if not before.line or not table.line or before.game != table.game:
        return
    line, game, held = table.line, table.line.play.game, held_elsewhere(table, wire)
    if game.dice and held is not None and held != held_elsewhere(before, earlier):
        holder: protocol.Phrase = {"key": "say.keeps" if held else "live.holdsNothing", "seat": game.seat}
        yield {"kind": "held", "says": [holder | {"dice": [game.dice[die] for die in held]}]}
    # A device that is offline can't tell who is there.
    if not earlier.links or not wire.links:
        return
    were_here, here = earlier.connected, wire.connected
    for number, (old, new) in enumerate(zip(before.line.seats, line.seats, strict=False)):
        is_others = line.is_playing(number) and number not in (before.seat, table.seat)
        if is_others and new.key in here and old.key not in were_here:
            yield {"kind": "back", "says": [{"key": "live.isBack", "seat": number}]}
        elif is_others and new.key not in here and old.key in were_here:
            yield {"kind": "away", "says": [{"key": "live.isAway", "seat": number}]}


def reordered(view: protocol.TableView) -> protocol.TableEvent:
    order = [seat["seat"] for seat in view["seats"] if not seat["expected"]]
    return {"kind": "reordered", "says": [{"key": "setup.order", "names": order}]}
