"""What a person is besides their name: an id that lasts, a colour and a face."""

from __future__ import annotations

import hashlib
import re
from typing import NamedTuple, get_args

from fivedice import protocol
from fivedice.game.state import Game
from fivedice.protocol.common import Face

FACES: tuple[Face, ...] = get_args(Face)
COLOURS = 8
ID_DIGITS = 12
_ID = re.compile(f"[0-9a-f]{{{ID_DIGITS}}}")


class Look(NamedTuple):
    colour: int
    face: Face

    def __str__(self) -> str:
        return f"{self.colour} {self.face}"

    def to_data(self) -> protocol.Look:
        return {"colour": self.colour, "face": self.face}


class Sender(NamedTuple):
    """A person, as a link or a live table tells of them."""

    id: str
    look: Look

    def __str__(self) -> str:
        return f"{self.id} {self.look}"


def is_id(key: str) -> bool:
    """Whether a player's key is a person's own, and not made from a name, a number or a level."""
    return bool(_ID.fullmatch(key))


def seat_key(game: Game, seat: int) -> str:
    return game.players[seat].identity(seat, elsewhere=seat in game.elsewhere)


def read_look(text: str, key: str) -> Look:
    """Someone with no look, or with one from a newer release, gets one from their `key`: the same on every device."""
    colour, _, face = text.partition(" ")
    if colour in map(str, range(COLOURS)) and face in FACES:
        return Look(int(colour), face)
    drawn = hashlib.sha256(key.encode(errors="replace")).digest()
    return Look(drawn[0] % COLOURS, FACES[drawn[1] % len(FACES)])


def read_sender(text: str | None) -> Sender | None:
    key, _, look = (text or "").partition(" ")
    return Sender(key, read_look(look, key)) if is_id(key) else None
