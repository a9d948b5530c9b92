"""The marks that say how a field is checked (see api/checking.py), and the types that every area uses."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Literal, NotRequired, TypeAlias, TypedDict, TypeVar

_T = TypeVar("_T")

Omittable: TypeAlias = Annotated[_T, "omittable"]
"""A request's field that the page may leave out. Python then finds None, false or an empty collection in it."""
Unchecked: TypeAlias = _T | object
"""Data that may be damaged, or that has a reader of its own. The page types it; Python reads it with `Fields`."""
Trusted: TypeAlias = Annotated[_T, "trusted"]
"""Our own stored data, in such bulk that it is checked only once something has failed: see api/damage.py."""
Partial: TypeAlias = _T | object
"""Some of a type's fields."""

Time = Annotated[int, "time"]
"""Milliseconds since 1970."""
IsoDate = Annotated[str, "day"]
"""As 2026-12-25."""
Dice = Sequence[int]
Level = Literal["casual", "good", "perfect", "champion"]
"""A computer's. Links store a level's position, so a new one goes last."""
Face = Literal[
    "rat", "ox", "tiger", "rabbit", "dragon", "snake", "horse", "goat", "monkey", "rooster", "dog", "pig",
    "cat", "panda", "frog", "penguin",
]  # fmt: skip
"""A person's, as drawn in icons/faces.svg. Links store a face's position, so a new one goes last."""


class Look(TypedDict):
    colour: int
    face: Face


class Profile(Look):
    id: str
    name: str
    """No two on a device are alike."""
    isFriend: bool
    """Whether they are known only from other devices."""


Directory = Mapping[str, Profile]
"""The person whom each key stands for. A key that isn't here stands for itself."""


class Mark(TypedDict):
    """That a thing was deleted, or brought back."""

    stamp: Time
    deleted: bool


class Thing(TypedDict):
    """Anything that is exported and merged, on its way. See storage/kinds.py."""

    kind: str
    key: str
    text: str | None
    """As JSON. With a `mark`, it is what lies in the bin, if anything."""
    mark: NotRequired[Mark]
    accuracy: NotRequired[object]
    """What a review of a game found."""
    number: NotRequired[int]
    """Its place in a file's list."""
    formerKey: NotRequired[str]
    """Under which it is stored, and is to be no longer."""


class Reason(TypedDict):
    """Why something was refused. The page translates `code` and `params`; `message` is for programmers."""

    code: str
    params: Mapping[str, object]
    message: NotRequired[str]
