"""The players of a game, and their sheets."""

from collections.abc import Mapping
from typing import Literal, NotRequired, TypedDict

from fivedice.protocol.common import Level, Look


class Handicap(TypedDict, total=False):
    headStart: int
    """Points, which are part of the total."""
    hints: bool
    """Whether they have hints of their own."""


class Seat(Handicap):
    name: str
    computer: Level | None
    number: NotRequired[int | None]
    """Of an unnamed person, if it isn't their seat's."""
    person: NotRequired[str | None]
    """The key of the person who sits there. A guest has none."""
    twin: NotRequired[bool]
    """A computer with another just like it at the table."""


class Who(Seat):
    """All that it takes to name a player."""

    seat: int
    look: NotRequired[Look | None]
    """As they sent it, for someone whom the device doesn't know."""
    role: NotRequired[str]
    """What to call someone who gave no name, if not "Player 2"."""
    left: NotRequired[bool]
    """A summary of version 1 has neither this nor the next two."""
    standIn: NotRequired[Level | None]
    """The computer that plays on with their sheet."""
    cutShort: NotRequired[bool]
    """They left with boxes open, so the total is not their result."""


class Person(Who):
    key: str
    """What ties their games together."""


class Sheet(TypedDict):
    filled: Mapping[str, int]
    upper: int
    toBonus: int
    bonus: int
    bonusState: Literal["open", "earned", "missed"]
    extra: int
    total: int


class PlayerMarks(TypedDict, total=False):
    helped: bool
    again: bool
    place: int


class Player(Person, Sheet, PlayerMarks):
    pass
