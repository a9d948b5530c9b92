"""A game taken apart: final score = par + luck - mistakes."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from fivedice.game import Game, Turn, apply
from fivedice.game.events import Ending, Left, Rolled
from fivedice.strategy.advisor import Choice, Move, Position, expected_total
from fivedice.strategy.coach import Advice
from fivedice.strategy.winning import score_to_beat
from fivedice.table import Table


@dataclass(frozen=True)
class Decision:
    seat: int
    round: int
    position: Position
    held: tuple[int, ...] | None
    """The positions held, if the move was a keep."""
    made: Move
    best: Move
    luck: float | None
    """What the roll that led here did to the expected total; None if that roll wasn't recorded."""
    cost: int
    """In hundredths of a point, so that sums are exact."""
    for_the_win: bool
    by_stand_in: bool = False
    turn: int = 0
    """Its turn's place among the game's."""


@dataclass(frozen=True)
class Verdict:
    """One player's game. `par`, `luck` and `mistakes` are in hundredths: par + luck - mistakes = 100 * total."""

    total: int
    par: int
    luck: int
    mistakes: int
    accuracy: float | None
    """The share of par, in per cent, that play like this keeps on average. None unless every roll is known,
    and one player filled the whole sheet."""
    turns_without_rolls: int
    turns_without_dice: int
    outlook: tuple[float, ...]
    """The expected final total at the start and after each round."""


@dataclass(frozen=True)
class Review:
    decisions: tuple[Decision, ...]
    verdicts: tuple[Verdict, ...]

    def costliest(self, seat: int, count: int | None = None) -> list[Decision]:
        costly = (d for d in self.decisions if d.seat == seat and d.cost and not d.by_stand_in)
        return sorted(costly, key=lambda decision: -decision.cost)[:count]


def review(table: Table, game: Game) -> Review:
    """Review a finished game."""
    decisions: list[Decision] = []
    # A turn is judged against the table as it stood then, without those who had left or were yet to come.
    then = game.restarted()
    for event in game.events:
        if isinstance(event, Ending):
            decisions += _decisions(table, game, len(then.turns), score_to_beat(then.sheets, event.seat, then.dropped))
        then = apply(then, event)
    for departure in game.departures:
        if departure.event.computer:
            _mark_stand_in(decisions, game, departure.event)
    verdicts = [
        _verdict(table, [t for t in game.turns if t.seat == seat], [d for d in decisions if d.seat == seat])
        for seat in range(len(game.players))
    ]
    for seat in game.cut_short:
        verdicts[seat] = replace(verdicts[seat], accuracy=None)
    return Review(tuple(decisions), tuple(verdicts))


def _mark_stand_in(decisions: list[Decision], game: Game, leaving: Left) -> None:
    seat, events = leaving.seat, game.events
    rolled = [isinstance(event, Rolled) for event in events[: events.index(leaving)] if event.seat == seat]
    # A decision follows each roll. If they left with dice on the table, that one was the computer's.
    own = sum(rolled) - sum(rolled[-1:])
    for index in [index for index, decision in enumerate(decisions) if decision.seat == seat][own:]:
        decisions[index] = replace(decisions[index], by_stand_in=True)


def partings(first: Review, second: Review) -> list[tuple[Decision, Decision]]:
    """For two solo games on the same dice, the first move of each round in which the players differed."""
    found = []
    for round_number in sorted({decision.round for decision in first.decisions}):
        mine, theirs = ([d for d in side.decisions if d.round == round_number] for side in (first, second))
        differing = (
            (a, b) for a, b in zip(mine, theirs, strict=False) if a.made.choice != b.made.choice or a.held != b.held
        )
        if pair := next(differing, None):
            found.append(pair)
    return found


def _decisions(table: Table, game: Game, index: int, to_beat: int | None) -> Iterator[Decision]:
    turn = game.turns[index]
    outlook = expected_total(table, turn.before) if turn.rolls else None
    for position, held in _positions(turn):
        advice = Advice(table, position, to_beat)
        choice: Choice = turn.ending.box if held is None else tuple(sorted(position.dice[die] for die in held))
        made = next(move for move in advice.moves if move.choice == choice)
        best = advice.best_for_points
        luck = None if outlook is None else best.expected - outlook
        cost = round(100 * advice.cost(made))
        for_the_win, round_number = advice.is_for_the_win(made), len(turn.after.entries)
        yield Decision(turn.seat, round_number, position, held, made, best, luck, cost, for_the_win, turn=index)
        outlook = made.expected


def _positions(turn: Turn) -> Iterator[tuple[Position, tuple[int, ...] | None]]:
    """Each known position of a turn, with the dice held there; None where the turn ended."""
    rolls = turn.before.rules.rolls
    for number, (roll, following) in enumerate(zip(turn.rolls, turn.rolls[1:], strict=False), 1):
        yield Position(turn.before, roll.faces, rolls - number), following.held
    if turn.dice:
        # Without the rolls, only the choice of box can be judged.
        yield Position(turn.before, turn.dice, rolls - len(turn.rolls) if turn.rolls else 0), None


def _verdict(table: Table, turns: list[Turn], decisions: list[Decision]) -> Verdict:
    total, par = turns[-1].after.total if turns else 0, round(100 * table.par)
    mistakes = sum(decision.cost for decision in decisions)
    blamed = sum(decision.cost for decision in decisions if not decision.for_the_win)
    without_rolls = sum(not turn.rolls for turn in turns)
    return Verdict(
        total=total,
        par=par,
        # Equal to the sum over the rolls but for rounding, which belongs to luck and never to mistakes.
        luck=100 * total - par + mistakes,
        mistakes=mistakes,
        accuracy=None if without_rolls else max(0.0, 100 * (1 - blamed / max(par, 1))),
        turns_without_rolls=without_rolls,
        turns_without_dice=sum(turn.dice is None for turn in turns),
        outlook=(table.par, *(expected_total(table, turn.after) for turn in turns)),
    )
