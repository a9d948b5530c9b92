"""Everyone's chance at one moment of a game."""

from typing import NamedTuple

from fivedice.game import Game
from fivedice.game.seating import shares_dice
from fivedice.strategy.advisor import Choice, Position
from fivedice.strategy.chances.contest import contest_of, rivals_of
from fivedice.strategy.chances.race import Race, Shares, race
from fivedice.table import Table


class Standing(NamedTuple):
    chances: tuple[float, ...]
    """One for each seat. They add up to 1."""
    exact: bool
    """Whether all of them are."""


def has_standing(game: Game) -> bool:
    return len(game.players) - len(game.dropped) > 1 and not shares_dice(game)


def standing(table: Table, game: Game, position: Position | None = None) -> Standing | None:
    """If everyone plays for the win from here. A `position` is for the score pad's dice that aren't entered yet."""
    if not has_standing(game):
        return None
    if game.over:
        return final_standing(game)
    position = position or (Position(game.sheet, game.dice, game.rolls_left) if game.dice else None)
    if not position:
        return _by_seat(game, _race_in(table, game).shares())
    chances = _race_in(table, game).plan.values(position.dice, position.rerolls)
    return standing_after(table, game, position, max(chances, key=chances.__getitem__))


def standing_after(table: Table, game: Game, position: Position, choice: Choice) -> Standing:
    """Once the player to move has chosen, and before any dice are rolled again."""
    return _by_seat(game, _race_in(table, game).shares((position, choice)))


def final_standing(game: Game) -> Standing:
    return Standing(tuple((place == 1) / game.places.count(1) for place in game.places), exact=True)


def _race_in(table: Table, game: Game) -> Race:
    contest = contest_of(game, game.seat)
    assert contest
    return race(table, game.sheet, contest)


def _by_seat(game: Game, in_order: Shares) -> Standing:
    chances = dict(zip((game.seat, *rivals_of(game, game.seat)), in_order.chances, strict=True))
    return Standing(tuple(chances.get(seat, 0.0) for seat in range(len(game.players))), in_order.exact)
