"""A game as the page stores it."""

from collections.abc import Mapping
from typing import Literal, NotRequired, TypedDict

from fivedice.protocol.common import IsoDate, Time
from fivedice.protocol.events import Update
from fivedice.protocol.players import Person, Seat
from fivedice.protocol.rules import RulesSpec

GameState = Literal["new", "open", "over"]


class SummaryPlayer(Person):
    total: int
    place: int
    bonus: bool
    helped: bool
    elsewhere: bool
    accuracy: float | None
    excused: NotRequired[int]
    """This and `leaks` come from a person's review on this device. See strategy/findings.py."""
    leaks: NotRequired[str]
    boxes: list[int | None]


class Summary(TypedDict):
    """What lists and statistics need of a game, so that neither has to replay it.

    Version 1 has no `version`, `challenge` or `again`.
    """

    version: NotRequired[int]
    challenge: NotRequired[str | None]
    again: NotRequired[bool]
    hasEdits: NotRequired[bool]
    evening: NotRequired[Mapping[str, object]]
    """See formats/evening_marks.py."""
    latecomers: NotRequired[int]
    """How many of the last `players` joined during the game."""
    id: str
    started: Time
    updated: Time
    state: GameState
    round: int
    rounds: int
    rules: RulesSpec
    fingerprint: str
    realDice: bool
    daily: IsoDate | None
    board: str | None
    """The same for all games on the same dice under the same rules."""
    reviewed: bool
    players: list[SummaryPlayer]


class TrailPlayer(Seat):
    seat: int
    helped: bool


class TrailStep(TypedDict):
    """See game/undo.py."""

    kept: int
    events: list[str]
    players: NotRequired[list[TrailPlayer]]


class Trail(TypedDict):
    """The score pad's steps for undo and redo. The page stores them, and hands them back with its next move."""

    past: list[TrailStep]
    undone: list[TrailStep]


class Stored(TypedDict):
    record: str
    summary: Summary


class Saved(Stored, Update):
    trail: Trail
