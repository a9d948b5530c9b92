"""Live games on a faulty network, without a browser.

Each game is checked by support/simulation.py: one record on every device, and every lost move announced.
"""

from collections import Counter

from bench._bench import on_all_cores
from support.simulation import play_through_faults

SHOWN = {
    "games": "games",
    "moves": "moves",
    "sent": "messages",
    "lost": "hops lost",
    "cut off": "devices cut off",
    "brokers emptied": "brokers emptied",
    "links": "links",
    "hand-overs": "hand-overs",
    "moves set aside": "moves set aside",
    "stalls": "stalls",
}


def run(bench):
    counts = sum(on_all_cores(play_through_faults, range(bench.choose(quick=4, default=24, long=1000))), Counter())
    bench.say(f"Every game passed: {', '.join(f'{counts[key]:,} {words}' for key, words in SHOWN.items())}.")
