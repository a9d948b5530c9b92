"""What to send, and when. Lists go again, ever more slowly, until the broker and everyone connected have them."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import chain

from fivedice.fields import dump_json
from fivedice.live.lists import SeatList
from fivedice.live.luck import digest
from fivedice.live.table import LiveTable
from fivedice.live.wire import Link, Wire

NOTE, GONE, LIST = "note", "gone", "list/"

_ACKNOWLEDGE_AFTER = 400
"""Long enough for every screen to draw the move first."""
_FIRST_RESEND, _SLOWEST_RESEND = 2000, 60_000
_INTRODUCTIONS = 3
"""Nobody acknowledges a newcomer's note if it is lost, so a few are always sent."""
_TRIES_FOR_A_PEER = 8
_FORGOTTEN_AFTER = 6


@dataclass(frozen=True)
class Send:
    broker: str
    topic: str
    key: str
    text: str
    signature: str = ""
    """Empty if the page is to sign it."""
    retain: bool = False


@lru_cache(maxsize=16)
def by_topic(lists: tuple[SeatList, ...], game: int) -> dict[str, SeatList]:
    """The lists that this device sees to. Both versions of a rewritten one have a topic."""
    topics: dict[str, SeatList] = {}
    for held in lists:
        if held.game <= game:
            topic = LIST + digest(held.author, held.game)
            topics[f"{topic}b" if topic in topics else topic] = held
    return topics


def flush(table: LiveTable, wire: Wire, now: int) -> tuple[Wire, list[Send]]:
    holdings = digest(table.game, *(held.mark for held in table.lists))
    changed, links, sends = holdings != wire.holdings, {}, []
    for broker, link in wire.links.items():
        if changed:
            # The others' lists wait for the first resend: their authors are sending them just now.
            sends += [_as_sent(broker, *each) for each in _unretained(table, link) if not each[1].signature]
            link = replace(
                link,
                note_at=_sooner(link.note_at, now + _ACKNOWLEDGE_AFTER),
                resend_at=_sooner(link.resend_at, now + _FIRST_RESEND),
                tries=0,
            )
        links[broker], due = _flushed(table, wire, broker, link, now)
        sends += due
    # A greeting is said once.
    own = wire.passing.get(table.me)
    passing = wire.passing | {table.me: replace(own, greeting="")} if own and own.greeting else wire.passing
    return replace(wire, links=links, holdings=holdings, since=now if changed else wire.since, passing=passing), sends


def is_unsent(table: LiveTable, wire: Wire) -> bool:
    """Whether no broker has been seen to hold this device's newest list."""
    own = table.own
    return own is not None and not any(own.mark in link.retained.values() for link in wire.links.values())


def next_due(wire: Wire) -> int | None:
    return min((at for link in wire.links.values() for at in (link.note_at, link.resend_at) if at), default=None)


def _flushed(table: LiveTable, wire: Wire, broker: str, link: Link, now: int) -> tuple[Link, list[Send]]:
    peers = link.peers if link.tries < _TRIES_FOR_A_PEER else {}
    owed = {name: _lacked(table.lists, table.game, peer.game, peer.has) for name, peer in peers.items()}
    behind = {name for name, lacked in owed.items() if lacked or not peers[name].knows_us}
    wanted = dict(chain(_unretained(table, link), *owed.values()))
    sends: list[Send] = []
    asks = False
    if not (wanted or behind or link.notes < _INTRODUCTIONS):
        link = replace(link, resend_at=None) if link.resend_at else link
    elif link.resend_at is None:
        link = replace(link, resend_at=now + _pause(link.tries))
    elif link.resend_at <= now:
        sends, asks = [_as_sent(broker, *each) for each in wanted.items()], True
        peers = {name: replace(peer, missed=peer.missed + (name in behind)) for name, peer in link.peers.items()}
        peers = {name: peer for name, peer in peers.items() if peer.missed <= _FORGOTTEN_AFTER}
        link = replace(link, peers=peers, tries=link.tries + 1, resend_at=now + _pause(link.tries + 1))
    if asks or (link.note_at and link.note_at <= now):
        link = replace(link, notes=link.notes + 1, note_at=None)
        sends.append(Send(broker, NOTE, table.key, _note(table, wire, link, asks=asks)))
    return link, sends


def _sooner(planned: int | None, wanted: int) -> int:
    return min(planned or wanted, wanted)


def _pause(tries: int) -> int:
    return min(_FIRST_RESEND << min(max(tries, 0), 10), _SLOWEST_RESEND)


def _unretained(table: LiveTable, link: Link) -> Iterator[tuple[str, SeatList]]:
    topics = by_topic(table.lists, table.game).items()
    return ((topic, held) for topic, held in topics if link.retained.get(topic) != held.mark)


@lru_cache(maxsize=256)
def _lacked(lists: tuple[SeatList, ...], game: int, theirs: int, has: tuple[str, ...]) -> list[tuple[str, SeatList]]:
    """What a peer who is at the game `theirs` still needs."""
    return [
        (topic, held) for topic, held in by_topic(lists, game).items() if held.game >= theirs and held.mark not in has
    ]


def _as_sent(broker: str, topic: str, held: SeatList) -> Send:
    return Send(broker, topic, held.key, held.text, held.signature, retain=True)


def _note(table: LiveTable, wire: Wire, link: Link, *, asks: bool) -> str:
    passing = wire.passing.get(table.me)
    return dump_json(
        {
            "v": 1,
            "game": table.game,
            "from": link.id,
            "count": link.notes,
            "knows": [*link.peers],
            "has": [held.mark for held in table.lists],
            "asks": asks,
            "passing": passing and vars(passing),
        }
    )
