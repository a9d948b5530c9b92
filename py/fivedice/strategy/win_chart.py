"""How the chances of winning moved through a game, and what moved them: start + luck + decisions = result."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import Literal, NamedTuple

from fivedice.game import Game
from fivedice.strategy.chances.standing import final_standing
from fivedice.strategy.turn_analysis import PlayedTurn, TurnAnalysis

TURNING_POINTS = 3
_SMALLEST_SWING = 0.05

Cause = Literal["roll", "move", "mistake", "entry", "drift", "roster"]
"""A `move` is a decision that lost no measurable chance, and an `entry` is a turn whose rolls are unknown. `drift` is
how the estimate itself shifts between turns, and `roster` is someone's joining or leaving."""


class Moment(NamedTuple):
    """Everyone's chance, and what brought it there from the moment before."""

    chances: tuple[float, ...]
    exact: bool
    cause: Cause
    seat: int
    turn: int
    move: int | None = None
    """The index, within its turn, of this move or of the move that follows this roll."""
    blame: float = 0.0
    """The share of the change that counts as a mistake. What the best move would have lost too is left out."""


class Swing(NamedTuple):
    at: int
    """Its place among the moments."""
    before: float
    after: float
    """The chances of the player whose roll or move it was."""
    cause: Cause


class Account(NamedTuple):
    """One player's chance, in thousandths. All but `result` add up to it exactly."""

    start: int
    own_luck: int
    others_luck: int
    own_decisions: int
    others_decisions: int
    roster: int
    result: int


def moments(game: Game, played_turns: Sequence[PlayedTurn], analyses: Mapping[int, TurnAnalysis]) -> list[Moment]:
    """From before the first roll of a finished game to its result."""
    found: list[Moment] = []
    contenders = _contenders(played_turns[0].start)
    for then, moment in _moments_with_games(game, played_turns, analyses):
        earlier, contenders = contenders, _contenders(then)
        # Latecomers have no chance until they come.
        chances = moment.chances + (0.0,) * (len(game.players) - len(moment.chances))
        found.append(moment._replace(chances=chances, cause=moment.cause if contenders == earlier else "roster"))
    return found


def _contenders(game: Game) -> set[int]:
    return set(range(len(game.players))) - set(game.dropped)


def _moments_with_games(
    game: Game, played_turns: Sequence[PlayedTurn], analyses: Mapping[int, TurnAnalysis]
) -> Iterator[tuple[Game, Moment]]:
    """Each moment with the game as it stood then. No cause here is `roster` yet."""
    result = final_standing(game)
    starts = [*((played.start, analyses[index].start) for index, played in enumerate(played_turns)), (game, result)]
    yield starts[0][0], Moment(*starts[0][1], "drift", game.turns[0].seat, 0)
    for index, (turn, played) in enumerate(zip(game.turns, played_turns, strict=True)):
        for number, (played_move, move) in enumerate(zip(played.moves, analyses[index].moves, strict=True)):
            where = turn.seat, index, number
            yield played_move.game, Moment(*move.before, "roll" if turn.rolls else "entry", *where)
            lost, fall = move.ruling.chance_lost, move.before.chances[turn.seat] - move.after.chances[turn.seat]
            blame = lost / max(lost, fall) if lost else 0.0
            yield played_move.game, Moment(*move.after, "mistake" if lost else "move", *where, blame)
        then, following = starts[index + 1]
        yield then, Moment(*following, "drift" if turn.dice else "entry", turn.seat, index)


def turning_points(story: Sequence[Moment]) -> list[Swing]:
    """The largest swings, each from a different turn, in the order of play."""
    swings = [
        Swing(at, earlier.chances[moment.seat], moment.chances[moment.seat], moment.cause)
        for at, (earlier, moment) in enumerate(pairwise(story), 1)
        if moment.cause in ("roll", "mistake", "entry")
    ]
    largest: dict[int, Swing] = {}
    for swing in sorted(swings, key=lambda swing: -abs(swing.after - swing.before)):
        if abs(swing.after - swing.before) >= _SMALLEST_SWING and len(largest) < TURNING_POINTS:
            largest.setdefault(story[swing.at].turn, swing)
    return sorted(largest.values())


def account(story: Sequence[Moment], seat: int) -> Account:
    """Whatever is neither a mistake nor a change of players is luck, and so is the rounding."""
    roster, luck, decisions = 0.0, [0.0, 0.0], [0.0, 0.0]
    for earlier, moment in pairwise(story):
        change, whose = 1000 * (moment.chances[seat] - earlier.chances[seat]), int(moment.seat != seat)
        if moment.cause == "roster":
            roster += change
        else:
            decisions[whose] += moment.blame * change
            luck[whose] += (1 - moment.blame) * change
    start, result = (round(1000 * moment.chances[seat]) for moment in (story[0], story[-1]))
    terms = [round(term) for term in (*luck, *decisions, roster)]
    # To the larger part of luck, so that two players' sums mirror each other.
    terms[abs(luck[1]) > abs(luck[0])] += result - start - sum(terms)
    return Account._make((start, *terms, result))
