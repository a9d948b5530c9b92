"""Advice for a person: the best moves, what their own choice costs, and the numbers behind each."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property

from fivedice.rules import PACE_DICE
from fivedice.rules.boxes import Matching
from fivedice.rules.dice import Dice
from fivedice.rules.sheet import Sheet
from fivedice.strategy.advisor import PRECISION, Choice, Move, Position, expected_plan, rank
from fivedice.strategy.chances.contest import Contest
from fivedice.strategy.chances.race import race
from fivedice.strategy.prospects import Ending, Prospects
from fivedice.strategy.winning import CHANCE_NOISE
from fivedice.table import Table

COSTLY_POINTS = 2.0
COSTLY_CHANCE = 0.02
GLARING_POINTS = 10.0
"""Where the win is not at stake, only a slip of this size is worth an interruption."""
ESTIMATE_NOISE = 0.003
"""Estimated chances that are closer together than this can't be told apart."""
_AIMS_SHOWN = 3
_SMALLEST_AIM = 0.02


@dataclass(frozen=True)
class Aim:
    """A box in which the turn may end with points, if it is finished as well as possible."""

    box: str
    chance: float
    points: float


@dataclass(frozen=True)
class EntryFacts:
    points: int
    extra: int
    worth_open: float
    """What the box would add to the rest of the game if it stayed open."""
    earns_bonus: bool
    loses_bonus: bool
    pace: int | None
    """Points above three dice of the face, while the bonus is undecided."""
    pace_worth: float
    """What those points do to the expected bonus and the play for it."""


class Advice:
    """The moves of one position, best first: for the win where there is one to play for, else for points.

    The coach, the review and the puzzles all take their verdicts from here.
    """

    def __init__(
        self, table: Table, position: Position, to_beat: int | None = None, *, contest: Contest | None = None
    ) -> None:
        """`to_beat` is short for a contest in which that final total wins."""
        self.table, self.position = table, position
        self.contest = contest or (None if to_beat is None else Contest(target=to_beat))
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
        """By the same measure."""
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
        """Beside the best move; 0 within what the chances can tell apart."""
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

    def aims(self, keep: Dice) -> list[Aim]:
        return _aims(self.prospects.endings(keep))

    def facts(self, box_id: str) -> EntryFacts:
        return _entry_facts(self.table, self.position, box_id)


def shown_cost(hundredths: int) -> int:
    """In tenths of a point. A mistake, however small, never reads as nothing."""
    return max(1, (hundredths + 5) // 10) if hundredths else 0


def _aims(endings: dict[Ending, float]) -> list[Aim]:
    chances: dict[str, float] = defaultdict(float)
    points: dict[str, float] = defaultdict(float)
    for (box, paid, _), chance in endings.items():
        if paid:
            chances[box] += chance
            points[box] += chance * paid
    # By what each adds to the turn, so that a slim chance of 50 comes before a likely 2.
    boxes = sorted((box for box in chances if chances[box] >= _SMALLEST_AIM), key=lambda box: -points[box])
    return [Aim(box, chances[box], points[box] / chances[box]) for box in boxes[:_AIMS_SHOWN]]


def _entry_facts(table: Table, position: Position, box_id: str) -> EntryFacts:
    sheet, rules = position.sheet, position.sheet.rules
    after = sheet.after_dice(box_id, position.dice, first_roll=position.first_roll)
    points, face = after.entries[-1][1], rules.box(box_id).face
    undecided = bool(face) and sheet.bonus_undecided
    # Three dice of each face are a pace only on a sheet where they just reach the bonus.
    plain = all(box.pay == Matching() and not box.plus for box in rules.boxes if box.face)
    paced = undecided and plain and Sheet(rules).pace == 0
    on_pace = sheet.write(box_id, PACE_DICE * face)

    def to_come(later: Sheet) -> float:
        return table.value(later.state) + later.bonus

    return EntryFacts(
        points=points,
        extra=after.extra - sheet.extra,
        worth_open=to_come(sheet) - to_come(sheet.write(box_id, 0)),
        earns_bonus=after.bonus > sheet.bonus,
        loses_bonus=undecided and not after.bonus_in_reach,
        pace=points - PACE_DICE * face if paced else None,
        pace_worth=to_come(after) - to_come(on_pace) if paced else 0.0,
    )
