"""The outside of a code: version, length, payload and checksum.

Only letters and digits are used, because chat apps read `_` and `*` as formatting and stop a link at punctuation.
"""

import hashlib
import re
import string
from urllib.parse import unquote

from fivedice.errors import Refused

VERSION = 8
"""Each only adds options to the one before, and a code is sealed as the oldest that has all that it takes."""
MAX_TEXT_LENGTH = 10_000
_DIGITS = string.digits + string.ascii_uppercase + string.ascii_lowercase
_BASE = len(_DIGITS)
_LENGTH_DIGITS = 3
_CHECK_DIGITS = 6
_HEADER = 1 + _LENGTH_DIGITS
_ROUTE = "/l/"


def seal(payload: int, version: int = 1) -> str:
    digits = _spell(payload)
    body = _spell(version) + _spell(len(digits), _LENGTH_DIGITS) + digits
    return body + _checksum(body)


def unseal(text: str) -> int:
    """The payload of a code, or of a whole link that holds one. Whatever follows the code is ignored."""
    if len(text) > MAX_TEXT_LENGTH:
        raise Refused("link_too_long", f"a link has at most {MAX_TEXT_LENGTH} characters", most=MAX_TEXT_LENGTH)
    # Twice, for a link that has passed through a redirector as well as a chat app.
    plain = unquote(unquote(text))
    _, marker, after_route = plain.partition("#" + _ROUTE)
    code = re.sub(r"[\s\u00ad\u200b-\u200f\u2060\ufeff]", "", after_route if marker else plain)
    code = re.split(r"[^0-9A-Za-z]", code, maxsplit=1)[0]
    if code[:1].isdigit() and int(code[0]) > VERSION:
        raise Refused("link_newer", "this link was made by a newer Five Dice")
    if code and not 1 <= _read(code[0]) <= VERSION:
        raise altered()
    end = _HEADER + _read(code[1:_HEADER])
    if len(code) < end + _CHECK_DIGITS:
        raise Refused("link_cut_off", "this link is cut off")
    if code[end : end + _CHECK_DIGITS] != _checksum(code[:end]):
        raise altered()
    return _read(code[_HEADER:end])


def altered() -> Refused:
    return Refused("link_altered", "this link has been altered")


def _checksum(body: str) -> str:
    return _spell(int.from_bytes(hashlib.sha256(body.encode()).digest()) % _BASE**_CHECK_DIGITS, _CHECK_DIGITS)


def _spell(number: int, width: int = 1) -> str:
    digits = []
    while number:
        number, digit = divmod(number, _BASE)
        digits.append(_DIGITS[digit])
    return "".join(reversed(digits)).rjust(width, "0")


def _read(digits: str) -> int:
    number = 0
    for digit in digits:
        number = number * _BASE + _DIGITS.index(digit)
    return number
