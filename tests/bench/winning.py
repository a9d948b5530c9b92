"""The chance of winning: its error against exact Chaser and against finished rivals, and its time under Pyodide.

The timed turns are those of whole `bga` games, in order. "Cold" forgets everything before each turn.
"""

import json
from statistics import mean
from typing import NamedTuple

from bench._bench import TAIL, on_all_cores, percentile_95, tail
from bench.advice import in_pyodide
from fivedice import PRESETS
from solver.solved import table_of
from support import duel, targets
from support.bots import played_by

TIMING = """
import json, time
from fivedice import advise_to_win, ruleset
from fivedice.strategy.chances.race import forget_tables
from fivedice.table import Table

def milliseconds(data, turns, cold):
    table, firsts, later = Table.from_bytes(ruleset("bga"), bytes.fromhex(data)), [], []
    table.rules.payouts  # Worked out once for a rule set; the game does so when it loads the table.
    for filled, rivals, rolls in json.loads(turns):
        if cold:
            forget_tables()
        for number, dice in enumerate(rolls):
            began = time.perf_counter()
            advise_to_win(table, dice, filled, 2 - number, rivals)
            (later if number else firsts).append(1000 * (time.perf_counter() - began))
    return json.dumps([firsts, later])
"""


class Case(NamedTuple):
    players: int
    games: int
    cold: bool = False
    every: int = 1
    """Only one turn in so many is timed."""


QUICK = [Case(2, 1, every=9), Case(2, 1, cold=True, every=13)]
DEFAULT = [Case(2, 2), Case(2, 1, cold=True)]
LONG = [Case(2, 5), Case(2, 3, cold=True), Case(4, 2), Case(8, 1), Case(8, 1, cold=True, every=9)]


def run(bench):
    for budget, gap in zip(("loss", "mean error", "high error"), duel.gaps(), strict=True):
        bench.result(budget, gap)
    measure_targets(bench)
    table, rows = table_of(PRESETS["bga"]), []
    with in_pyodide(bench, TIMING) as in_browser:
        for players, games, cold, every in bench.choose(quick=QUICK, default=DEFAULT, long=LONG):
            turns = [turn for game in range(games) for turn in turns_of(table, players, game)][::every]
            firsts, later = json.loads(in_browser(table.to_bytes().hex(), json.dumps(turns), cold))
            rows.append([f"{players}, cold" if cold else players, len(firsts), *tail(firsts)])
            if players == 2:
                bench.result("first call", percentile_95(firsts))
                bench.result("later call", percentile_95(later))
        turns = [turn for game in range(bench.choose(quick=1, default=1, long=4)) for turn in chases_of(table, game)]
        firsts, _ = json.loads(in_browser(table.to_bytes().hex(), json.dumps(turns), True))
        rows.append(["2, one finished", len(firsts), *tail(firsts)])
        bench.result("first call at a target", percentile_95(firsts))
    bench.table(["players", "first calls", *TAIL], rows)


def measure_targets(bench) -> None:
    rows = []
    for name in ("targets", "targets-fresh"):
        found = on_all_cores(targets.errors_in, targets.positions(name)[:: bench.choose(quick=40, default=1, long=1)])
        chances, moves = [each.chance for each in found], [error for each in found for error in each.moves]
        figures = (f"{figure(errors):.2f}" for errors in (chances, moves) for figure in (mean, max))
        rows.append([f"`{name}`", len(found), *figures, f"{sum(error > 3 for error in moves)} of {len(moves):,}"])
        bench.result("target error", mean(moves))
        bench.result("worst target error", max(chances))
        bench.result("worst move at a target", max(moves))
    bench.table(["file", "positions", "their mean error", "worst", "moves' mean error", "worst", "over 3"], rows)


def chases_of(table, luck: int) -> list:
    """The turns with nine to five boxes open, against the same sheet once it is full."""
    turns = played_by(table, ["perfect"], luck).turns
    return [(turn.before.filled, [turns[-1].after.filled], [turn.rolls[0].faces]) for turn in turns[-9:-4]]


def turns_of(table, players: int, luck: int) -> list:
    game = played_by(table, ["perfect"] * players, luck)
    sheets, turns = [{}] * players, []
    for turn in game.turns:
        rivals = sheets[turn.seat + 1 :] + sheets[: turn.seat]
        turns.append((turn.before.filled, rivals, [roll.faces for roll in turn.rolls]))
        sheets[turn.seat] = turn.after.filled
    return turns
