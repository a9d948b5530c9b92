"""One game's signed lists inside a link. Each is written out again letter for letter, so its signature holds."""

import re
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from fivedice.errors import Refused
from fivedice.game.people import Sender
from fivedice.links.packing import Packer, Unpacker
from fivedice.links.senders import pack_sender, unpack_sender
from fivedice.live.limits import MAX_ENTRIES, MAX_LISTS, MAX_TEXT_BYTES
from fivedice.live.lists import SeatList, key_id, read_list, write_list
from fivedice.live.luck import HASH, LINKS, chain, digest, first_salt
from fivedice.live.packed_entries import Draft, Item, Transcript, pack_items, pack_setup, unpack_items, unpack_setup
from fivedice.live.packed_keys import pack_key, pack_signature, unpack_key, unpack_signature
from fivedice.live.packed_words import pack_hash, pack_number, pack_word, unpack_hash, unpack_number, unpack_word

_SHORT_ID = 6
"""Digits of a key's id that tell it from the others at one table."""


class MissingList(Exception):
    """The link builds on a list that its reader doesn't have."""


@dataclass(frozen=True)
class Carried:
    held: SeatList
    signature: str
    """Empty if the reader has all of it, and it is named only because the other lists refer to it."""
    known: int = 0
    """How many of its first entries are left out."""
    earlier: SeatList | None = None
    """Its author's in the game before, if the reader has that."""


class Signed(NamedTuple):
    key: str
    text: str
    signature: str


class _Head(NamedTuple):
    """All of a list but its entries, its set-up and its end."""

    key: str
    signature: str
    revision: int
    links: tuple[str, ...]
    sender: Sender | None


def pack_lists(packer: Packer, lists: Sequence[Carried]) -> None:
    plain = [each for each in lists if not each.signature or _is_plain(each.held)]
    _pack_plain(packer, plain)
    packer.put(len(lists) - len(plain), MAX_LISTS)
    for odd in (each for each in lists if each not in plain):
        pack_key(packer, odd.held.key)
        pack_signature(packer, odd.signature)
        packer.blob(zlib.compress(odd.held.text.encode()), MAX_TEXT_BYTES)


def unpack_lists(unpacker: Unpacker, game: int, held: Sequence[SeatList]) -> list[Signed]:
    """`held` is all that the reader has."""
    lists = _unpack_plain(unpacker, game, held)
    for _ in range(unpacker.take(MAX_LISTS)):
        key, signature, packed = unpack_key(unpacker), unpack_signature(unpacker), unpacker.blob(MAX_TEXT_BYTES)
        text = zlib.decompressobj().decompress(packed, MAX_TEXT_BYTES).decode(errors="replace")
        lists.append(Signed(key, read_list(key, text, signature).text, signature))
    return lists


@lru_cache(maxsize=32)
def _is_plain(held: SeatList) -> bool:
    """Whether it comes out as it went in. One that another release has spelled in its own way goes as text."""
    packer, setup = Packer(), held.setup
    try:
        if setup:
            pack_setup(packer, [], setup)
            setup = unpack_setup(Unpacker(packer.number), [])
        again = write_list(held.key, held.game, held.revision, held.links, held.entries, setup, held.sender, held.end)
    except Refused:
        return False
    return again.text == held.text and 0 <= held.revision < 2**32 and bool(re.fullmatch(f"({HASH})?", held.end))


def _pack_plain(packer: Packer, lists: Sequence[Carried]) -> None:
    packer.put(len(lists), MAX_LISTS)
    drafts = [_pack_head(packer, each) for each in lists]
    if not drafts:
        return
    transcript = Transcript(drafts)
    pack_items(packer, transcript, [_items(each) for each in lists])
    for each in (each for each in lists if each.signature):
        pack_word(packer, [*transcript.words], each.held.end)


