"""The habit behind a move that gives up points.

The move is compared with the best one: what does each head for, and would valuing one thing wrongly make the move look
best? The benchmark's simulated players, each with one known habit, set the limits below.
"""

from collections.abc import Callable
from functools import cached_property, lru_cache

from fivedice.protocol.habits import Habit, Theme
from fivedice.rules.boxes import Box
from fivedice.rules.dice import DICE_COUNT, Dice
from fivedice.rules.sheet import Sheet
from fivedice.strategy.advisor import PRECISION, Choice, Position, TurnPlan, expected_plan
from fivedice.strategy.hands import is_chance, is_straight, is_straight_draw, keeps_pace
from fivedice.strategy.prospects import Prospects
from fivedice.table import Table

THEME_OF: dict[Habit, Theme] = {
    "straight_passed": "straights",
    "straight_chased": "straights",
    "bonus_neglected": "upper_bonus",
    "bonus_chased": "upper_bonus",
    "chance_spent": "chance",
    "chance_hoarded": "chance",
    "wrong_zero": "zeros",
    "wrong_hold": "sets",
    "stopped_early": "sets",
    "wrong_box": "boxes",
}

Weights = tuple[float, float]
"""The least and the most that a player is thought to make of the bonus, as multiples of its true worth."""

_ANY_WEIGHT: Weights = 0, 6
_LIKELY_WEIGHT: Weights = 0.6, 4
"""For a move that another habit explains too."""
_WEIGHT_FOR_A_ZERO: Weights = 0, 2
_NEARLY_BEST = 0.5
"""In points."""
_CLEAR_DRAW = 3
"""Fewer different dice may be held for being high."""
_SLIGHTLY_LIKELIER, _MUCH_LIKELIER = 0.02, 0.15
_SOME_OF_THE_COST, _MUCH_OF_THE_COST = 0.1, 0.5
_LOW_FACE = 2
_CHANCE_MISJUDGED = 12
"""The most points by which a player is thought to misjudge keeping Chance open."""


def habit_of(table: Table, position: Position, made: Choice) -> Habit:
    """For a legal move that is not the best for points."""
    mistake = _Mistake(table, position, made)
    if not isinstance(made, str):
        return mistake.of_hold(made)
    best = mistake.best
    return mistake.of_entry(made, best) if isinstance(best, str) else mistake.of_stop(made, best)


