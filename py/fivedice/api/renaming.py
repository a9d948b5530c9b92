"""Giving a person another name."""

from __future__ import annotations

from fivedice import protocol
from fivedice.api import records
from fivedice.api.damage import trusting
from fivedice.errors import Refused
from fivedice.fields import Fields
from fivedice.formats.record import Record
from fivedice.game.players import Player
from fivedice.history import renaming
from fivedice.history.summary import read_accuracies


def op_rename(request: protocol.RenameRequest) -> protocol.Renamed:
    """The `records`, and the `settings` if given, with the player known by `key` renamed."""
    key, newcomer = request["key"], Player(request["name"])
    if not newcomer.name:
        raise Refused("empty_name", "a name can't be empty")
    # A new name changes nothing that a review found.
    with trusting(request["summaries"], protocol.Summary):
        reviewed = (summary for summary in request["summaries"] if summary["reviewed"])
        accuracies = {old["id"]: [player["accuracy"] for player in old["players"]] for old in reviewed}
    games = []
    for text in request["records"]:
        record = renaming.in_record(Record.from_json(text), key, newcomer, request["now"] or 0)
        games.append(records.stored(record, read_accuracies(accuracies.get(record.id), len(record.game.players))))
    settings = {}
    if request["settings"]:
        stored = Fields(request["settings"], "settings")
        settings = renaming.in_settings(stored, key, newcomer, solo_only=request["soloOnly"])
    return {"games": games, "key": newcomer.identity(0), "settings": settings}
