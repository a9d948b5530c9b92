"""Undo and redo on the score pad. A step takes back a correction as well as an entry."""

from dataclasses import dataclass

from fivedice.errors import IllegalMove
from fivedice.game import corrections
from fivedice.game.events import Event
from fivedice.game.state import Game, replay


@dataclass(frozen=True)
class Step:
    """The way to another state of a game: keep so many of its events, then play these."""

    kept: int
    events: tuple[Event, ...]


@dataclass(frozen=True)
class Trail:
    """The steps back and forward, the next of each last."""

    past: tuple[Step, ...] = ()
    undone: tuple[Step, ...] = ()

    def after_move(self, before: Game, after: Game) -> "Trail":
        return Trail(self._with_step_back(after, before))

    def undo(self, game: Game) -> "tuple[Game, Trail]":
        """Where the trail ends, the game's last event is taken back."""
        earlier = _taken(game, self.past[-1]) if self.past else corrections.undo(game)
        return earlier, Trail(self.past[:-1], (*self.undone, _step(earlier, game)))

    def redo(self, game: Game) -> "tuple[Game, Trail]":
        if not self.undone:
            raise IllegalMove("nothing_to_redo", "nothing has been undone")
        later = _taken(game, self.undone[-1])
        return later, Trail(self._with_step_back(later, game), self.undone[:-1])

    def undoes_correction(self, game: Game) -> bool:
        return bool(self.past) and self.past[-1] != _last_event_back(game)

    def _with_step_back(self, start: Game, end: Game) -> tuple[Step, ...]:
        """The trail is stored with its game, so it leaves out what undo does anyway."""
        step = _step(start, end)
        return () if not self.past and step == _last_event_back(start) else (*self.past, step)


def _last_event_back(game: Game) -> Step:
    return Step(len(game.events) - 1, ())


def _step(start: Game, end: Game) -> Step:
    pairs = list(zip(start.events, end.events, strict=False))
    kept = next((index for index, (one, other) in enumerate(pairs) if one != other), len(pairs))
    return Step(kept, end.events[kept:])


def _taken(game: Game, step: Step) -> Game:
    corrections.check_real_dice(game)
    return replay(game.restarted(), (*game.events[: step.kept], *step.events))
