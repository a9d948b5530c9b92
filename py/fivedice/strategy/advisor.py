"""Every legal move in a position, ranked by a solved table."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import combinations

from fivedice.errors import Refused, shown
from fivedice.rules.dice import DICE_COUNT, FIVE_ALIKE_ROLLS, ROLL_INDEX, ROLLS, Dice, check_dice
from fivedice.rules.sheet import Sheet, check_order, read_sheet
from fivedice.strategy.lookahead import Lookahead
from fivedice.strategy.steps import Step, columns_of, step_of
from fivedice.table import Table

PRECISION = 0.01
"""Stored values are rounded, so moves closer together than this can't be told apart."""

Choice = Dice | str
"""Sorted faces to keep, or a box id."""


@dataclass(frozen=True)
class Move:
    keep: Dice | None
    """The sorted faces to hold while the rest are rolled."""
    box: str | None
    expected: float
    """The expected final total."""

    @property
    def choice(self) -> Choice:
        return self.box or self.keep or ()


@dataclass(frozen=True)
class Position:
    sheet: Sheet
    dice: Dice
    rerolls: int

    @property
    def first_roll(self) -> bool:
        return self.rerolls == self.sheet.rules.rolls - 1

    @property
    def offers(self) -> dict[str, int]:
        return self.sheet.offers(self.dice, first_roll=self.first_roll)


def advise(table: Table, dice: Iterable[int], filled: Mapping[str, int], rerolls: int) -> list[Move]:
    """Every distinct legal move, best first."""
    check_table(table)
    return rank(table, checked_position(read_sheet(table.rules, filled), dice, rerolls))


def check_table(table: object) -> None:
    if not isinstance(table, Table):
        raise Refused("table_wrong", f"the table must come from solve(), not be {shown(repr(table))}")


def checked_position(sheet: Sheet, dice: Iterable[int], rerolls: int) -> Position:
    most = sheet.rules.rolls - 1
    if isinstance(rerolls, bool) or rerolls not in range(most + 1):
        raise Refused("bad_rerolls", f"rerolls must be from 0 to {most}, not {shown(repr(rerolls))}", most=most)
    if not sheet.open_boxes:
        raise Refused("sheet_full", "every box is filled, so there is no move")
    check_order(sheet.rules, sheet.mask)
    return Position(sheet, check_dice(dice), int(rerolls))


def rank(table: Table, position: Position) -> list[Move]:
    """Best first. Equal moves stay in the order of `Plan.values`."""
    values = expected_plan(table, position.sheet).values(position.dice, position.rerolls)
    moves = [
        Move(None, choice, value) if isinstance(choice, str) else Move(choice, None, value)
        for choice, value in values.items()
    ]
    # Rounded, so that float noise can't order equal moves differently on two machines.
    return sorted(moves, key=lambda move: -round(move.expected, 9))


def expected_total(table: Table, sheet: Sheet) -> float:
    """The expected final total between turns."""
    return sheet.total + table.value(sheet.state)


def leftmost(dice: Dice, keep: Dice) -> tuple[int, ...]:
    """The positions of the leftmost dice that show `keep`."""
    return tuple(die for die, face in enumerate(dice) if dice[:die].count(face) < keep.count(face))


class TurnPlan:
    """The value of every move of one turn, by some measure of the step that ends it."""

    def __init__(self, sheet: Sheet, measure: Callable[[Step], float]) -> None:
        self._sheet, self._state, self._measure = sheet, sheet.state, measure
        self._worths: dict[tuple[int, int, int], float] = {}

    @cached_property
    def lookahead(self) -> Lookahead:
        return Lookahead(self._finals())

    def values(self, dice: Dice, rerolls: int) -> dict[Choice, float]:
        """Boxes in sheet order, then keeps: more dice before fewer, higher faces before lower."""
        first_roll = Position(self._sheet, dice, rerolls).first_roll
        values: dict[Choice, float] = dict(self.box_values(dice, first_roll=first_roll).items())
        if rerolls:
            high_first = sorted(dice, reverse=True)
            for size in reversed(range(DICE_COUNT)):
                for keep in combinations(high_first, size):
                    values[keep[::-1]] = self.lookahead.value(keep[::-1], rerolls)
        return values

    @cached_property
    def before_first_roll(self) -> float:
        rerolls = self._sheet.rules.rolls - 1
        rolls = self.lookahead.rolls(rerolls)
        if any(box.first_roll for box in self._sheet.rules.boxes):
            at_once = (max(self.box_values(dice, first_roll=True).values()) for dice in ROLLS)
            rolls = list(map(max, rolls, at_once))
        return Lookahead(rolls).value((), 1)

    def box_values(self, dice: Dice, *, first_roll: bool = False) -> dict[str, float]:
        rules = self._sheet.rules
        mask, _, paid = self._state
        placements = rules.placements(tuple(sorted(dice)), mask, paid, first_roll=first_roll)
        return {
            rules.boxes[box].id: self.worth(box, points, rules.extra_for(dice, box, paid)) for box, points in placements
        }

    def worth(self, position: int, points: int, extra: int = 0) -> float:
        if (entry := (position, points, extra)) not in self._worths:
            self._worths[entry] = self._measure(step_of(self._sheet.rules, self._state, *entry))
        return self._worths[entry]

    @cached_property
    def best_entries(self) -> list[tuple[str, int]]:
        """For each roll, the best box and its points."""
        rules = self._sheet.rules
        positions = list(self._columns)
        best = [positions[values.index(max(values))] for values in zip(*self._columns.values(), strict=True)]
        entries = [(rules.boxes[position].id, rules.payouts[position][roll]) for roll, position in enumerate(best)]
        for dice in FIVE_ALIKE_ROLLS:
            values = self.box_values(dice)
            box = max(values, key=values.__getitem__)
            entries[ROLL_INDEX[dice]] = box, self._sheet.offers(dice)[box]
        return entries

    def _finals(self) -> list[float]:
        """For each roll, the best box's value."""
        finals = list(map(max, zip(*self._columns.values(), strict=True)))
        for dice in FIVE_ALIKE_ROLLS:
            finals[ROLL_INDEX[dice]] = max(self.box_values(dice).values())
        return finals

    @cached_property
    def _columns(self) -> dict[int, list[float]]:
        return columns_of(self._sheet.rules, self._state.mask, self.worth)


class Plan(TurnPlan):
    """`measure(total, future)` is given the sheet's total after the turn and the expected points still to come."""

    def __init__(self, table: Table, sheet: Sheet, measure: Callable[[int, float], float]) -> None:
        total = sheet.total
        super().__init__(sheet, lambda step: measure(total + step.gain, table.value(step.state)))


@lru_cache(maxsize=8)
def expected_plan(table: Table, sheet: Sheet, foresight: float = 1.0) -> Plan:
    """Play for the highest average, with later turns counted at `foresight`. Cached: each roll asks again."""
    return Plan(table, sheet, lambda total, future: total + foresight * future)
