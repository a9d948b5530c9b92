"""Data from before there were people. Its daily attempts and puzzles were the device's, and become its owner's."""

from __future__ import annotations

from contextlib import suppress

from fivedice.errors import Refused
from fivedice.fields import Fields
from fivedice.game.players import UNNAMED, Player, read_player
from fivedice.storage.kinds import DAILIES, PUZZLES


def former_owner(settings: object) -> Player:
    """Whom such a device called its owner: the name that they gave, or else the first in its last set-up."""
    with suppress(Refused):
        fields = Fields(settings)
        if name := fields.get("myName", str):
            return Player(name)
        seats = map(read_player, fields.child("setup").children("players"))
        return next((Player(each.name) for each in seats if not each.computer), Player())
    return Player()


def owned(kind: str, item: object, owner: str) -> object:
    if kind not in (DAILIES.name, PUZZLES.name) or not isinstance(item, dict) or "person" in item:
        return item
    return item | {"person": owner, "stamp": int(owner != UNNAMED)}
