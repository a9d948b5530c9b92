"""The 462 sets of dice that can be held, and how they lead to one another."""

from itertools import combinations_with_replacement

from fivedice.rules.dice import DICE_COUNT, FACES, Dice

KEEPS_BY_SIZE: tuple[tuple[Dice, ...], ...] = tuple(
    tuple(combinations_with_replacement(FACES, size)) for size in range(DICE_COUNT + 1)
)
"""Sorted keeps of 0 to 5 dice. The last layer is `ROLLS`, in the same order."""

KEEP_INDEX = {keep: index for layer in KEEPS_BY_SIZE for index, keep in enumerate(layer)}
"""A keep's position within its own layer."""

WITH_ONE_MORE = tuple(
    tuple(tuple(KEEP_INDEX[tuple(sorted((*keep, face)))] for face in FACES) for keep in layer)
    for layer in KEEPS_BY_SIZE[:-1]
)
"""`WITH_ONE_MORE[size][keep]`: the six keeps, one layer up, that one more die makes."""

WITH_ONE_LESS = tuple(
    tuple(tuple(KEEP_INDEX[keep[:die] + keep[die + 1 :]] for die in range(len(keep))) for keep in layer)
    for layer in KEEPS_BY_SIZE
)
"""`WITH_ONE_LESS[size][keep]`: for each of its dice, the keep one layer down without that die."""
