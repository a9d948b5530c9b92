"""What a game remembers: its finished turns, and who has left."""

from dataclasses import dataclass
from functools import cached_property

from fivedice.game.events import Entered, Event, Left, Rolled, Scored, Written, spell
from fivedice.rules.dice import Dice
from fivedice.rules.sheet import Sheet


@dataclass(frozen=True)
class Turn:
    """A finished turn."""

    seat: int
    before: Sheet
    after: Sheet
    rolls: tuple[Rolled, ...]
    ending: Scored | Entered | Written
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
    """Someone's leaving. It can split a turn or end one unscored, so the turns alone no longer tell what happened."""

    event: Left
    events: tuple[Event, ...]
    """All of the game's, up to and with this one."""
    turns: int
    """How many were finished."""
    rolls: int
    """How many the turn that goes on had had."""

    @cached_property
    def spelled(self) -> tuple[str, ...]:
        return tuple(map(spell, self.events))
