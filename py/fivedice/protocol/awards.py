"""What each player has to be pleased about, after a game or an evening."""

from typing import Literal, TypedDict

from fivedice.protocol.common import Omittable, Time
from fivedice.protocol.players import Person
from fivedice.protocol.rules import RulesSpec

AwardKind = Literal[
    "five_alike", "comeback", "luckiest", "best_throw", "climber", "one_throw", "strong_finish", "fast_start",
    "bonus", "no_zeros", "leader", "master", "sixes", "daring", "streak", "best_box", "company",
]  # fmt: skip
"""Best first. See history/awards/feats.py."""


class AwardsRequest(TypedDict):
    records: list[str]
    """One game, or several in the order played."""
    keys: Omittable[list[list[str]]]
    """As their evening has them."""


class AwardedBox(TypedDict):
    id: str
    points: int
    rules: RulesSpec


class Award(TypedDict):
    player: Person
    """As they sat in their last game."""
    kind: AwardKind
    title: str
    """The message `award.` and this. The figure's is `award.`, the kind and `.for`."""
    count: int
    """The figure."""
    box: AwardedBox | None


class Awards(TypedDict):
    awards: list[Award]
    """One for each player, the last game's first and by seat."""
    date: Time
    """Of the last move."""
