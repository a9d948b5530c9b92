"""Rules explained in words and examples."""

from collections.abc import Mapping, Sequence
from typing import Literal, NotRequired, TypedDict

from fivedice.protocol.common import Dice, Unchecked
from fivedice.protocol.rules import Box, Rules


class WordedMessage(TypedDict):
    kind: Literal["message"]
    key: str
    params: Mapping[str, Unchecked["Wording"]]


class WordedBoxName(TypedDict):
    """What a rule set calls a box that was given no name."""

    kind: Literal["boxName"]
    rules: str
    box: str


class WordedBoxRule(TypedDict):
    """What a box needs and pays, or only what it pays."""

    kind: Literal["boxRule", "boxPay"]
    box: Box


class WordedParts(TypedDict):
    kind: Literal["words", "list", "clauses", "sentences"]
    """What goes between them."""
    parts: Sequence[Unchecked["Wording"]]


Wording = str | int | WordedMessage | WordedBoxName | WordedBoxRule | WordedParts
"""Text that Python has chosen and the page translates. A string or a number is shown as it is."""


class Example(TypedDict):
    """Dice that a rule has scored."""

    dice: Dice
    box: NotRequired[Wording]
    """Where they are written, unless that goes without saying."""
    result: Wording
    given: NotRequired[Wording]
    """What is on the sheet already."""
    firstRoll: NotRequired[bool]


class RuleRow(TypedDict):
    label: Wording
    text: Wording
    box: NotRequired[str]
    """The id of the box that it explains."""
    tag: NotRequired[Literal["added", "changed"]]
    was: NotRequired[Wording]
    """The text for the rules that these were made from."""
    examples: NotRequired[list[Example]]


class FinePoints(TypedDict):
    """A preset's switches."""

    before: Wording | None
    rows: list[RuleRow]
    after: Wording | None


class RulesPage(TypedDict):
    rules: Rules
    about: Wording | None
    """Null for a sheet that the description of its base doesn't fit."""
    differences: list[RuleRow]
    """From the rules that these were made from."""
    rows: list[RuleRow]
    finePoints: FinePoints | None
    footnote: Wording
    """For a printed sheet."""


class ComparedCell(TypedDict):
    text: Wording
    note: NotRequired[Wording]


class ComparedRow(TypedDict):
    label: Wording
    cells: list[ComparedCell]
    """One for each preset."""
