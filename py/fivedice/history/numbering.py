"""Telling apart those that share a name, as "Mei" and "Mei (2)"."""

from collections.abc import Iterable
from itertools import count

from fivedice.names import MAX_NAME_LENGTH, name_key

_ROOM_FOR_A_NUMBER = 8


def free_name(name: str, taken: Iterable[str]) -> str:
    """`name`, with the lowest number that sets it apart if a reader would take it for one of `taken`."""
    return _free_name(name, set(map(name_key, taken)))


def number_names(names: Iterable[str]) -> list[str]:
    """The same names with no two alike. The first of each keeps its name."""
    distinct: list[str] = []
    keys: set[str] = set()
    for name in names:
        distinct.append(_free_name(name, keys))
        keys.add(name_key(distinct[-1]))
    return distinct


def _free_name(name: str, taken_keys: set[str]) -> str:
    if name_key(name) not in taken_keys:
        return name
    stem = name[: MAX_NAME_LENGTH - _ROOM_FOR_A_NUMBER].strip()
    candidates = (f"{stem} ({number})" for number in count(2))
    return next(candidate for candidate in candidates if name_key(candidate) not in taken_keys)
