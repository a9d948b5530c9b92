"""Games with rivals on a sheet of three boxes, since chances of winning are slow to work out."""

import random

from fivedice import apply, new_game, rules_from, score
from fivedice.game.events import Joined, Left, Returned, Skipped
from fivedice.game.moves import turn_to
from support.games import random_move, rolled, with_turns

SHORT = rules_from(
    {
        "boxes": [
            {"id": "sixes", "needs": {"face": 6}, "pays": "used"},
            {"id": "small_straight", "needs": {"run": 4}, "pays": 15, "first_roll": 3},
            {"id": "chance", "needs": {}, "pays": "all"},
        ],
        "upper_bonus": {"at": 24, "points": 10},
    }
)


def needing_29(**options):
    """Bo has 66644 and one reroll in the game's last turn, and wins with 29 in Chance."""
    game = new_game(SHORT, ["Mei", "Bo"], **options)
    game = with_turns(game, "66612 sixes", "66612 sixes", "12346 small_straight", "12346 small_straight")
    return rolled(rolled(with_turns(game, "66655 chance"), "66611"), "66644", held=(0, 1, 2))


def giving_up(**options):
    """Bo scores at once: the most points, and a sure loss."""
    return score(needing_29(**options), "chance")


def gambling(**options):
    """Bo rolls the fours again, which is right only for the win, and gets there."""
    return score(rolled(needing_29(**options), "66665", held=(0, 1, 2)), "chance")


def eventful(luck: int, rules=SHORT):
    """A finished game in which people leave and, on the score pad, join, return, are skipped and play out of turn."""
    chance, real_dice = random.Random(luck), luck % 2 == 1
    game = new_game(rules, [*"ABCD"][: chance.randint(1 if real_dice else 2, 4)], real_dice=real_dice)
    while not game.over:
        changes = [Left(seat, None if real_dice else chance.choice([None, "good"])) for seat in game.playing[1:]]
        if real_dice:
            changes += [Joined(len(game.players))] * (len(game.players) < 4) + list(map(Returned, game.left))
            changes += [Skipped(game.due.seat)] * (len(game.to_finish) > 1)
        if changes and chance.random() < 0.12:
            game = apply(game, chance.choice(changes))
        else:
            out_of_turn = real_dice and chance.random() < 0.2
            game = random_move(turn_to(game, chance.choice(list(game.to_finish))) if out_of_turn else game, chance)
    return game
