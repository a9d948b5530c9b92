"""The coach, the meter, the computers and the analyser."""

from collections.abc import Mapping, Sequence
from typing import Literal, NotRequired, TypedDict

from fivedice.protocol.common import Dice, Omittable
from fivedice.protocol.game import Offers
from fivedice.protocol.play import RecordRequest, RulesRequest
from fivedice.protocol.players import Sheet
from fivedice.protocol.rules import Rules

Aim = Literal["win", "points"]
Against = Literal["points", "rivals", "need"]


class Position(TypedDict):
    sheet: Sheet
    dice: Dice
    rerolls: int
    offers: Offers


class Move(TypedDict):
    """It has either a `box` and its `points`, or the faces to `keep`."""

    box: str | None
    points: int | None
    keep: Dice | None


class Goal(TypedDict):
    """Dice that score in a box, with `least` points if that matters. With no box: five alike for the extra bonus."""

    box: str | None
    least: int | None


class GoalChance(Goal):
    chance: float
    """Of making it, if the rest of the turn goes for nothing else."""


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
    """One sentence. See strategy/reasons.py and strategy/stakes.py."""

    key: str
    """Of its message."""
    params: ReasonParams
    places: int
    """The decimal places of `chance` and `otherChance`, as percentages."""
    exact: bool
    """Whether those are exact, and not estimates."""


class RankedMove(Move):
    held: Sequence[int] | None
    """The positions of the dice to keep."""
    expected: float
    """As it is shown: the rounded figure of the best move for points, less this one's rounded cost."""
    chance: float | None
    """Of winning; null if the advice is for points."""
    cost: float
    """The points given up, if they are to be shown, or else 0."""
    reasons: list[MoveReason]


class OwnMove(TypedDict):
    """The verdict on the player's own move."""

    says: str
    """The `coach.` message about its cost, which the next three figures fill in."""
    shownCost: float
    """To one decimal place, and never 0 if it gives up any points."""
    chance: float
    bestChance: float
    judgement: Literal["right", "closeEnough", "wrong"]
    """As the answer to a puzzle."""


class Advice(TypedDict):
    forWin: bool
    exact: bool
    """Whether the chances are exact, and not estimates."""
    measure: Literal["chance", "estimate", "expected"]
    """What the moves are ranked by."""
    stakes: list[MoveReason]
    """How the contest stands, and what the win costs in points."""
    moves: list[RankedMove]
    places: int
    """The decimal places of their points."""
    boxRanks: Mapping[str, str]
    """For each box among the best few moves, its rank."""
    own: OwnMove | None
    ownFault: list[MoveReason]
    """What speaks against `own`, unless `moves` says so already."""
    warns: bool
    """Whether `own` is worth an interruption."""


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
    shown: list[float]
    """The same as they are written, in whole per cents that add up to 100."""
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
    headStart: NotRequired[str]


class TypedPosition(TypedSheet):
    rivals: NotRequired[list[TypedSheet]]
    need: NotRequired[str]
    """In place of rivals: the points that it takes to win, on top of the sheet's total."""
    dice: str
    rerolls: int


class AnalysisForm(TypedPosition, RulesRequest):
    pass


class FormState(TypedPosition):
    """The analyser's fields. They keep both `rivals` and `need`, so that switching between the two loses neither."""

    against: Omittable[Against | None]
    """Which of them counts. If it is left out, whichever is given does."""


class FormRequest(FormState, RulesRequest):
    query: Omittable[Mapping[str, str] | None]
    """Of the address that the analyser was opened with. All but the rules and the dice is then taken from it."""


class FormView(TypedDict):
    form: FormState
    rules: Rules
    query: Mapping[str, str]
    """What counts of the form, for an address that brings it back after a reload."""
    position: TypedPosition | None
    """What to analyse; null if a target is to be played for, and is yet to be typed."""
    slow: bool
    """Whether that belongs on the background worker."""


class Analysed(TypedDict):
    advice: Advice
    code: str
    """For a link to this position."""
