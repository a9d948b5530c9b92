"""The review of a finished game."""

from collections.abc import Mapping, Sequence
from typing import Literal, NotRequired, TypedDict

from fivedice.protocol.advice import Aim, Move, Position
from fivedice.protocol.common import Dice, IsoDate, Omittable, Unchecked
from fivedice.protocol.game import Player, Sheet, Summary
from fivedice.protocol.play import RecordRequest
from fivedice.protocol.practice import Puzzle

SwingCause = Literal["roll", "mistake", "entry"]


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
    """Needed unless `summaryOnly`."""
    owner: Omittable[str | None]
    """If given, the puzzles are only this person's."""
    aim: Omittable[Aim | None]


class ReviewRequest(RecordRequest, ReviewOptions):
    weighed: Mapping[str, Unchecked[TurnAnalysis]]
    """What `weigh_turn` has given so far, by turn."""


class ChanceSteps(TypedDict):
    """A player's chance of winning before a roll, after it, and after the move."""

    earlier: float
    rolled: float
    made: float
    exact: bool


class RivalSheet(TypedDict):
    filled: Mapping[str, int]
    extra: int


class Decision(TypedDict):
    turn: int
    """Its turn's place among the game's."""
    seat: int
    round: int
    position: Position
    made: Move
    best: Move
    """The coach's first choice."""
    mostPoints: Move | None
    """Beside a move for the win."""
    luck: float | None
    shownCost: float
    forTheWin: bool
    byStandIn: bool
    mistake: bool
    waiting: bool
    """Its turn is yet to be analysed, so it has no verdict."""
    chanceLost: float
    chance: NotRequired[ChanceSteps | None]
    rivals: list[RivalSheet]
    """What a mistake or a move for the win is judged against."""


class WrittenTurn(TypedDict):
    """A turn whose dice are unknown. It holds no decision to judge, but a replay still steps through it."""

    turn: int
    seat: int
    round: int
    sheet: Sheet
    box: str
    points: int


class ScoreTerms(TypedDict):
    """To one decimal place, and still exact: par + luck - mistakes - forTheWin = total."""

    par: float
    luck: float
    mistakes: float
    forTheWin: float


class ReviewedPlayer(Player):
    par: float
    accuracy: float | None
    waiting: bool
    """Some of their moves have no verdict yet."""
    turnsWithoutRolls: int
    turnsWithoutDice: int
    outlook: Sequence[float]
    """The expected final total at the start and after each round."""
    shown: ScoreTerms
    everyMistake: list[int]
    """Positions in `decisions`, costliest first."""


class TurningPoint(TypedDict):
    at: int
    """Its place on the chart's lines."""
    cause: SwingCause
    seat: int
    turn: int
    move: int
    """Its place among the turn's moves."""
    round: int
    before: float
    after: float
    exact: bool


class Shares(TypedDict):
    all: float
    own: float
    rivals: float


class Account(TypedDict):
    """One player's chance of winning, in per cent. The other terms add up to `result`."""

    start: float
    luck: Shares
    decisions: Shares
    company: float
    """What people's joining and leaving did."""
    result: float


class RoundEnd(TypedDict):
    round: int
    at: int


class WinChart(TypedDict):
    """The chances of winning through a game."""

    x: list[float]
    """For each moment, how many rounds have been played."""
    chances: list[Sequence[float]]
    """By seat, then by moment."""
    exactFrom: int
    """The moments before this one are estimates."""
    rounds: list[RoundEnd]
    turningPoints: list[TurningPoint]
    accounts: list[Account]


class SeatTurn(TypedDict):
    turn: int
    seat: int


class Review(TypedDict):
    decisions: list[Decision]
    unweighed: list[SeatTurn]
    """The turns that are yet to be analysed."""
    fortunes: WinChart | None
    """Null without rivals, and until every turn is analysed."""
    written: list[WrittenTurn]
    players: list[ReviewedPlayer]
    perfect: NotRequired[int | None]
    """What perfect play scores on a seed's dice."""


class Reviewed(TypedDict):
    """With `summaryOnly`, it has no `review`, and its lists of puzzles are empty."""

    summary: Summary
    awaited: list[int]
    """The turns that must be analysed before the summary has its accuracy, and the puzzles are final."""
    review: NotRequired[Review]
    puzzles: list[Puzzle]
    mistakes: list[str]
    """The ids of all the game's puzzles, whoever made the mistake."""
