"""The names that people give to players and to rules."""

import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from fivedice.errors import Refused, check_text

MAX_NAME_LENGTH = 60
# These would turn the text around a name backwards, or make two equal-looking names differ.
DROPPED = "\u00ad\u061c\u200b\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2060\u2066\u2067\u2068\u2069\ufeff"
# Keyboards differ in which of these they type. The first of each kind stands for the rest.
_ALIKE = ("'`\u00b4\u02b9\u02bc\u2018\u2019\u2032\uff40", '"\u201c\u201d\u2033', "\u00b7\u2022\u2027\u30fb\uff65")
# Joiners, variation selectors and fillers: what they change in a name, people can't see or can't choose.
_UNSEEN = (0x34F, 0x115F, 0x1160, 0x200C, 0x200D, 0x2800, 0x3164, 0xFFA0, *range(0xFE00, 0xFE10))
_PLAIN = {ord(each): kind[0] for kind in _ALIKE for each in kind} | dict.fromkeys((*_UNSEEN, *map(ord, DROPPED)))


def clean_name(text: str) -> str:
    """A name on one line, without control characters or stray spaces."""
    check_text(text, "a name")
    # Cut first, so that a huge text is refused without being read.
    start = " ".join(text.strip()[: 20 * MAX_NAME_LENGTH].split())
    # Nothing printable is dropped, so most names needn't be read character by character.
    kept = start if start.isprintable() else "".join(filter(_is_kept, start))
    name = " ".join(unicodedata.normalize("NFC", kept).split())
    if len(name) > MAX_NAME_LENGTH:
        raise Refused("name_too_long", f"a name has at most {MAX_NAME_LENGTH} characters", most=MAX_NAME_LENGTH)
    return name


def _is_kept(character: str) -> bool:
    return character not in DROPPED and unicodedata.category(character) not in ("Cc", "Cs")


@lru_cache(maxsize=256)
def name_key(name: str) -> str:
    """The same for every spelling that a reader would take for one name."""
    plain = unicodedata.normalize("NFKC", name.translate(_PLAIN)).casefold()
    return " ".join("".join("-" if unicodedata.category(c) == "Pd" else c for c in plain).split()) or name


def check_distinct(names: Iterable[str]) -> None:
    """Refuse a game in which two seats would show one name."""
    seen = set()
    for name in filter(None, names):
        if name_key(name) in seen:
            raise same_name(name)
        seen.add(name_key(name))


def same_name(name: str) -> Refused:
    return Refused("same_name", f"two players are called {name!r}", name=name)
