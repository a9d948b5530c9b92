"""Reading JSON that came from outside: every field is checked as it is taken."""

import json
import re
from itertools import accumulate
from math import isfinite
from typing import Any, TypeVar

from fivedice.errors import Refused, check_text

Json = dict[str, Any]
T = TypeVar("T")

MAX_DEPTH = 32
_LARGEST_EXACT = 2**53
_DATE = re.compile(r"\d{4}-\d\d-\d\d", re.ASCII)
_ENCODER = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"))
_DEPTH_STEP = dict(zip(b"[{]}", (1, 1, -1, -1), strict=True))
_NO_STRUCTURE = bytes(byte for byte in range(256) if byte not in b'"[{]}')


def parse_json(text: str, most_levels: int = MAX_DEPTH) -> object:
    check_text(text, "JSON")
    check_depth(text, most_levels)
    try:
        return _DECODER.decode(text)
    except ValueError as fault:
        raise Refused("not_json", f"not valid JSON: {fault}") from None


def parse_json_at(text: str, start: int) -> tuple[object, int]:
    """The value that begins there, and where it ends. Call `check_depth` first; a fault is a ValueError."""
    return _DECODER.raw_decode(text, start)


def check_depth(text: str, most_levels: int = MAX_DEPTH, *, already: int = 0) -> None:
    """In the browser, deep nesting overflows a stack that Python can't recover from."""
    if _is_too_deep(text, most_levels - already):
        raise Refused("too_deep", f"nesting is limited to {most_levels} levels", most=most_levels)


def _finite(text: str) -> float | None:
    """1e999 and NaN are read as null, as a browser would write them: JSON has no way to pass them on."""
    return number if isfinite(number := float(text)) else None


_DECODER = json.JSONDecoder(parse_float=_finite, parse_constant=_finite)


def _is_too_deep(text: str, most_levels: int) -> bool:
    if text.count("[") + text.count("{") <= most_levels:
        return False
    unescaped = text.encode(errors="replace").replace(b"\\\\", b"").replace(b'\\"', b"")
    # Dropping quotes two at a time leaves each bracket on its own side of them, and very few to split at.
    outside_strings = unescaped.translate(None, _NO_STRUCTURE).replace(b'""', b"").split(b'"')[::2]
    return any(map(most_levels.__lt__, accumulate(map(_DEPTH_STEP.__getitem__, b"".join(outside_strings)))))


def dump_json(data: object) -> str:
    return _ENCODER.encode(data)


def bad_field(name: str) -> Refused:
    return Refused("bad_field", f"{name} is missing or is not what it should be", name=name)


def checked(value: object, kind: type[T], name: str) -> T:
    if kind is int and isinstance(value, float) and value.is_integer():
        value = int(value)  # Some tools rewrite 3 as 3.0.
    if type(value) is not kind or (isinstance(value, int) and abs(value) > _LARGEST_EXACT):
        raise bad_field(name)
    return value


def checked_time(value: object, name: str) -> int:
    """Milliseconds since 1970, before the year 9000."""
    if not 0 <= (moment := checked(value, int, name)) < 221_845_392_000_000:
        raise bad_field(name)
    return moment


def checked_day(value: object, name: str) -> str:
    """A calendar date, as 2026-12-25."""
    from datetime import date  # an ordinary game never needs it, so the start doesn't pay for it

    text = checked(value, str, name)
    try:
        if _DATE.fullmatch(text) and 1970 <= date.fromisoformat(text).year < 9000:
            return text
    except ValueError:
        pass
    raise bad_field(name)


class Fields:
    """A JSON object."""

    def __init__(self, data: object, name: str = "data") -> None:
        self.data: Json = checked(data, dict, name)

    def need(self, name: str, kind: type[T]) -> T:
        return checked(self.data.get(name), kind, name)

    def get(self, name: str, kind: type[T]) -> T | None:
        value = self.data.get(name)
        return None if value is None else checked(value, kind, name)

    def flag(self, name: str) -> bool:
        return name in self.data and bool(self.get(name, bool))

    def each(self, name: str, kind: type[T]) -> list[T]:
        """A list's items; none if it is absent."""
        if name not in self.data or not (items := self.get(name, list)):
            return []
        # Only integers need more than a look at their type, and a game has a long list of texts.
        if kind is not int and {*map(type, items)} <= {kind}:
            return list(items)
        return [checked(item, kind, name) for item in items]

    def child(self, name: str) -> "Fields":
        return Fields(self.data.get(name), name)

    def children(self, name: str) -> list["Fields"]:
        return [Fields(item, name) for item in self.get(name, list) or ()]

    def time(self, name: str) -> int:
        return checked_time(self.data.get(name), name)

    def time_or_zero(self, name: str) -> int:
        return 0 if self.data.get(name) is None else self.time(name)

    def day(self, name: str) -> str:
        return checked_day(self.data.get(name), name)
