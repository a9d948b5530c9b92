"""What a tab knows of its connections: who else is on each broker, and what they and the broker hold.

None of it is stored. A note counts only if it names this very connection, so an old one can't be played back.
"""

import json
from dataclasses import dataclass, field, replace

from fivedice.fields import Fields, parse_json

_UNANSWERED = 3
"""After so many, a device is taken to be away, although its broker has not yet said so."""


@dataclass(frozen=True)
class Peer:
    author: str
    count: int
    """The number of its last note."""
    game: int
    has: tuple[str, ...]
    knows_us: bool
    missed: int = 0


@dataclass(frozen=True)
class Link:
    """One connection to one broker."""

    id: str
    notes: int = 0
    peers: dict[str, Peer] = field(default_factory=dict)
    gone: tuple[str, ...] = ()
    retained: dict[str, str] = field(default_factory=dict)
    """By topic, the mark of what the broker was last seen to hold."""
    note_at: int | None = None
    resend_at: int | None = None
    tries: int = 0


@dataclass(frozen=True)
class Passing:
    """The dice that someone holds, or their greeting. It may come through several brokers, so it has a stamp."""

    stamp: int
    state: str = ""
    held: tuple[int, ...] = ()
    greeting: str = ""


@dataclass(frozen=True)
class Wire:
    links: dict[str, Link] = field(default_factory=dict)
    """By broker."""
    holdings: str = ""
    """The hash of the lists that were last announced."""
    since: int = 0
    """When they last changed, or this tab came online."""
    seen: dict[str, int] = field(default_factory=dict)
    """When each seated key was last connected."""
    passing: dict[str, Passing] = field(default_factory=dict)
    greeted: dict[str, int] = field(default_factory=dict)
    newer: bool = False
    """Whether someone at the table has a newer release."""

    @property
    def connected(self) -> set[str]:
        peers = (peer for link in self.links.values() for peer in link.peers.values())
        return {peer.author for peer in peers if peer.knows_us and peer.missed < _UNANSWERED}

    def with_link(self, broker: str, link: Link) -> "Wire":
        return replace(self, links=self.links | {broker: link})

    def to_json(self) -> str:
        return json.dumps(self, default=vars)


def read_wire(text: str) -> Wire:
    fields = Fields(parse_json(text), "wire")
    return Wire(
        {broker: _read_link(link) for broker, link in _entries(fields, "links")},
        fields.need("holdings", str),
        fields.need("since", int),
        _numbers(fields.child("seen")),
        {author: read_passing(passing) for author, passing in _entries(fields, "passing")},
        _numbers(fields.child("greeted")),
        fields.flag("newer"),
    )


def read_passing(fields: Fields) -> Passing:
    words = (fields.get(name, str) or "" for name in ("state", "greeting"))
    return Passing(fields.need("stamp", int), next(words), tuple(fields.each("held", int)), next(words))


def _read_link(fields: Fields) -> Link:
    retained = fields.child("retained")
    return Link(
        fields.need("id", str),
        fields.need("notes", int),
        {name: _read_peer(peer) for name, peer in _entries(fields, "peers")},
        tuple(fields.each("gone", str)),
        {topic: retained.need(topic, str) for topic in retained.data},
        fields.get("note_at", int),
        fields.get("resend_at", int),
        fields.need("tries", int),
    )


def _read_peer(fields: Fields) -> Peer:
    count, game, missed = (fields.need(name, int) for name in ("count", "game", "missed"))
    return Peer(
        fields.need("author", str), count, game, tuple(fields.each("has", str)), fields.flag("knows_us"), missed
    )


def _entries(fields: Fields, name: str) -> list[tuple[str, Fields]]:
    child = fields.child(name)
    return [(key, child.child(key)) for key in child.data]


def _numbers(fields: Fields) -> dict[str, int]:
    return {key: fields.need(key, int) for key in fields.data}
