"""Everyone's chance at one moment of a game."""

from typing import NamedTuple

from fivedice.game import Game
from fivedice.game.seating import shares_dice
from fivedice.strategy.advisor import Position
from fivedice.strategy.chances.contest import contest_of, rivals_of
from fivedice.strategy.chances.race import race
from fivedice.table import Table


class Standing(NamedTuple):
    chances: tuple[float, ...]
    """One for each seat. They add up to 1."""
    exact: bool


def has_standing(game: Game) -> bool:
    return len(game.players) - len(game.dropped) > 1 and not shares_dice(game)


def standing(table: Table, game: Game, position: Position | None = None) -> Standing | None:
    """If everyone plays for the win from here. A `position` is for the score pad's dice that aren't entered yet."""
    if not has_standing(game):
        return None
    if game.over:
        return final_standing(game)
    contest = contest_of(game, game.seat)
    assert contest
    turn = race(table, game.sheet, contest)
    position = position or (Position(game.sheet, game.dice, game.rolls_left) if game.dice else None)
    chance = max(turn.plan.values(position.dice, position.rerolls).values()) if position else turn.before
    return Standing(shared_out(table, game, game.seat, chance), turn.exact)


def final_standing(game: Game) -> Standing:
    return Standing(tuple((place == 1) / game.places.count(1) for place in game.places), exact=True)


def shared_out(table: Table, game: Game, seat: int, chance: float) -> tuple[float, ...]:
    """Every seat's chance, when the one that is to move has `chance`."""
    contest = contest_of(game, seat)
    assert contest
    shares = dict(zip(rivals_of(game, seat), race(table, game.sheets[seat], contest).rivals_shares, strict=True))
    return tuple(chance if other == seat else (1 - chance) * shares.get(other, 0) for other in range(len(game.players)))
