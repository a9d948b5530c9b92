"""The coach, the meter, the computers and the analyser."""

from collections.abc import Mapping, Sequence
from typing import Literal, NotRequired, TypedDict

from fivedice.protocol.common import Dice, Omittable, Unchecked
from fivedice.protocol.game import Offers, Sheet
from fivedice.protocol.play import RecordRequest
from fivedice.protocol.rules import RulesSpec

Aim = Literal["win", "points"]


class Position(TypedDict):
    sheet: Sheet
    dice: Dice
    rerolls: int
    offers: Offers


class Move(TypedDict):
    """It has either a `box` and its `points`, or the faces to `keep` and their positions in `held`."""

    box: str | None
    points: int | None
    keep: Dice | None
    held: Sequence[int] | None
    expected: float


class Goal(TypedDict):
    """Ending a turn in a box, with `least` points if that matters. With no box: five alike for the extra bonus."""

    box: str | None
    least: int | None


class GoalChance(Goal):
    chance: float


class ReasonParams(TypedDict, total=False):
    box: str
    other: str
    saved: str
    goal: Goal
    goals: list[GoalChance]
    forBonus: bool
    chance: float
    otherChance: float
    cost: float
    points: float
    otherPoints: float
    bonus: float
    count: int
    now: float
    later: float
    need: int
    total: int
    tie: int


class MoveReason(TypedDict):
    """See strategy/reasons.py and strategy/stakes.py."""

    code: str
    params: ReasonParams


class ExplainedMove(Move):
    cost: float
    shownCost: float
    """To one decimal place, and never 0 for a mistake."""
    merit: MoveReason | None
    fault: MoveReason | None
    mistake: bool
    forTheWin: bool
    """Whether it gives up points for the sake of the win."""
    chance: float | None
    chanceLost: float


class Advice(TypedDict):
    forWin: bool
    exact: bool
    """Whether the chances are exact, and not estimates."""
    stakes: list[MoveReason]
    """How the contest stands, and what the win costs in points."""
    warns: bool
    """Whether `own` is worth an interruption."""
    moves: list[ExplainedMove]
    own: ExplainedMove | None
    right: bool | None
    """Whether `own` would do as the answer to a puzzle."""
    instead: MoveReason | None
    """What speaks for the best move, in answer to `own`."""


class Choice(TypedDict):
    """A player's own move, to be judged: a box, or the positions to hold."""

    box: Omittable[str | None]
    held: Omittable[list[int] | None]


class ChancesRequest(RecordRequest):
    """On the score pad, it may bring dice that are typed but not yet entered."""

    dice: Omittable[Dice]
    rerolls: Omittable[int | None]


class CoachRequest(ChancesRequest, Choice):
    aim: Omittable[Aim | None]
    """Without one the answer is always quick: for points, but for a last turn whose target is final."""


class Chances(TypedDict):
    chances: list[float | None]
    """Each seat's chance of first place; null for someone whom the game went on without."""
    exact: bool
    helps: bool
    """False before any dice, when the figures tell nobody anything about a move."""


class ChosenRoll(TypedDict):
    op: Literal["roll"]
    held: Sequence[int]


class ChosenBox(TypedDict):
    op: Literal["score"]
    box: str


ChosenMove = ChosenRoll | ChosenBox


class TypedSheet(TypedDict):
    """A sheet as it was typed."""

    filled: Mapping[str, str]
    extra: NotRequired[str]
    """The points of the extra bonuses already earned."""


class AnalysisForm(TypedSheet):
    rules: Unchecked[RulesSpec]
    rivals: NotRequired[list[TypedSheet]]
    need: NotRequired[str]
    """In place of rivals: the points that it takes to win, on top of the sheet's total."""
    dice: str
    rerolls: int


class AnalyseRequest(AnalysisForm, Choice):
    brief: Omittable[bool]
    """Asks for the best few moves only."""


class Analysed(TypedDict):
    advice: Advice
    code: str
    """For a link to this position."""
