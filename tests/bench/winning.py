"""The chance of winning: its error against exact Chaser, and its time under Pyodide.

The timed turns are those of whole `bga` games, in order. "Cold" forgets everything before each turn.
"""

import json
import statistics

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
    table, firsts, later = Table.from_bytes(ruleset("bga"), bytes(data)), [], []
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


def run(bench):
    gaps = duel.gaps()
    row = [len(duel.POSITIONS), f"{gaps.loss:.3f}", f"{gaps.mean:.2f}", f"{gaps.percentile_99:.2f}"]
    bench.table(["positions", "loss, as a share of playing for points", "mean error", "99th percentile"], [row])

    table, on_host, rows = table_of(PRESETS["bga"]), {}, []
    exec(TIMING, on_host)
    with in_pyodide(bench, TIMING) as in_browser:
        for players, games, cold in ((2, 5, False), (2, 3, True), (4, 2, False), (8, 1, False), (8, 1, True)):
            turns = [turn for game in range(1 if bench.quick else games) for turn in turns_of(table, players, game)]
            turns = turns[:: players + 1] if bench.quick or (cold and players > 2) else turns
            call = list(table.to_bytes()), json.dumps(turns), cold
            (host, _), (firsts, later) = map(json.loads, (on_host["milliseconds"](*call), in_browser(*call)))
            ratio = f"{statistics.median(firsts) / statistics.median(host):.1f}×"
            label = f"{players}, cold" if cold else players
            rows.append([label, len(firsts), *bench.tail(firsts), ratio, bench.tail(later)[1]])
    header = ["players", "turns", "first call, median", "95th percentile", "slowest", "median over host"]
    bench.table([*header, "later calls, 95th percentile"], rows)


def turns_of(table, players: int, luck: int) -> list:
    game = played_by(table, ["perfect"] * players, luck)
    sheets, turns = [{}] * players, []
    for turn in game.turns:
        rivals = sheets[turn.seat + 1 :] + sheets[: turn.seat]
        turns.append((turn.before.filled, rivals, [roll.faces for roll in turn.rolls]))
        sheets[turn.seat] = turn.after.filled
    return turns
