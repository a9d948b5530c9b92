"""How a turn ends when it is played for a chance of winning."""

from collections import defaultdict
from collections.abc import Callable

from fivedice.rules import RuleSet
from fivedice.rules.dice import ROLLS
from fivedice.rules.sheet import State
from fivedice.strategy.advisor import Choice, Position, TurnPlan
from fivedice.strategy.chances.turns import best_entries, lanes_of, sum_over_a_turn, throws_in_a_turn
from fivedice.strategy.steps import Step, step_of

_CERTAIN = 1 << 50
_NUMBER_BITS = 16


def turn_endings(rules: RuleSet, state: State, worth: Callable[[Step], float]) -> dict[Step, float]:
    """The chance of each ending before the first roll, under the play that gets the most of `worth`."""
    steps: list[Step] = []

    def numbered(step: Step) -> int:
        steps.append(step)
        return round(worth(step) * _CERTAIN) << _NUMBER_BITS | len(steps) - 1

    entries = best_entries(rules, state, numbered, max)
    made = sorted(set().union(*entries))
    throws = throws_in_a_turn(rules)
    width = throws.bit_length()
    # An entry's worth is in the top bits, so it decides comparisons. Below, a lane for each entry counts its throws.
    counting = {entry: entry >> _NUMBER_BITS << width * len(made) | 1 << width * n for n, entry in enumerate(made)}
    total = sum_over_a_turn(rules, [list(map(counting.__getitem__, rolls)) for rolls in entries], max)
    chances: dict[Step, float] = defaultdict(float)
    for entry, count in zip(made, lanes_of(total, width, len(made)), strict=True):
        if count:
            chances[steps[entry & (1 << _NUMBER_BITS) - 1]] += count / throws
    return chances


def move_endings(plan: TurnPlan, position: Position, choice: Choice) -> dict[Step, float]:
    """The chance of each ending after `choice`, if the rest of the turn follows `plan`."""
    rules, state = position.sheet.rules, position.sheet.state
    if isinstance(choice, str):
        ends = [(position.dice, (choice, position.offers[choice]), 1.0)]
    else:
        ends = list(zip(ROLLS, plan.best_entries, plan.lookahead.endings(choice, position.rerolls), strict=True))
    chances: dict[Step, float] = defaultdict(float)
    for dice, (box, points), chance in ends:
        if chance:
            extra = rules.extra_for(dice, rules.index[box], state.five_alike_paid)
            chances[step_of(rules, state, rules.index[box], points, extra)] += chance
    return chances
