"""What the player to move is up against."""

from collections.abc import Collection, Sequence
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


def score_to_beat(sheets: Sequence[Sheet], seat: int, dropped: Collection[int] = ()) -> int | None:
    """The best rival total, once every rival has finished and `seat` has one box left. The `dropped` are no rivals."""
    rivals = [sheet for other, sheet in enumerate(sheets) if other != seat and other not in dropped]
    if not rivals or any(sheet.open_boxes for sheet in rivals) or len(sheets[seat].open_boxes) != 1:
        return None
    return max(sheet.total for sheet in rivals)


def rivals_of(game: Game, seat: int) -> list[int]:
    """Their seats, in the order of play after `seat`. Someone who left without a stand-in is no rival."""
    dropped = game.dropped
    return [other for other in (*range(seat + 1, len(game.players)), *range(seat)) if other not in dropped]
