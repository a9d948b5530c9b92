"""The dice of one turn as text: the first roll, and then for each reroll the dice held and the new ones."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from fivedice.errors import Refused
from fivedice.formats.notation.keywords import FILLER, NOTHING_HELD
from fivedice.game.events import Rolled
from fivedice.rules.dice import DICE_COUNT, Dice, as_text, check_dice, read_numerals

FILLERS = re.compile(f"({NOTHING_HELD})|{FILLER}", re.IGNORECASE)
_OPENING, _CLOSING = "([{【", ")]}】"
_NO_DICE = [0]


class TypedRoll(NamedTuple):
    faces: Dice
    keep: Dice | None
    """The sorted faces that were held for it; None if the text doesn't say."""


class _Group(NamedTuple):
    """Numerals with nothing between them."""

    faces: list[int]
    gap: str
    """What stands before them."""
    in_brackets: bool


def read_rolls(text: str) -> list[TypedRoll]:
    rolls: list[TypedRoll] = []
    pending: list[_Group] = []
    for group in _groups(text):
        before = _faces(pending)
        if before and len(group.faces) == DICE_COUNT and (rolls or before == _NO_DICE):
            # The hold, and then all five as they lie.
            rolls.append(TypedRoll(check_dice(group.faces), () if before == _NO_DICE else tuple(sorted(before))))
            pending = []
        elif group.faces == _NO_DICE and not before:
            pending = [group]
        elif len(faces := before + group.faces) < DICE_COUNT:
            pending.append(group)
        else:
            # When there are too many, it is likelier that the roll before lacks a die.
            is_short = before and len(faces) > DICE_COUNT and (not rolls or len(group.faces) >= DICE_COUNT - 1)
            dice = check_dice(before if is_short else faces)
            rolls.append(TypedRoll(dice, _keep([*pending, group]) if rolls else None))
            pending = []
    if pending:
        check_dice(_faces(pending))
    for earlier, roll in pairwise(rolls):
        for dice in (earlier.faces, roll.faces):
            if Counter(roll.keep or ()) - Counter(dice):
                held, among = as_text(roll.keep or ()), as_text(dice)
                raise Refused("hold_not_rolled", f"{held} can't be held from {among}", held=held, dice=among)
    return rolls


def _groups(text: str) -> list[_Group]:
    groups: list[_Group] = []
    gap, in_brackets = " ", False
    for character in FILLERS.sub(_in_place_of, unicodedata.normalize("NFKC", text)):
        if numerals := read_numerals(character):
            if gap:
                groups.append(_Group([], gap, in_brackets))
            groups[-1].faces.extend(numerals)
            gap = ""
        elif unicodedata.category(character) not in ("Cf", "Mn", "Me"):
            gap += character
            in_brackets = character in _OPENING or (in_brackets and character not in _CLOSING)
    return groups


def _in_place_of(filler: re.Match[str]) -> str:
    return " 0 " if filler[1] else " "


def _faces(groups: Sequence[_Group]) -> list[int]:
    return [face for group in groups for face in group.faces]


def _keep(groups: Sequence[_Group]) -> Dice | None:
    """Those in brackets, or else those before the one gap that is wider than the rest, as in "6,6 + 1,2,5"."""
    held = [group for group in groups if group.in_brackets]
    if 0 < len(held) < len(groups):
        return tuple(sorted(_faces(held)))
    widths = [_width(group.gap) for group in groups[1:]]
    if not widths or widths.count(max(widths)) > 1:
        return None
    return tuple(sorted(_faces(groups[: 1 + widths.index(max(widths))])))


def _width(gap: str) -> tuple[bool, bool, int]:
    return bool(gap.strip(" ,、")), " " in gap, len(set(gap))


def placed(seat: int, lying: Dice, roll: TypedRoll, keep: Dice) -> Rolled:
    """With the held dice where they lay, and the new ones in the other places."""
    held = tuple(die for die, face in enumerate(lying) if lying[:die].count(face) < keep.count(face))
    new = (face for die, face in enumerate(roll.faces) if roll.faces[:die].count(face) >= keep.count(face))
    return Rolled(seat, tuple(lying[die] if die in held else next(new) for die in range(DICE_COUNT)), held)


def spell_rolls(rolls: Sequence[Rolled]) -> str:
    words = [as_text(rolls[0].faces)]
    for roll in rolls[1:]:
        words.append(as_text(tuple(sorted(roll.faces[die] for die in roll.held))) or "0")
        words.append(as_text(tuple(face for die, face in enumerate(roll.faces) if die not in roll.held)))
    return " ".join(words)
