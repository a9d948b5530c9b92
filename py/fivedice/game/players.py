"""Who sits at the table."""

from dataclasses import dataclass

from fivedice.errors import Refused, shown
from fivedice.fields import bad_field
from fivedice.names import clean_name, name_key

CHAMPION = "champion"
LEVELS = ("casual", "good", "perfect", CHAMPION)
"""Links store a level's position, so a new one goes last."""
MAX_PLAYERS = 6
MAX_PLAYERS_AT_REAL_TABLE = 8
MAX_NUMBER = 8


@dataclass(frozen=True)
class Player:
    name: str = ""
    """Empty for "Player 2" or "Computer", which the page says in the reader's language."""
    computer: str | None = None
    """A computer's level; None for a person."""
    number: int | None = None
    """The number that an unnamed person goes by, if it isn't their seat's."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "name", clean_name(self.name))
        if self.computer is not None and self.computer not in LEVELS:
            message = f"a computer is {', '.join(LEVELS)}, not {shown(self.computer)!r}"
            raise Refused("unknown_level", message, name=shown(self.computer))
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
