"""What the player to move is up against."""

from dataclasses import dataclass

from fivedice.game import Game
from fivedice.game.seating import shares_dice
from fivedice.rules.sheet import Sheet


@dataclass(frozen=True)
class Contest:
    rivals: tuple[Sheet, ...] = ()
    target: int | None = None
    """In place of rivals: the least final total that wins."""


def contest_of(game: Game, seat: int) -> Contest | None:
    """None where there is nobody to beat, or where shared dice tie the rivals' luck to the player's own."""
    rivals = tuple(game.sheets[other] for other in rivals_of(game, seat))
    if not rivals or (shares_dice(game) and any(rival.open_boxes for rival in rivals)):
        return None
    return Contest(rivals)


def rivals_of(game: Game, seat: int) -> list[int]:
    """Their seats, from the next one round. Those whom the game went on without are none."""
    dropped = game.dropped
    return [other for other in (*range(seat + 1, len(game.players)), *range(seat)) if other not in dropped]
