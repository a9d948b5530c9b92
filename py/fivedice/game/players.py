"""The players: people and computers."""

from dataclasses import dataclass
from typing import get_args

from fivedice.errors import Refused, shown
from fivedice.fields import bad_field
from fivedice.names import clean_name, name_key
from fivedice.protocol.common import Level

CHAMPION: Level = "champion"
LEVELS: tuple[Level, ...] = get_args(Level)
MAX_PLAYERS = 6
MAX_PAD_PLAYERS = 8
MAX_NUMBER = 8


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

    def __post_init__(self) -> None:
        object.__setattr__(self, "name", clean_name(self.name))
        read_level(self.computer)
        if self.number is not None and (type(self.number) is not int or not 1 <= self.number <= MAX_NUMBER):
            raise bad_field("number")
        if self.name or self.computer:
            object.__setattr__(self, "number", None)

    def identity(self, seat: int) -> str:
        """What ties this player's games together: the name however it is spelled, else the level or the number."""
        if self.computer:
            return f"computer:{self.computer}"
        if self.name:
            return f"name:{name_key(self.name)}"
        return f"seat:{self.number or seat + 1}"
