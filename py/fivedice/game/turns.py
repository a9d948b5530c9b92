"""What a game remembers: its finished turns, who has left, and the order of it all."""

from dataclasses import dataclass
from functools import cached_property

from fivedice.game.events import Ending, Event, Left, Rolled, spell
from fivedice.rules.dice import Dice
from fivedice.rules.sheet import Sheet


@dataclass(frozen=True)
class Turn:
    """A finished turn."""

    seat: int
    before: Sheet
    after: Sheet
    rolls: tuple[Rolled, ...]
    ending: Ending
    dice: Dice | None

    @property
    def points(self) -> int:
        return self.after.entries[-1][1]

    @property
    def events(self) -> tuple[Event, ...]:
        return (*self.rolls, self.ending)

    @cached_property
    def spelled(self) -> tuple[str, ...]:
        """Kept, since the whole record is written again after every move."""
        return tuple(map(spell, self.events))


@dataclass(frozen=True)
class Departure:
    event: Left
    turns: int
    """How many were finished."""


@dataclass(frozen=True)
class Log:
    """The events up to the last interruption. One can split a turn or end it unscored, so the turns can't tell them."""

    events: tuple[Event, ...] = ()
    turns: int = 0
    """How many were finished."""
    rolls: int = 0
    """How many the turn that goes on had had."""

    @cached_property
    def spelled(self) -> tuple[str, ...]:
        return tuple(map(spell, self.events))
