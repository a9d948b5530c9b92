"""P-256 keys and signatures inside a link. The page spells them in base64, a key as its two coordinates."""

from base64 import b64decode, b64encode, urlsafe_b64decode, urlsafe_b64encode

from fivedice.links.packing import Packer, Unpacker

# The curve is y² = x³ - 3x + b, modulo p.
_P = 2**256 - 2**224 + 2**192 + 2**96 - 1
_B = 0x5AC635D8AA3A93E7B3EBBD55769886BC651D06B0CC53B0F63BCE3C3E27D2604B
_COORDINATE, _SIGNATURE_BYTES = 43, 64


def key_at(x: int, is_odd: int) -> str:
    """Two points have each x, one with an odd y."""
    y = pow(x**3 - 3 * x + _B, (_P + 1) // 4, _P)
    point = (x, y if y % 2 == is_odd else _P - y)
    return "".join(urlsafe_b64encode(each.to_bytes(32)).decode()[:_COORDINATE] for each in point)


def pack_key(packer: Packer, key: str) -> None:
    x, y = (int.from_bytes(urlsafe_b64decode(half + "=")) for half in (key[:_COORDINATE], key[_COORDINATE:]))
    packer.put(x, _P)
    packer.put(y % 2, 2)


def unpack_key(unpacker: Unpacker) -> str:
    return key_at(unpacker.take(_P), unpacker.take(2))


def pack_signature(packer: Packer, signature: str) -> None:
    packer.put(int.from_bytes(b64decode(signature)), 256**_SIGNATURE_BYTES)


def unpack_signature(unpacker: Unpacker) -> str:
    return b64encode(unpacker.take(256**_SIGNATURE_BYTES).to_bytes(_SIGNATURE_BYTES)).decode()
