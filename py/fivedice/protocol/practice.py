"""Puzzles."""

from collections.abc import Mapping
from typing import Literal, NotRequired, TypedDict

from fivedice.protocol.advice import Advice, Choice, Position
from fivedice.protocol.common import Directory, IsoDate, Time, Unchecked
from fivedice.protocol.habits import Theme
from fivedice.protocol.play import RulesRequest
from fivedice.protocol.players import Person
from fivedice.protocol.progress import BiggestLeak, LeaksRequest
from fivedice.protocol.rules import Rules, RulesSpec

OlderKind = Literal["keep", "box", "sacrifice", "bonus"]
"""Of a puzzle that was stored before there were themes."""


class Puzzle(TypedDict):
    """See strategy/puzzles.py."""

    id: str
    rules: RulesSpec
    filled: Mapping[str, int]
    dice: str
    rerolls: int
    kind: Theme | OlderKind
    own: bool
    due: IsoDate | None
    tries: int
    right: int
    run: int
    person: str
    game: NotRequired[str]
    dismissed: NotRequired[bool]
    drilledOn: NotRequired[IsoDate]
    answeredAt: NotRequired[Time]


class PuzzlesRequest(LeaksRequest):
    puzzles: list[Unchecked[Puzzle]]
    """Everyone's."""
    person: str
    people: Directory
    today: IsoDate


class Drills(TypedDict):
    leak: BiggestLeak | None
    """What the day's drills are on. Without one there are none."""
    games: int
    """How many were searched for it."""
    results: list[bool]
    """Of those done today, out of `count`."""
    count: int
    due: int
    """How many stored puzzles wait, unless there `hasMore`."""
    hasMore: bool


class NextPuzzleRequest(PuzzlesRequest, RulesRequest):
    fresh: bool
    """Asks for a new one, even if others are due."""
    records: Mapping[str, str | None]
    """By id, the games that have been asked for with `GamesNeeded`; null for one that is gone."""


class GamesNeeded(TypedDict):
    """The next puzzle is taken from these games, or checked against them."""

    kind: Literal["gamesNeeded"]
    games: list[str]


class PuzzleView(TypedDict):
    kind: Literal["puzzle"]
    puzzle: Puzzle
    rules: Rules
    position: Position
    origin: Literal["own", "theirs", "earlier"] | None
    """The `practice.` message that says whose mistake it was; null for a generated puzzle."""
    who: Person | None
    """Whose, if it is `theirs`."""
    isDrill: bool
    """Whether it is one of the day's drills."""
    stale: list[Unchecked[Puzzle]]
    """Those that were due before it, but whose mistake has been corrected."""


NextPuzzle = GamesNeeded | PuzzleView


class PuzzleRequest(TypedDict):
    puzzle: Unchecked[Puzzle]


class AnswerPuzzleRequest(PuzzleRequest, Choice):
    today: IsoDate
    now: Time
    isDrill: bool


class Judgement(TypedDict):
    advice: Advice
    puzzle: Puzzle
