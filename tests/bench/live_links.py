"""The longest link of a table that links alone carry: a whole game under each preset, and the start of its rematch."""

from bench._bench import on_all_cores
from fivedice import PRESETS
from support.chat import LONG_NAMES, Chat


def _longest(case):
    preset, people = case
    chat = Chat(PRESETS[preset], LONG_NAMES[:people])
    chat.play()
    chat.rematch()
    chat.play(turns=people)
    return chat.longest


def run(bench):
    presets = bench.choose(quick=["chaser"], default=[*PRESETS], long=[*PRESETS])
    rows = [[people, *on_all_cores(_longest, [(preset, people) for preset in presets])] for people in (2, 4, 6)]
    bench.table(["people", *presets], rows)
    bench.result("live link for two", max(rows[0][1:]))
    bench.result("live link for six", max(rows[-1][1:]))
