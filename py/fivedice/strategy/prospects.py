"""Where a move leads: the entries that its turn may end in, and what each does for the bonus."""

from collections import defaultdict
from functools import cached_property
from typing import NamedTuple

from fivedice.rules.dice import FIVE_ALIKE_ROLLS, ROLL_INDEX
from fivedice.rules.sheet import State
from fivedice.strategy.advisor import Choice, Position, TurnPlan
from fivedice.strategy.steps import step_of
from fivedice.table import Table


class Ending(NamedTuple):
    box: str
    points: int
    extra: int = 0


class Outcome(NamedTuple):
    total: int
    """On the sheet, once the turn is over."""
    expected: float
    """The expected final total."""
    bonus: float
    """The part of that which comes from the bonus: all of it once earned, none once out of reach."""


class Prospects:
    """For one position, with its turn finished as `plan` would. Nothing is worked out unasked, or twice."""

    def __init__(self, table: Table, position: Position, plan: TurnPlan) -> None:
        self._table, self._position, self._plan = table, position, plan
        self._state, self._total = position.sheet.state, position.sheet.total
        self._endings: dict[Choice, dict[Ending, float]] = {}
        self._outcomes: dict[Ending, Outcome] = {}

    @cached_property
    def before(self) -> Outcome:
        """As things stood before the turn's first roll."""
        return self._outcome(self._state, self._total)

    def entry(self, box: str) -> Ending:
        """Writing the dice in `box` now."""
        return Ending(box, self._position.offers[box], self._position.sheet.extra_for(self._position.dice, box))

    def endings(self, choice: Choice) -> dict[Ending, float]:
        """Each way in which the turn may end, with its chance."""
        if isinstance(choice, str):
            return {self.entry(choice): 1.0}
        if choice not in self._endings:
            found: dict[Ending, float] = defaultdict(float)
            chances = self._plan.lookahead.endings(choice, self._position.rerolls)
            for ending, chance in zip(self._ending_of_each_roll, chances, strict=True):
                if chance:
                    found[ending] += chance
            self._endings[choice] = dict(found)
        return self._endings[choice]

    def after(self, ending: Ending) -> Outcome:
        if ending not in self._outcomes:
            rules = self._position.sheet.rules
            gain, state = step_of(rules, self._state, rules.index[ending.box], ending.points, ending.extra)
            self._outcomes[ending] = self._outcome(state, self._total + gain)
        return self._outcomes[ending]

    def bonus(self, choice: Choice) -> float:
        """What the bonus is worth after `choice`, on average."""
        return sum(chance * self.after(ending).bonus for ending, chance in self.endings(choice).items())

    def spread(self, choice: Choice) -> float:
        """The variance of the expected final total over the turn's endings: how much of a gamble `choice` is."""
        outcomes = [(self.after(ending).expected, chance) for ending, chance in self.endings(choice).items()]
        mean = sum(expected * chance for expected, chance in outcomes)
        return sum((expected - mean) ** 2 * chance for expected, chance in outcomes)

    def fair_score(self, box: str) -> float:
        """The box's share of the points still to come, the bonus aside: roughly what it usually gets."""
        return self._worth_open[box] - self._worth_of_a_turn

    @cached_property
    def _worth_open(self) -> dict[str, float]:
        def plain(outcome: Outcome) -> float:
            return outcome.expected - outcome.bonus

        boxes = self._position.sheet.open_boxes
        return {box.id: plain(self.before) - plain(self.after(Ending(box.id, 0))) for box in boxes}

    @cached_property
    def _worth_of_a_turn(self) -> float:
        """The part of each open box's worth that is only one more turn, and so a try at the other boxes too."""
        earned = self._position.sheet.bonus
        to_come = self.before.expected - self.before.bonus + earned - self.before.total
        return (sum(self._worth_open.values()) - to_come) / len(self._worth_open)

    def _outcome(self, state: State, total: int) -> Outcome:
        rules, to_come = self._position.sheet.rules, self._table.value(state)
        # At the target, a table counts no bonus to come.
        without_bonus = self._table.value(State(state.mask, rules.upper_target, state.five_alike_paid))
        return Outcome(total, total + to_come, to_come - without_bonus + rules.bonus_for(state.upper))

    @cached_property
    def _ending_of_each_roll(self) -> list[Ending]:
        entries = self._plan.best_entries
        distinct = {entry: Ending(*entry) for entry in set(entries)}
        endings = list(map(distinct.__getitem__, entries))
        for dice in FIVE_ALIKE_ROLLS:
            box, points = entries[ROLL_INDEX[dice]]
            endings[ROLL_INDEX[dice]] = Ending(box, points, self._position.sheet.extra_for(dice, box))
        return endings
