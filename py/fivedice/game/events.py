"""The things that can happen in a game, and how a record spells them.

Seats and dice positions count from 0 here, and from 1 in the spelling.
"""

import re
from dataclasses import dataclass
from functools import lru_cache

from fivedice.errors import Refused, shown
from fivedice.game.players import read_level
from fivedice.protocol.common import Level
from fivedice.rules.dice import Dice, as_text


@dataclass(frozen=True)
class Rolled:
    seat: int
    faces: Dice
    """All five, as they lie after the roll."""
    held: tuple[int, ...] = ()


@dataclass(frozen=True)
class Scored:
    """The dice last rolled go into a box."""

    seat: int
    box: str


@dataclass(frozen=True)
class Entered:
    """A whole turn with real dice, of which only the final faces are known."""

    seat: int
    box: str
    faces: Dice


@dataclass(frozen=True)
class Written:
    """A whole turn with real dice, of which only the points are known."""

    seat: int
    box: str
    points: int
    five_alike: bool = False


@dataclass(frozen=True)
class Left:
    """A person leaves, on anyone's turn."""

    seat: int
    computer: Level | None = None
    """The level that plays on with their sheet. With none, the game goes on without them."""


@dataclass(frozen=True)
class Joined:
    """A latecomer takes a new seat, after the others. Their name is with the game's players."""

    seat: int


@dataclass(frozen=True)
class Skipped:
    """The turn passes on, and its player will make it up."""

    seat: int


@dataclass(frozen=True)
class Returned:
    """Someone who left takes up their sheet again."""

    seat: int


Ending = Scored | Entered | Written
Change = Left | Joined | Skipped | Returned
Event = Rolled | Ending | Change
_PLAIN: dict[str, type[Joined | Skipped | Returned]] = {"join": Joined, "skip": Skipped, "return": Returned}


def spell(event: Event) -> str:
    match event:
        case Rolled(_, faces, held):
            what = f"roll {as_text(faces)}" + (f" hold {as_text(tuple(die + 1 for die in held))}" if held else "")
        case Scored(_, box):
            what = f"score {box}"
        case Entered(_, box, faces):
            what = f"enter {box} {as_text(faces)}"
        case Written(_, box, points, five_alike):
            what = f"write {box} {points}" + (" five_alike" if five_alike else "")
        case Left(_, computer):
            what = f"leave {computer}" if computer else "leave"
        case _:
            what = next(word for word, kind in _PLAIN.items() if isinstance(event, kind))
    return f"{event.seat + 1} {what}"


@lru_cache(maxsize=2048)
def read_event(text: str) -> Event:
    """The reverse of `spell`. Whether the event is legal is for the game to say."""
    if found := re.fullmatch(r"(\d) roll (\d{1,9})(?: hold (\d{1,9}))?", text, re.ASCII):
        held = tuple(int(die) - 1 for die in found[3] or "")
        return Rolled(int(found[1]) - 1, tuple(map(int, found[2])), held)
    if found := re.fullmatch(r"(\d) score (\w{1,40})", text, re.ASCII):
        return Scored(int(found[1]) - 1, found[2])
    if found := re.fullmatch(r"(\d) enter (\w{1,40}) (\d{1,9})", text, re.ASCII):
        return Entered(int(found[1]) - 1, found[2], tuple(map(int, found[3])))
    if found := re.fullmatch(r"(\d) write (\w{1,40}) (\d{1,4})( five_alike)?", text, re.ASCII):
        return Written(int(found[1]) - 1, found[2], int(found[3]), bool(found[4]))
    if found := re.fullmatch(r"(\d) leave(?: (\w{1,40}))?", text, re.ASCII):
        return Left(int(found[1]) - 1, read_level(found[2]))
    if (found := re.fullmatch(r"(\d) (\w+)", text, re.ASCII)) and found[2] in _PLAIN:
        return _PLAIN[found[2]](int(found[1]) - 1)
    raise Refused("bad_event", f"{shown(text)!r} is not an event", text=shown(text))
