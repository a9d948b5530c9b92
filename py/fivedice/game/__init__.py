"""The immutable game: its events, players, dice sources and corrections."""

from fivedice.game.state import (
    MAX_PLAYERS,
    MAX_PLAYERS_AT_REAL_TABLE,
    Game,
    Turn,
    apply,
    new_game,
    places,
    replay,
    roll,
    score,
    set_table,
)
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
