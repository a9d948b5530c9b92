"""Live games on a faulty network, without a browser.

Each game is checked by support/simulation.py: one record on every device, and every lost move announced.
"""

import multiprocessing
from collections import Counter

from support.simulation import play_through_faults

SHOWN = ("games", "moves", "sent", "lost", "repeated", "cut off", "brokers emptied", "seats moved", "left")


def run(bench):
    # Not forked, since an earlier part may have left threads and a browser running.
    with multiprocessing.get_context("spawn").Pool() as pool:
        counts = sum(pool.imap_unordered(play_through_faults, range(24 if bench.quick else 1000)), Counter())
    names = (*SHOWN, "hand-overs", "moves set aside", "stalls")
    bench.table(["what", "count"], [[name, f"{counts[name]:,}"] for name in names])
