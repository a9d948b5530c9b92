"""The rolling part of a turn, for a batch of states at once: an array has a row per keep and a column per state."""

from collections import Counter
from itertools import product

import numpy as np

from fivedice.rules import ROLLS_PER_TURN
from fivedice.rules.dice import DICE_COUNT, FACES, Dice
from fivedice.rules.keeps import KEEP_INDEX, KEEPS_BY_SIZE, WITH_ONE_LESS, WITH_ONE_MORE
from fivedice.solver.values import Arithmetic, Indices, Values

REROLLS = ROLLS_PER_TURN - 1

# Keeps with the most different faces come first, so that those with an nth way to drop a die are a leading slice.
_LAYERS = [sorted(layer, key=lambda keep: -len(set(keep))) for layer in KEEPS_BY_SIZE]
_ROW = [{KEEP_INDEX[keep]: row for row, keep in enumerate(layer)} for layer in _LAYERS]

ROLL_ORDER: list[Dice] = _LAYERS[DICE_COUNT]
"""The roll in each row of the array that `turn_values` takes."""


def _one_more(size: int) -> Indices:
    """For each face, the row that each keep of `size` dice becomes with it."""
    rows = [[_ROW[size + 1][more] for more in WITH_ONE_MORE[size][KEEP_INDEX[keep]]] for keep in _LAYERS[size]]
    return np.array(rows, np.intp).T.copy()


def _one_less(size: int) -> list[Indices]:
    """For each n, the row that a keep of `size` dice becomes without its nth different face, if it has one."""
    rows = [sorted({_ROW[size - 1][less] for less in WITH_ONE_LESS[size][KEEP_INDEX[keep]]}) for keep in _LAYERS[size]]
    return [np.array([ways[nth] for ways in rows if nth < len(ways)], np.intp) for nth in range(size)]


def _roll_chances() -> list[float]:
    ways = Counter(tuple(sorted(dice)) for dice in product(FACES, repeat=DICE_COUNT))
    return [ways[roll] / ways.total() for roll in ROLL_ORDER]


_ONE_MORE = [_one_more(size) for size in range(DICE_COUNT)]
_ONE_LESS = [_one_less(size) for size in range(DICE_COUNT + 1)]
_CHANCES = np.array(_roll_chances(), np.float64)


def turn_values(rolls: Values, arithmetic: Arithmetic, rerolls: int = REROLLS, at_once: Values | None = None) -> Values:
    """Each state's value before the first roll, from that of each final roll. `rolls` is overwritten.

    `at_once` is what a first roll is worth if it is written, where a sheet pays more for that.
    """
    for _ in range(rerolls):
        _choose_keeps(_average_keeps(rolls, arithmetic), arithmetic)
    if at_once is not None:
        np.maximum(rolls, at_once, out=rolls)
    # The long sum is taken in double precision, which `_CHANCES` brings.
    values: Values = np.einsum("r,rs->s", _CHANCES, rolls).astype(np.float32)
    return values


def _average_keeps(rolls: Values, arithmetic: Arithmetic) -> list[Values]:
    """Each keep's value, layer by layer: the mean over the six faces of one more die."""
    layers = [rolls]
    for rows in reversed(_ONE_MORE):
        layers.insert(0, arithmetic.mean(("keeps", len(layers)), layers[0], rows))
    return layers


def _choose_keeps(layers: list[Values], arithmetic: Arithmetic) -> None:
    """Raise each keep to the best of those that it contains, so that each roll ends with its best keep's value."""
    for size in range(1, DICE_COUNT + 1):
        for rows in _ONE_LESS[size]:
            arithmetic.raise_to(layers[size], layers[size - 1], rows)
