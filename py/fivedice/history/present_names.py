"""A game's players under the names that they go by now, for sending it to others."""

from __future__ import annotations

from contextlib import suppress

from fivedice import protocol
from fivedice.errors import Refused
from fivedice.game import Game
from fivedice.game.people import seat_key
from fivedice.game.players import Player
from fivedice.game.setup import with_players


def with_present_names(game: Game, people: protocol.Directory) -> Game:
    """Unless two seats would then share one."""
    profiles = (people.get(seat_key(game, seat)) for seat in range(len(game.players)))
    with suppress(Refused):
        return with_players(
            game, [Player(now["name"]) if now else then for then, now in zip(game.players, profiles, strict=True)]
        )
    return game
