"""Giving a person another name: a plan first, then their games in batches, and then the settings."""

from __future__ import annotations

from collections.abc import Mapping

from fivedice import protocol
from fivedice.api import records
from fivedice.api.batches import batched
from fivedice.api.damage import if_sound, trusting_history
from fivedice.errors import Refused
from fivedice.fields import Fields
from fivedice.game.players import Player
from fivedice.history import renaming
from fivedice.history.ledger import Ledger
from fivedice.history.summary import read_accuracies


def op_plan_rename(request: protocol.PlanRenameRequest, attachment: bytes) -> protocol.RenamePlan:
    key, new_key = request["key"], _renamed(request).identity(0)
    with trusting_history(request):
        ledger = Ledger(request["history"], attachment)
        joins, have_met = renaming.namesake(ledger, key, new_key)
        has_played = renaming.has_played(ledger, key)
        ids = renaming.games_of(ledger, key, solo_only=request["soloOnly"])
    return {
        "key": new_key,
        "batches": batched([{"id": game_id} for game_id in ids]),
        "hasPlayed": has_played,
        "joins": joins,
        "needsAsking": bool(joins) and not have_met,
    }


def op_rename(request: protocol.RenameRequest) -> list[protocol.Stored]:
    """A damaged game is passed over here, and reported when it is opened."""
    player, games = _renamed(request), []
    for known in filter(None, request["known"].values()):
        if record := if_sound(known["text"]):
            # A new name changes nothing that a review found.
            accuracies = read_accuracies(known["accuracy"], len(record.game.players))
            games.append(records.stored(renaming.in_record(record, request["key"], player, request["now"]), accuracies))
    return games


def op_rename_in_settings(request: protocol.RenameInSettingsRequest) -> Mapping[str, object]:
    """The settings that name people."""
    settings = Fields(request["settings"], "settings")
    return renaming.in_settings(settings, request["key"], _renamed(request), solo_only=request["soloOnly"])


def _renamed(request: protocol.NewName) -> Player:
    player = Player(request["name"])
    if not player.name:
        raise Refused("empty_name", "a name can't be empty")
    return player
