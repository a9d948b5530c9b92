"""The sheet editor (see rules/drafts.py)."""

from typing import NotRequired, TypedDict

from fivedice.protocol.common import Dice, Omittable, Reason, Unchecked
from fivedice.protocol.house_rules import EditedRules
from fivedice.protocol.rules import RulesSpec
from fivedice.protocol.rules_page import Example, Wording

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
    after_five_alike: NotRequired[bool]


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
    extra_bonus_in: str


class EditSheetRequest(EditedRules):
    draft: Omittable[object]
    """One that was made from `rules`; it may come from the address. Without one, editing starts from those rules."""
    usualNames: Omittable[list[str]]
    """What the page calls the draft's `unnamedLines`, in every language."""


class JokerPayOption(TypedDict):
    value: Typed | bool
    label: Wording


class DraftLine(TypedDict):
    """A line of the edited sheet while it is closed."""

    id: str
    rule: Wording
    pays: Wording
    picture: Dice
    isFaulty: bool


class DraftRow(DraftLine):
    examples: list[Example]
    jokerPays: list[JokerPayOption]
    """Empty if there is nothing to choose."""
    needsFiveAlike: bool


class NeedOption(TypedDict):
    data: Needs
    label: Wording
    paysUsedDice: bool
    """Whether "those dice" is on offer as its pay."""


class DraftView(TypedDict):
    draft: Unchecked[Draft]
    rows: list[DraftRow]
    """One for each of the draft's boxes."""
    bonus: DraftLine
    hasBonus: bool
    needs: list[NeedOption]
    newBox: DraftBox | None
    """Null if the sheet is full."""
    suggestedBox: DraftBox | None
    """One that many tables add to this sheet. It has an id, to be named by."""
    usualPay: int
    """For a box that is set to pay a number and has had none."""
    mostBoxes: int
    rollChoices: list[int]
    mayStartOver: bool
    unnamedLines: list[str]
    """If any box has a typed name, the lines whose usual names it must not repeat. Ask again with those."""
    spec: RulesSpec | None
    """Null while there is a `fault`."""
    jokers: list[Example]
    fault: Reason | None


class Editing(DraftView):
    mayKeep: bool
    replaces: str
    """The name of the kept rules that these would take the place of, if any."""
