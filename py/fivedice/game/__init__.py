"""The immutable game: its events, players, dice sources and corrections."""

from fivedice.game.moves import apply, replay, roll, score
from fivedice.game.players import MAX_PAD_PLAYERS, MAX_PLAYERS
from fivedice.game.setup import blank_game, new_game
from fivedice.game.state import Game, places
from fivedice.game.turns import Turn

__all__ = [
    "MAX_PAD_PLAYERS",
    "MAX_PLAYERS",
    "Game",
    "Turn",
    "apply",
    "blank_game",
    "new_game",
    "places",
    "replay",
    "roll",
    "score",
]
