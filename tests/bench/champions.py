"""Simulated games of `bga`: how often a chance comes true, and how often Champion beats Perfect."""

import statistics
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from fivedice import PRESETS
from fivedice.strategy.chances.contest import contest_of
from fivedice.strategy.chances.race import race
from fivedice.strategy.chances.standing import standing
from solver.solved import table_of
from support.bots import moves_of

RULES = PRESETS["bga"]


def run(bench):
    with ProcessPoolExecutor() as pool:
        for players, count in ((2, 600), (4, 300)):
            games = list(pool.map(partial(calls_and_results, players), range(4 if bench.quick else count)))
            print(f"{len(games)} games of {players} champions, with every seat's chance before every turn\n")
            bench.table(["called", "positions", "mean chance", "won", "standard error"], calibration(games))
        results = list(pool.map(against_perfect, range(4 if bench.quick else 500)))
    columns = zip(*results, strict=True)
    rates = [f"{statistics.mean(won):.1%} ± {statistics.stdev(won) / len(won) ** 0.5:.1%}" for won in columns]
    bench.table(["games", "Champion won", "with the luck taken out"], [[len(results), *rates]])


def calls_and_results(players: int, luck: int) -> list[tuple[float, float]]:
    table = table_of(RULES)
    *calls, result = (standing(table, g).chances for g in moves_of(table, ["champion"] * players, luck) if not g.dice)
    return [pair for chances in calls for pair in zip(chances, result, strict=True)]


def calibration(games: list[list[tuple[float, float]]]) -> list[list[object]]:
    bands = defaultdict(list)
    for number, game in enumerate(games):
        for chance, won in game:
            bands[round(10 * chance)].append((number, chance, won))
    rows = []
    for tenths, calls in sorted(bands.items()):
        called, won = (statistics.mean(call[column] for call in calls) for column in (1, 2))
        # The positions of one game share its result, so the error counts games.
        surprises = defaultdict(float)
        for number, _, result in calls:
            surprises[number] += result - won
        error = sum(surprise**2 for surprise in surprises.values()) ** 0.5 / len(calls)
        rows.append([f"{10 * tenths}%", len(calls), f"{called:.1%}", f"{won:.1%}", f"{error:.1%}"])
    return rows


def against_perfect(luck: int) -> tuple[float, float]:
    """Champion's share of first place, and the same less what each roll did to its chance.

    A roll's effect is measured against the mean over all its outcomes, so it averages 0 even where the chances are
    wrong. Taking it out leaves the mean alone, and most of the noise goes.
    """
    table, seat = table_of(RULES), luck % 2
    levels = ["perfect", "champion"] if seat else ["champion", "perfect"]
    rolled, chances = 0.0, {}
    for game in moves_of(table, levels, 10_000 + luck):
        if game.dice:
            turn = race(table, game.sheet, contest_of(game, game.seat))
            keep = tuple(sorted(game.dice[die] for die in game.rolls[-1].held))
            before = turn.before if game.first_roll else chances[keep]
            chances = turn.plan.values(game.dice, game.rolls_left)
            rolled += (max(chances.values()) - before) * (1 if game.seat == seat else -1)
    won = standing(table, game).chances[seat]
    return won, won - rolled
