"""Advice for a person: the best moves, what their own choice costs, and the numbers behind each."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property

from fivedice.rules import PACE_DICE
from fivedice.rules.boxes import Matching
from fivedice.rules.dice import Dice
from fivedice.rules.sheet import Sheet
from fivedice.strategy.advisor import PRECISION, Choice, Move, Position, expected_plan, rank
from fivedice.strategy.prospects import Ending, Prospects
from fivedice.strategy.winning import CHANCE_NOISE, winning_plan
from fivedice.table import Table

COSTLY_POINTS = 2.0
COSTLY_CHANCE = 0.02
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
    """The moves of one position, best first: for the win where that is known and undecided, else for points."""

    def __init__(self, table: Table, position: Position, to_beat: int | None = None) -> None:
        self._table, self.position, self._to_beat = table, position, to_beat
        self._plan = expected_plan(table, position.sheet)
        self.moves = rank(table, position)
        self.best_for_points = self.moves[0]
        self.chances: dict[Choice, float] = {}
        if to_beat is not None:
            plan = winning_plan(table, position.sheet, to_beat)
            self.chances = plan.values(position.dice, position.rerolls)
            self.moves.sort(key=lambda move: -round(self.chances[move.choice], 9))
            if self.plays_for_win:
                self._plan = plan

    @cached_property
    def prospects(self) -> Prospects:
        return Prospects(self._table, self.position, self._plan)

    def value(self, ending: Ending) -> float:
        """By the measure that ranks the moves: 1 or 0 for the win, or else the expected final total."""
        after = self.prospects.after(ending)
        return float(after.total >= (self._to_beat or 0)) if self.plays_for_win else after.expected

    @cached_property
    def plays_for_win(self) -> bool:
        chances = self.chances.values()
        return bool(chances) and max(chances) - min(chances) > CHANCE_NOISE

    def move(self, choice: Choice) -> Move | None:
        return next((move for move in self.moves if move.choice == choice), None)

    def cost(self, move: Move) -> float:
        """Expected points given up; 0 within the table's precision."""
        loss = self.best_for_points.expected - move.expected
        return loss if loss > PRECISION else 0.0

    def chance_given_up(self, move: Move) -> float:
        loss = self.chances[self.moves[0].choice] - self.chances[move.choice] if self.chances else 0.0
        return loss if loss > CHANCE_NOISE else 0.0

    def is_for_the_win(self, move: Move) -> bool:
        """Whether `move` gives up points for a better chance of winning than the highest average has."""
        if not self.chances or not self.cost(move):
            return False
        return self.chances[move.choice] > self.chances[self.best_for_points.choice] + CHANCE_NOISE

    def is_costly(self, move: Move) -> bool:
        if self.plays_for_win:
            return self.chance_given_up(move) >= COSTLY_CHANCE
        return self.cost(move) >= COSTLY_POINTS

    def aims(self, keep: Dice) -> list[Aim]:
        return _aims(self.prospects.endings(keep))

    def facts(self, box_id: str) -> EntryFacts:
        return _entry_facts(self._table, self.position, box_id)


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
