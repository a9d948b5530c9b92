"""Merging things into what is stored, deleting them and bringing them back."""

from __future__ import annotations

from contextlib import suppress

from fivedice import protocol
from fivedice.api import records
from fivedice.errors import Refused
from fivedice.fields import bad_field
from fivedice.history import disputes
from fivedice.storage.exporting import binned_thing, export_lines, stored_things
from fivedice.storage.kinds import BIN, GAMES, KINDS, PEOPLE
from fivedice.storage.merging import Merge, read_binned


def op_merge(request: protocol.MergeRequest) -> protocol.Merged:
    merge = Merge(request["stored"], request["now"])
    outcomes = [merge.take(thing, request["intent"]) for thing in request["things"]]
    return {
        "outcomes": outcomes,
        "changes": [{"store": store, "key": key, "value": value} for (store, key), value in merge.changes.items()],
        "people": list(map(PEOPLE.thing, merge.people.values())),
    }


def op_stored_things(request: protocol.StoredRowsRequest) -> list[protocol.Thing]:
    if request["store"] not in (*KINDS, BIN):
        raise bad_field("store")
    return list(stored_things(request["store"], request["keys"], request["stored"]))


def op_export_lines(request: protocol.StoredRowsRequest) -> protocol.ExportLines:
    things = op_stored_things(request)
    return {"lines": export_lines(things), "count": len(things)}


def op_bin(request: protocol.BinRequest) -> protocol.Bin:
    """What lies in the bin, latest first. A row that is damaged is passed over."""
    lying = []
    for row in request["rows"]:
        with suppress(Refused):
            thing, binned = binned_thing(row), read_binned(row)
            if binned.text and thing["kind"] in KINDS:
                lying.append((binned, thing))
    lying.sort(key=lambda each: each[0].since, reverse=True)
    days = [(binned.days_left(request["now"]), thing) for binned, thing in lying]
    waiting = [(left, thing) for left, thing in days if left > 0]
    items: list[protocol.BinItem] = []
    for left, thing in waiting[: request["most"]]:
        with suppress(Refused):
            kind = KINDS[thing["kind"]]
            about = kind.describe(kind.from_text(thing["text"] or ""))
            items.append({**about, "kind": kind.name, "key": thing["key"], "daysLeft": left})
    return {"items": items, "count": len(waiting), "expired": [thing for left, thing in days if left <= 0]}


def op_settle(request: protocol.SettleRequest) -> protocol.Thing:
    """The game, with the version of a disputed entry that the player chose."""
    record = records.read(request)
    return GAMES.thing(disputes.settle(record, request["entry"], tuple(request["moves"]), request["now"]))
