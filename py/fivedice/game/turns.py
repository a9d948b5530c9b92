"""What a game remembers: its finished turns, who has left, and the order of it all."""

from dataclasses import dataclass
from typing import NamedTuple

from fivedice.game.events import Ending, Event, Left, Rolled
from fivedice.rules.dice import Dice
from fivedice.rules.sheet import Sheet


class Turn(NamedTuple):
    """A finished turn. It is a tuple because that is much quicker to make than a frozen dataclass."""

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
