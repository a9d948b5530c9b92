"""One player's game in short: the best thing that they did, and the moves that mattered most.

The moves are chosen by points, which are known at once, so analysing the turns for the win seldom changes them.
"""

from __future__ import annotations

from collections.abc import Iterator
from itertools import groupby
from typing import Literal, NamedTuple

from fivedice.game import Game
from fivedice.strategy.finds import Find, find_in
from fivedice.strategy.review import Decision, Review

MOVES = 3
DECISIVE_CHANCE = 0.05
"""A mistake that loses this much chance of winning matters, whatever it costs in points."""
_NOTABLE_COST = 100
"""In hundredths of a point."""
_NOTABLE_FIND = 2.0
_LEAST_RUN = 3

Praise = Literal["flawless", "flawlessForPoints", "rightBoxes", "gamble", "find", "cleanRounds", "bonus", "goodScore"]


class Moment(NamedTuple):
    turn: int
    decision: Decision | None
    """None if the turn's dice are unknown."""


class Highlight(NamedTuple):
    praise: Praise
    moment: Moment
    length: int = 0
    """If it is a run that begins at `moment`: how many moves or rounds long."""


class Story(NamedTuple):
    highlight: Highlight | None
    moments: list[Moment]

    @property
    def shown(self) -> list[Moment]:
        return [*self.moments, self.highlight.moment] if self.highlight else self.moments


def find_of(decision: Decision) -> Find | None:
    """By points alone: it may still turn out to be a mistake for the win."""
    return None if decision.cost else find_in(decision.position, decision.ranked, decision.made)


def story_of(game: Game, review: Review, seat: int) -> Story:
    """It leaves out whatever a stand-in did."""
    seated = [each for each in review.decisions if each.seat == seat]
    own = [each for each in seated if not each.by_stand_in]
    endings = {each.turn: each for each in seated}
    entries = [Moment(index, endings.get(index)) for index, turn in enumerate(game.turns) if turn.seat == seat]
    entries = [entry for entry in entries if not (entry.decision and entry.decision.by_stand_in)]
    entries.sort(key=lambda entry: game.turns[entry.turn].before.total - game.turns[entry.turn].after.total)
    finds = sorted(((find.worth, each) for each in own if (find := find_of(each))), key=lambda pair: -pair[0])
    is_whole = len(entries) == len(game.rules.boxes)
    sound = [(worth, each) for worth, each in finds if not each.mistake]
    highlight = next(_highlights(game, own, sound, entries, is_whole=is_whole), None)
    # The best find is left for the highlight, unless that praises the whole game.
    spare = finds[1:] if any(each.cost for each in own) else finds
    others = [entry for entry in entries if not highlight or entry != highlight.moment]
    return Story(highlight, _moments(own, [each for _, each in spare], others))


def _at(decision: Decision) -> Moment:
    return Moment(decision.turn, decision)


def _highlights(
    game: Game, own: list[Decision], finds: list[tuple[float, Decision]], entries: list[Moment], *, is_whole: bool
) -> Iterator[Highlight]:
    """All that can truly be said, the most telling first. `finds` and `entries` have their best first."""
    if is_whole and all(entry.decision for entry in entries) and all(map(_is_sound, own)):
        has_rolls = all(game.turns[entry.turn].rolls for entry in entries)
        first = _at(own[0])
        if not any(each.waiting for each in own):
            yield Highlight("flawless" if has_rolls else "rightBoxes", first, len(own) if has_rolls else len(entries))
        elif has_rolls and not any(each.for_the_win for each in own):
            yield Highlight("flawlessForPoints", first, len(own))
    if gambles := [each for each in own if each.for_the_win and each.cost >= _NOTABLE_COST]:
        yield Highlight("gamble", _at(max(gambles, key=lambda each: each.cost)))
    if finds and finds[0][0] >= _NOTABLE_FIND:
        yield Highlight("find", _at(finds[0][1]))
    if len(run := _longest_clean_run(game, own, {entry.turn for entry in entries})) >= _LEAST_RUN:
        yield Highlight("cleanRounds", _at(run[0]), len(run))
    for entry in entries:
        if game.turns[entry.turn].after.bonus > game.turns[entry.turn].before.bonus:
            yield Highlight("bonus", entry)
    if finds:
        yield Highlight("find", _at(finds[0][1]))
    for entry in entries:
        if game.turns[entry.turn].points and (not entry.decision or _is_sound(entry.decision)):
            yield Highlight("goodScore", entry)


def _is_sound(decision: Decision) -> bool:
    """Whether it is right, as far as is known."""
    return not decision.mistake and not (decision.waiting and decision.cost)


def _longest_clean_run(game: Game, own: list[Decision], finished: set[int]) -> list[Decision]:
    """The first move of each of the most rounds in a row in which every roll is known, and no point was given up."""
    runs: list[list[Decision]] = []
    for turn, moves in groupby(own, key=lambda each: each.turn):
        first, *rest = moves
        if turn in finished and game.turns[turn].rolls and not any(d.cost or d.mistake for d in (first, *rest)):
            if not runs or runs[-1][-1].round != first.round - 1:
                runs.append([])
            runs[-1].append(first)
    return max(runs, key=len, default=[])


def _moments(own: list[Decision], finds: list[Decision], entries: list[Moment]) -> list[Moment]:
    """The costliest moves, then finds, slips and the highest scores: each from another turn."""
    costly = sorted((each for each in own if each.cost), key=lambda each: -each.cost)
    notable = [each for each in costly if each.cost >= _NOTABLE_COST]
    by_turn: dict[int, Moment] = {}
    for moment in (*map(_at, (*notable, *finds, *costly)), *entries):
        by_turn.setdefault(moment.turn, moment)
    moments = list(by_turn.values())[:MOVES]
    worst = max(own, key=lambda each: each.chance_lost, default=None)
    if worst and worst.chance_lost >= DECISIVE_CHANCE and _at(worst) not in moments:
        # It takes one place, and the others keep theirs.
        turns = [moment.turn for moment in moments]
        place = turns.index(worst.turn) if worst.turn in turns else min(len(moments), MOVES - 1)
        moments[place : place + 1] = [_at(worst)]
    return moments
