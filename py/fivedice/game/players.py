"""The players: people and computers."""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import get_args

from fivedice import protocol
from fivedice.errors import Refused, shown
from fivedice.fields import Fields, bad_field
from fivedice.names import clean_name, name_key
from fivedice.protocol.common import Level

CHAMPION: Level = "champion"
LEVELS: tuple[Level, ...] = get_args(Level)
MAX_PLAYERS = 6
MAX_PAD_PLAYERS = 8
MAX_NUMBER = 8
NAMED, AWAY = "name:", "away:"
"""How the key begins of someone who is known only by name: at this device, or at another."""
UNNAMED = "seat:1"
"""The key of a lone player who gave no name, and so of a device's owner until they give one."""
PERSON = re.compile(rf"[0-9a-f]{{12}}|(?:{NAMED}|{AWAY}).{{1,1200}}")


def read_level(word: str | None) -> Level | None:
    if word is None or word in LEVELS:
        return word
    raise Refused("unknown_level", f"a computer is {', '.join(LEVELS)}, not {shown(word)!r}", name=shown(word))


@dataclass(frozen=True)
class Player:
    name: str = ""
    """Empty for "Player 2" or "Computer", which the page says in the reader's language."""
    computer: Level | None = None
    """A computer's level; None for a person."""
    number: int | None = None
    """The number that an unnamed person goes by, if it isn't their seat's."""
    person: str | None = None
    """Who they are, whatever they are called. A guest has none."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "name", clean_name(self.name))
        read_level(self.computer)
        if self.number is not None and (type(self.number) is not int or not 1 <= self.number <= MAX_NUMBER):
            raise bad_field("number")
        if self.person is not None and not PERSON.fullmatch(self.person):
            raise bad_field("person")
        if self.name or self.computer:
            object.__setattr__(self, "number", None)
        if self.computer or not self.name:
            object.__setattr__(self, "person", None)

    def identity(self, seat: int, *, elsewhere: bool = False) -> str:
        """The key that ties this player's games together: the person, else the name, the level or the number."""
        if self.computer:
            return f"computer:{self.computer}"
        if self.name:
            return self.person or (AWAY if elsewhere else NAMED) + name_key(self.name)
        return f"seat:{self.number or seat + 1}"


def player_data(player: Player) -> protocol.Seat:
    data: protocol.Seat = {"name": player.name, "computer": player.computer}
    if player.number:
        data["number"] = player.number
    if player.person:
        data["person"] = player.person
    return data


def read_player(fields: Fields) -> Player:
    level = read_level(fields.get("computer", str))
    return Player(fields.get("name", str) or "", level, fields.get("number", int), fields.get("person", str))
