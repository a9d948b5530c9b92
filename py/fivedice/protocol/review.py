"""The review of a finished game."""

from collections.abc import Mapping, Sequence
from typing import Literal, NotRequired, TypedDict

from fivedice.protocol.advice import Aim, Analysed, Choice, Move, MoveReason, Position, TypedPosition
from fivedice.protocol.common import Dice, IsoDate, Omittable, Unchecked
from fivedice.protocol.play import RecordRequest, RulesRequest
from fivedice.protocol.players import Person, Sheet
from fivedice.protocol.practice import Puzzle
from fivedice.protocol.saved import Summary

MoveVerdict = Literal["waiting", "best", "forTheWin", "mistake"]
"""A move is `waiting` until its turn is analysed."""
ChoiceKind = Literal["played", "worse", "better", "tempting"]
TermName = Literal["par", "luck", "unsettled", "mistakes", "spent", "headStart"]
"""`unsettled` stands for the next two, until it is known which points were rightly given up for the win."""
SumKind = Literal["chance", "estimate", "change", "part"]


class Standing(TypedDict):
    chances: Sequence[float]
    exact: bool


class MoveAnalysis(TypedDict):
    """See strategy/turn_analysis.py."""

    best: str | Dice
    is_mistake: bool
    is_for_the_win: bool
    chance_lost: float
    points_suit_win: bool
    before: Standing
    after: Standing | None
    """Null if it is as before."""


class TurnAnalysis(TypedDict):
    """The slow part of a turn's review. The page stores it and hands it back, and never looks inside."""

    start: Standing
    moves: list[MoveAnalysis]


class TurnRequest(RecordRequest):
    turn: int


class ReviewOptions(TypedDict):
    summaryOnly: Omittable[bool]
    today: Omittable[IsoDate | None]
    """Without it, no puzzles are made."""
    puzzles: Omittable[list[Unchecked[Puzzle]]]
    """Those that are stored from this game."""
    aim: Omittable[Aim | None]


class ReviewRequest(RecordRequest, ReviewOptions):
    analyses: Mapping[str, Unchecked[TurnAnalysis]]
    """What `analyse_turn` has given so far, by turn."""


class ChanceSwing(TypedDict):
    """How a player's chance of winning changed."""

    before: float
    after: float
    exact: bool


class ShownChoice(TypedDict):
    kind: ChoiceKind
    label: str
    move: Move
    chance: float | None
    """Of winning after it, where the choices differ in that."""


class MoveQuestion(TypedPosition, Choice):
    """A move and its position, as `explain_move` takes them."""

    forTheWin: bool


class ExplainMoveRequest(MoveQuestion, RulesRequest):
    pass


class Explanation(Analysed):
    reasons: list[list[MoveReason]]
    """For each of the decision's `choices`."""


class MoveInGame(TypedDict):
    turn: int
    """The index of its turn in the game."""
    round: int
    mover: Person
    made: Move


class Decision(MoveInGame):
    kind: Literal["decision"]
    position: Position
    luck: float | None
    """What the roll before it did to the expected total."""
    swing: ChanceSwing | None
    """What that roll did to the chance of winning."""
    verdict: MoveVerdict
    badges: list[str]
    """The one that tells most comes first. The next three figures fill in their messages."""
    shownCost: float
    shownGain: float
    """The points that it gained over a tempting move, if it is a find."""
    shownChanceLost: float
    """The gap between the choices' chances as they are rounded, so that the three figures agree."""
    choices: list[ShownChoice]
    """The move made, and then any that is worth setting beside it."""
    question: MoveQuestion | None
    """Null unless it is a mistake, a move for the win, a find or part of a story."""
    slow: bool
    """Whether the question belongs on the background worker."""


class WrittenTurn(MoveInGame):
    """A turn whose dice are unknown. It holds no decision to judge, but a replay still steps through it."""

    kind: Literal["written"]
    sheet: Sheet


ReviewedMove = Decision | WrittenTurn


class ScoreTerm(TypedDict):
    name: TermName
    label: str
    points: float
    before: float
    """The sum of the terms before it."""


class TurnsNote(TypedDict):
    """About turns of which something is unknown."""

    key: str
    count: int


