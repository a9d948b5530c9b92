"""Positions in which to practise one theme, graded so that most are solved."""

import random
from collections.abc import Iterator, Sequence
from itertools import islice
from math import exp
from typing import NamedTuple

from fivedice.protocol.habits import Theme
from fivedice.rules import RuleSet
from fivedice.rules.dice import DICE_COUNT, FACES
from fivedice.rules.sheet import Sheet
from fivedice.strategy.advisor import Choice, Position, expected_plan, rank
from fivedice.strategy.bots import sensible
from fivedice.strategy.habits import THEME_OF, habit_of
from fivedice.strategy.hands import is_chance, is_straight
from fivedice.table import Table

CLOSE_ENOUGH = 0.1
"""An answer that costs no more than this many points is right."""

# The next three are shares of what a turn scores on average, which is about 17 points under every preset.
_CLEARLY_WRONG = 0.08
_TOO_FINE = 0.03
"""Nobody should fail a drill by less than this."""
_MISJUDGED = 0.11
"""A learner is e times less likely to choose a move that looks so much worse."""
_LEAST_FORESIGHT = 0.25
"""How much later turns count to the weakest learner, beside this one's points."""
_SKILLS = 0.0, 0.4, 0.8
"""From that view of the moves, at 0, to the true one, at 1."""

_FIRST_EASE, _HARDEST, _EASIEST = 0.8, 0.2, 0.95
_STEP = 0.025
_TRIVIAL = 0.98

_SHEETS_SEARCHED, _SHEETS_AT_MOST = 12, 120
_TURNS_PER_SHEET = 6
_NEAR_ENOUGH = 0.04
_OTHER_DIRECTION = 0.3
"""How much nearer the wanted ease a position must be, to be taken although it tempts the other way."""


class _Option(NamedTuple):
    choice: Choice
    cost: float
    chance: float
    """That a learner chooses it."""


def ease(table: Table, position: Position) -> float:
    """How likely a learner is to find a right move, from 0 to 1."""
    return _ease(_options(table, position))


def wanted_ease(results: Sequence[bool]) -> float:
    """For the next drill, after these first answers, oldest first.

    One wrong answer undoes three right ones, so it settles where three in four are solved.
    """
    wanted = _FIRST_EASE
    for right in results:
        wanted = min(_EASIEST, max(_HARDEST, wanted - _STEP if right else wanted + 3 * _STEP))
    return wanted


def drill_position(table: Table, seed: str, theme: Theme, wanted_ease: float) -> Position | None:
    """A position from good play whose most tempting wrong move is of `theme`, and clearly wrong.

    The seed picks the direction too, so that always going for it fails. None if the rules have no such decision, or
    so few that a short search meets none.
    """
    if not _can_arise(Sheet(table.rules), theme, later=True):
        return None
    chance = random.Random(f"{theme}/{seed}")
    direction = chance.choice([habit for habit in THEME_OF if THEME_OF[habit] == theme])
    found, least_miss = None, float("inf")
    for count, sheet in enumerate(islice(_sheets(table, chance, theme), _SHEETS_AT_MOST)):
        if found and count >= _SHEETS_SEARCHED:
            break
        for position in _positions(table, sheet, chance, theme):
            options = _options(table, position)
            miss, lure = abs(_ease(options) - wanted_ease), _lure(table, options)
            if lure is None or miss >= least_miss or THEME_OF[habit := habit_of(table, position, lure)] != theme:
                continue
            miss += _OTHER_DIRECTION * (habit != direction)
            if miss <= _NEAR_ENOUGH:
                return position
            if miss < least_miss:
                found, least_miss = position, miss
    return found


