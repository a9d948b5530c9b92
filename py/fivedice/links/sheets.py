"""A whole sheet inside a code, tightly enough that 16 named boxes fit a QR code. Every list here is the format."""

from fivedice.fields import Json
from fivedice.links.packing import Packer, Unpacker
from fivedice.rules.dice import ROLL_INDEX, ROLLS, as_text, parse_dice
from fivedice.rules.sheet_data import USUAL

# Ids that take a byte, in place of being spelled. Add new ones at the end.
_WORDS = (
    *("", "own", "bga", "bga-rigole", "chaser", "yahtzee", "yatzy", "yacht"),
    *("traditional-yacht", "generala", "forced-yatzy", "extra-fifty"),
    *("ones", "twos", "threes", "fours", "fives", "sixes", "one_pair", "two_pairs", "three_of_a_kind"),
    *("four_of_a_kind", "five_of_a_kind", "full_house", "small_straight", "large_straight", "straight"),
    *("even_straight", "chance", "rigole", "special_hand", "short_run", "high_die", "two_groups"),
)
_ROOM_FOR_WORDS = 64
_NEEDS = ("face", "run", "alike", "same_face", "exactly", "opposites")
_SUMS = (None, "all", "used")
_ALPHABETS = (2**7, 2**16, 0x110000)
_TERMS: dict[str, tuple[object, ...]] = {
    "rolls": (1, 2, 3, 4),
    "order": ("free", "down"),
    "joker": ("none", "free", "forced"),
    "joker_after_zero": (True, False),
}
_EXTRA_BONUS_IN = ("any", "upper")
_BOXES, _LETTERS, _SMALL, _POINTS, _EXTRA = 17, 64, 7, 512, 2**14


def pack_sheet(packer: Packer, rules_id: str, sheet: Json) -> None:
    _pack_word(packer, rules_id)
    packer.put(len(sheet["boxes"]), _BOXES)
    for box in sheet["boxes"]:
        _pack_word(packer, box["id"])
        _pack_text(packer, box.get("name", ""))
        _pack_needs(packer, box["needs"])
        for key in ("pays", "joker_pays", "plus", "first_roll"):
            _pack_pay(packer, box.get(key))
    for key in ("at", "points"):
        packer.put(sheet.get("upper_bonus", {}).get(key, 0), _POINTS)
    for key, options in _TERMS.items():
        packer.pick(sheet.get(key, USUAL[key]), options)
    packer.put(sheet.get("extra_bonus", 0), _EXTRA)


def unpack_sheet(unpacker: Unpacker) -> tuple[str, Json]:
    """The id and the data, which nothing has checked yet."""
    rules_id = _unpack_word(unpacker)
    boxes = [_unpack_box(unpacker) for _ in range(unpacker.take(_BOXES))]
    bonus = {key: unpacker.take(_POINTS) for key in ("at", "points")}
    terms = {key: unpacker.pick(options) for key, options in _TERMS.items()}
    sheet = {"boxes": boxes, "upper_bonus": bonus if bonus["points"] else None, **terms}
    return rules_id, sheet | {"extra_bonus": unpacker.take(_EXTRA)}


def pack_later_terms(packer: Packer, sheet: Json) -> None:
    """What a sheet can say since version 8."""
    packer.pick(sheet.get("extra_bonus_in", "any"), _EXTRA_BONUS_IN)
    for box in sheet["boxes"]:
        packer.put("after_five_alike" in box, 2)


def unpack_later_terms(unpacker: Unpacker, sheet: Json) -> Json:
    extra_in = unpacker.pick(_EXTRA_BONUS_IN)
    boxes = [box | {"after_five_alike": bool(unpacker.take(2))} for box in sheet["boxes"]]
    return sheet | {"boxes": boxes, "extra_bonus_in": extra_in}


def _unpack_box(unpacker: Unpacker) -> Json:
    box = {"id": _unpack_word(unpacker), "name": _unpack_text(unpacker), "needs": _unpack_needs(unpacker)}
    pays = {key: _unpack_pay(unpacker) for key in ("pays", "joker_pays", "plus", "first_roll")}
    return box | {key: pay for key, pay in pays.items() if pay is not None}


def _pack_word(packer: Packer, word: str) -> None:
    """The longest listed word that begins it, then the rest."""
    stem = max(filter(word.startswith, _WORDS), key=len)
    packer.pick(stem, _WORDS, _ROOM_FOR_WORDS)
    _pack_text(packer, word.removeprefix(stem))


def _unpack_word(unpacker: Unpacker) -> str:
    return unpacker.pick(_WORDS, _ROOM_FOR_WORDS) + _unpack_text(unpacker)


def _pack_text(packer: Packer, text: str) -> None:
    """A Chinese character takes two bytes so, where UTF-8 takes three."""
    packer.put(len(text), _LETTERS)
    if text:
        alphabet = next(size for size in _ALPHABETS if ord(max(text)) < size)
        packer.pick(alphabet, _ALPHABETS)
        for letter in text:
            packer.put(ord(letter), alphabet)


def _unpack_text(unpacker: Unpacker) -> str:
    length = unpacker.take(_LETTERS)
    alphabet = unpacker.pick(_ALPHABETS) if length else 0
    return "".join(chr(unpacker.take(alphabet)) for _ in range(length))


def _pack_needs(packer: Packer, needs: Json) -> None:
    for key in _NEEDS:
        packer.put(key in needs, 2)
    for key in ("face", "run"):
        if key in needs:
            packer.put(needs[key], _SMALL)
    if "alike" in needs:
        for size in [*needs["alike"], 0][:2]:
            packer.put(size, _SMALL)
    if hands := needs.get("exactly"):
        packer.put(len(hands), len(ROLLS) + 1)
        for hand in hands:
            packer.put(ROLL_INDEX[parse_dice(hand)], len(ROLLS))


def _unpack_needs(unpacker: Unpacker) -> Json:
    needs: Json = {key: True for key in _NEEDS if unpacker.take(2)}
    needs |= {key: unpacker.take(_SMALL) for key in ("face", "run") if key in needs}
    if "alike" in needs:
        needs["alike"] = [size for _ in range(2) if (size := unpacker.take(_SMALL))]
    if "exactly" in needs:
        needs["exactly"] = [as_text(unpacker.pick(ROLLS)) for _ in range(unpacker.take(len(ROLLS) + 1))]
    return needs


def _pack_pay(packer: Packer, pay: str | int | None) -> None:
    packer.put(isinstance(pay, int), 2)
    if isinstance(pay, int):
        packer.put(pay, _POINTS)
    else:
        packer.pick(pay, _SUMS)


def _unpack_pay(unpacker: Unpacker) -> str | int | None:
    return unpacker.take(_POINTS) if unpacker.take(2) else unpacker.pick(_SUMS)
