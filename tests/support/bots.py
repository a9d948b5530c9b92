"""Games between computers, on fair dice that follow from a number."""

import random

from fivedice import Rolled, apply, new_game, score
from fivedice.strategy.advisor import Position, leftmost
from fivedice.strategy.bots import choose
from fivedice.strategy.chances.contest import contest_of


def moves_of(table, levels: list[str], luck: int):
    """The game at its start, and after each roll and entry."""
    chance = random.Random(luck)
    game = new_game(table.rules, [f"P{seat}" for seat in range(len(levels))], real_dice=True)
    yield game
    while not game.over:
        choice = ()
        if game.dice:
            position = Position(game.sheet, game.dice, game.rolls_left)
            choice = choose(table, position, levels[game.seat], contest=contest_of(game, game.seat))
        if isinstance(choice, str):
            game = score(game, choice)
        else:
            held = leftmost(game.dice, choice) if game.dice else ()
            faces = tuple(game.dice[die] if die in held else chance.randint(1, 6) for die in range(5))
            game = apply(game, Rolled(game.seat, faces, held))
        yield game


def played_by(table, levels: list[str], luck: int):
    *_, game = moves_of(table, levels, luck)
    return game
