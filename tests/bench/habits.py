"""Whether ten games are enough to name a simulated player's one bad habit, and how many drills learners solve."""

import statistics
from functools import cache

from bench._bench import on_all_cores
from fivedice import PRESETS
from fivedice.strategy.diagnosis import diagnose
from fivedice.strategy.drills import wanted_ease
from fivedice.strategy.habits import THEME_OF
from fivedice.table import Table
from sitebuild.tables import solved_tables
from support.habits import PLAYERS, can_have, game_of
from support.learners import LEARNERS, first_answers

GAMES = 10
NOISE = 1.5
"""Every second trial also misjudges each move by up to so many points."""


def run(bench):
    trials = [
        (player, rules, noise)
        for player, (habit, _) in PLAYERS.items()
        for rules in PRESETS
        for noise in (0, NOISE)
        if can_have(PRESETS[rules], habit)
    ]
    # A player that has the rules wrong needs a table of its own, which only a long run has time to solve.
    sample = [trial for trial in trials if not trial[0].startswith("solves")]
    trials = bench.choose(quick=sample[::97], default=sample[::17], long=trials)
    # Solved here if need be, and not by every process.
    solved_tables()
    outcomes = list(zip(trials, on_all_cores(named_first, trials), strict=True))
    rows = []
    for theme in dict.fromkeys(THEME_OF.values()):
        if own := [(trial, named) for trial, named in outcomes if theme_of(trial[0]) == theme]:
            right = [(PLAYERS[player][0], leak) for (player, *_), leak in own if leak and leak.theme == theme]
            both = sum(habit in (None, leak.habit) for habit, leak in right)
            rows.append([f"`{theme}`", len({trial[0] for trial, _ in own}), len(own), len(right), both])
    bench.table(["theme", "players", f"trials of {GAMES} games", "named first", "with its direction"], rows)

    count = bench.choose(quick=3, default=24, long=90)
    courses = [
        (name, rules, count)
        for name in LEARNERS
        for rules in bench.choose(quick=["bga"], default=["bga"], long=PRESETS)
    ]
    answers = list(zip(courses, on_all_cores(drilled, courses), strict=True))
    rows = []
    for name in LEARNERS:
        own = [results for course, results in answers if course[0] == name]
        drills, last = sum(map(len, own)), statistics.mean(map(wanted_ease, own))
        rows.append([name, drills, f"{sum(map(sum, own)) / drills:.0%}", f"{last:.2f}"])
    bench.table(["learner", "drills", "solved", "ease wanted at the end"], rows)


def theme_of(player: str) -> str:
    return THEME_OF.get(PLAYERS[player][0], "upper_bonus")


@cache
def table_for(rules: str) -> Table:
    return Table.from_bytes(PRESETS[rules], solved_tables()[PRESETS[rules].fingerprint])


def named_first(trial):
    player, rules, noise = trial
    table = table_for(rules)
    games = (game_of(table, PLAYERS[player][1], f"{trial}/{number}", noise) for number in range(GAMES))
    return next(iter(diagnose(table, games).leaks), None)


def drilled(course) -> list[bool]:
    learner, rules, count = course
    return first_answers(table_for(rules), LEARNERS[learner], f"{learner}/{rules}", count)
