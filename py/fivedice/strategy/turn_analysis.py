"""One finished turn, analysed for the win. This is the slow part of a review, so it can be done a turn at a time."""

from collections.abc import Iterator
from typing import NamedTuple

from fivedice.cache import Cache
from fivedice.game import Game, Turn, apply
from fivedice.game.events import Change, Ending
from fivedice.game.moves import turn_to
from fivedice.game.seating import shares_dice
from fivedice.strategy.advisor import Choice, Position
from fivedice.strategy.chances.contest import contest_of
from fivedice.strategy.chances.standing import Standing, standing, standing_after
from fivedice.strategy.coach import Advice
from fivedice.table import Table


class PlayedMove(NamedTuple):
    """A move that was made, and the game as it stood then: without those who had left or were yet to come."""

    game: Game
    position: Position
    held: tuple[int, ...] | None
    """None where the turn ended."""
    choice: Choice


class PlayedTurn(NamedTuple):
    """How a finished turn went."""

    start: Game
    moves: tuple[PlayedMove, ...]


class Ruling(NamedTuple):
    """What the coach said of a move, or would have."""

    best: Choice
    is_mistake: bool
    is_for_the_win: bool
    chance_lost: float
    points_suit_win: bool
    """Whether the best move for points was right for the win too."""


class MoveAnalysis(NamedTuple):
    ruling: Ruling
    before: Standing
    """With the dice on the table."""
    after: Standing


class TurnAnalysis(NamedTuple):
    start: Standing
    moves: tuple[MoveAnalysis, ...]


def is_contested(game: Game) -> bool:
    """Whether there ever were rivals with dice of their own, and so chances of winning to follow."""
    return len(game.players) > 1 and not shares_dice(game)


_replayed: Cache[int, tuple[Game, tuple[PlayedTurn, ...]]] = Cache(1)
"""By the game's `id`, since games that are equal may have been entered in another order."""


def played_turns(game: Game) -> tuple[PlayedTurn, ...]:
    """One for each finished turn. The last game's are kept, since its turns are asked for one by one."""
    return (_replayed.values.get(id(game)) or _replayed.put(id(game), (game, tuple(_replay(game)))))[1]


def _replay(game: Game) -> list[PlayedTurn]:
    """On the score pad, other entries can come between a turn's rolls."""
    found: list[PlayedTurn] = []
    moments: dict[int, list[Game]] = {}
    then = game.restarted()
    for event in game.events:
        if not isinstance(event, Change):
            current = turn_to(then, event.seat)
            # Before a turn's first roll, the seat's earlier moments belong to another turn and are dropped.
            moments[event.seat] = [*moments[event.seat], current] if current.rolls else [current]
        if isinstance(event, Ending):
            found.append(
                PlayedTurn(moments[event.seat][0], tuple(_played_moves(game.turns[len(found)], moments[event.seat])))
            )
        then = apply(then, event)
    return found


def _played_moves(turn: Turn, moments: list[Game]) -> Iterator[PlayedMove]:
    rolls = turn.before.rules.rolls
    for number, (roll, following) in enumerate(zip(turn.rolls, turn.rolls[1:], strict=False), 1):
        keep = tuple(sorted(roll.faces[die] for die in following.held))
        yield PlayedMove(moments[number], Position(turn.before, roll.faces, rolls - number), following.held, keep)
    if turn.dice:
        # Without the rolls, only the choice of box can be judged.
        position = Position(turn.before, turn.dice, rolls - len(turn.rolls) if turn.rolls else 0)
        yield PlayedMove(moments[-1], position, None, turn.ending.box)


def ruling_on(table: Table, played_move: PlayedMove) -> Ruling:
    return _ruling(_advice(table, played_move), played_move.choice)


def _advice(table: Table, played_move: PlayedMove) -> Advice:
    return Advice(table, played_move.position, contest=contest_of(played_move.game, played_move.game.seat))


def _ruling(advice: Advice, choice: Choice) -> Ruling:
    made = advice.move(choice)
    assert made
    is_mistake = advice.is_mistake(made)
    return Ruling(
        best=advice.moves[0].choice,
        is_mistake=is_mistake,
        is_for_the_win=advice.is_for_the_win(made) and not is_mistake,
        chance_lost=advice.chance_given_up(made),
        points_suit_win=not advice.is_mistake(advice.best_for_points),
    )


def analyse_turn(table: Table, played: PlayedTurn) -> TurnAnalysis:
    """For a game that `is_contested`."""
    return TurnAnalysis(_standing(table, played.start), tuple(_analysed(table, each) for each in played.moves))


def _analysed(table: Table, played_move: PlayedMove) -> MoveAnalysis:
    game, advice = played_move.game, _advice(table, played_move)
    before = after = _standing(table, game, played_move.position)
    if advice.chances and advice.chances[played_move.choice] != before.chances[game.seat]:
        after = standing_after(table, game, played_move.position, played_move.choice)
    return MoveAnalysis(_ruling(advice, played_move.choice), before, after)


def _standing(table: Table, game: Game, position: Position | None = None) -> Standing:
    """A player whose rivals have all left, or are yet to come, is sure of first place."""
    alone = Standing(tuple(float(seat == game.seat) for seat in range(len(game.players))), exact=True)
    return standing(table, game, position) or alone