class StoryHighlight(TypedDict):
    """The best thing that a player did."""

    praise: str
    """Names its messages, which begin with `story.`."""
    figures: Mapping[str, int]
    showsDice: bool
    """Whether it is about that one move, and not the run of moves that begins there."""
    move: int
    """An index of the review's `moves`."""


class Story(TypedDict):
    highlight: StoryHighlight | None
    moves: list[int]
    """Indexes of the review's `moves`: up to three that mattered."""
    awaited: list[int]
    """The turns that must be analysed before all of these have their verdicts."""


class ReviewedPlayer(Person):
    accuracy: float | None
    awaited: list[int]
    """The turns that must be analysed before all their mistakes are known."""
    terms: list[ScoreTerm]
    """They add up to `total` exactly, to one decimal place."""
    total: int
    notes: list[TurnsNote]
    mistakes: list[int]
    """Indexes of the review's `moves`, costliest first."""
    noMistakes: str
    """The message for when there are none."""
    perfect: int | None
    """What perfect play scores on their dice, if those came from a seed."""
    story: Story | None
    """Null where two games are compared."""


class TurningPoint(ChanceSwing):
    at: int
    """Its index on the chart's lines."""
    move: int
    """An index of the review's `moves`."""
    says: str
    dice: Dice | None
    """To show after those words."""
    round: int
    roll: int | None
    """Which of its turn's rolls it was, from 1; null if it was no roll."""


class SumRow(TypedDict):
    label: str
    kind: SumKind
    """A `part` is part of the `change` above it."""
    figures: list[float]
    """By seat, in per cent."""


class RoundEnd(TypedDict):
    round: int
    """0 is the start."""
    chances: Sequence[float]
    """As they are written, in whole per cents that add up to 100."""
    exact: bool


class WinChart(TypedDict):
    """The chances of winning through a game."""

    x: list[float]
    """For each moment, how many rounds have been played."""
    chances: list[Sequence[float]]
    """By seat, then by moment."""
    estimatedUntil: float | None
    """The `x` from which the chances are exact; null if all are."""
    rounds: list[RoundEnd]
    turningPoints: list[TurningPoint]
    sums: list[SumRow]
    """What moved each player's chance. The first row and the changes add up to the last."""
    lacksRolls: bool
    """Whether some rolls were never entered."""


class OutlookLine(TypedDict):
    player: int
    """An index of the review's `players`."""
    totals: Sequence[float]
    """The expected final total at the start, which is par, and after each round."""


class Review(TypedDict):
    """A `label`, `key`, `says` or badge in it names a message that begins with `review.`."""

    moves: list[ReviewedMove]
    hasEveryMove: bool
    """If so they are in the order of play; if not they are only the mistakes."""
    players: list[ReviewedPlayer]
    firstShown: int
    """The index of the player who is shown at first, unless the one who is playing on this device has a seat."""
    turnCount: int
    unanalysed: Sequence[int]
    """The turns that are yet to be analysed."""
    winChart: WinChart | None
    """Null without rivals, and until every turn is analysed."""
    outlook: list[OutlookLine]


class Reviewed(TypedDict):
    """With `summaryOnly`, it has no `review`."""

    summary: Summary
    awaited: list[int]
    """The turns that must be analysed before the summary has its accuracy, and the puzzles are final."""
    damaged: list[int]
    """The turns whose given analyses can't be read."""
    review: NotRequired[Review]
    newPuzzles: list[Puzzle]
    stalePuzzles: list[Unchecked[Puzzle]]
    """Of those given, the ones whose mistake has been corrected."""


class ComparePlayRequest(TypedDict):
    code: str
    """A reply's, which holds both games."""
    roles: list[str]
    """What to call each of its players if they gave no name."""


class ComparedPlay(TypedDict):
    review: Review
    partings: list[list[Decision]]
    """For each round in which they differed, the first two moves that did."""


class ReviewOrderRequest(TypedDict):
    playerCounts: list[int]
    """Of the games that have no accuracy yet, the most wanted first."""
    most: int
    """How many are to be reviewed at one go."""


class ReviewOrder(TypedDict):
    order: list[int]
    """Indexes of all those games, since some may turn out not to be reviewable."""
    mostSlow: int
    """Stop after so many that needed turns analysed."""
