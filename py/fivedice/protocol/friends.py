"""Friends' games on the same dice."""

from typing import TypedDict

from fivedice.protocol.common import Directory, Look
from fivedice.protocol.history import BoardRole, Meeting
from fivedice.protocol.players import Player
from fivedice.protocol.rules import Rules, RulesSpec


class CompareRequest(TypedDict):
    code: str
    """A reply's."""


class ComparedPlayer(Player):
    greeting: str


class Comparison(TypedDict):
    rules: Rules
    players: list[ComparedPlayer]
    """The challenger, then the friend."""


class LeaderboardRequest(TypedDict):
    codes: list[str]
    """The replies, oldest first."""
    records: list[str]
    """This device's finished games on the same dice."""
    people: Directory


class LeaderboardRow(TypedDict):
    key: str
    name: str
    look: Look | None
    role: BoardRole
    total: int
    place: int
    code: str | None
    removable: list[str]
    """The codes of all its replies, if deleting them would remove it."""
    greeting: str
    helped: bool
    again: bool


class Leaderboard(TypedDict):
    rules: RulesSpec
    rows: list[LeaderboardRow]
    meetings: list[Meeting]
