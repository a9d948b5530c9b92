"""Computer players. A move depends on the position alone, so none of them can know the dice to come."""

import hashlib
from dataclasses import dataclass
from math import log2

from fivedice.game import Game, roll, score
from fivedice.rules.boxes import Fixed
from fivedice.rules.dice import Dice
from fivedice.strategy.advisor import Choice, Move, Position, expected_plan, leftmost, rank
from fivedice.strategy.chances.contest import Contest, contest_of
from fivedice.strategy.coach import Advice
from fivedice.strategy.hands import first_roll_points
from fivedice.table import Table


@dataclass(frozen=True)
class Temperament:
    foresight: float
    """How much later turns count beside this one's points; 1 is right."""
    whim: float
    """The most, in points, by which a move is misjudged for no reason."""
    worst: float
    """Moves that cost more than this are seen to be bad."""


TEMPERAMENTS = {
    "casual": Temperament(foresight=0.25, whim=10.0, worst=17.0),
    "good": Temperament(foresight=0.55, whim=4.6, worst=6.0),
}
_USUAL_TURN = 16
"""About what a turn scores under every preset, for which the temperaments were tuned."""


def choose(table: Table, position: Position, level: str, *, contest: Contest | None = None) -> Choice:
    """Only the champion looks at the `contest`. Without one it plays for points."""
    if level == "champion":
        return Advice(table, position, contest=contest).moves[0].choice
    moves = rank(table, position)
    if level == "perfect":
        return moves[0].choice
    temperament = _at_scale(TEMPERAMENTS[level], table)
    appeal = expected_plan(table, position.sheet, temperament.foresight).values(position.dice, position.rerolls)
    considered = [
        move.choice for move in sensible(position, moves) if moves[0].expected - move.expected <= temperament.worst
    ]
    return max(considered, key=lambda choice: appeal[choice] + temperament.whim * _whim(position, choice))


def _at_scale(temperament: Temperament, table: Table) -> Temperament:
    """Where a turn scores hundreds, erring by ten would be nearly perfect play."""
    scale = 2.0 ** round(log2(table.par / len(table.rules.boxes) / _USUAL_TURN))
    return Temperament(temperament.foresight, temperament.whim * scale, temperament.worst * scale)


def step(table: Table, game: Game, level: str) -> Game:
    """The game after one move, a roll or an entry, by the player whose turn it is."""
    if game.dice is None:
        return roll(game)
    position = Position(game.sheet, game.dice, game.rolls_left)
    choice = choose(table, position, level, contest=contest_of(game, game.seat))
    return score(game, choice) if isinstance(choice, str) else roll(game, leftmost(game.dice, choice))


def play_out(table: Table, game: Game, level: str) -> Game:
    while not game.over:
        game = step(table, game, level)
    return game


def sensible(position: Position, moves: list[Move]) -> list[Move]:
    """The best of the ranked `moves`, and those others that a person might think of."""
    return [moves[0], *(move for move in moves[1:] if _is_natural(position, move.choice))]


def _is_natural(position: Position, choice: Choice) -> bool:
    sheet, dice = position.sheet, position.dice
    if isinstance(choice, str):
        offered = position.offers
        made = [box for box, points in offered.items() if points and isinstance(sheet.rules.box(box).pay, Fixed)]
        # People stop early only for a made hand or a first roll's points, and don't strike out a box with such a hand.
        if choice in made or first_roll_points(position, choice):
            return True
        return not position.rerolls and (offered[choice] > 0 or not made)
    face = max(dice, key=dice.count)
    boxes = (sheet.rules.boxes[place] for place in sheet.rules.available(sheet.mask))
    five_alike_open = any(box.needs_five_alike and not box.is_locked(sheet.five_alike_paid) for box in boxes)
    if dice.count(face) >= 3 and five_alike_open and choice.count(face) < dice.count(face):
        return False
    return _has_a_shape(dice, choice)


def _has_a_shape(dice: Dice, keep: Dice) -> bool:
    faces = set(keep)
    whole_groups = all(keep.count(face) == dice.count(face) for face in faces)
    alike = whole_groups and (len(faces) <= 1 or all(keep.count(face) >= 2 for face in faces))
    part_of_a_straight = len(faces) == len(keep) >= 3 and keep[-1] - keep[0] <= 4
    high_dice = keep == tuple(sorted(face for face in dice if face >= 5))
    return alike or part_of_a_straight or high_dice


def _whim(position: Position, choice: Choice) -> float:
    """From 0 to 1, and always the same for one move in one position: a reload can't change a computer's mind."""
    situation = (sorted(position.sheet.entries), sorted(position.dice), position.rerolls, choice)
    return hashlib.sha256(repr(situation).encode()).digest()[0] / 255
