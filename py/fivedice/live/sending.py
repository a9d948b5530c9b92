"""What to send, and when. Lists go again, ever more slowly, until the broker and everyone connected have them."""

from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import chain

from fivedice.fields import dump_json
from fivedice.live.knowing import is_finisher, uninformed
from fivedice.live.limits import SETTLING
from fivedice.live.lists import SeatList
from fivedice.live.luck import digest
from fivedice.live.retaining import by_topic, may_clear, to_retain
from fivedice.live.table import LiveTable
from fivedice.live.wire import Link, Wire

NOTE, GONE = "note", "gone"
READ_BACK = ""
"""In place of a topic: the page is to subscribe again, so that the broker shows what it has stored."""

_ACKNOWLEDGE_AFTER = 400
"""Long enough for every screen to draw the move first."""
_FIRST_RESEND, _SLOWEST_RESEND = 2000, 60_000
_INTRODUCTIONS = 3
"""Nobody acknowledges a newcomer's note if it is lost, so a few are always sent."""
_TRIES_FOR_A_PEER = 8
_TRIES_TO_STORE = 3
_FORGOTTEN_AFTER = 6


@dataclass(frozen=True)
class Send:
    broker: str
    topic: str
    key: str = ""
    text: str = ""
    """Empty to clear the topic."""
    signature: str = ""
    """Empty if the page is to sign it."""
    retain: bool = False


def flush(table: LiveTable, wire: Wire, now: int) -> tuple[Wire, list[Send]]:
    holdings = digest(table.game, *(held.mark for held in table.lists))
    changed, links, sends = holdings != wire.holdings, {}, []
    for broker, link in wire.links.items():
        if changed:
            # The others' lists wait for the first resend: their authors are sending them just now.
            own = {topic: held for topic, held in _unretained(table, link).items() if not held.signature}
            sends += _as_sent(table, broker, own or _own_for_peers(table, link))
            link = replace(
                link,
                note_at=None if wire.quiet else _sooner(link.note_at, now + _ACKNOWLEDGE_AFTER),
                resend_at=_sooner(link.resend_at, now + _FIRST_RESEND),
                tries=0,
            )
        link, due = _flushed(table, wire, broker, link, now)
        done_with = {game for game in {copy.game for copy in link.retained.values()} if may_clear(table, game)}
        needless = [topic for topic, copy in link.retained.items() if copy.game in done_with]
        sends += due + [Send(broker, topic, retain=True) for topic in needless]
        if link.has_echoed and _awaits_storing(table, wire):
            sends.append(Send(broker, READ_BACK))
        retained = {topic: copy for topic, copy in link.retained.items() if topic not in needless}
        links[broker] = replace(link, retained=retained, has_echoed=False)
    # A greeting is said once.
    said = wire.passing.get(table.me)
    passing = wire.passing | {table.me: replace(said, greeting="")} if said and said.greeting else wire.passing
    return replace(wire, links=links, holdings=holdings, since=now if changed else wire.since, passing=passing), sends


def _awaits_storing(table: LiveTable, wire: Wire) -> bool:
    """Whether someone who is away will want this device's list, and no broker is known to have stored it."""
    line, wanting = table.line, uninformed(table)
    if line and line.play.game.over and not is_finisher(table):
        wanting = frozenset([line.seats[line.finisher].key or ""])
    return table.own is not None and not table.delivery.stored and not wanting <= wire.connected


def next_due(wire: Wire) -> int | None:
    return min((at for link in wire.links.values() for at in (link.note_at, link.resend_at) if at), default=None)


def _flushed(table: LiveTable, wire: Wire, broker: str, link: Link, now: int) -> tuple[Link, list[Send]]:
    peers = link.peers if link.tries < _TRIES_FOR_A_PEER else {}
    owed = {name: _lacked(table.lists, table.game, table.me, peer.game, peer.has) for name, peer in peers.items()}
    behind = {name for name, lacked in owed.items() if lacked or not peers[name].knows_us}
    unretained = _unretained(table, link)
    if link.tries < _TRIES_TO_STORE and _awaits_storing(table, wire):
        unretained |= {topic: held for topic, held in to_retain(table).items() if held is table.own}
    sends: list[Send] = []
    asks = False
    if not (unretained or behind or (link.notes < _INTRODUCTIONS and not wire.quiet)):
        link = replace(link, resend_at=None) if link.resend_at else link
    elif link.resend_at is None:
        link = replace(link, resend_at=now + _pause(link.tries))
    elif link.resend_at <= now:
        # What the broker retains may be slow to come, and then no copies are needed after all.
        due = (each for each in unretained.items() if not each[1].signature or now >= link.opened + SETTLING)
        sends, asks = _as_sent(table, broker, dict(chain(due, *owed.values()))), not wire.quiet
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


def _unretained(table: LiveTable, link: Link) -> dict[str, SeatList]:
    marks = {copy.mark for copy in link.retained.values()}
    return {topic: held for topic, held in to_retain(table).items() if held.mark not in marks}


def _own_for_peers(table: LiveTable, link: Link) -> dict[str, SeatList]:
    """A last word that no broker need keep, as when it ends a game whose other players have left."""
    lacked = (_lacked(table.lists, table.game, table.me, peer.game, peer.has) for peer in link.peers.values())
    is_kept = table.own in to_retain(table).values()
    return {topic: held for topic, held in chain(*lacked) if held is table.own and not is_kept}


@lru_cache(maxsize=256)
def _lacked(
    lists: tuple[SeatList, ...], game: int, me: str, theirs: int, has: tuple[str, ...]
) -> list[tuple[str, SeatList]]:
    """What a peer who is at the game `theirs` still needs. The end of the game before may yet change for them."""
    topics = by_topic(lists, game, me).items()
    return [(topic, held) for topic, held in topics if held.game >= theirs - 1 and held.mark not in has]


def _as_sent(table: LiveTable, broker: str, lists: dict[str, SeatList]) -> list[Send]:
    retained = to_retain(table) if lists else {}
    return [
        Send(broker, topic, held.key, held.text, held.signature, topic in retained) for topic, held in lists.items()
    ]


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
