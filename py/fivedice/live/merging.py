"""Making one game of everybody's lists. It depends on the lists alone, so devices that hold the same ones agree.

Moves name the state that they follow, so they form a tree. It branches only where a hand-over, a departure or
a seat's move to another browser meets a move, or where someone has rewritten their past.

Where two moves follow one state:

- A game that was played to its end beats a hand-over. Every device then corrects the result that it has stored.
- Otherwise a hand-over beats the absent player's move, and the lowest seat's beats other hand-overs. It loses if its
  author played on from another move. One that nobody followed also loses to a move that a third player followed, and
  to a longer game that went on without its author.
- The move of a key whose seat has moved stands only if someone played on from it.
- Failing those, the one that others have built more on stands.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from fivedice.errors import Refused
from fivedice.live.entries import END_EVENING, Move, Start
from fivedice.live.lists import SeatList
from fivedice.live.luck import digest
from fivedice.live.play import Play, after_quitting, if_legal, opening
from fivedice.live.seats import ByAuthor, Seat, by_author, seats_at_start
from fivedice.live.setups import Setup

_Offered = dict[str, list[tuple[int, Move, tuple[str, ...], bool]]]
"""By the state that it follows: each move, its seat, the links that came with it, and whether its key had retired."""


@dataclass(frozen=True, eq=False)
class Line:
    """The game that counts."""

    host: SeatList
    setup: Setup
    start: Start
    starter: int
    seats: tuple[Seat, ...]
    play: Play
    states: dict[str, int]
    """The names of all that it has passed through, each with the number of steps that led there."""
    errands: frozenset[str]
    """The states after moves that were set aside at no loss: a computer's, or the hand-over of someone who is out."""
    rewriters: frozenset[int]
    handed_over: dict[int, int]
    """For each seat that was, the seat that did it."""
    moves: Counter[int | None]
    """By seat."""

    @property
    def game_id(self) -> str:
        return self.start.after[:16]

    @property
    def stopper(self) -> int | None:
        """The seat that has ended the evening after this game, if any has."""
        stops = (any(held.said.ends_evening for held, _ in seat.lists) for seat in self.seats)
        return next((number for number, has in enumerate(stops) if has and self.play.game.over), None)

    @property
    def finisher(self) -> int:
        """The seat that had the last word, and sees to it that the others get that."""
        return self.play.actor if self.stopper is None else self.stopper

    @property
    def end(self) -> str:
        """What a list says once its author has the game's end, and the evening's if that came with it."""
        return self.play.name if self.stopper is None else digest(self.play.name, END_EVENING)

    @property
    def host_seat(self) -> int | None:
        return next((number for number, seat in enumerate(self.seats) if self.host.author in seat.keys), None)

    @property
    def people(self) -> list[int]:
        """Those who may want to hear how it goes on: all but whoever has chosen to leave."""
        return [number for number, seat in enumerate(self.seats) if seat.key and not seat.quits]

    def seat_of(self, key: str) -> int | None:
        return next((number for number, seat in enumerate(self.seats) if seat.key == key), None)

    def may_be_coached(self, seat: int | None) -> bool:
        return seat is not None and self.is_playing(seat) and self.setup.allows_coach(seat)

    def is_playing(self, seat: int | None) -> bool:
        return seat is not None and seat in self.play.present and not self.seats[seat].quits


@dataclass(eq=False, slots=True)
class _Node:
    play: Play
    seat: int | None = None
    """Whose move led here; None if nobody's did."""
    hands_over: bool = False
    retired: bool = False
    children: "Sequence[_Node]" = ()
    best: "_Node | None" = None
    moves: Sequence[int] = ()
    """By seat, how many moves lie on the best way from here, with the one that led here."""
    put_out: frozenset[int] = frozenset()
    """The seats that are handed over further along that way."""
    is_played_out: bool = False
    """Whether that way reaches the game's end with no hand-over, not even the move that led here."""
    suspects: frozenset[int] = frozenset()

    @property
    def followers(self) -> int:
        return sum(self.moves) - (0 if self.seat is None else self.moves[self.seat])


@lru_cache(maxsize=16)
def merge(lists: tuple[SeatList, ...], hosts: tuple[str, ...]) -> Line | None:
    """None until someone has started the game, in a lobby that one of `hosts` opened."""
    grouped, starts = by_author(lists), [held for held in lists if held.said.start]
    lobbies = [held for host in hosts for held in grouped.get(host, ()) if held.opens_lobby]
    lines = [line for host in lobbies for held in starts if (line := _line(held, host, grouped))]
    # Once a host has started, nobody outside that game can start another.
    if seated := {key for line in lines if line.starter == line.host_seat for key in line.setup.people}:
        lines = [line for line in lines if line.seats[line.starter].keys[0] in seated]
    return max(lines, key=_support, default=None)


def _support(line: Line) -> tuple[bool, int, bool, int]:
    """Of two starts, the one that the host and someone else have taken up stands, or else the more followed."""
    followed = sum(count for seat, count in line.moves.items() if seat not in (None, line.starter))
    is_hosts = line.starter == line.host_seat
    has_host = followed > 0 if is_hosts else line.host_seat is not None and line.moves[line.host_seat] > 0
    return has_host, followed, is_hosts, len(line.setup.people)


