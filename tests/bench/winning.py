"""The chance of winning: its error against exact Chaser, and its time under Pyodide.

The timed turns are those of whole `bga` games, in order. "Cold" forgets everything before each turn.
"""

import json
from typing import NamedTuple

from bench._bench import TAIL, percentile_95, tail
from bench.advice import in_pyodide
from fivedice import PRESETS
from solver.solved import table_of
from support import duel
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
    table, rows = table_of(PRESETS["bga"]), []
    with in_pyodide(bench, TIMING) as in_browser:
        for players, games, cold, every in bench.choose(quick=QUICK, default=DEFAULT, long=LONG):
            turns = [turn for game in range(games) for turn in turns_of(table, players, game)][::every]
            firsts, later = json.loads(in_browser(table.to_bytes().hex(), json.dumps(turns), cold))
            rows.append([f"{players}, cold" if cold else players, len(firsts), *tail(firsts)])
            if players == 2:
                bench.result("first call", percentile_95(firsts))
                bench.result("later call", percentile_95(later))
    bench.table(["players", "first calls", *TAIL], rows)


def turns_of(table, players: int, luck: int) -> list:
    game = played_by(table, ["perfect"] * players, luck)
    sheets, turns = [{}] * players, []
    for turn in game.turns:
        rivals = sheets[turn.seat + 1 :] + sheets[: turn.seat]
        turns.append((turn.before.filled, rivals, [roll.faces for roll in turn.rolls]))
        sheets[turn.seat] = turn.after.filled
    return turns
