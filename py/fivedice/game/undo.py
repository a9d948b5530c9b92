"""Undo and redo on the score pad. A step takes back a correction or a new name as well as an event."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass, replace

from fivedice.errors import IllegalMove, Refused
from fivedice.game import corrections
from fivedice.game.events import Event
from fivedice.game.moves import replay
from fivedice.game.players import Player
from fivedice.game.setup import with_players
from fivedice.game.state import Game


@dataclass(frozen=True)
class Step:
    """The way to another state of a game: keep so many of its events, play these, and seat these players."""

    kept: int
    events: tuple[Event, ...]
    players: tuple[tuple[int, Player], ...] = ()
    helped: frozenset[int] = frozenset()
    """The latecomers whom it brings back with the coach's mark."""


@dataclass(frozen=True)
class Trail:
    """The steps back and forward, the next of each last."""

    past: tuple[Step, ...] = ()
    undone: tuple[Step, ...] = ()

    def after_move(self, before: Game, after: Game) -> "Trail":
        return Trail(self._with_step_back(after, before))

    def undo(self, game: Game, helped: Collection[int] = ()) -> "tuple[Game, Trail]":
        """Where the trail ends, the game's last event is taken back."""
        earlier = _taken(game, self.past[-1]) if self.past else corrections.undo(game)
        unseated = frozenset(seat for seat in helped if seat >= len(earlier.players))
        return earlier, Trail(self.past[:-1], (*self.undone, replace(_step(earlier, game), helped=unseated)))

    def redo(self, game: Game) -> "tuple[Game, Trail]":
        if not self.undone:
            raise IllegalMove("nothing_to_redo", "nothing has been undone")
        later = _taken(game, self.undone[-1])
        return later, Trail(self._with_step_back(later, game), self.undone[:-1])

    @property
    def undoes_rename(self) -> bool:
        return bool(self.past and self.past[-1].players)

    def undoes_correction(self, game: Game) -> bool:
        """A step back from anything else that happened only drops events."""
        if not self.past or self.undoes_rename:
            return False
        return bool(self.past[-1].events) or self.past[-1].kept == len(game.events)

    def _with_step_back(self, start: Game, end: Game) -> tuple[Step, ...]:
        """The trail is stored with its game, so it leaves out what undo does anyway."""
        step = _step(start, end)
        return () if not self.past and step == Step(len(start.events) - 1, ()) else (*self.past, step)


def _step(start: Game, end: Game) -> Step:
    pairs = list(zip(start.events, end.events, strict=False))
    kept = next((index for index, (one, other) in enumerate(pairs) if one != other), len(pairs))
    players = tuple(seated for seated in enumerate(end.players) if seated not in enumerate(start.players))
    return Step(kept, end.events[kept:], players)


def _taken(game: Game, step: Step) -> Game:
    corrections.check_real_dice(game)
    start = replace(game, expected=()).restarted()
    reached, names = replay(start, (*game.events[: step.kept], *step.events)), dict(step.players)
    # The statistics or an import may have given the name to another seat since. That must not bar the way back.
    with suppress(Refused):
        return with_players(reached, [names.get(seat, player) for seat, player in enumerate(reached.players)])
    return reached
