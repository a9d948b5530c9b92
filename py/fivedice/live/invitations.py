"""The codes in a table's links: an invitation, the lists that it may carry, and the key that moves a seat."""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass, replace

from fivedice.errors import Refused
from fivedice.game.evening import Result
from fivedice.links.envelope import altered, seal, unseal
from fivedice.links.packing import Packer, Unpacker
from fivedice.links.rules import LATER_RULES_VERSION
from fivedice.live.lists import SeatList
from fivedice.live.packed_lists import MissingList, Signed, unpack_lists
from fivedice.live.packed_results import pack_results, unpack_results
from fivedice.live.packed_words import pack_hash, pack_number, pack_word, unpack_hash, unpack_number, unpack_word
from fivedice.rules.spec import needs_later_formats

_INVITATION, _SEAT, _WITH_LISTS = "1", "2", "3"
_CARRIES_LISTS, _CARRIES_EVENING = 6, 7
"""The envelope's version for such a code, and for one whose lists tell of an evening or a head start."""
_HASH_DIGITS = 32
_MOST_PARTS, _LONGEST_PART = 4, 2**14 - 1


@dataclass(frozen=True)
class Invitation:
    secret: str
    """The page derives the topics and the cipher's key from it."""
    founder: str
    """The key id of the first game's host."""


@dataclass(frozen=True)
class SeatOffer:
    secret: str
    """That of the seat's hash chain."""
    private_key: str
    """Signs once, to name the key that takes the seat."""
    results: tuple[Result, ...] = ()
    """Those of the evening's earlier games."""


@dataclass(frozen=True)
class Part:
    """One game's lists, packed. It is read whole or not at all."""

    game: int
    number: int

    def lists(self, held: Sequence[SeatList]) -> list[Signed] | None:
        """None if it builds on something other than what its reader has."""
        try:
            return unpack_lists(Unpacker(self.number), self.game, held)
        except (MissingList, Refused, zlib.error):
            return None


@dataclass(frozen=True)
class TableLink:
    invitation: Invitation
    parts: tuple[Part, ...] = ()
    teller: str = ""
    """Whom to ask for what it leaves out."""
    offer: SeatOffer | None = None


def encode(link: TableLink, lists: Sequence[SeatList] = ()) -> str:
    """`lists` are those that the link carries or builds on, which decide its version."""
    table = link.invitation
    if link == TableLink(table):
        return seal(int(f"{_INVITATION}{table.secret}{table.founder}", 16))
    packer = Packer()
    packer.require(max(map(_version_for, lists), default=_CARRIES_LISTS))
    pack_hash(packer, table.secret)
    pack_hash(packer, table.founder)
    pack_word(packer, (), link.teller)
    packer.put(bool(link.offer), 2)
    if link.offer:
        pack_hash(packer, link.offer.secret)
        pack_word(packer, (), link.offer.private_key)
    packer.put(len(link.parts), _MOST_PARTS)
    for part in link.parts:
        pack_number(packer, part.game)
        packer.blob(part.number.to_bytes((part.number.bit_length() + 7) // 8), _LONGEST_PART)
    if link.offer and link.offer.results:
        pack_results(packer, link.offer.results)
        packer.require(_CARRIES_EVENING)
    return seal(int(f"{_WITH_LISTS}{packer.number:x}", 16), packer.version)


def _version_for(held: SeatList) -> int:
    if held.setup and needs_later_formats(held.setup.rules):
        return LATER_RULES_VERSION
    tells_of_evening = held.said.ends_evening or (held.setup and held.setup.has_evening_terms)
    return _CARRIES_EVENING if tells_of_evening else _CARRIES_LISTS


def decode(code: str) -> TableLink:
    payload = f"{unseal(code):x}"
    kind, digits = payload[0], payload[1:]
    if kind == _WITH_LISTS and digits:
        return _with_lists(Unpacker(int(digits, 16)))
    secret, founder, chain = (digits[part * _HASH_DIGITS :][:_HASH_DIGITS] for part in range(3))
    private_key = digits[3 * _HASH_DIGITS :]
    if kind == _INVITATION and len(founder) == _HASH_DIGITS and not chain:
        return TableLink(Invitation(secret, founder))
    if kind == _SEAT and private_key and len(private_key) % 2 == 0:
        offer = SeatOffer(chain, bytes.fromhex(private_key).decode(errors="replace"))
        return TableLink(Invitation(secret, founder), offer=offer)
    raise altered()


def _with_lists(unpacker: Unpacker) -> TableLink:
    invitation, teller = Invitation(unpack_hash(unpacker), unpack_hash(unpacker)), unpack_word(unpacker, ())
    offer = SeatOffer(unpack_hash(unpacker), unpack_word(unpacker, ())) if unpacker.take(2) else None
    parts = tuple(
        Part(unpack_number(unpacker), int.from_bytes(unpacker.blob(_LONGEST_PART)))
        for _ in range(unpacker.take(_MOST_PARTS))
    )
    offer = offer and replace(offer, results=unpack_results(unpacker))
    unpacker.finish()
    return TableLink(invitation, parts, teller, offer)
