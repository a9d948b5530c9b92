"""Simulated players of any strength, who misjudge every move by a random amount."""

import random

from fivedice import new_game, roll, score
from fivedice.strategy.advisor import Position, leftmost, rank
from fivedice.strategy.bots import choose, sensible


def played_with_error(table, error: float | str, seed: str, name: str = "Mei"):
    """A solo game, and the points given away. `error` is a standard deviation in points, or a computer's level."""
    chance, game, lost = random.Random(seed), new_game(table.rules, [name], seed=seed), 0.0
    while not game.over:
        if not game.dice:
            game = roll(game)
        position = Position(game.sheet, game.dice, game.rolls_left)
        moves = rank(table, position)
        if isinstance(error, str):
            choice = choose(table, position, error)
            made = next(move for move in moves if move.choice == choice)
        else:
            made = max(sensible(position, moves), key=lambda move: move.expected + chance.gauss(0, error))
        lost += moves[0].expected - made.expected
        game = score(game, made.box) if made.box else roll(game, leftmost(game.dice, made.keep))
    return game, lost
