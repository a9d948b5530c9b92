"""A head start and hints inside a code."""

from fivedice.game.handicaps import MAX_HEAD_START, Handicap
from fivedice.links.packing import Packer, Unpacker

HANDICAPS_VERSION = 7


def pack_handicap(packer: Packer, handicap: Handicap) -> None:
    packer.put(handicap.head_start, MAX_HEAD_START + 1)
    packer.put(handicap.hints, 2)


def unpack_handicap(unpacker: Unpacker) -> Handicap:
    return Handicap(unpacker.take(MAX_HEAD_START + 1), bool(unpacker.take(2)))
