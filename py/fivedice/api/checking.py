"""Checks JSON against a type of the protocol.

A field that isn't in the type is dropped. One that is absent or null reads as None, false or an empty list where its
type allows that, unless the check is `exact`. Whatever else doesn't fit is refused as `bad_field`, with its name.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NotRequired, TypeVar, Union, get_args, get_origin, is_typeddict

from fivedice.fields import bad_field, checked, checked_day, checked_time

T = TypeVar("T")
Check = Callable[[object, str], Any]
"""Takes a value and the name to refuse it by, and gives the value as its type promises."""
_MINUTES_IN_A_DAY = 24 * 60


def required(value: T | None, name: str) -> T:
    """For a field that only some requests need."""
    if value is None:
        raise bad_field(name)
    return value


@cache
def checker(kind: Any, *, exact: bool = False) -> Check:
    """An `exact` check fills nothing in, and looks into what is `Trusted` too."""
    origin, parts = get_origin(kind), get_args(kind)
    if origin is Annotated and "trusted" in parts and not exact:
        return lambda value, name: checked(value, list, name)
    if origin is Annotated and parts[1] in _BOUNDED:
        return _BOUNDED[parts[1]]
    if origin in (Annotated, NotRequired):
        return checker(parts[0], exact=exact)
    if _takes_anything(kind):
        return lambda value, name: value
    if is_typeddict(kind):
        return _fields(kind, exact)
    if origin in (Union, UnionType):
        return _either(parts, exact)
    if origin is Literal:
        return lambda value, name: _one_of(parts, value, name)
    if origin in (list, Sequence):
        if _takes_anything(parts[0]):
            return checker(list)
        item = checker(parts[0], exact=exact)
        return lambda value, name: [item(each, name) for each in checked(value, list, name)]
    if origin is Mapping:
        if _takes_anything(parts[1]):
            return checker(dict)
        item = checker(parts[1], exact=exact)
        return lambda value, name: {key: item(each, key) for key, each in checked(value, dict, name).items()}
    if kind is float:
        return _number
    if kind in (str, int, bool, list, dict, NoneType):
        return lambda value, name: checked(value, kind, name)
    raise TypeError(f"JSON can't be checked against {kind}")


def _takes_anything(kind: Any) -> bool:
    return kind is object or (get_origin(kind) in (Union, UnionType) and object in get_args(kind))


def _fields(kind: Any, exact: bool) -> Check:
    fields = [
        (name, checker(field, exact=exact), name in kind.__required_keys__, None if exact else _empty(field))
        for name, field in kind.__annotations__.items()
    ]

    def check(value: object, own_name: str) -> dict[str, object]:
        given, found = checked(value, dict, own_name), {}
        for name, check_field, is_required, empty in fields:
            item = given.get(name)
            if item is not None or (exact and name in given):
                found[name] = check_field(item, name)
            elif is_required and exact:
                raise bad_field(name)
            elif is_required:
                found[name] = check_field(empty, name)
        return found

    return check


def _empty(kind: Any) -> object:
    """What is checked in place of an absent field."""
    origin = get_origin(kind)
    if origin is Annotated:
        return _empty(get_args(kind)[0])
    return [] if origin in (list, Sequence) else False if kind is bool else None


def _either(kinds: tuple[Any, ...], exact: bool) -> Check:
    members = [(kind, _tags(kind), checker(kind, exact=exact)) for kind in kinds if kind is not NoneType]

    def check(value: object, name: str) -> object:
        if value is None and NoneType in kinds:
            return None
        for kind, tags, check_member in members:
            if len(members) == 1 or _is_meant(value, kind, tags):
                return check_member(value, name)
        raise bad_field(name)

    return check


def _tags(kind: Any) -> dict[str, tuple[object, ...]]:
    """The literal fields, by which a union's objects are told apart."""
    fields = kind.__annotations__ if is_typeddict(kind) else {}
    return {name: get_args(field) for name, field in fields.items() if get_origin(field) is Literal}


def _is_meant(value: object, kind: Any, tags: dict[str, tuple[object, ...]]) -> bool:
    if get_origin(kind) is Literal:
        return value in get_args(kind)
    if isinstance(value, dict):
        return is_typeddict(kind) and all(value.get(name) in allowed for name, allowed in tags.items())
    return get_origin(kind) in (list, Sequence) if isinstance(value, list) else type(value) is kind


def _one_of(allowed: tuple[object, ...], value: object, name: str) -> object:
    if value not in allowed:
        raise bad_field(name)
    return value


def _number(value: object, name: str) -> float:
    return value if isinstance(value, float) else checked(value, int, name)


def _utc_offset(value: object, name: str) -> float:
    if abs(minutes := _number(value, name)) > _MINUTES_IN_A_DAY:
        raise bad_field(name)
    return minutes


_BOUNDED: dict[str, Check] = {"time": checked_time, "day": checked_day, "utc_offset": _utc_offset}
