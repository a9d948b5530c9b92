"""Where faces come from: the system's entropy, or a seed."""

import hashlib
import os
import unicodedata

from fivedice.errors import Refused, check_text

MAX_SEED_BYTES = 32
DAILY_PREFIX = "daily/"
# 252 is 6 * 42. Skipping the four bytes above it leaves every face equally likely.
_UNBIASED_BYTES = 252


def _first_face(stream: bytes) -> int | None:
    return next((byte % 6 + 1 for byte in stream if byte < _UNBIASED_BYTES), None)


def fair_face() -> int:
    # Asked for afresh each time: a generator's state would be frozen into the start-up snapshot.
    while (face := _first_face(os.urandom(4))) is None:
        continue
    return face


def seeded_face(seed: str, round_number: int, roll_number: int, position: int) -> int:
    """The face of one die; all three numbers count from 1. Links rely on this never changing."""
    stream = hashlib.sha256(f"fivedice/1/{round_number}/{roll_number}/{position}/{seed}".encode()).digest()
    while (face := _first_face(stream)) is None:
        stream = hashlib.sha256(stream).digest()
    return face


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
