"""The code in a link to sync. It holds a public key that was made for that link alone."""

import hashlib
import re
import string
from urllib.parse import unquote

from fivedice.errors import Refused
from fivedice.fields import bad_field
from fivedice.links.envelope import MAX_TEXT_LENGTH, altered, seal, unseal

_KEY_LENGTH = 86
_KEY_DIGITS = string.ascii_uppercase + string.ascii_lowercase + string.digits + "-_"
_ROUTE = "#/sync/"


def public_half(private_key: str) -> str:
    """The page spells a private key with its public half first."""
    if not re.fullmatch(rf"[\w-]{{{_KEY_LENGTH},200}}", private_key, re.ASCII):
        raise bad_field("privateKey")
    return private_key[:_KEY_LENGTH]


def place_of(key: str) -> str:
    """Where on a broker a link's two devices meet, then and ever after. It doesn't give the key away."""
    return hashlib.sha256(f"fivedice/sync/{key}".encode()).hexdigest()[:32]


def encode(key: str) -> str:
    number = 1
    for digit in key:
        number = number * len(_KEY_DIGITS) + _KEY_DIGITS.index(digit)
    return seal(number)


def decode(text: str) -> str:
    """The key in a code, or in a link with any words around it."""
    _, route, code = unquote(unquote(text)).partition(_ROUTE)
    if not route and not re.match(r"\s*[0-9][0-9A-Za-z]{8}", text):
        raise Refused("sync_no_link", "this text has no link to sync")
    number, key = unseal((code if route else text)[:MAX_TEXT_LENGTH]), ""
    while number >= len(_KEY_DIGITS):
        number, digit = divmod(number, len(_KEY_DIGITS))
        key = _KEY_DIGITS[digit] + key
    if (number, len(key)) != (1, _KEY_LENGTH):
        raise altered()
    return key
