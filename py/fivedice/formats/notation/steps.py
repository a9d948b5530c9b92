"""One line of play: whose it is, and their turn or their coming and going."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from fivedice.errors import Refused, shown
from fivedice.formats.notation.keywords import JOKER, PLAYER
from fivedice.formats.notation.rolls import FILLERS, TypedRoll, read_rolls
from fivedice.formats.notation.words import BoxWords
from fivedice.game.events import Joined, Left, Returned, Skipped
from fivedice.game.players import LEVELS, read_level
from fivedice.names import MAX_NAME_LENGTH, name_key
from fivedice.protocol.common import Level
from fivedice.rules.dice import DICE_COUNT, read_numerals
from fivedice.rules.typed_points import UNIT

MAX_LINE = 250
SEAT = re.compile(rf"(?:{PLAYER}|p)\s?([1-8\uff11-\uff18])(?!\d)", re.IGNORECASE)
CHANGES: dict[type[Joined | Left | Skipped | Returned], tuple[str, ...]] = {
    Joined: ("joins", "steigt ein", "加入", "参加"),
    Left: ("leaves", "steigt aus", "離開", "离开", "退出"),
    Skipped: ("skips", "setzt aus", "跳過", "跳过", "スキップ"),
    Returned: ("returns", "kommt zurück", "回來", "回来", "復帰"),
}
_KINDS = {word: kind for kind, words in CHANGES.items() for word in words}
_CHANGE = re.compile(rf"(.*?)\s?({'|'.join(_KINDS)})(?: ({'|'.join(LEVELS)}))?\W*", re.IGNORECASE)
_POINTS = re.compile(rf"(.*?)(?<!\d)(\d{{1,4}}) ?{UNIT}?\W*?({JOKER})?\W*", re.IGNORECASE)
_LAST_WORD = re.compile(r"(.*[\W_])?([\w⚀-⚅]+?)[\ufe0f\u20e3]*[^\w⚀-⚅]*")
_SEPARATORS = " :\uff1a,\uff0c-\u2013\u2014"


class TypedTurn(NamedTuple):
    who: str
    """Empty for the player who is due."""
    rolls: list[TypedRoll]
    box: str | None
    """None if the turn isn't over."""
    points: int | None = None
    five_alike: bool = False
    final_only: bool = False
    """Whether it says that the rolls before these dice aren't known."""


class TypedChange(NamedTuple):
    who: str
    kind: type[Joined | Left | Skipped | Returned]
    stand_in: Level | None


Step = TypedTurn | TypedChange


def read_step(text: str, words: BoxWords, names: Iterable[str]) -> Step:
    """`names` are those of the players so far, which may hold digits or anything else."""
    if len(text) > MAX_LINE:
        raise Refused("text_too_long", f"a line is limited to {MAX_LINE} characters", most=MAX_LINE)
    if change := _CHANGE.fullmatch(text):
        level = read_level(change[3] and change[3].casefold())
        return TypedChange(change[1].strip(_SEPARATORS), _KINDS[change[2].casefold()], level)
    faults = []
    for who, said in _without_known_name(text, names):
        try:
            return _read_turn(who, said, words)
        except Refused as fault:
            faults.append(fault)
    raise faults[0]


def _without_known_name(text: str, names: Iterable[str]) -> Iterator[tuple[str, str]]:
    if seat := SEAT.match(text):
        yield seat[0], text[seat.end() :]
    keys = set(map(name_key, names))
    for end in reversed(range(1, min(len(text), MAX_NAME_LENGTH + 1))):
        # A player called "6" mustn't take a die from a line that has no name.
        marks = ":\uff1a" if _is_dice(text[:end]) else _SEPARATORS
        if keys and text[end] in marks and name_key(text[:end]) in keys:
            yield text[:end], text[end:]
    yield "", text


def _read_turn(who: str, text: str, words: BoxWords) -> TypedTurn:
    """The first way of reading it that makes whole rolls. If none does, the likeliest way's fault is raised."""
    faults = []
    for before, box, points, five_alike in _endings(text, words):
        try:
            name, dice = (who, before) if who else _split_name(before)
            rolls = read_rolls(dice)
            if not rolls and (points is None or not box):
                raise Refused("no_dice", "a turn needs its dice or its points")
            final_only = len(rolls) == 1 and unicodedata.normalize("NFKC", dice).lstrip(_SEPARATORS).startswith("?")
            return TypedTurn(name, rolls, box, points, five_alike, final_only)
        except Refused as fault:
            faults.append(fault)
    scored = _POINTS.fullmatch(text)
    bare = scored[1] if scored and not _is_dice(scored[1][-3:]) and len(scored[2]) < 3 else text
    word = re.search(r"\w*[^\W\d][^\d]*$", bare)
    if word and not _is_dice(word[0]) and not any(words.endings(bare)) and any(map(str.isdigit, text[: word.start()])):
        name = shown(word[0].strip())
        raise Refused("unknown_box", f"these rules have no box {name!r}", name=name)
    raise faults[0]


def _endings(text: str, words: BoxWords) -> Iterator[tuple[str, str | None, int | None, bool]]:
    """Each way to read the end of a line: what is left, the box, its points, and whether five alike made them."""
    scored = _POINTS.fullmatch(text)
    for before, box in (*words.endings(text), *_upper_by_face(text, words)):
        yield before, box, None, False
    for before, box in words.endings(scored[1]) if scored else ():
        yield before, box, int(scored[2]) if scored else None, bool(scored and scored[3])
    yield text, None, None, False
    if scored:
        for before, box in _upper_by_face(scored[1], words):
            yield before, box, int(scored[2]), bool(scored[3])


def _upper_by_face(text: str, words: BoxWords) -> list[tuple[str, str]]:
    last = _LAST_WORD.fullmatch(text)
    numerals = read_numerals(last[2]) if last and _is_dice(last[2]) else []
    box = words.upper(numerals[0]) if len(numerals) == 1 else None
    return [(last[1] or "", box)] if last and box else []


def _split_name(text: str) -> tuple[str, str]:
    """A name ends at a colon, or where the dice begin."""
    name, colon, dice = text.replace("\uff1a", ":").partition(":")
    if colon and not _is_dice(name) and not re.search(r"(?<!\w)\d{5}", name):
        return name.strip(), dice
    words = text.split(" ")
    count = next((index for index, word in enumerate(words) if _begins_dice(word)), len(words))
    name, dice = " ".join(words[:count]), " ".join(words[count:])
    # Chinese needs no space after a name.
    if glued := re.fullmatch(rf"(.*?[^\d\x00-\x7f]|.*?\D(?=\d{{{DICE_COUNT}}}\W))(\d{{{DICE_COUNT}}}.*)", name + " "):
        name, dice = glued[1], glued[2] + dice
    return name.strip(_SEPARATORS), dice


def _begins_dice(word: str) -> bool:
    return word[:1].isdigit() or _is_dice(word) or _is_dice(word[:DICE_COUNT].ljust(DICE_COUNT, "x"))


def _is_dice(text: str) -> bool:
    try:
        read_numerals(FILLERS.sub("", text))
    except Refused:
        return False
    return True
