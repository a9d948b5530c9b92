"""The immutable game: its events, players, dice sources and corrections."""

from fivedice.game.moves import apply, replay, roll, score
from fivedice.game.players import MAX_PLAYERS, MAX_PLAYERS_AT_REAL_TABLE
from fivedice.game.setup import new_game, set_table
from fivedice.game.state import Game, places
from fivedice.game.turns import Turn
from fivedice.rules import ROLLS_PER_TURN

__all__ = [
    "MAX_PLAYERS",
    "MAX_PLAYERS_AT_REAL_TABLE",
    "ROLLS_PER_TURN",
    "Game",
    "Turn",
    "apply",
    "new_game",
    "places",
    "replay",
    "roll",
    "score",
    "set_table",
]