def _unpack_plain(unpacker: Unpacker, game: int, held: Sequence[SeatList]) -> list[Signed]:
    read = [_unpack_head(unpacker, game, held) for _ in range(unpacker.take(MAX_LISTS))]
    if not read:
        return []
    transcript = Transcript([draft for _, draft in read])
    unpack_items(unpacker, transcript)
    lists = []
    for (key, signature, revision, links, sender), draft in ((head, draft) for head, draft in read if head):
        end = unpack_word(unpacker, [*transcript.words])
        written = write_list(key, game, revision, links, tuple(draft.entries), draft.setup, sender, end)
        lists.append(Signed(key, written.text, signature))
    return lists


def _draft(author: str, commitment: str, base: SeatList | None, known: int, salts: list[str]) -> Draft:
    """`base` is the reader's copy of the list, or else that of the game before."""
    if not base:
        return Draft(author, commitment, salts)
    setups = [base.setup] if base.setup and _has_start(base, known) else []
    return Draft(
        author, commitment, salts, [*setups, *base.entries[:known]], [join.name for join in base.said.joins[:1]]
    )


def _has_start(held: SeatList, known: int) -> bool:
    """After that, a set-up can't change."""
    return held.said.start is not None and held.said.start.index < known


def _items(carried: Carried) -> list[Item]:
    held, known = carried.held, carried.known
    items: list[Item] = [*held.entries[known:]]
    if carried.signature and held.setup and not _has_start(held, known):
        items.insert(held.said.start.index - known if held.said.start else len(items), held.setup)
    return items


def _pack_head(packer: Packer, carried: Carried) -> Draft:
    held, known = carried.held, carried.known
    base = held if known else carried.earlier
    packer.put(base is not None, 2)
    if base:
        pack_hash(packer, held.author[:_SHORT_ID])
        packer.put(known, MAX_ENTRIES + 1)
        packer.put(bool(carried.signature), 2)
    else:
        pack_key(packer, held.key)
    if not carried.signature:
        return _draft(held.author, held.commitment, base, known, [])
    pack_signature(packer, carried.signature)
    pack_number(packer, held.revision)
    packer.put(len(held.links) - 1, LINKS + 1)
    pack_hash(packer, held.links[-1])
    new = "".join(held.entries[known:])
    salts = _chained([salt for salt in held.said.salts if salt in new and salt != first_salt(held.commitment)])
    packer.put(len(salts), LINKS + 1)
    if salts:
        pack_hash(packer, salts[-1])
    # Asking for a seat again may have changed who sits there.
    is_as_before = (
        base and base.sender == held.sender and (not known or all(join.index < known for join in held.said.joins))
    )
    packer.put(bool(is_as_before), 2)
    if not is_as_before:
        pack_sender(packer, held.sender)
    return _draft(held.author, held.commitment, base, known, salts)


def _unpack_head(unpacker: Unpacker, game: int, held: Sequence[SeatList]) -> tuple[_Head | None, Draft]:
    base, known = None, 0
    if unpacker.take(2):
        author, known = unpack_hash(unpacker, _SHORT_ID), unpacker.take(MAX_ENTRIES + 1)
        theirs = (each for each in held if each.author.startswith(author) and len(each.entries) >= known)
        base = next((each for each in theirs if each.game == (game if known else game - 1)), None)
        if not base:
            raise MissingList
        if not unpacker.take(2):
            return None, _draft(base.author, base.commitment, base, known, [])
    key = base.key if base else unpack_key(unpacker)
    signature, revision, index = unpack_signature(unpacker), unpack_number(unpacker), unpacker.take(LINKS + 1)
    links = chain(unpack_hash(unpacker), index)
    count = unpacker.take(LINKS + 1)
    salts = [*chain(unpack_hash(unpacker), count - 1)] if count else []
    sender = base.sender if unpacker.take(2) and base else unpack_sender(unpacker)
    return _Head(key, signature, revision, links, sender), _draft(key_id(key), links[0], base, known, salts)


def _chained(salts: list[str]) -> list[str]:
    """The last ones, as far back as each is the hash of the next."""
    first = len(salts) - 1
    while first > max(0, len(salts) - LINKS) and salts[first - 1] == digest(salts[first]):
        first -= 1
    return salts[max(first, 0) :]
