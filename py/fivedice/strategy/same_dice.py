"""Games on one seed: a person's part of one, and what perfect play makes of it."""

from dataclasses import replace

from fivedice.errors import Refused
from fivedice.game import Game, new_game, replay
from fivedice.strategy.bots import play_out
from fivedice.table import Table


def solo(game: Game, name: str | None = None) -> Game:
    """The person's turns alone, without any computers who joined, and under another `name` if one is given."""
    if game.seed is None:
        raise Refused("seed_needs_one_person", "only a same-dice game can be a challenge")
    [seat] = game.people
    alone = new_game(game.rules, [game.players[seat].name if name is None else name], seed=game.seed)
    return replay(alone, (replace(event, seat=0) for event in game.events if event.seat == seat))


def perfect_total(table: Table, seed: str) -> int:
    """What perfect strategy, which can't see ahead either, scores with these dice."""
    return play_out(table, new_game(table.rules, [""], seed=seed), "perfect").totals[0]
