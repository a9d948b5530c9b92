"""The things that can happen in a game, and how a record spells them.

Seats and dice positions count from 0 here, and from 1 in the spelling.
"""

import re
from dataclasses import dataclass
from functools import lru_cache

from fivedice.errors import Refused, shown
from fivedice.game.players import read_level
from fivedice.protocol.common import Level
from fivedice.rules.dice import Dice, as_text, from_text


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
TurnEvent = Rolled | Ending
Event = TurnEvent | Change
_LONGEST_ROLL = len("1 roll 123456789 hold 123456789")
_PLAIN: dict[str, type[Joined | Skipped | Returned]] = {"join": Joined, "skip": Skipped, "return": Returned}


def spell(event: Event) -> str:
    seat = event.seat + 1
    if isinstance(event, Rolled):
        hold = _spell_hold(tuple(event.held)) if event.held else ""
        return f"{seat} roll {as_text(event.faces)}{hold}"
    if isinstance(event, Scored):
        return f"{seat} score {event.box}"
    if isinstance(event, Entered):
        return f"{seat} enter {event.box} {as_text(event.faces)}"
    if isinstance(event, Written):
        return f"{seat} write {event.box} {event.points}" + (" five_alike" if event.five_alike else "")
    if isinstance(event, Left):
        return f"{seat} leave {event.computer}" if event.computer else f"{seat} leave"
    return next(f"{seat} {word}" for word, kind in _PLAIN.items() if isinstance(event, kind))


@lru_cache(maxsize=32)
def _spell_hold(held: tuple[int, ...]) -> str:
    return f" hold {as_text(tuple(die + 1 for die in held))}"


def read_event(text: str) -> Event:
    """The reverse of `spell`. Whether the event is legal is for the game to say."""
    if text[1:7] != " roll " or len(text) > _LONGEST_ROLL:
        return _read_other(text)
    # Whole rolls are too varied to cache, but their two parts aren't.
    start, has_hold, end = text.partition(" hold ")
    roll = _read_roll(start)
    if roll and not has_hold:
        return roll
    if roll and (held := _read_hold(end)):
        return Rolled(roll.seat, roll.faces, held)
    raise _bad_event(text)


@lru_cache(maxsize=2 * 6**5)  # all that two players can roll
def _read_roll(text: str) -> Rolled | None:
    found = re.fullmatch(r"(\d) roll (\d{1,9})", text, re.ASCII)
    return Rolled(int(found[1]) - 1, from_text(found[2])) if found else None


@lru_cache(maxsize=32)
def _read_hold(text: str) -> tuple[int, ...] | None:
    return tuple(die - 1 for die in from_text(text)) if re.fullmatch(r"\d{1,9}", text, re.ASCII) else None


@lru_cache(maxsize=2048)
def _read_other(text: str) -> Event:
    if found := re.fullmatch(r"(\d) score (\w{1,40})", text, re.ASCII):
        return Scored(int(found[1]) - 1, found[2])
    if found := re.fullmatch(r"(\d) enter (\w{1,40}) (\d{1,9})", text, re.ASCII):
        return Entered(int(found[1]) - 1, found[2], from_text(found[3]))
    if found := re.fullmatch(r"(\d) write (\w{1,40}) (\d{1,4})( five_alike)?", text, re.ASCII):
        return Written(int(found[1]) - 1, found[2], int(found[3]), bool(found[4]))
    if found := re.fullmatch(r"(\d) leave(?: (\w{1,40}))?", text, re.ASCII):
        return Left(int(found[1]) - 1, read_level(found[2]))
    if (found := re.fullmatch(r"(\d) (\w+)", text, re.ASCII)) and found[2] in _PLAIN:
        return _PLAIN[found[2]](int(found[1]) - 1)
    raise _bad_event(text)


def _bad_event(text: str) -> Refused:
    return Refused("bad_event", f"{shown(text)!r} is not an event", text=shown(text))
