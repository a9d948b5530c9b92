"""Fingerprints as release 1.0.0 made them. The fixture was written by that release, and never changes."""

from fivedice import ruleset
from support.games import FIXTURES


def test_fingerprints_stay_since_tables_leaderboards_and_puzzles_hang_on_them():
    lines = (FIXTURES / "fingerprints-1.txt").read_text().splitlines()
    assert len(lines) == 294
    for fingerprint, name, *switches in map(str.split, lines):
        assert ruleset(name, **dict(switch.split("=") for switch in switches)).fingerprint == fingerprint
