"""Finding what the other device lacks, without listing all that both have.

Things fall into 256 buckets by their digest. The devices swap a sum of each bucket, and then the digests in only those
whose sums differ. Digests are passed around joined into one text, since there may be 50,000.
"""

import hashlib
import json
import re
from collections.abc import Mapping
from itertools import groupby

from fivedice.protocol.common import Thing

DIGITS = 16
_BUCKET_DIGITS = 2
LARGEST_THING = 500_000
"""In characters. A broker may refuse a larger message, which would hold up all that follows it."""
_ENTERING = re.compile(r'"entering":\d+,')
"""Whose turn a score pad enters next is each device's own affair, and is never merged."""

Sums = Mapping[str, str]
"""By bucket. An empty one is left out."""


def digest(thing: Thing) -> str | None:
    """None for a thing that is too large to send. Each device empties its own bin, so what lies there doesn't count."""
    text, mark = thing["text"] or "", thing.get("mark")
    if len(text) > LARGEST_THING:
        return None
    content = "" if mark else _ENTERING.sub("", text)
    return _hash(json.dumps([thing["kind"], thing["key"], mark], sort_keys=True) + content)


def _hash(text: str) -> str:
    return hashlib.sha256(text.encode(errors="surrogatepass")).hexdigest()[:DIGITS]


def split(digests: str) -> list[str]:
    return [digests[start : start + DIGITS] for start in range(0, len(digests), DIGITS)]


def _bucket(digest: str) -> str:
    return digest[:_BUCKET_DIGITS]


def sums(digests: str) -> Sums:
    return {bucket: _hash("".join(own)) for bucket, own in groupby(sorted(split(digests)), _bucket)}


def in_doubt(digests: str, ours: Sums, theirs: Sums) -> str:
    """Those that the sums can't tell whether the other device has. Either both devices have some, or neither."""
    return "".join(each for each in split(digests) if theirs.get(_bucket(each)) not in (None, ours.get(_bucket(each))))


def lacking(digests: str, ours: Sums, theirs: Sums, listed: str) -> list[str]:
    """Those that are neither in a bucket that both have alike, nor `listed`."""
    known = set(split(listed))
    return [
        each for each in split(digests) if theirs.get(_bucket(each)) != ours.get(_bucket(each)) and each not in known
    ]
