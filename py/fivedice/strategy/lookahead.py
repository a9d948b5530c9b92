"""One turn, looked at backwards: from a value for each final roll to a value for every keep."""

from fivedice.rules.dice import DICE_COUNT, Dice
from fivedice.rules.keeps import KEEP_INDEX, KEEPS_BY_SIZE, WITH_ONE_LESS, WITH_ONE_MORE

Layers = list[list[float]]
"""A number for each keep, by size; the last layer is the rolls."""


class Lookahead:
    """What each keep is worth if the turn is finished so as to get the most of `finals`, on average."""

    def __init__(self, finals: list[float]) -> None:
        self._keeps = [_average_down(finals)]
        self._best: list[Layers] = []

    def value(self, keep: Dice, rerolls: int) -> float:
        self._reach(rerolls)
        return self._keeps[rerolls - 1][len(keep)][KEEP_INDEX[keep]]

    def rolls(self, rerolls: int) -> list[float]:
        """The value of each roll, with so many rerolls left."""
        self._reach(rerolls + 1)
        return self._keeps[rerolls][DICE_COUNT]

    def endings(self, keep: Dice, rerolls: int) -> list[float]:
        """The chance of ending the turn on each roll, after holding `keep`."""
        self._reach(rerolls)
        chances = _no_chances()
        chances[len(keep)][KEEP_INDEX[keep]] = 1.0
        rolls = _spread_up(chances)
        for level in reversed(range(rerolls - 1)):
            chances = _no_chances()
            for roll, chance in enumerate(rolls):
                if chance:
                    size, index = self._best_keep(level, roll)
                    chances[size][index] += chance
            rolls = _spread_up(chances)
        return rolls

    def _reach(self, rerolls: int) -> None:
        """Level n values the keeps for a reroll that n more may follow."""
        while len(self._keeps) < rerolls:
            self._best.append(_best_up(self._keeps[-1]))
            self._keeps.append(_average_down(self._best[-1][DICE_COUNT]))

    def _best_keep(self, level: int, roll: int) -> tuple[int, int]:
        keeps, best = self._keeps[level], self._best[level]
        size, index = DICE_COUNT, roll
        while keeps[size][index] < best[size][index]:
            index = max(WITH_ONE_LESS[size][index], key=best[size - 1].__getitem__)
            size -= 1
        return size, index


def _average_down(rolls: list[float]) -> Layers:
    """A keep is worth the mean of the six keeps that one more die makes."""
    layers = [rolls]
    for extensions in reversed(WITH_ONE_MORE):
        up = layers[-1]
        layers.append([(up[a] + up[b] + up[c] + up[d] + up[e] + up[f]) / 6 for a, b, c, d, e, f in extensions])
    return layers[::-1]


def _best_up(keeps: Layers) -> Layers:
    """For each set of dice, the best value among it and all its parts."""
    best = [keeps[0]]
    for layer, removals in zip(keeps[1:], _REMOVALS, strict=True):
        smaller, values = best[-1], layer[:]
        for whole, part in removals:
            if smaller[part] > values[whole]:
                values[whole] = smaller[part]
        best.append(values)
    return best


def _spread_up(chances: Layers) -> list[float]:
    for size, extensions in enumerate(WITH_ONE_MORE):
        for chance, larger in zip(chances[size], extensions, strict=True):
            if chance:
                for index in larger:
                    chances[size + 1][index] += chance / 6
    return chances[DICE_COUNT]


def _no_chances() -> Layers:
    return [[0.0] * len(layer) for layer in KEEPS_BY_SIZE]


_REMOVALS = [
    [(whole, part) for whole, parts in enumerate(layer) for part in dict.fromkeys(parts)] for layer in WITH_ONE_LESS[1:]
]
