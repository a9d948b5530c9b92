"""Puzzles."""

from collections.abc import Mapping
from typing import Literal, NotRequired, TypedDict

from fivedice.protocol.advice import Advice, Choice, Position
from fivedice.protocol.common import IsoDate, Unchecked
from fivedice.protocol.game import Who
from fivedice.protocol.play import RecordRequest, RulesRequest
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
    game: NotRequired[str]
    dismissed: NotRequired[bool]


class PuzzlesRequest(TypedDict):
    puzzles: list[Unchecked[Puzzle]]
    today: IsoDate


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


class PuzzleView(TypedDict):
    puzzle: Puzzle
    rules: Rules
    position: Position


class PuzzleRequest(TypedDict):
    puzzle: Unchecked[Puzzle]


class AnswerPuzzleRequest(PuzzleRequest, Choice):
    today: IsoDate


class Judgement(TypedDict):
    advice: Advice
    puzzle: Puzzle


class PuzzleSourceRequest(PuzzleRequest, RecordRequest):
    owner: str


class PuzzleSource(TypedDict):
    stands: bool
    """False if the mistake has been corrected since."""
    who: Who | None
    """Whose mistake it was, if not the owner's."""
