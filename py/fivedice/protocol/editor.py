"""The sheet editor. See rules/drafts.py."""

from typing import NotRequired, TypedDict

from fivedice.protocol.common import Omittable, Reason, Unchecked
from fivedice.protocol.play import RulesRequest
from fivedice.protocol.rules import Box, Example, JokerExample, Need, Rules

Typed = str | int
"""A number as it was typed, or as it came."""


class Needs(TypedDict, total=False):
    face: int
    run: int
    opposites: bool
    alike: list[int]
    same_face: bool
    exactly: str | list[str]


class DraftBox(TypedDict):
    id: NotRequired[str]
    name: NotRequired[str]
    needs: Needs
    pays: Typed
    plus: NotRequired[Typed]
    first_roll: NotRequired[Typed]
    joker_pays: NotRequired[Typed | bool]


class DraftBonus(TypedDict):
    at: Typed
    points: Typed


class Draft(TypedDict):
    boxes: list[DraftBox]
    upper_bonus: DraftBonus
    rolls: int
    order: str
    joker: str
    joker_after_zero: bool
    extra_bonus: Typed


class EditSheetRequest(RulesRequest):
    draft: Omittable[object]
    """One that was made from `rules`; it may come from the address. Without one, editing starts from those rules."""


class NumberNamesRequest(TypedDict):
    names: list[str]
    """Of rule sets, as they are shown. The reply has the same ones with no two alike; the first keeps its name."""
    numbered: str
    """The message `rules.numbered`, with `{name}` and `{number}` still in it."""


class DraftRow(TypedDict):
    id: str
    takesJoker: bool
    box: Box | None
    """Null while it makes no sense."""
    examples: list[Example]


class NeedOption(TypedDict):
    data: Needs
    need: Need


class Editing(TypedDict):
    draft: Unchecked[Draft]
    rows: list[DraftRow]
    """One for each of the draft's boxes."""
    bonus: Unchecked[DraftBonus]
    """With its numbers read, where they can be."""
    needs: list[NeedOption]
    newBox: DraftBox | None
    """Null if the sheet is full."""
    mostBoxes: int
    mostRolls: int
    rules: Rules | None
    """Null while there is a `fault`."""
    jokers: list[JokerExample]
    fault: Reason | None
