"""Where faces come from: the system's entropy, or a seed."""

import hashlib
import os
import unicodedata
from collections.abc import Callable

from fivedice.errors import Refused, check_text

MAX_SEED_BYTES = 32
DAILY_PREFIX = "daily/"
# 252 is 6 * 42. Skipping the four bytes above it leaves every face equally likely.
_UNBIASED_BYTES = 252


def fair_face() -> int:
    # Asked for afresh each time: a generator's state would be frozen into the start-up snapshot.
    while (byte := os.urandom(1)[0]) >= _UNBIASED_BYTES:
        continue
    return byte % 6 + 1


def seeded_roll(seed: str, round_number: int, roll_number: int) -> Callable[[int], int]:
    """Gives the face of the die at a position; all three numbers count from 1. Links rely on this never changing."""
    roll = f"fivedice/1/{round_number}/{roll_number}/"

    def face(position: int) -> int:
        stream = f"{roll}{position}/{seed}".encode()
        while True:
            stream = hashlib.sha256(stream).digest()
            for byte in stream:
                if byte < _UNBIASED_BYTES:
                    return byte % 6 + 1

    return face


def seeded_face(seed: str, round_number: int, roll_number: int, position: int) -> int:
    return seeded_roll(seed, round_number, roll_number)(position)


def daily_seed(day: str, rules_id: str) -> str:
    """A long id is cut short, since a longer seed would be hashed and no longer say its day."""
    return f"{DAILY_PREFIX}{day}/{rules_id}"[:MAX_SEED_BYTES]


def fresh_token() -> str:
    """A new seed or game id."""
    return os.urandom(8).hex()


def clean_seed(text: str) -> str:
    """The seed that `text` stands for. A long one is replaced by its hash, so that every seed fits a link."""
    check_text(text, "a seed")
    seed = unicodedata.normalize("NFC", text).strip().encode(errors="replace")
    if not seed:
        raise Refused("empty_seed", "a seed can't be empty")
    return seed.decode() if len(seed) <= MAX_SEED_BYTES else hashlib.sha256(seed).hexdigest()[:MAX_SEED_BYTES]
