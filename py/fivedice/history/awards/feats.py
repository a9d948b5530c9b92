"""What a player can be proud of. Each feat uses only what the record shows, so on a score pad some never come up."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import combinations_with_replacement, groupby
from math import factorial, prod
from typing import NamedTuple

from fivedice import protocol
from fivedice.game import Game, Turn, places
from fivedice.game.events import Written
from fivedice.history.awards.entrants import Entrant
from fivedice.rules.dice import DICE_COUNT, FACES, ROLL_INDEX, is_five_alike

# Below these, a feat is true but not worth telling.
_LEAST_DEFICIT = 10
_LEAST_ODDS = 6
_LEAST_PLACES = 2
_LEAST_IN_ONE_THROW = 20
_LEAST_REPEATS = 2
_STRETCH = 3
"""The turns of a start or a finish, which the messages name."""


class Feat(NamedTuple):
    kind: protocol.AwardKind
    figure: int
    turn: Turn | None = None
    variant: int = 0

    @property
    def title(self) -> tuple[str, object]:
        """Two players are never given the same."""
        return self.kind, self.turn.ending.box if self.turn and self.kind in ("master", "best_box") else self.variant


def contested_feats(player: Entrant) -> list[Feat]:
    """Those that count only if nobody has a higher figure."""
    turns = player.every_turn
    scored = [turn for turn in turns if turn.points]
    rolls = [(number, roll) for turn in turns for number, roll in enumerate(turn.rolls)]
    sixes = sum(face == 6 for _, roll in rolls for die, face in enumerate(roll.faces) if die not in roll.held)
    feats = [
        *(Feat("luckiest", odds, turn) for turn in scored if (odds := _odds_against(turn)) >= _LEAST_ODDS),
        *(Feat(kind, turn.points, turn) for turn in scored for kind in ("best_throw", "master")),
        *_starts_and_finishes(player),
        *_repeated("sixes", sixes),
        *_repeated("daring", sum(bool(number) and not roll.held for number, roll in rolls)),
    ]
    return list({feat.title: feat for feat in sorted(feats, key=lambda feat: feat.figure)}.values())


def own_feats(player: Entrant) -> Iterator[Feat]:
    """Those that count whatever the others did."""
    scored = [turn for turn in player.every_turn if turn.points]
    if five_alike := sum(map(_shows_five_alike, scored)):
        yield Feat("five_alike", five_alike)
    for turn in scored:
        yield Feat("best_box", turn.points, turn)
        if len(turn.rolls) == 1 < turn.after.rules.rolls and turn.points >= _LEAST_IN_ONE_THROW:
            yield Feat("one_throw", turn.points, turn)
    for (game, seat), turns in zip(player.seats, player.turns, strict=True):
        runs = [len(list(run)) for paid, run in groupby(turns, key=lambda turn: turn.points > 0) if paid]
        yield from _repeated("no_zeros" if runs == [len(game.rules.boxes)] else "streak", max(runs, default=0))
        if turns and turns[-1].after.bonus and len(turns[-1].after.entries) == len(turns):
            yield Feat("bonus", turns[-1].after.upper)
        # Where someone's sheet was never finished, places came from their leaving.
        if game.over and len(game.players) > 1 and not game.dropped and len(turns) == len(game.rules.boxes):
            yield from _race(game, seat)


def _repeated(kind: protocol.AwardKind, times: int) -> list[Feat]:
    return [Feat(kind, times)] if times >= _LEAST_REPEATS else []


def _shows_five_alike(turn: Turn) -> bool:
    if isinstance(turn.ending, Written):
        return turn.ending.five_alike or turn.after.rules.box(turn.ending.box).needs_five_alike
    return bool(turn.dice and is_five_alike(turn.dice))


def _odds_against(turn: Turn) -> int:
    """The turn's last throw had one chance in so many of paying that much in its box. 0 if that isn't known."""
    if not turn.rolls:
        return 0
    rules, roll = turn.after.rules, turn.rolls[-1]
    pays = rules.payouts[rules.index[turn.ending.box]]
    # A joker, or a bonus for the first roll, pays by more than the dice.
    if pays[ROLL_INDEX[tuple(sorted(roll.faces))]] != turn.points:
        return 0
    kept = tuple(roll.faces[die] for die in roll.held)
    thrown = DICE_COUNT - len(kept)
    ways = sum(
        factorial(thrown) // prod(factorial(faces.count(face)) for face in set(faces))
        for faces in combinations_with_replacement(FACES, thrown)
        if pays[ROLL_INDEX[tuple(sorted(kept + faces))]] >= turn.points
    )
    return round(float(len(FACES) ** thrown) / ways)


def _starts_and_finishes(player: Entrant) -> Iterator[Feat]:
    """Three turns that a stand-in had any part in are its own, and not the leaver's."""
    for (game, seat), own in zip(player.seats, player.turns, strict=True):
        turns = [turn for turn in game.turns if turn.seat == seat]
        if len(game.rules.boxes) < 2 * _STRETCH:
            continue
        stretches: dict[protocol.AwardKind, list[Turn]] = {
            "fast_start": turns[:_STRETCH],
            "strong_finish": turns[len(game.rules.boxes) - _STRETCH :],
        }
        for kind, stretch in stretches.items():
            played = [any(turn is each for each in own) for turn in stretch]
            if len(stretch) == _STRETCH and (any if player.is_stand_in else all)(played):
                yield Feat(kind, sum(turn.points for turn in stretch))


def _race(game: Game, seat: int) -> Iterator[Feat]:
    """By the totals after each round but the last."""
    rounds = _totals_by_round(game)[:-1]
    place = game.places[seat]
    if place == 1 and (deficit := max((max(each) - each[seat] for each in rounds), default=0)) >= _LEAST_DEFICIT:
        yield Feat("comeback", deficit)
    # The first rounds' places mean little.
    worst = max((places(each)[seat] for each in rounds[len(rounds) // 2 :]), default=place)
    if worst - place >= _LEAST_PLACES:
        yield Feat("climber", worst - place)
    yield from _repeated("leader", sum(each[seat] == max(each) and each.count(max(each)) == 1 for each in rounds))


def _totals_by_round(game: Game) -> list[tuple[int, ...]]:
    columns = []
    for seat, total in enumerate(game.totals):
        gains = [turn.after.total - turn.before.total for turn in game.turns if turn.seat == seat]
        columns.append([total - sum(gains[played + 1 :]) for played in range(len(game.rules.boxes))])
    return list(zip(*columns, strict=True))
