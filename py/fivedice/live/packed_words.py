"""The words of a list's entries inside a link. The order of every table here is part of the format."""

import re
from collections.abc import Sequence
from itertools import combinations

from fivedice.links.packing import Packer, Unpacker
from fivedice.live.luck import HASH

_HOLDS = ["".join(held) for count in range(5) for held in combinations("12345", count)]
ROLLS, SCORES = [f"r{held}" for held in _HOLDS], [f"s{box}" for box in range(16)]
_WORDS = (
    *ROLLS,
    *SCORES,
    *(f"c{held}" for held in _HOLDS),
    *("@", "join", "start", "out", "drop", "quit", "coach", "heir", "pass", "casual", "good", "perfect", "champion"),
    "",
)
_ROOM_FOR_WORDS, _LONGEST_WORD, _LONGEST_NUMBER = 128, 256, 16
_KINDS = ("listed", "known", "hash", "number", "text")
_ALPHABETS = (0x80, 0x10000, 0x110000)


def pack_word(packer: Packer, known: Sequence[str], word: str) -> None:
    if word in _WORDS:
        packer.pick("listed", _KINDS)
        packer.pick(word, _WORDS, _ROOM_FOR_WORDS)
    elif word in known:
        packer.pick("known", _KINDS)
        packer.pick(word, known)
    elif re.fullmatch(HASH, word):
        packer.pick("hash", _KINDS)
        pack_hash(packer, word)
    elif re.fullmatch("0|[1-9][0-9]{0,13}", word):
        packer.pick("number", _KINDS)
        pack_number(packer, int(word))
    else:
        packer.pick("text", _KINDS)
        # A Chinese character takes two bytes this way, and three in UTF-8.
        alphabet = next(size for size in _ALPHABETS if ord(max(word)) < size)
        packer.pick(alphabet, _ALPHABETS)
        packer.put(len(word), _LONGEST_WORD)
        for character in word:
            packer.put(ord(character), alphabet)


def unpack_word(unpacker: Unpacker, known: Sequence[str]) -> str:
    match unpacker.pick(_KINDS):
        case "listed":
            return unpacker.pick(_WORDS, _ROOM_FOR_WORDS)
        case "known":
            return unpacker.pick(known, room=len(known) or 1)
        case "hash":
            return unpack_hash(unpacker)
        case "number":
            return str(unpack_number(unpacker))
    alphabet = unpacker.pick(_ALPHABETS)
    return "".join(chr(unpacker.take(alphabet)) for _ in range(unpacker.take(_LONGEST_WORD)))


def pack_hash(packer: Packer, digits: str) -> None:
    packer.put(int(digits, 16), 16 ** len(digits))


def unpack_hash(unpacker: Unpacker, length: int = 32) -> str:
    return f"{unpacker.take(16**length):0{length}x}"


def pack_number(packer: Packer, number: int) -> None:
    packer.put(len(str(number)), _LONGEST_NUMBER)
    packer.put(number, 10 ** len(str(number)))


def unpack_number(unpacker: Unpacker) -> int:
    return unpacker.take(10 ** unpacker.take(_LONGEST_NUMBER))
