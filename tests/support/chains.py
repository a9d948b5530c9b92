"""Chains of daily results, as friends would send them. Runs inside Pyodide too."""

from fivedice.game.luck import daily_seed
from fivedice.game.people import FACES, Look, Sender
from fivedice.history.daily_dice import day_of
from fivedice.links import Chain, DailyResult, encode
from support.games import played


def friend(number: int, name: str, day: str, rules="chaser", luck=None, **changes) -> DailyResult:
    """The `number` gives their id and look, and their moves unless `luck` does."""
    luck = number if luck is None else luck
    sender = Sender(f"{number:012x}", Look(number % 8, FACES[number % 16])) if name else None
    game = played(rules, [name], luck=luck, seed=daily_seed(day, rules))
    return DailyResult(game, **{"tag": 100 * number + luck, "sender": sender, **changes})


def chain_of(*results: DailyResult) -> str:
    return encode(Chain(*day_of(results[0].game.seed), results))
