"""Simulated games of `bga`: how often a chance comes true, and how often Champion beats Perfect."""

import statistics
from collections import defaultdict
from functools import partial
from typing import NamedTuple

from bench._bench import on_all_cores
from fivedice import PRESETS
from fivedice.strategy.chances.contest import contest_of
from fivedice.strategy.chances.race import race
from fivedice.strategy.chances.standing import standing
from solver.solved import table_of
from support.bots import moves_of

RULES = PRESETS["bga"]


class Played(NamedTuple):
    calls: list[tuple[float, float]]
    """Every seat's chance before every turn, each with the share of first place that the seat got."""
    won: float
    """By the first champion."""
    luck: float
    """With two players, what the rolls did to that champion's chance."""


def run(bench):
    # Solved before the processes are forked, so that they share it.
    table_of(RULES)
    counts = bench.choose(quick={2: 2}, default={2: 20}, long={2: 500, 4: 200})
    games = {players: on_all_cores(partial(play, players), range(count)) for players, count in counts.items()}
    columns = [game.won - game.luck for game in games[2]], [game.won for game in games[2]]
    rates = [f"{statistics.mean(won):.1%} ± {statistics.stdev(won) / len(won) ** 0.5:.1%}" for won in columns]
    bench.say(
        f"In {counts[2]} games of two, Champion won **{rates[0]}** with the luck taken out, and {rates[1]} plainly."
    )
    # A few games can fill only wide bands.
    steps = bench.choose(quick=4, default=4, long=10)
    for players, played in games.items():
        rows = calibration([game.calls for game in played], steps)
        bench.table([f"mean chance, {players} players", "positions", "won"], rows)


def play(players: int, number: int) -> Played:
    """Champions and Perfects sit alternately, and take turns to begin.

    A roll's effect is measured against the mean over all its outcomes, so it averages 0 even where the chances are
    wrong. Taking it out leaves the mean alone, and most of the noise goes.
    """
    table, seat = table_of(RULES), number % 2
    levels = [("champion", "perfect")[(other + seat) % 2] for other in range(players)]
    standings, luck, chances = [], 0.0, {}
    for game in moves_of(table, levels, 1000 * players + number):
        if not game.dice:
            standings.append(standing(table, game).chances)
            continue
        turn = race(table, game.sheet, contest_of(game, game.seat))
        keep = tuple(sorted(game.dice[die] for die in game.rolls[-1].held))
        before = turn.before if game.first_roll else chances[keep]
        chances = turn.plan.values(game.dice, game.rolls_left)
        luck += (max(chances.values()) - before) * (1 if game.seat == seat else -1)
    *called, result = standings
    return Played([pair for each in called for pair in zip(each, result, strict=True)], result[seat], luck)


def calibration(games: list[list[tuple[float, float]]], steps: int) -> list[list[object]]:
    bands = defaultdict(list)
    for number, game in enumerate(games):
        for chance, won in game:
            bands[round(steps * chance)].append((number, chance, won))
    rows = []
    for _, calls in sorted(bands.items()):
        called, won = (statistics.mean(call[column] for call in calls) for column in (1, 2))
        # The positions of one game share its result, so the error counts games.
        surprises = defaultdict(float)
        for number, _, result in calls:
            surprises[number] += result - won
        error = sum(surprise**2 for surprise in surprises.values()) ** 0.5 / len(calls)
        rows.append([f"{called:.1%}", f"{len(calls):,}", f"{won:.1%} ± {error:.1%}"])
    return rows
