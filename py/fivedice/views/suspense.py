"""Which die of a throw the table holds its breath for."""

from functools import lru_cache

from fivedice.game import Game
from fivedice.rules.boxes import Pattern
from fivedice.rules.dice import DICE_COUNT, FACES, ROLLS, Dice, is_five_alike


def deciding_die(game: Game) -> int | None:
    """A die of the last throw that, with the other four as they lie, could make five alike or a straight of five.

    Its own face plays no part, so its slow landing gives nothing away. A straight counts only while a box is open for
    it, and once dice are held: a third of all fresh throws come within one die of one.
    """
    if not game.dice or game.real_dice:
        return None
    dice, held = game.dice, game.rolls[-1].held
    endings = {
        die: [tuple(sorted((*dice[:die], face, *dice[die + 1 :]))) for face in FACES]
        for die in reversed(range(DICE_COUNT))
        if die not in held
    }
    for die, hands in endings.items():
        if any(map(is_five_alike, hands)) or (held and _decides_a_straight(game, hands)):
            return die
    return None


def _decides_a_straight(game: Game, hands: list[Dice]) -> bool:
    patterns = (game.rules.boxes[index].pattern for index in game.rules.available(game.sheet.mask))
    return any(any(map(pattern.match, hands)) for pattern in patterns if _needs_five_faces(pattern))


@lru_cache(maxsize=256)
def _needs_five_faces(pattern: Pattern) -> bool:
    return all(len(set(roll)) == DICE_COUNT for roll in ROLLS if pattern.match(roll))
