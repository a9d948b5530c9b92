"""Rule sets, and the page that explains one."""

from collections.abc import Mapping
from typing import Literal, NotRequired, TypedDict

from fivedice.protocol.common import Dice, Unchecked

SwitchValue = str | int
BoxOrder = Literal["free", "down"]
JokerRule = Literal["none", "free", "forced"]
RuleTerm = Literal["bonus", "rolls", "order", "joker", "extra"]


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
    jokerPay: Pay | None
    plus: int
    firstRoll: int
    picture: Dice
    """Dice that meet its need. A 0 is any die, and is there if it counts."""


class Rules(TypedDict):
    spec: RulesSpec
    fingerprint: str
    boxes: list[Box]
    bonus: int
    target: int
    rolls: int
    order: BoxOrder
    joker: JokerRule
    jokerAfterZero: bool
    extraBonus: int
    settings: Mapping[str, SwitchValue]


class Example(TypedDict):
    dice: Dice
    points: int
    firstRoll: NotRequired[bool]


class JokerExample(TypedDict):
    dice: Dice
    filled: Mapping[str, int]
    pays: Mapping[str, int]
    """As a joker; or where it is `forced` to go."""
    forced: bool
    extra: int


class SwitchCase(TypedDict):
    dice: Dice
    filled: Mapping[str, int]
    box: str


class SwitchOutcome(TypedDict):
    points: int | None
    extra: int


class SwitchOption(TypedDict):
    value: SwitchValue
    usual: bool
    outcomes: list[SwitchOutcome]
    """One for each case."""


class SwitchView(TypedDict):
    id: str
    value: SwitchValue
    matters: bool
    cases: list[SwitchCase]
    options: list[SwitchOption]


class Differences(TypedDict):
    """Boxes go by their ids."""

    added: list[str]
    removed: list[str]
    changed: list[str]
    """In what they need or pay."""
    renamed: list[str]
    reordered: bool
    terms: list[RuleTerm]


class RulesPage(TypedDict):
    rules: Rules
    examples: Mapping[str, list[Example]]
    jokers: list[JokerExample]
    switches: list[SwitchView]
    base: Rules | None
    differences: Differences | None
    """From `base`, if there are any."""
