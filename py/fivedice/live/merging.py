"""Making one game of everybody's lists. It depends on the lists alone, so devices that hold the same ones agree.

Moves name the state that they follow, so they form a tree. It branches only where a hand-over or a seat's move to
another browser has raced a move, or where someone has rewritten their past.
"""

from collections import defaultdict
from dataclasses import dataclass, field
from functools import lru_cache

from fivedice.errors import Refused
from fivedice.live.entries import Move, Start
from fivedice.live.lists import SeatList
from fivedice.live.luck import digest
from fivedice.live.play import Play, after_quitting, if_legal, opening
from fivedice.live.seats import ByAuthor, Seat, by_author, seats_at_start
from fivedice.live.setups import Setup


@dataclass(frozen=True, eq=False)
class Line:
    """The game that counts."""

    setup: Setup
    start: Start
    seats: tuple[Seat, ...]
    play: Play
    states: frozenset[str]
    """The names of all that it has passed through."""
    rewriters: frozenset[int]
    handed_over: dict[int, int]
    """For each seat that was, the seat that did it."""
    guest_moves: int

    def seat_of(self, key: str) -> int | None:
        return next((number for number, seat in enumerate(self.seats) if seat.key == key), None)

    def is_playing(self, seat: int | None) -> bool:
        return seat is not None and seat in self.play.present and not self.seats[seat].quit


@dataclass(eq=False, slots=True)
class _Node:
    play: Play
    seat: int | None = None
    """Whose move led here; None if nobody's did."""
    hands_over: bool = False
    retired: bool = False
    children: "list[_Node]" = field(default_factory=list)
    best: "_Node | None" = None
    moves: list[int] = field(default_factory=list)
    """By seat, how many moves lie on the best way from here, with the one that led here."""
    suspects: frozenset[int] = frozenset()

    @property
    def followers(self) -> int:
        return sum(self.moves) - (0 if self.seat is None else self.moves[self.seat])


@lru_cache(maxsize=16)
def merge(lists: tuple[SeatList, ...], hosts: tuple[str, ...]) -> Line | None:
    """None until one of `hosts` has started the game. Of two starts, the one that more has been built on stands."""
    grouped = by_author(lists)
    lines = (_line(held, grouped) for host in hosts for held in grouped.get(host, ()))
    return max(filter(None, lines), key=lambda line: line.guest_moves, default=None)


def _line(host: SeatList, lists: ByAuthor) -> Line | None:
    setup, start = host.setup, host.said.start
    if not setup or not start or not (seats := seats_at_start(host, lists)):
        return None
    own = setup.seats.index(host.author)
    # Sorted, so that the order of play gives the host no choice among them.
    guests = digest(*sorted(seat.salt for number, seat in enumerate(seats) if seat.salt and number != own))
    try:
        first = opening(setup.rules, tuple(seat.player for seat in seats), start.after, own, start.salt, guests)
    except Refused:
        return None
    root = node = _grown(first, seats)
    states, handed_over = {first.name}, {}
    rewriters = {number for number, seat in enumerate(seats) if seat.rewrote}
    while node.best:
        rewriters |= node.suspects
        if node.best.hands_over and node.best.seat is not None:
            handed_over[node.play.awaited] = node.best.seat
        node = node.best
        states.add(node.play.name)
    guest_moves = sum(root.moves) - root.moves[own]
    return Line(setup, start, seats, node.play, frozenset(states), frozenset(rewriters), handed_over, guest_moves)


def _grown(first: Play, seats: tuple[Seat, ...]) -> _Node:
    """The tree of legal moves, with the best way marked. It is too deep for recursion in a browser."""
    offered: dict[str, dict[str, tuple[int, Move, SeatList, bool]]] = defaultdict(dict)
    for number, seat in enumerate(seats):
        for held, count in seat.lists:
            for move in held.said.moves:
                known = offered[move.before].get(move.after)
                if not known or len(held.links) > len(known[2].links):
                    offered[move.before][move.after] = (number, move, held, move.index >= count)
    nodes = [_Node(first)]
    for node in nodes:
        play = node.play
        if play.game.over:
            continue
        for number, move, held, retired in offered[play.name].values():
            link = held.links[play.link_index] if play.link_index < len(held.links) else ""
            hands_over = move.text[0] == "o"
            if after := if_legal(play, number, move.text, move.after, "" if hands_over else link):
                node.children.append(_Node(after, number, hands_over, retired))
        awaited = seats[play.awaited]
        has_left = awaited.quit and all(child.hands_over or child.retired for child in node.children)
        if has_left and (after := after_quitting(play, awaited.stand_in)):
            node.children.append(_Node(after))
        nodes += node.children
    for node in reversed(nodes):
        _choose(node)
        node.moves = [*node.best.moves] if node.best else [0] * len(seats)
        if node.seat is not None:
            node.moves[node.seat] += 1
    return nodes[0]


def _choose(node: _Node) -> None:
    # A retired key's move stands only if someone played on from it before they heard of the new key.
    ways = [child for child in node.children if not child.retired or child.followers]
    if len(ways) < 2:
        node.best = ways[0] if ways else None
        return

    def reaches_back(way: _Node) -> bool:
        """Whether it is a hand-over by someone who has played on from another move."""
        others = (other for other in ways if other.seat != way.seat)
        return way.hands_over and any(other.moves[way.seat or 0] for other in others)

    def strength(way: _Node) -> tuple[object, ...]:
        rank = len(way.moves) - (way.seat or 0) if way.hands_over else 0
        return rank, way.followers, not way.retired, sum(way.moves), way.play.name

    node.best = best = max([way for way in ways if not reaches_back(way)] or ways, key=strength)
    authors = [way.seat for way in ways if not way.retired]
    said_twice = {seat for seat in authors if authors.count(seat) > 1}
    reached_back = {way.seat for way in ways if not way.retired and strength(way) > strength(best)}
    node.suspects = frozenset(seat for seat in said_twice | reached_back if seat is not None)
