"""The names that people give to players and to rules."""

import unicodedata

from fivedice.errors import Refused, check_text

MAX_NAME_LENGTH = 60
# These would turn the text around a name backwards, or make two equal-looking names differ.
_DROPPED = frozenset("\u00ad\u200b\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2060\u2066\u2067\u2068\u2069\ufeff")


def clean_name(text: str) -> str:
    """A name on one line, without control characters or stray spaces."""
    check_text(text, "a name")
    # Cut first, so that a huge text is refused without being read.
    start = " ".join(text.strip()[: 20 * MAX_NAME_LENGTH].split())
    kept = "".join(c for c in start if c not in _DROPPED and unicodedata.category(c) not in ("Cc", "Cs"))
    name = " ".join(unicodedata.normalize("NFC", kept).split())
    if len(name) > MAX_NAME_LENGTH:
        raise Refused("name_too_long", f"a name has at most {MAX_NAME_LENGTH} characters", most=MAX_NAME_LENGTH)
    return name