def _options(table: Table, position: Position) -> list[_Option]:
    """The moves that a learner thinks of.

    Learners misjudge every move, and look too much to this turn's points. They differ in how much, so a position is
    easy only if the right move looks good to the short-sighted too.
    """
    moves = sensible(position, rank(table, position))
    near = expected_plan(table, position.sheet, _LEAST_FORESIGHT).values(position.dice, position.rerolls)
    misjudged = _MISJUDGED * _usual_turn(table)
    by_learner = [
        _chances([(skill * move.expected + (1 - skill) * near[move.choice]) / misjudged for move in moves])
        for skill in _SKILLS
    ]
    return [
        _Option(move.choice, moves[0].expected - move.expected, sum(chances) / len(chances))
        for move, *chances in zip(moves, *by_learner, strict=True)
    ]


def _chances(appeals: list[float]) -> list[float]:
    most = max(appeals)
    weights = [exp(appeal - most) for appeal in appeals]
    total = sum(weights)
    return [weight / total for weight in weights]


def _ease(options: list[_Option]) -> float:
    return max(0.0, 1.0 - sum(option.chance for option in options if option.cost > CLOSE_ENOUGH))


def _lure(table: Table, options: list[_Option]) -> Choice | None:
    """The most tempting wrong move, if the position is fit for a drill."""
    wrong, turn = [option for option in options if option.cost > CLOSE_ENOUGH], _usual_turn(table)
    if _ease(options) > _TRIVIAL or min(option.cost for option in wrong) < _TOO_FINE * turn:
        return None
    lure = max(wrong, key=lambda option: option.chance)
    return lure.choice if lure.cost >= _CLEARLY_WRONG * turn else None


def _usual_turn(table: Table) -> float:
    return max(1.0, table.par / len(table.rules.boxes))


def _can_arise(sheet: Sheet, theme: Theme, *, later: bool = False) -> bool:
    """Whether this turn can have a decision of the theme; with `later`, whether any turn still to come can."""
    rules = sheet.rules
    available = [rules.boxes[place] for place in rules.available(sheet.mask)]
    holds, boxes = rules.rolls > 1, len(available) > 1
    return {
        "straights": (holds or boxes) and any(map(is_straight, sheet.open_boxes if later else available)),
        "upper_bonus": (holds or boxes) and sheet.bonus_undecided,
        "chance": boxes and any(map(is_chance, available)),
        "zeros": boxes,
        "sets": holds,
        "boxes": boxes,
    }[theme]


def _sheets(table: Table, chance: random.Random, theme: Theme) -> Iterator[Sheet]:
    """Those of perfect games, each from a random round on, so that a quick find is not always an opening."""
    for _ in range(_SHEETS_AT_MOST // 4):
        sheet, first = Sheet(table.rules), chance.randrange(len(table.rules.boxes) * 2 // 3 + 1)
        while _can_arise(sheet, theme, later=True) and sheet.open_boxes:
            if len(sheet.entries) >= first and _can_arise(sheet, theme):
                yield sheet
            *_, (position, box) = _turn(table, sheet, chance)
            sheet = sheet.after_dice(str(box), position.dice, first_roll=position.first_roll)


def _positions(table: Table, sheet: Sheet, chance: random.Random, theme: Theme) -> Iterator[Position]:
    """From the same turn, played several times: looking ahead is what takes time, and it is done once for a sheet."""
    for _ in range(_TURNS_PER_SHEET):
        yield from (position for position, _ in _turn(table, sheet, chance) if _suits(table.rules, position, theme))


def _suits(rules: RuleSet, position: Position, theme: Theme) -> bool:
    if theme in ("straights", "sets"):
        return position.rerolls > 0 or rules.rolls == 1
    return theme == "upper_bonus" or not position.rerolls


def _turn(table: Table, sheet: Sheet, chance: random.Random) -> Iterator[tuple[Position, Choice]]:
    """Each position of a turn on fresh dice, with its best move."""
    best: Choice = ()
    rerolls = table.rules.rolls
    while not isinstance(best, str):
        rerolls -= 1
        dice: list[int] = [*best, *chance.choices(FACES, k=DICE_COUNT - len(best))]
        chance.shuffle(dice)
        position = Position(sheet, tuple(dice), rerolls)
        values = expected_plan(table, sheet).values(position.dice, rerolls)
        best = max(values, key=lambda choice: round(values[choice], 9))
        yield position, best
