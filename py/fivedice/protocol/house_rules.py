"""Keeping house rules, and what each version is called. See history/house_rules.py."""

from collections.abc import Mapping
from typing import Literal, TypedDict

from fivedice.protocol.common import Omittable, Thing, Time, Unchecked
from fivedice.protocol.play import RulesRequest
from fivedice.protocol.rules import RulesSpec

ReceivedStatus = Literal["kept", "newer", "older", "nameTaken"]


class RulesVersion(RulesSpec):
    changed: Time
    edited: bool


class HouseRulesRow(RulesVersion):
    sheetId: str
    versions: list[RulesVersion]
    """The others that it has had."""
    was: list[str]
    earlier: list[int]


class KeptRows(TypedDict):
    kept: list[Unchecked[HouseRulesRow]]
    """All the house rules on this device."""


class KeptRulesRequest(KeptRows):
    played: list[Unchecked[RulesSpec]]
    """Other rules that may need a label, in the order in which they are to be numbered."""
    baseNames: Mapping[str, str]
    """What the page calls the built-in rule sets, by id."""


class KeptSheet(TypedDict):
    id: str
    rules: RulesSpec
    older: list[RulesSpec]
    things: list[Thing]
    """What to delete, to delete it."""


class RulesLabel(TypedDict):
    rules: RulesSpec
    name: str
    number: int
    """Among different rules of that name."""
    version: int | None
    """If its sheet has been edited since."""
    kept: RulesSpec | None
    """The other rules that are kept under that name."""
    isFormer: bool
    """Whether those are known to be what has become of these."""


class KeptRules(TypedDict):
    sheets: list[KeptSheet]
    labels: list[RulesLabel]


class HouseLinkRequest(RulesRequest, KeptRows):
    pass


class EditedRules(RulesRequest, KeptRows):
    """Where the editor's rules came from, which says whether they are a new version of kept ones."""

    editing: Omittable[str | None]
    """The id of the sheet that the player chose to edit."""
    openedAs: Omittable[str | None]
    """Their name when they were opened or last kept."""


class KeepRulesRequest(EditedRules):
    asCopy: bool
    """Whether the sheet that they came from stays as it is."""
    deleted: list[str]
    """The ids of the sheets that were ever deleted."""
    now: Time


class Keeping(TypedDict):
    thing: Thing
    name: str
    deletes: list[Thing]
    editing: str
    """Its id, if its name alone wouldn't find it for the next Keep."""
    lost: list[RulesSpec]
    """The kept rules that would play differently, so that the player is asked first."""


class ReceiveRulesRequest(KeptRows):
    code: str
    bin: list[object]
    unnamed: str
    """What to keep them as if they came with no name."""
    now: Time


class ReceivedRules(TypedDict):
    toPlay: RulesSpec
    mayKeep: bool
    toKeep: Thing | None
    status: ReceivedStatus | None
    other: RulesSpec | None
    """The kept rules that `status` is about."""
