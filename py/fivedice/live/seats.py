"""Whose lists count for which seat: a valid start names the people, and a seat may then pass from key to key."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from fivedice.game.people import Sender
from fivedice.game.players import LEVELS, Player
from fivedice.live.entries import Join
from fivedice.live.limits import MAX_ENTRIES
from fivedice.live.lists import SeatList
from fivedice.live.setups import Setup

ByAuthor = Mapping[str, Sequence[SeatList]]
"""An author has more than one list only if they have rewritten it."""


@dataclass(frozen=True)
class Seat:
    player: Player
    join: Join | None = None
    keys: tuple[str, ...] = ()
    """Those that have held it, of which only the last still does. A computer has none."""
    lists: tuple[tuple[SeatList, int], ...] = ()
    """Each with the number of its entries that were made before its key retired."""
    quits: tuple[str | None, ...] = ()
    """If the person has left, the stand-in that they chose. It takes effect when the table next waits for them."""
    helped: bool = False
    rewrote: bool = False
    sender: Sender | None = None

    @property
    def key(self) -> str | None:
        return self.keys[-1] if self.keys else None

    @property
    def present_lists(self) -> list[SeatList]:
        """Those of the key that holds it now."""
        return [held for held, _ in self.lists if held.author == self.key]


def by_author(lists: Iterable[SeatList]) -> ByAuthor:
    grouped = defaultdict(list)
    for held in lists:
        grouped[held.author].append(held)
    return dict(grouped)


def seats_at_start(setup: Setup, host: SeatList, lists: ByAuthor) -> tuple[Seat, ...] | None:
    """None unless everyone that the start names has asked this host for a seat."""
    if len(setup.seats) < 2 or len(setup.tickets) != len(setup.people):
        return None
    tickets, seats = iter(setup.tickets), []
    taken = set(setup.people)
    for holder in setup.seats:
        if holder in LEVELS:
            seats.append(Seat(Player(computer=holder)))
            continue
        ticket = next(tickets)
        asked = ((held, join) for held in lists.get(holder, ()) for join in held.said.joins if join.ticket == ticket)
        held, join = next(asked, (None, None))
        if not held or not join or join.host != host.commitment:
            return None
        seats.append(seat_from(held, join, lists, taken))
        taken.update(seats[-1].keys)
    return tuple(seats)


def seat_from(first: SeatList, join: Join, lists: ByAuthor, taken: set[str]) -> Seat:
    """The seat that `join` asked for, wherever it has moved since. It can't move to a key that is `taken`."""
    keys, counts, claimants = [first.author], {}, [first.author]
    own = {}
    for key in claimants:
        own[key] = [held for held in lists.get(key, ()) if held.commitment == first.commitment]
        claims = _claims(own[key], lists, {*taken, *claimants})
        claimants += dict(claims)
        if claims and key == keys[-1]:
            heir, counts[key] = claims[0]
            keys.append(heir)
    # A browser that lost the race for a link is as a key that retired at once.
    counts[keys[-1]] = MAX_ENTRIES
    counted = [(held, counts.get(key, 0)) for key in claimants for held in own[key]]
    quits = (
        level
        for held, _ in counted
        for index, level in held.said.quits.items()
        if held.author != first.author or index > join.index
    )
    return Seat(
        Player(join.name, person=first.sender.id if first.sender else None),
        join,
        tuple(keys),
        tuple(counted),
        quits=tuple(dict.fromkeys(quits)),
        helped=any(held.said.helped for held, _ in counted),
        rewrote=any(len(lists.get(key, ())) > 1 for key in keys),
        sender=first.sender,
    )


def _claims(own: Iterable[SeatList], lists: ByAuthor, taken: set[str]) -> list[tuple[str, int]]:
    """Best first. If two browsers opened one private link, it is the one that has played more, or the lower key."""
    claims = (claim.said.passed for held in own for heir in held.said.heirs for claim in lists.get(heir, ()))
    open_ones = (claim for claim in claims if claim and claim[0] not in taken)
    return sorted(open_ones, key=lambda claim: (-sum(len(held.entries) for held in lists.get(claim[0], ())), claim))
