"""The codes in an invitation and in the private link that moves a seat."""

from dataclasses import dataclass

from fivedice.links.envelope import altered, seal, unseal

_INVITATION, _SEAT = 1, 2
_HASH_DIGITS = 32


@dataclass(frozen=True)
class Invitation:
    secret: str
    """The page derives the topics and the cipher's key from it."""
    founder: str
    """The key id of the first game's host."""


@dataclass(frozen=True)
class SeatOffer:
    invitation: Invitation
    secret: str
    """That of the seat's hash chain."""
    private_key: str
    """Signs once, to name the key that takes the seat."""


def encode(link: Invitation | SeatOffer) -> str:
    if isinstance(link, Invitation):
        return seal(int(f"{_INVITATION}{link.secret}{link.founder}", 16))
    table = link.invitation
    return seal(int(f"{_SEAT}{table.secret}{table.founder}{link.secret}{link.private_key.encode().hex()}", 16))


def decode(code: str) -> Invitation | SeatOffer:
    digits = f"{unseal(code):x}"
    secret, founder, chain = (digits[1 + part * _HASH_DIGITS :][:_HASH_DIGITS] for part in range(3))
    private_key = digits[1 + 3 * _HASH_DIGITS :]
    if digits[0] == str(_INVITATION) and len(founder) == _HASH_DIGITS and not chain:
        return Invitation(secret, founder)
    if digits[0] == str(_SEAT) and private_key and len(private_key) % 2 == 0:
        return SeatOffer(Invitation(secret, founder), chain, bytes.fromhex(private_key).decode(errors="replace"))
    raise altered()
