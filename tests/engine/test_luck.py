import hashlib
from collections import Counter
from itertools import product

import pytest

from fivedice import new_game, roll, ruleset, score
from fivedice.game import luck
from fivedice.game.luck import clean_seed, daily_seed, fair_face, seeded_face
from fivedice.history.daily import streak

# The chi-squared values that fair dice exceed once in a thousand times, for 5 and 35 degrees of freedom.
LIMIT = {6: 20.5, 36: 66.6}
SEEDS = [f"seed {number}" for number in range(2400)]


def chi_squared(outcomes, kinds):
    counts = Counter(outcomes)
    assert len(counts) == kinds
    expected = counts.total() / kinds
    return sum((count - expected) ** 2 / expected for count in counts.values())


def test_every_byte_of_entropy_is_used_without_bias(monkeypatch):
    stream = iter([*range(252, 256), *range(252)])
    monkeypatch.setattr(luck.os, "urandom", lambda count: bytes([next(stream)]) * count)
    assert Counter(fair_face() for _ in range(252)) == dict.fromkeys(range(1, 7), 42)


def test_every_seat_draws_on_the_same_source(monkeypatch):
    stream = iter(range(10))
    monkeypatch.setattr(luck.os, "urandom", lambda count: bytes([next(stream)]) * count)
    first = roll(new_game(ruleset("bga"), ["A", "B"]))
    assert (first.dice, roll(score(first, "ones")).dice) == ((1, 2, 3, 4, 5), (6, 1, 2, 3, 4))


@pytest.mark.parametrize(
    ("seed", "round_number", "roll_number", "faces"),
    [
        ("abc", 1, 1, "53633"),
        ("abc", 1, 2, "52654"),
        ("abc", 13, 3, "45612"),
        ("快艇", 1, 1, "64236"),
        ("daily/2026-12-25/bga", 1, 1, "23114"),
    ],
)
def test_known_answers(seed, round_number, roll_number, faces):
    assert "".join(str(seeded_face(seed, round_number, roll_number, die)) for die in range(1, 6)) == faces


def test_a_biased_first_byte_is_passed_over():
    digests = {seed: hashlib.sha256(f"fivedice/1/1/1/1/{seed}".encode()).digest() for seed in SEEDS}
    awkward = {seed: digest for seed, digest in digests.items() if digest[0] >= 252 > digest[1]}
    assert len(awkward) > 10
    assert all(seeded_face(seed, 1, 1, 1) == digest[1] % 6 + 1 for seed, digest in awkward.items())


def test_seeded_faces_are_uniform():
    faces = (
        seeded_face(seed, *where) for seed in SEEDS[:60] for where in product(range(1, 16), (1, 2, 3), range(1, 6))
    )
    assert chi_squared(faces, 6) < LIMIT[6]


@pytest.mark.parametrize("neighbour", [(1, 1, 2), (1, 2, 1), (2, 1, 1), (11, 1, 1)])
def test_seeded_faces_are_independent_of_their_neighbours(neighbour):
    pairs = ((seeded_face(seed, 1, 1, 1), seeded_face(seed, *neighbour)) for seed in SEEDS)
    assert chi_squared(pairs, 36) < LIMIT[36]


def test_similar_seeds_are_independent():
    pairs = ((seeded_face(a, 1, 1, 1), seeded_face(b, 1, 1, 1)) for a, b in zip(SEEDS[::2], SEEDS[1::2], strict=True))
    assert chi_squared(pairs, 36) < LIMIT[36]


def test_everyone_meets_the_same_luck_whatever_they_hold():
    first = roll(new_game(ruleset("bga"), ["A"], seed="luck"))
    everything, some = roll(first), roll(first, [0, 2])
    assert some.dice == (first.dice[0], everything.dice[1], first.dice[2], *everything.dice[3:])
    assert roll(score(first, "ones")).dice == roll(score(roll(some, [4]), "chance")).dice


def test_a_seed_is_the_same_however_it_was_typed_and_always_fits_a_link():
    assert clean_seed(" cafe\u0301 ") == "café"
    assert clean_seed("骰" * 11) == hashlib.sha256(("骰" * 11).encode()).hexdigest()[:32]


def test_the_daily_seed_is_fixed_by_date_and_rules():
    assert daily_seed("2026-12-25", "bga-rigole") == clean_seed("daily/2026-12-25/bga-rigole")


@pytest.mark.parametrize(
    ("days", "length"),
    [
        ([], 0),
        (["2027-01-01"], 1),
        (["2026-12-30", "2026-12-31"], 2),
        (["2026-12-28", "2026-12-30", "2026-12-31", "2026-12-31", "2027-01-01"], 3),
        (["2026-12-30"], 0),
    ],
)
def test_streak(days, length):
    assert streak(days, "2027-01-01") == length
