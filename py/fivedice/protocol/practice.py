"""Puzzles."""

from collections.abc import Mapping
from typing import Literal, NotRequired, TypedDict

from fivedice.protocol.advice import Advice, Choice, Position
from fivedice.protocol.common import Directory, IsoDate, Unchecked
from fivedice.protocol.play import RulesRequest
from fivedice.protocol.players import Person
from fivedice.protocol.rules import Rules, RulesSpec

PuzzleKind = Literal["keep", "box", "sacrifice", "bonus"]


class Puzzle(TypedDict):
    """See strategy/puzzles.py."""

    id: str
    rules: RulesSpec
    filled: Mapping[str, int]
    dice: str
    rerolls: int
    kind: PuzzleKind
    own: bool
    due: IsoDate | None
    tries: int
    right: int
    run: int
    person: str
    game: NotRequired[str]
    dismissed: NotRequired[bool]


class PuzzlesRequest(TypedDict):
    puzzles: list[Unchecked[Puzzle]]
    """Everyone's."""
    person: str
    people: Directory
    today: IsoDate


class PuzzlesDue(TypedDict):
    count: int
    hasMore: bool


class KindProgress(TypedDict):
    puzzles: int
    solved: int
    tries: int
    right: int


class Progress(TypedDict):
    kinds: Mapping[PuzzleKind, KindProgress]
    due: int


class NextPuzzleRequest(PuzzlesRequest, RulesRequest):
    fresh: bool
    """Asks for a new one, even if others are due."""
    records: Mapping[str, str | None]
    """By id, the games that have been asked for with `GameNeeded`; null for one that is gone."""


class GameNeeded(TypedDict):
    """The puzzle that is due can't be shown until it has been checked against this game."""

    kind: Literal["gameNeeded"]
    game: str


class PuzzleView(TypedDict):
    kind: Literal["puzzle"]
    puzzle: Puzzle
    rules: Rules
    position: Position
    origin: Literal["own", "theirs", "earlier"] | None
    """The `practice.` message that says whose mistake it was; null for a generated puzzle."""
    who: Person | None
    """Whose, if it is `theirs`."""
    stale: list[Unchecked[Puzzle]]
    """Those that were due before it, but whose mistake has been corrected."""


NextPuzzle = GameNeeded | PuzzleView


class PuzzleRequest(TypedDict):
    puzzle: Unchecked[Puzzle]


class AnswerPuzzleRequest(PuzzleRequest, Choice):
    today: IsoDate


class Judgement(TypedDict):
    advice: Advice
    puzzle: Puzzle