class _Mistake:
    def __init__(self, table: Table, position: Position, made: Choice) -> None:
        self._table, self._position, self._made = table, position, made
        self._rules, plan = position.sheet.rules, expected_plan(table, position.sheet)
        self._boxes = [self._rules.boxes[place] for place in self._rules.available(position.sheet.mask)]
        self._values = plan.values(position.dice, position.rerolls)
        self._prospects = Prospects(table, position, plan)
        # Rounded as in `rank`, so that both mean the same move.
        self.best = max(self._values, key=lambda choice: round(self._values[choice], 9))
        self._cost = self._values[self.best] - self._values[made]

    def of_entry(self, made: str, best: str) -> Habit:
        """One box in place of another."""
        offers, box, better = self._position.offers, self._rules.box(made), self._rules.box(best)
        if not offers[made] and not offers[best]:
            return "wrong_zero"
        saves_chance = is_chance(better) and not is_chance(box)
        if is_chance(box) and not is_chance(better):
            habit = self._bonus_habit(_LIKELY_WEIGHT) if keeps_pace(self._position, best) else None
            return habit or "chance_spent"
        if saves_chance and self._is_best_without(lambda choice: choice == best):
            # Everyone writes poor dice in the lowest boxes, so that says nothing about the bonus.
            habit = self._bonus_habit(_ANY_WEIGHT) if box.face > _LOW_FACE else None
            return habit or "chance_hoarded"
        if habit := self._bonus_habit(_ANY_WEIGHT if offers[made] else _WEIGHT_FOR_A_ZERO):
            return habit
        if habit := self._upper_entry_habit(box, better):
            return habit
        if (is_straight(better) and offers[best] and not is_straight(box)) or (is_straight(box) and not offers[made]):
            return "straight_passed"
        if saves_chance:
            return "chance_hoarded"
        return "wrong_box" if offers[made] else "wrong_zero"

    def of_stop(self, made: str, best: Dice) -> Habit:
        """An entry, where it was better to roll on."""
        if is_chance(self._rules.box(made)) and self._has_choice_of(is_chance):
            return "chance_spent"
        if self._is_clear_draw(best) and self._is_best_without(self._is_clear_draw):
            return "straight_passed"
        return self._bonus_habit(_LIKELY_WEIGHT) or "stopped_early"

    def of_hold(self, made: Dice) -> Habit:
        if habit := self._straight_habit(made):
            return self._bonus_habit(_LIKELY_WEIGHT) or habit
        return self._bonus_habit(_ANY_WEIGHT) or self._chance_habit() or self._upper_hold_habit(made) or "wrong_hold"

    def _straight_habit(self, made: Dice) -> Habit | None:
        if not any(map(is_straight, self._boxes)):
            return None
        best, position = self.best, self._position
        # With nothing else to play for, a poor draw can only be wrong for passing up a better one.
        chased: Habit = "straight_chased" if self._has_choice_of(is_straight) else "straight_passed"
        drawn = len(made) * is_straight_draw(position, made)
        if isinstance(best, str):
            breaks_straight = is_straight(self._rules.box(best)) and position.offers[best]
            return chased if drawn else "straight_passed" if breaks_straight else None
        to_draw = len(best) * is_straight_draw(position, best)
        if to_draw >= _CLEAR_DRAW and not drawn:
            return "straight_passed"
        if (_looks_like_a_draw(made) and not to_draw) or drawn > to_draw > 0:
            return chased
        likelier = self._likelier_to_fill(is_straight)
        if likelier > (_SLIGHTLY_LIKELIER if drawn else _MUCH_LIKELIER):
            return chased
        return "straight_passed" if -likelier > (_SLIGHTLY_LIKELIER if to_draw else _MUCH_LIKELIER) else None

    def _chance_habit(self) -> Habit | None:
        """Holding high dice for Chance, or refusing to."""
        if not self._has_choice_of(is_chance):
            return None
        likelier = self._likelier_to_fill(is_chance)
        if abs(likelier) < max(_MUCH_LIKELIER, self._cost / _CHANCE_MISJUDGED):
            return None
        return "chance_spent" if likelier > 0 else "chance_hoarded"

    def _bonus_habit(self, weights: Weights) -> Habit | None:
        """If the move is best, or nearly, to someone who gives the bonus one of these weights."""
        if not self._bonus_gain:
            return None
        least, most = weights
        for choice, value in self._values.items():
            slack = 0 if choice == self.best else min(_NEARLY_BEST, self._cost / 2)
            behind, gain = value - self._values[self._made] - slack, self._bonuses[self._made] - self._bonuses[choice]
            if gain > 0:
                least = max(least, 1 + behind / gain)
            elif gain < 0:
                most = min(most, 1 + behind / gain)
            elif behind > 0:
                return None
        return self._bonus_direction if least <= most else None

    def _upper_entry_habit(self, box: Box, better: Box) -> Habit | None:
        """Writing in an upper box whatever it does to the bonus, or leaving out one that keeps pace."""
        if self._position.sheet.bonus_undecided and keeps_pace(self._position, box.id) and not better.face:
            return "bonus_chased"
        if box.face and self._position.offers[box.id]:
            share = _MUCH_OF_THE_COST if better.face else _SOME_OF_THE_COST
            return self._bonus_direction if abs(self._bonus_gain) >= share * self._cost else None
        return "bonus_neglected" if self._bonus_gain < 0 and keeps_pace(self._position, better.id) else None

    def _upper_hold_habit(self, made: Dice) -> Habit | None:
        """Collecting one face for its upper box, where the dice were better used otherwise."""
        collects = any(box.face and made and made == box.pattern.match(self._position.dice) for box in self._boxes)
        return "bonus_chased" if collects and self._bonus_gain >= _SOME_OF_THE_COST * self._cost else None

    @property
    def _bonus_direction(self) -> Habit:
        return "bonus_chased" if self._bonus_gain > 0 else "bonus_neglected"

    @cached_property
    def _bonus_gain(self) -> float:
        """How much more the move does for the bonus than the best one, in points."""
        if not self._position.sheet.bonus_undecided:
            return 0.0
        gain = self._bonuses[self._made] - self._bonuses[self.best]
        return gain if abs(gain) > PRECISION else 0.0

    @cached_property
    def _bonuses(self) -> dict[Choice, float]:
        """The part of each move's value that it owes to the bonus, give or take the same amount for all."""
        position = self._position
        plain = _plan_without_bonus(self._table, position.sheet).values(position.dice, position.rerolls)
        return {choice: value - plain[choice] for choice, value in self._values.items()}

    def _likelier_to_fill(self, is_kind: Callable[[Box], bool]) -> float:
        """How much likelier the turn is to end with points in such a box after the move than after the best one."""

        def chance(choice: Choice) -> float:
            endings = self._prospects.endings(choice).items()
            return sum(share for (box, points, _), share in endings if points and is_kind(self._rules.box(box)))

        return chance(self._made) - chance(self.best)

    def _has_choice_of(self, is_kind: Callable[[Box], bool]) -> bool:
        """Whether the turn can end in such a box, and in another."""
        return len(set(map(is_kind, self._boxes))) > 1

    def _is_clear_draw(self, choice: Choice) -> bool:
        return not isinstance(choice, str) and len(choice) >= _CLEAR_DRAW and is_straight_draw(self._position, choice)

    def _is_best_without(self, is_shunned: Callable[[Choice], bool]) -> bool:
        """Whether the move is best, or nearly, to someone who never makes some others."""
        enough = self._values[self._made] + 2 * _NEARLY_BEST
        return all(value <= enough or is_shunned(choice) for choice, value in self._values.items())


def _looks_like_a_draw(keep: Dice) -> bool:
    """Even if it is to a straight that is filled already."""
    return _CLEAR_DRAW <= len(keep) == len(set(keep)) and keep[-1] - keep[0] < DICE_COUNT


@lru_cache(maxsize=2)
def _plan_without_bonus(table: Table, sheet: Sheet) -> TurnPlan:
    # At the target, a table counts no bonus to come.
    settled = Sheet(sheet.rules, sheet.entries, mask=sheet.mask, upper=sheet.rules.upper_target)
    return TurnPlan(settled, lambda step: step.gain + table.value(step.state))
