"""Five faces: checking them, and reading them as people type them."""

import unicodedata
from collections.abc import Iterable
from itertools import combinations_with_replacement

from fivedice.errors import Refused, shown

Dice = tuple[int, ...]

DICE_COUNT = 5
FACES = (1, 2, 3, 4, 5, 6)
MAX_TYPED_LENGTH = 1000

ROLLS: tuple[Dice, ...] = tuple(combinations_with_replacement(FACES, DICE_COUNT))
"""The 252 sorted rolls."""
ROLL_INDEX = {roll: index for index, roll in enumerate(ROLLS)}
FIVE_ALIKE_ROLLS: tuple[Dice, ...] = tuple((face,) * DICE_COUNT for face in FACES)

_TO_DIGITS = bytes.maketrans(bytes(range(10)), b"0123456789")
_FROM_DIGITS = bytes.maketrans(b"0123456789", bytes(range(10)))
_NUMERALS = {
    **{
        numeral: number
        for series in ("一二三四五六七八九十", "壹貳參肆伍陸柒捌玖拾", "⚀⚁⚂⚃⚄⚅", "①②③④⑤⑥⑦⑧⑨")
        for number, numeral in enumerate(series, 1)
    },
    "零": 0,
    "\N{IDEOGRAPHIC NUMBER ZERO}": 0,
    "\N{BOPOMOFO LETTER I}": 1,  # What a Zhuyin keyboard often leaves in place of 一.
    "兩": 2,
    "两": 2,
    "幺": 1,
}
# Unicode files these under symbols, marks or letters, but people use them as separators or can't see them.
_ALSO_IGNORED = "+|~<>`\u034f\u1160\u20e3\u2212\u2800\ufe0e\ufe0f"


def check_dice(faces: Iterable[object]) -> Dice:
    """Return `faces` as a tuple of five faces, or say what is wrong with them."""
    if type(faces) is tuple and len(faces) == DICE_COUNT:
        # Nearly all dice are plain integers already, and reading a history checks millions of them.
        for face in faces:
            if type(face) is not int or not 1 <= face <= 6:
                break
        else:
            return faces
    if not isinstance(faces, Iterable) or isinstance(faces, str):
        raise Refused("not_dice", f"dice must be five numbers, not {shown(repr(faces))}; parse_dice reads text")
    dice = tuple(map(_check_face, faces))
    if len(dice) != DICE_COUNT:
        raise Refused("dice_count", f"five dice are needed, not {len(dice)}", count=len(dice))
    return dice


def _check_face(face: object) -> int:
    # The comparison, not isinstance, so that NumPy's integers pass too.
    if isinstance(face, bool | float) or face not in FACES:
        raise Refused("bad_face", f"a die shows 1 to 6, not {shown(repr(face))}", face=shown(face))
    return FACES.index(face) + 1


def parse_dice(text: str) -> Dice:
    """Read five faces in the order written. Spaces, punctuation and invisible marks are ignored."""
    if not isinstance(text, str):
        raise Refused("not_dice", f"typed dice must be text, not {shown(text)}")
    if len(text) > MAX_TYPED_LENGTH:
        raise Refused(
            "text_too_long", f"typed dice are limited to {MAX_TYPED_LENGTH} characters", most=MAX_TYPED_LENGTH
        )
    return check_dice(read_numerals(text))


def read_numerals(text: str) -> list[int]:
    """The value of each numeral in `text`, however many there are."""
    numbers = []
    for character in text:
        number = _NUMERALS.get(character, unicodedata.decimal(character, -1))
        if number >= 0:
            numbers.append(number)
        elif not _is_ignored(character):
            raise Refused("bad_character", f"{character!r} is not a die's face", character=character)
    return numbers


def _is_ignored(character: str) -> bool:
    category = unicodedata.category(character)
    return (
        category[0] in "PZ"
        or category == "Cf"
        or character.isspace()
        or unicodedata.normalize("NFKC", character) in tuple(_ALSO_IGNORED)
    )


def is_five_alike(dice: Dice) -> bool:
    return dice.count(dice[0]) == DICE_COUNT


def as_text(dice: Dice) -> str:
    """One digit for each, so only for numbers from 0 to 9."""
    return bytes(dice).translate(_TO_DIGITS).decode()


def from_text(digits: str) -> Dice:
    """The reverse of `as_text`, for ASCII digits. Nothing is checked."""
    return tuple(digits.encode().translate(_FROM_DIGITS))
