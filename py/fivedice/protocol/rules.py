"""Rule sets, as every screen knows them."""

from collections.abc import Mapping, Sequence
from typing import Literal, NotRequired, TypedDict

from fivedice.protocol.common import Dice, Unchecked

SwitchValue = str | int
BoxOrder = Literal["free", "down"]
JokerRule = Literal["none", "free", "forced"]
ExtraBonusIn = Literal["any", "upper"]
SheetLine = int | Literal["bonus", "extra"]
"""A box, by its position, or the line of the upper bonus or of the extra bonus."""


class NamedBox(TypedDict):
    id: NotRequired[str]
    name: NotRequired[str]


class NamedBoxes(TypedDict):
    """As much as the page reads of a sheet's data, which docs/rules.md describes."""

    boxes: NotRequired[list[NamedBox]]


class RulesSpec(TypedDict):
    id: str
    switches: Mapping[str, SwitchValue]
    """Only those that differ from the preset."""
    name: str
    sheet: NotRequired[Unchecked[NamedBoxes]]
    """The whole sheet, if it is no preset's."""


class Need(TypedDict):
    """What a box asks of the dice: the key of the message that says so, and that message's parameters."""

    message: str
    face: NotRequired[int]
    first: NotRequired[int]
    second: NotRequired[int]
    length: NotRequired[int]
    faces: NotRequired[Dice]
    listed: NotRequired[str]


class Pay(TypedDict):
    kind: Literal["fixed", "alldice", "matching"]
    amount: NotRequired[int]


class Box(TypedDict):
    id: str
    face: int
    """0 for a lower box."""
    need: Need
    pay: Pay
    plus: int
    firstRoll: int
    afterFiveAlike: NotRequired[bool]
    picture: Dice
    """Dice that meet its need. A 0 is any die, and is there if it counts."""


class SheetLayout(TypedDict):
    """One player's sheet on a phone. A scorecard has the same lines in one column."""

    columns: Sequence[Sequence[SheetLine]]
    rows: int
    """How many to make room for."""
    shape: str
    """For the style sheet, as "upper-lower": a column is "lower" if it has a lower box."""


class Rules(TypedDict):
    spec: RulesSpec
    fingerprint: str
    boxes: list[Box]
    bonus: int
    target: int
    rolls: int
    order: BoxOrder
    joker: JokerRule
    extraBonus: int
    extraBonusIn: ExtraBonusIn
    layout: SheetLayout
