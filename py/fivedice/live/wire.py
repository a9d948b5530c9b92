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
class Copy:
    """The list that was last seen on a topic."""

    game: int
    mark: str
    stored: bool
    """Whether it came with the retain flag. A broker may pass a list on and yet not store it."""


@dataclass(frozen=True)
class Link:
    """One connection to one broker."""

    id: str
    opened: int
    notes: int = 0
    peers: dict[str, Peer] = field(default_factory=dict)
    gone: tuple[str, ...] = ()
    retained: dict[str, Copy] = field(default_factory=dict)
    """By topic."""
    has_echoed: bool = False
    """Whether this device's own list has just come back, so that it is time to ask whether it was stored."""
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
    arrived: int
    """When this tab came to the table, or last came online."""
    quiet: bool = False
    """Whether it only fetches and delivers lists, as the home screen does. To the others, it isn't there."""
    links: dict[str, Link] = field(default_factory=dict)
    """By broker."""
    holdings: str = ""
    """The hash of the lists that were last announced."""
    since: int = 0
    """When they or the mover's held dice last changed, or this tab came online."""
    nudged: int = 0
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
        fields.need("arrived", int),
        fields.flag("quiet"),
        {broker: _read_link(link) for broker, link in _entries(fields, "links")},
        fields.need("holdings", str),
        fields.need("since", int),
        fields.need("nudged", int),
        _numbers(fields.child("seen")),
        {author: read_passing(passing) for author, passing in _entries(fields, "passing")},
        _numbers(fields.child("greeted")),
        fields.flag("newer"),
    )


def read_passing(fields: Fields) -> Passing:
    words = (fields.get(name, str) or "" for name in ("state", "greeting"))
    return Passing(fields.need("stamp", int), next(words), tuple(fields.each("held", int)), next(words))


def _read_link(fields: Fields) -> Link:
    return Link(
        fields.need("id", str),
        fields.need("opened", int),
        fields.need("notes", int),
        {name: _read_peer(peer) for name, peer in _entries(fields, "peers")},
        tuple(fields.each("gone", str)),
        {topic: _read_copy(copy) for topic, copy in _entries(fields, "retained")},
        fields.flag("has_echoed"),
        fields.get("note_at", int),
        fields.get("resend_at", int),
        fields.need("tries", int),
    )


def _read_copy(fields: Fields) -> Copy:
    return Copy(fields.need("game", int), fields.need("mark", str), fields.flag("stored"))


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
