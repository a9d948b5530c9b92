"""A game taken apart: final score = par + luck - points given up."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace

from fivedice.game import Game, Turn
from fivedice.game.events import Left, Rolled
from fivedice.strategy.advisor import Move, Position, expected_total
from fivedice.strategy.chances.contest import Contest, contest_of
from fivedice.strategy.coach import Advice
from fivedice.strategy.turn_analysis import (
    PlayedTurn,
    Ruling,
    TurnAnalysis,
    analyse_turn,
    is_contested,
    played_turns,
    ruling_on,
)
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
    """The coach's first choice."""
    luck: float | None
    """What the roll that led here did to the expected total; None if that roll wasn't recorded."""
    cost: int
    """The expected points given up, in hundredths, so that sums are exact."""
    for_the_win: bool
    """Whether giving them up was right for the win."""
    by_stand_in: bool = False
    turn: int = 0
    """The index of its turn in the game."""
    mistake: bool = False
    chance_lost: float = 0.0
    """The chance of winning given up; 0 if the game is judged for points."""
    best_for_points: Move | None = None
    points_suit_win: bool = True
    """Whether the best move for points was right for the win too."""
    contest: Contest | None = None
    """What it is judged against."""
    waiting: bool = False
    """Its turn is yet to be analysed, so it is neither a mistake nor for the win."""
    ranked: tuple[Move, ...] = field(default=(), compare=False, repr=False)
    """Every move that was open, best for points first."""


@dataclass(frozen=True)
class Verdict:
    """One player's game. The terms are in hundredths: par + luck - mistakes = 100 * total."""

    total: int
    par: int
    luck: int
    mistakes: int
    """All the points given up, those `for_the_win` too."""
    accuracy: float | None
    """The share of par, in per cent, that play like this keeps on average. None unless every roll is known,
    and one player filled the whole sheet."""
    turns_without_rolls: int
    turns_without_dice: int
    outlook: tuple[float, ...]
    """The expected final total at the start and after each round."""
    for_the_win: int = 0
    """The part of `mistakes` that was rightly given up, and is never shown as a mistake."""


@dataclass(frozen=True)
class Review:
    decisions: tuple[Decision, ...]
    verdicts: tuple[Verdict, ...]
    played_turns: tuple[PlayedTurn, ...] = ()
    analyses: Mapping[int, TurnAnalysis] = field(default_factory=dict)
    unanalysed: tuple[int, ...] = ()
    """The turns that are yet to be analysed. Until they are, their players' verdicts are not final."""

    def costliest(self, seat: int) -> list[Decision]:
        """The seat's mistakes: by the chance of winning that they gave up, and then by points."""
        mistakes = (d for d in self.decisions if d.seat == seat and d.mistake and not d.by_stand_in)
        return sorted(mistakes, key=lambda decision: (-round(decision.chance_lost, 9), -decision.cost))

    def awaited_for_accuracy(self) -> set[int]:
        """Accuracy counts points, so it waits only for the turns in which some were given up."""
        rated = [verdict.accuracy is not None for verdict in self.verdicts]
        return {d.turn for d in self.decisions if d.waiting and d.cost and rated[d.seat]}


def review(
    table: Table, game: Game, *, for_points: bool = False, analyses: Mapping[int, TurnAnalysis] | None = None
) -> Review:
    """Review a finished game.

    With `for_points`, a move that is best for points is no mistake. With rivals, every turn is analysed for the win,
    which takes seconds; if `analyses` are given, it uses only those.
    """
    turns = tuple(played_turns(game))
    slow = range(len(turns) if is_contested(game) else 0)
    if analyses is None:
        analyses = {index: analyse_turn(table, turns[index]) for index in slow}
    decisions: list[Decision] = []
    for index, played in enumerate(turns):
        for number, (advice, decision) in enumerate(_for_points(table, game.turns[index], index, played)):
            played_move = played.moves[number]
            contest = contest_of(played_move.game, decision.seat)
            if not contest:
                decisions.append(decision)
            elif index in slow and index not in analyses:
                decisions.append(replace(decision, mistake=False, waiting=True))
            else:
                # Where dice are shared, only a last turn has a contest, and that is quickly analysed.
                ruling = analyses[index].moves[number].ruling if index in slow else ruling_on(table, played_move)
                decisions.append(_ruled(decision, advice, ruling, None if for_points else contest))
    for departure in game.departures:
        if departure.event.computer:
            _mark_stand_in(decisions, game, departure.event)
    verdicts = [
        _verdict(table, [t for t in game.turns if t.seat == seat], [d for d in decisions if d.seat == seat])
        for seat in range(len(game.players))
    ]
    for seat in game.cut_short:
        verdicts[seat] = replace(verdicts[seat], accuracy=None)
    unanalysed = tuple(index for index in slow if index not in analyses)
    return Review(tuple(decisions), tuple(verdicts), turns, analyses, unanalysed)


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


def _for_points(table: Table, turn: Turn, index: int, played: PlayedTurn) -> Iterator[tuple[Advice, Decision]]:
    """A turn's decisions as if there were no rivals."""
    outlook = expected_total(table, turn.before) if turn.rolls else None
    for _, position, held, choice in played.moves:
        advice = Advice(table, position)
        made, best = next(move for move in advice.moves if move.choice == choice), advice.best_for_points
        luck = None if outlook is None else best.expected - outlook
        cost = round(100 * advice.cost(made))
        decision = Decision(turn.seat, len(turn.after.entries), position, held, made, best, luck, cost, False)
        decision = replace(decision, ranked=tuple(advice.moves))
        yield advice, replace(decision, turn=index, mistake=advice.is_mistake(made), best_for_points=best)
        outlook = made.expected


def _ruled(decision: Decision, advice: Advice, ruling: Ruling, contest: Contest | None) -> Decision:
    """Without a `contest` the player aims for points, and the win can only excuse a move."""
    decision = replace(decision, for_the_win=ruling.is_for_the_win, points_suit_win=ruling.points_suit_win)
    if not contest:
        return replace(decision, mistake=decision.mistake and not ruling.is_for_the_win)
    best = advice.move(ruling.best) or decision.best
    return replace(decision, mistake=ruling.is_mistake, best=best, chance_lost=ruling.chance_lost, contest=contest)


def _verdict(table: Table, turns: list[Turn], decisions: list[Decision]) -> Verdict:
    # A head start is neither luck nor skill.
    head_start = turns[0].before.head_start if turns else 0
    total, par = turns[-1].after.total - head_start if turns else 0, round(100 * table.par)
    mistakes = sum(decision.cost for decision in decisions)
    spent = sum(decision.cost for decision in decisions if decision.for_the_win)
    without_rolls = sum(not turn.rolls for turn in turns)
    return Verdict(
        total=total,
        par=par,
        # Equal to the sum over the rolls but for rounding, which belongs to luck and never to mistakes.
        luck=100 * total - par + mistakes,
        mistakes=mistakes,
        accuracy=None if without_rolls else max(0.0, 100 * (1 - (mistakes - spent) / max(par, 1))),
        turns_without_rolls=without_rolls,
        turns_without_dice=sum(turn.dice is None for turn in turns),
        outlook=(table.par, *(expected_total(table, turn.after) - head_start for turn in turns)),
        for_the_win=spent,
    )
