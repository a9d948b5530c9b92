"""Advice for a person: the best moves, what their own choice costs, and the numbers behind each."""

from functools import cached_property

from fivedice.strategy.advisor import PRECISION, Choice, Move, Position, expected_plan, rank
from fivedice.strategy.chances.contest import Contest
from fivedice.strategy.chances.race import race
from fivedice.strategy.prospects import Ending, Prospects
from fivedice.table import Table

COSTLY_POINTS = 2.0
COSTLY_CHANCE = 0.02
GLARING_POINTS = 10.0
"""Where the win is not at stake, only a slip of this size is worth an interruption."""
CHANCE_NOISE = 1e-9
"""Exact chances that are closer together than this differ only by rounding."""
ESTIMATE_NOISE = 0.003
"""Estimated chances that are closer together than this can't be told apart."""


class Advice:
    """The moves of one position, best first: for the win where there is one to play for, else for points.

    The coach, the review and the puzzles all take their verdicts from here.
    """

    def __init__(self, table: Table, position: Position, *, contest: Contest | None = None) -> None:
        self.table, self.position, self.contest = table, position, contest
        self.race = race(table, position.sheet, self.contest) if self.contest else None
        self.exact = bool(self.race and self.race.exact)
        """Whether the chances are exact, and not estimates."""
        self.chances: dict[Choice, float] = self.race.plan.values(position.dice, position.rerolls) if self.race else {}
        self._noise = CHANCE_NOISE if self.exact else ESTIMATE_NOISE
        self.moves = rank(table, position)
        self.best_for_points = self.moves[0]
        if self.plays_for_win:
            self.moves.sort(key=lambda move: -round(self.chances[move.choice], 9))
            if not self.chance_given_up(self.best_for_points):
                # Sure points aren't given up for a gain that is too small to trust.
                self.moves.sort(key=lambda move: move != self.best_for_points)

    @cached_property
    def plays_for_win(self) -> bool:
        """False without a contest, once it is settled, and when no move makes a difference to it."""
        chances = self.chances.values()
        return bool(self.race and self.race.settled is None) and max(chances) - min(chances) > self._noise

    @cached_property
    def settled(self) -> float | None:
        """The player's share of first place, if nothing can change it any more."""
        if not self.race or self.plays_for_win:
            return None
        # Only what is certain is ever given a chance of exactly 0 or 1.
        least, most = min(self.chances.values()), max(self.chances.values())
        if least == 1 or most == 0:
            return least
        return most if self.exact and not any(rival.open_boxes for rival in self.race.contest.rivals) else None

    @property
    def departs(self) -> bool:
        """Whether the best move for the win is not the best for points."""
        return self.moves[0] != self.best_for_points

    @property
    def need(self) -> int | None:
        """How many more points win outright, if that is known: the rivals have finished, and are not yet beaten."""
        if not self.contest or any(rival.open_boxes for rival in self.contest.rivals):
            return None
        winning = self.contest.target or max((rival.total for rival in self.contest.rivals), default=0) + 1
        return winning - self.position.sheet.total if winning > self.position.sheet.total else None

    @property
    def decides(self) -> bool:
        """Whether this turn's entry wins, ties or loses the game."""
        return self.plays_for_win and self.need is not None and len(self.position.sheet.open_boxes) == 1

    @cached_property
    def for_points(self) -> "Advice":
        """The same position, without the contest."""
        return Advice(self.table, self.position) if self.contest else self

    @cached_property
    def prospects(self) -> Prospects:
        plan = self.race.plan if self.race and self.plays_for_win else expected_plan(self.table, self.position.sheet)
        return Prospects(self.table, self.position, plan)

    def value(self, ending: Ending) -> float:
        """By the measure that ranks the moves: the chance of winning, or else the expected final total."""
        return self.race.after(*ending) if self.race and self.plays_for_win else self.prospects.after(ending).expected

    def worth(self, move: Move) -> float:
        """The move's chance of winning, or its expected final total if the advice is for points."""
        return self.chances[move.choice] if self.plays_for_win else move.expected

    def move(self, choice: Choice) -> Move | None:
        return next((move for move in self.moves if move.choice == choice), None)

    def cost(self, move: Move) -> float:
        """Expected points given up; 0 within the table's precision."""
        loss = self.best_for_points.expected - move.expected
        return loss if loss > PRECISION else 0.0

    def shown_cost(self, move: Move) -> float:
        return shown_cost(round(100 * self.cost(move))) / 10

    def chance_given_up(self, move: Move) -> float:
        """Compared with the best move; 0 if the gap is too small to trust."""
        loss = self.chances[self.moves[0].choice] - self.chances[move.choice] if self.plays_for_win else 0.0
        return loss if loss > self._noise else 0.0

    def is_for_the_win(self, move: Move) -> bool:
        """Whether `move` gives up points, but is right for the win or better for it than the highest average is."""
        if not self.plays_for_win or not self.cost(move):
            return False
        gain = self.chances[move.choice] - self.chances[self.best_for_points.choice]
        return gain > self._noise or (gain >= -CHANCE_NOISE and not self.chance_given_up(move))

    def is_mistake(self, move: Move) -> bool:
        """Whether `move` gives up some chance of winning, or gives up points and gets nothing for them."""
        return bool(self.chance_given_up(move) or (self.cost(move) and not self.is_for_the_win(move)))

    def is_costly(self, move: Move) -> bool:
        """Whether `move` is a large mistake. While there is a win to play for, points alone don't make one."""
        wastes_points = self.cost(move) >= COSTLY_POINTS and not self.is_for_the_win(move)
        if not self.plays_for_win:
            return wastes_points
        return self.chance_given_up(move) >= COSTLY_CHANCE or (wastes_points and self.chance_given_up(move) > 0)

    def deserves_warning(self, move: Move) -> bool:
        """Whoever plays for the win isn't stopped over a few points that can't matter to it."""
        only_points = bool(self.contest) and not self.plays_for_win
        is_glaring = self.is_mistake(move) and self.cost(move) >= GLARING_POINTS
        ends_hope = self.chance_given_up(move) > 0 and not self.chances[move.choice]
        return is_glaring or ends_hope or (self.is_costly(move) and not only_points)


def shown_cost(hundredths: int) -> int:
    """In tenths of a point. A mistake, however small, never reads as nothing."""
    return max(1, (hundredths + 5) // 10) if hundredths else 0