def _line(starting: SeatList, host: SeatList, lists: ByAuthor) -> Line | None:
    setup, start = starting.setup, starting.said.start
    if not setup or not start or not (seats := seats_at_start(setup, host, lists)):
        return None
    own = next((number for number, seat in enumerate(seats) if starting.author in seat.keys), None)
    if own is None or may_have_chosen(seats[own].keys[0], host.author, setup.people):
        return None
    # Sorted, so that the order of play gives the starter no choice among them.
    others = digest(*sorted(seat.join.salt for number, seat in enumerate(seats) if seat.join and number != own))
    players, handicaps = tuple(seat.player for seat in seats), tuple(map(setup.handicap_of, setup.seats))
    try:
        first = opening(setup.rules, players, handicaps, start.after, own, start.salt, others)
    except Refused:
        return None
    way, crown = _best_way(first, seats)
    rewriters = {number for number, seat in enumerate(seats) if seat.rewrote}.union(*(node.suspects for node in way))
    handed_over = {before.play.awaited: node.seat or 0 for before, node in pairwise(way) if node.hands_over}
    errands = frozenset(
        child.play.name
        for node in crown
        for child in node.children
        if (node.play.awaited not in way[-1].play.present if child.hands_over else child.seat != node.play.game.seat)
    )
    states, moves = {node.play.name: steps for steps, node in enumerate(way)}, Counter(node.seat for node in way)
    return Line(host, setup, start, own, seats, way[-1].play, states, errands, frozenset(rewriters), handed_over, moves)


def may_have_chosen(starter: str, host: str, people: Sequence[str]) -> bool:
    """A guest who starts can't be first to roll: all the salts that there are may have come before their commitment."""
    return starter != host and len(people) > 1 and people[0] == starter


def _best_way(first: Play, seats: tuple[Seat, ...]) -> tuple[list[_Node], list[_Node]]:
    """With it, all that lies beyond the first branching. It takes no recursion, for which a game is too deep."""
    offered: _Offered = defaultdict(list)
    for number, seat in enumerate(seats):
        for held, count in seat.lists:
            for move in held.said.moves:
                offered[move.before].append((number, move, held.links, move.place >= count))
    way = [_Node(first)]
    # Nearly every game is one trunk, along which there is nothing to choose between.
    while len(children := _children(way[-1].play, seats, offered)) == 1 and not children[0].retired:
        way += children
    crown = [way[-1]]
    for node in crown:
        node.children = _children(node.play, seats, offered)
        crown += node.children
    for node in reversed(crown):
        _choose(node)
        later = node.best.moves if node.best else [0] * len(seats)
        node.moves = [count + (seat == node.seat) for seat, count in enumerate(later)]
        node.is_played_out = not node.hands_over and (node.best.is_played_out if node.best else node.play.game.over)
        if node.best:
            node.put_out = node.best.put_out | {node.play.awaited} if node.best.hands_over else node.best.put_out
    while best := way[-1].best:
        way.append(best)
    return way, crown


def _children(play: Play, seats: tuple[Seat, ...], offered: _Offered) -> list[_Node]:
    """The legal moves. One that is in both versions of a rewritten list counts once."""
    found = {}
    for seat, move, links, retired in offered.get(play.name, ()):
        link = links[play.link_index] if play.link_index < len(links) else ""
        if after := if_legal(play, seat, move.text, move.after, "" if move.hands_over else link):
            found[move.after] = _Node(after, seat, move.hands_over, retired)
    # Offered at every turn of theirs, so that no later entry can undo a departure that others have played on from.
    for stand_in in seats[play.awaited].quits:
        if after := after_quitting(play, stand_in):
            found[after.name] = _Node(after)
    return list(found.values())


def _choose(node: _Node) -> None:
    # A retired key's move stands only if someone played on from it before they heard of the new key.
    ways = [child for child in node.children if not child.retired or child.followers]
    ways = [way for way in ways if not any(_is_outlived(way, other) for other in ways)]
    # Whoever played the game's last turn has seen its result, and nobody had a turn left to lose.
    if any(way.is_played_out for way in ways):
        ways = [way for way in ways if not way.hands_over]
    if len(ways) < 2:
        node.best = ways[0] if ways else None
        return

    def reaches_back(way: _Node) -> bool:
        """Whether it is a hand-over by someone who has played on from another move."""
        others = (other for other in ways if other.seat != way.seat)
        return way.hands_over and any(other.moves[way.seat or 0] for other in others)

    def strength(way: _Node) -> tuple[object, ...]:
        rank = len(way.moves) - (way.seat or 0) if way.hands_over else 0
        return rank, way.followers, not way.retired, way.seat is not None, sum(way.moves), way.play.name

    node.best = best = max([way for way in ways if not reaches_back(way)] or ways, key=strength)
    authors = [way.seat for way in ways if not way.retired]
    said_twice = {seat for seat in authors if authors.count(seat) > 1}
    reached_back = {way.seat for way in ways if not way.retired and strength(way) > strength(best)}
    node.suspects = frozenset(seat for seat in said_twice | reached_back if seat is not None)


def _is_outlived(way: _Node, other: _Node) -> bool:
    """Whether it is a hand-over that reached nobody until others had played on, or given up on its author."""
    is_given_up = way.seat in other.put_out and sum(other.moves) > sum(way.moves)
    is_played_on = other.followers > 0 and not other.moves[way.seat or 0] and not other.hands_over
    return way.hands_over and not way.followers and (is_given_up or is_played_on)
