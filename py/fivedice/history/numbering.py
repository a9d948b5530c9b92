"""Telling apart rule sets that share a name, as "Ours" and "Ours (2)"."""

from collections.abc import Iterable
from itertools import count

from fivedice.fields import bad_field
from fivedice.names import MAX_NAME_LENGTH, name_key

NUMBERED = "{name} ({number})"
"""How a name is numbered, unless the page gives its language's wording."""
_ROOM_FOR_A_NUMBER = 8


def free_name(name: str, taken: Iterable[str], numbered: str = NUMBERED) -> str:
    """`name`, with the lowest number that sets it apart if a reader would take it for one of `taken`."""
    return _free_name(name, set(map(name_key, taken)), numbered)


def number_names(names: Iterable[str], numbered: str = NUMBERED) -> list[str]:
    """The same names with no two alike. The first of each keeps its name."""
    distinct: list[str] = []
    keys: set[str] = set()
    for name in names:
        distinct.append(_free_name(name, keys, numbered))
        keys.add(name_key(distinct[-1]))
    return distinct


def _free_name(name: str, taken_keys: set[str], numbered: str) -> str:
    if "{number}" not in numbered:
        raise bad_field("numbered")
    if name_key(name) not in taken_keys:
        return name
    stem = name[: MAX_NAME_LENGTH - _ROOM_FOR_A_NUMBER].strip()
    candidates = (numbered.replace("{number}", str(number)).replace("{name}", stem) for number in count(2))
    return next(candidate for candidate in candidates if name_key(candidate) not in taken_keys)
