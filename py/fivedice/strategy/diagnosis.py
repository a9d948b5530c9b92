"""What a player gives away over several games, split by habit."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from fivedice.errors import Refused, shown
from fivedice.game import Game
from fivedice.protocol.habits import Habit, Theme
from fivedice.strategy.advisor import PRECISION, Choice, Position, check_table, expected_plan
from fivedice.strategy.habits import THEME_OF, habit_of
from fivedice.strategy.turn_analysis import played_turns
from fivedice.table import Table


@dataclass(frozen=True)
class Leak:
    theme: Theme
    points: float
    """Given away per game."""
    habit: Habit
    """The costliest of the theme's habits, which tells in which direction the player errs."""


@dataclass(frozen=True)
class Diagnosis:
    loss: float
    """The expected points given away per game."""
    leaks: tuple[Leak, ...]
    """Costliest first. They add up to `loss`."""


def diagnose(table: Table, games: Iterable[Game], seat: int = 0) -> Diagnosis:
    """Judge one seat's play in finished games, for points alone.

    A stand-in's turns are left out, and so are those on the score pad that have no dice; the others are scaled up to
    whole games. Where only a turn's final dice were entered, only the choice of box is judged.
    """
    check_table(table)
    if not isinstance(games, Iterable):
        raise Refused("bad_argument", f"games must be a list of finished games, not {shown(repr(games))}")
    lost: dict[Habit, float] = defaultdict(float)
    turns = number = 0
    for number, game in enumerate(games, 1):
        _check_game(table, game, seat, number)
        for moves in _own_turns(game, seat):
            turns += 1
            for position, made in moves:
                values = expected_plan(table, position.sheet).values(position.dice, position.rerolls)
                if (cost := max(values.values()) - values[made]) > PRECISION:
                    lost[habit_of(table, position, made)] += cost
    if not number:
        raise Refused("bad_argument", "there are no games to diagnose")
    if not turns:
        raise Refused("bad_argument", f"these games have no dice of seat {seat}, so there is no move to judge")
    sheets = turns / len(table.rules.boxes)
    leaks = _leaks({habit: points / sheets for habit, points in lost.items()})
    return Diagnosis(sum((leak.points for leak in leaks), 0.0), leaks)


def _leaks(lost: dict[Habit, float]) -> tuple[Leak, ...]:
    by_theme: dict[Theme, list[Habit]] = defaultdict(list)
    for habit in sorted(lost, key=lambda habit: -lost[habit]):
        by_theme[THEME_OF[habit]].append(habit)
    leaks = (Leak(theme, sum(lost[habit] for habit in habits), habits[0]) for theme, habits in by_theme.items())
    return tuple(sorted(leaks, key=lambda leak: -leak.points))


def _check_game(table: Table, game: object, seat: object, number: int) -> None:
    if not isinstance(game, Game):
        raise Refused("bad_argument", f"game {number} must be a Game, not {shown(repr(game))}")
    if game.rules.fingerprint != table.rules.fingerprint:
        raise Refused("table_wrong", f"game {number} has other rules than those that the table was solved for")
    if not game.over:
        raise Refused("not_finished", f"game {number} is not finished")
    if isinstance(seat, bool) or seat not in range(len(game.players)):
        last = len(game.players) - 1
        raise Refused("bad_argument", f"seat must be from 0 to {last} in game {number}, not {shown(repr(seat))}")


def _own_turns(game: Game, seat: int) -> Iterator[list[tuple[Position, Choice]]]:
    for index, (turn, played) in enumerate(zip(game.turns, played_turns(game), strict=True)):
        if turn.seat == seat and played.moves and not game.stand_in(index):
            yield [(move.position, move.choice) for move in played.moves]
