"""What a device makes of whatever its brokers bring. A bad message is dropped, and changes nothing."""

import re
from dataclasses import dataclass, replace

from fivedice.errors import Refused
from fivedice.fields import Fields, bad_field
from fivedice.live.limits import GREETING_GAP, MAX_LISTS, MAX_PEERS
from fivedice.live.lists import key_id, read_list, read_message
from fivedice.live.luck import HASH, digest
from fivedice.live.retaining import LIST
from fivedice.live.sending import GONE, NOTE
from fivedice.live.table import LiveTable, with_list
from fivedice.live.waiting import awaited_key
from fivedice.live.wire import Copy, Link, Passing, Peer, Wire, read_passing
from fivedice.rules.dice import DICE_COUNT

GREETINGS = ("hi", "gl", "hf", "gg", "thx", "wow", "nice", "oops", "haha")
NUDGE = "nudge"
_MOST_TOPICS = 4 * MAX_LISTS


@dataclass(frozen=True)
class Message:
    """The page has decrypted it and checked its signature. What failed that has a topic and nothing else."""

    broker: str
    topic: str
    key: str = ""
    text: str = ""
    signature: str = ""
    stored: bool = False
    """Whether it came with the retain flag."""


def link_up(wire: Wire, broker: str, connection: str, now: int) -> Wire:
    online = wire if wire.links else replace(wire, since=now, arrived=now)
    return online.with_link(broker, Link(connection, now, note_at=None if wire.quiet else now))


def link_down(wire: Wire, broker: str) -> Wire:
    return replace(wire, links={name: link for name, link in wire.links.items() if name != broker})


def receive(table: LiveTable, wire: Wire, message: Message, now: int) -> tuple[LiveTable, Wire]:
    """A list that came in a link has no broker."""
    link, copy = wire.links.get(message.broker), None
    try:
        if message.topic.startswith(LIST) and message.signature:
            held = read_list(message.key, message.text, message.signature)
            table, copy = with_list(table, held), Copy(held.game, held.mark, message.stored)
        elif link and message.key and message.topic == NOTE and not wire.quiet:
            wire = _noted(table, wire, message.broker, key_id(message.key), read_message(message.text), now)
        elif link and message.key and message.topic == GONE:
            wire = wire.with_link(message.broker, _without(link, key_id(message.key), message.text))
    except Refused as refusal:
        wire = replace(wire, newer=wire.newer or refusal.code == "live_newer")
    if link and message.topic.startswith(LIST):
        retained = {topic: each for topic, each in link.retained.items() if topic != message.topic}
        retained = dict([*retained.items(), *([(message.topic, copy)] if copy else [])][-_MOST_TOPICS:])
        is_echo = copy is not None and not copy.stored and message.key == table.key
        wire = wire.with_link(message.broker, replace(link, retained=retained, has_echoed=link.has_echoed or is_echo))
    return table, wire


def _without(link: Link, author: str, connection: str) -> Link:
    """A last will: the broker says that this connection has ended. Only its own key can have signed that."""
    peers = {name: peer for name, peer in link.peers.items() if (name, peer.author) != (connection, author)}
    return replace(link, peers=peers, gone=(*link.gone, digest(author, connection))[-2 * MAX_PEERS :])


def _noted(table: LiveTable, wire: Wire, broker: str, author: str, note: Fields, now: int) -> Wire:
    link, name, count, has = wire.links[broker], note.need("from", str), note.need("count", int), note.each("has", str)
    if not re.fullmatch(HASH, name) or len(has) > 4 * MAX_LISTS or any(len(mark) > 12 for mark in has):
        raise bad_field("note")
    if name == link.id:
        # Our first note is back, so most brokers have shown what they retain, and our own list can follow.
        return wire.with_link(broker, replace(link, resend_at=now)) if count == 1 and not link.tries else wire
    known = link.peers.get(name)
    if digest(author, name) in link.gone or (known and (known.author != author or known.count >= count)):
        return wire
    peer = Peer(author, count, note.need("game", int), tuple(has), link.id in note.each("knows", str))
    if not known:
        # A new tab's stamps start afresh, by a clock that may have been set back.
        wire = replace(wire, passing={key: each for key, each in wire.passing.items() if key != author})
    if peer.knows_us and note.data.get("passing"):
        wire = with_passing(table, wire, author, read_passing(note.child("passing")), now)
    peers = sorted((link.peers | {name: peer}).items(), key=lambda each: _place(table, each[1]))[:MAX_PEERS]
    link = replace(link, peers=dict(peers))
    if name in link.peers and not known:
        link = replace(link, tries=0, resend_at=None if link.tries else link.resend_at)
    if name in link.peers and (not known or not peer.knows_us or note.flag("asks")):
        link = replace(link, note_at=now)
    return wire.with_link(broker, link)


def _place(table: LiveTable, peer: Peer) -> tuple[bool, bool]:
    """In a crowd, the players are the last to be forgotten."""
    return table.name_of(peer.author) is None, not peer.knows_us


def with_passing(table: LiveTable, wire: Wire, author: str, passing: Passing, now: int) -> Wire:
    last = wire.passing.get(author)
    if table.name_of(author) is None or (last and last.stamp >= passing.stamp):
        return wire
    if len(passing.state) > 32 or not set(passing.held) <= set(range(DICE_COUNT)) or len(passing.held) > DICE_COUNT:
        raise bad_field("held")
    # A greeting that a later release has added is passed over.
    is_too_soon = 0 <= now - wire.greeted.get(author, -GREETING_GAP) < GREETING_GAP
    greets = passing.greeting in (*GREETINGS, NUDGE) and not is_too_soon
    if greets and passing.greeting == NUDGE and wire.nudged <= wire.since:
        wire = replace(wire, nudged=now)
    if author == awaited_key(table):
        wire = replace(wire, since=now)
    return replace(
        wire,
        passing=wire.passing | {author: passing if greets else replace(passing, greeting="")},
        greeted=wire.greeted | {author: now} if greets else wire.greeted,
    )


def passing_on(
    table: LiveTable, wire: Wire, now: int, *, held: tuple[int, ...] | None = None, greeting: str = ""
) -> Wire:
    """This device's own hold or greeting, to be sent at once."""
    last = wire.passing.get(table.me) or Passing(0)
    passing = replace(last, stamp=max(now, last.stamp + 1), greeting=greeting)
    if held is not None and table.line:
        passing = replace(passing, state=table.line.play.name, held=held)
    links = {broker: replace(link, note_at=now) for broker, link in wire.links.items()}
    return replace(with_passing(table, wire, table.me, passing, now), links=links)
