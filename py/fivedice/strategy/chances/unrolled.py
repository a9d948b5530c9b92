"""One reroll, as Python with its loops written out.

A review plays some thousands of turns, each over the same 462 keeps. With a local variable for each keep, in place of
loops over lists, that is about three times as fast. The source is made here from the dice alone, and compiled once.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from typing import Any, NamedTuple

from fivedice.rules.dice import DICE_COUNT, FACES, ROLLS, Dice
from fivedice.rules.keeps import KEEPS_BY_SIZE

_SMALL = [keep for layer in KEEPS_BY_SIZE[:-1] for keep in layer]
_KEEPS = [*_SMALL, *ROLLS]


class Reroll(NamedTuple):
    """Whatever is given for each roll is in the order of `ROLLS`."""

    choose: Callable[[Sequence[float]], tuple[Sequence[float], Sequence[int]]]
    """From each roll's value after the reroll, its value before, and the number of its best keep."""
    throw: Callable[[Sequence[float], Sequence[int]], Sequence[float]]
    """From each roll's chance before the reroll and the number of its keep, its chance after."""


@cache
def reroll() -> Reroll:
    return Reroll(_compiled(_choosing()), _compiled(_throwing()))


def _choosing() -> Iterator[str]:
    """`v12` is the value of holding a one and a two, and then that of its best part, whose number is `k12`."""
    yield "def function(values):"
    yield f"{_names('v', ROLLS)} = values"
    for keep in reversed(_SMALL):
        larger = (_name("v", tuple(sorted((*keep, face)))) for face in FACES)
        yield f"{_name('v', keep)} = ({' + '.join(larger)}) * {1 / len(FACES)}"
    for number, keep in enumerate(_KEEPS):
        value, best = _name("v", keep), _name("k", keep)
        yield f"{best} = {number}"
        for part in _parts(keep):
            yield f"if {_name('v', part)} > {value}: {value} = {_name('v', part)}; {best} = {_name('k', part)}"
    yield f"return ({_names('v', ROLLS)}), ({_names('k', ROLLS)})"


def _throwing() -> Iterator[str]:
    """`p12` is the chance of each way to go on from a one and a two, whether they were held or have just fallen."""
    yield "def function(chances, keeps):"
    yield f"held = [0.0] * {len(_KEEPS)}"
    yield "for keep, chance in zip(keeps, chances): held[keep] += chance"
    yield f"{_names('p', _KEEPS)} = held"
    for keep in _SMALL:
        each_way = f"{_name('p', keep)} * {len(FACES) ** (len(keep) - DICE_COUNT)}"
        yield f"{_name('p', keep)} = {' + '.join([each_way, *(_name('p', part) for part in _parts(keep))])}"
    yield "return " + ", ".join(" + ".join(_name("p", part) for part in (roll, *_parts(roll))) for roll in ROLLS)


def _parts(keep: Dice) -> list[Dice]:
    """The different keeps with one die less."""
    return list(dict.fromkeys(keep[:die] + keep[die + 1 :] for die in range(len(keep))))


def _name(prefix: str, keep: Dice) -> str:
    return prefix + "".join(map(str, keep))


def _names(prefix: str, keeps: Iterable[Dice]) -> str:
    return ", ".join(_name(prefix, keep) for keep in keeps)


def _compiled(lines: Iterable[str]) -> Callable[..., Any]:
    scope: dict[str, Callable[..., Any]] = {}
    exec("\n    ".join(lines), scope)
    return scope["function"]
