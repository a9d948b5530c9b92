"""An id inside a code, and the id and look of a person."""

from fivedice.game.people import COLOURS, FACES, ID_DIGITS, Look, Sender
from fivedice.links.packing import Packer, Unpacker

_IDS = 16**ID_DIGITS
_ROOM_FOR_FACES = 32


def pack_id(packer: Packer, key: str | None) -> None:
    packer.put(bool(key), 2)
    if key:
        packer.put(int(key, 16), _IDS)
        packer.require(5)


def unpack_id(unpacker: Unpacker) -> str | None:
    return f"{unpacker.take(_IDS):0{ID_DIGITS}x}" if unpacker.take(2) else None


def pack_sender(packer: Packer, sender: Sender | None) -> None:
    pack_id(packer, sender.id if sender else None)
    if sender:
        packer.put(sender.look.colour, COLOURS)
        packer.pick(sender.look.face, FACES, _ROOM_FOR_FACES)


def unpack_sender(unpacker: Unpacker) -> Sender | None:
    key = unpack_id(unpacker)
    return Sender(key, Look(unpacker.take(COLOURS), unpacker.pick(FACES, _ROOM_FOR_FACES))) if key else None
