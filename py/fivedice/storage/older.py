"""Data from before there were people. Its daily attempts and puzzles were the device's, and become its owner's."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress

from fivedice.errors import Refused
from fivedice.fields import Fields
from fivedice.game.players import UNNAMED, Player, read_player
from fivedice.storage.kinds import DAILIES, PUZZLES


def former_owner(settings: object, alone: Mapping[str, int]) -> Player:
    """Whose such a device was: who gave "your name", or else was the one person in its last set-up.

    After a shared game, the first seat may have been a visitor's, so it is whoever played `alone` most.
    """
    with suppress(Refused):
        fields = Fields(settings)
        if name := fields.get("myName", str):
            return Player(name)
        seats = map(read_player, fields.child("setup").children("players"))
        seated = [each.name for each in seats if not each.computer]
        candidates = [*seated, *sorted(filter(None, alone))] if len(seated) > 1 else seated
        return Player(max(candidates, key=lambda name: alone.get(name, 0), default=""))
    return Player()


def owned(kind: str, item: object, owner: str) -> object:
    if kind not in (DAILIES.name, PUZZLES.name) or not isinstance(item, dict) or "person" in item:
        return item
    return item | {"person": owner, "stamp": int(owner != UNNAMED)}
