"""Everyone's results of the daily game that a device has seen: its own people's, and those that came in links."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from fivedice import protocol
from fivedice.game import places
from fivedice.game.people import Sender, read_sender
from fivedice.game.players import AWAY
from fivedice.history import seen
from fivedice.history.attempts import Attempts
from fivedice.history.people import whose
from fivedice.history.seen import DayKey
from fivedice.links.chains import tag_of
from fivedice.names import name_key

_NAMELESS = "game:"
"""How the key begins of a friend who gave no name, and so is known for one game only."""


class Result(NamedTuple):
    key: str
    """Its player's."""
    name: str
    total: int
    tag: int
    game: str | None = None
    """Its id, if it was played here."""
    counts: bool = True
    code: str | None = None
    """Of the result alone, if it came in a link."""
    sender: Sender | None = None
    renamed: int = 0
    stored: tuple[str, ...] = ()
    """The keys of its rows, if deleting them would remove it."""

    @property
    def is_nameless_friend(self) -> bool:
        return self.key.startswith(_NAMELESS)

    def player(self, me: str) -> protocol.RankedPlayer:
        """Without a place yet."""
        return {
            "key": self.key,
            "name": self.name,
            "computer": None,
            "seat": 0,
            "look": self.sender.look.to_data() if self.sender else None,
            "role": "own" if self.key == me else "" if self.game else "friend",
            "total": self.total,
            "place": 0,
        }


class Results:
    def __init__(self, attempts: Attempts, replies: list[object], people: protocol.Directory) -> None:
        self.attempts, self._people = attempts, people
        self._seen = seen.by_day(replies)
        self._noted: dict[DayKey, list[protocol.Attempt]] = {}
        for note in attempts.notes.values():
            self._noted.setdefault((note["date"], note["rules"]), []).append(note)
        self._tables: dict[DayKey, list[Result]] = {}

    @classmethod
    def of(cls, request: protocol.ResultsRequest) -> Results:
        return cls(Attempts(request), [*request["replies"], *request["challenges"]], request["people"])

    @property
    def days(self) -> list[DayKey]:
        """Those that may have a result, oldest first."""
        return sorted(self._seen.keys() | self._noted.keys())

    def on(self, day: DayKey) -> list[Result]:
        """One for each person, best first, whatever the order in which the links were opened."""
        if day not in self._tables:
            by_person: dict[str, list[Result]] = {}
            for each in _each_game_once([*self._played(day), *self._received(day)]):
                if each.counts:
                    by_person.setdefault(each.key, []).append(each)
            results = map(_counted, by_person.values())
            self._tables[day] = sorted(results, key=lambda each: (-each.total, each.tag, each.key))
        return self._tables[day]

    def table(self, day: DayKey, person: str) -> list[protocol.DayRow]:
        results, me = self.on(day), whose(self._people, person)
        return [
            {**each.player(me), "place": place, "game": each.game, "removable": list(each.stored)}
            for each, place in zip(results, places_of(results), strict=True)
        ]

    def meetings(self) -> Iterator[protocol.Meeting]:
        """For the head-to-head: each result of someone who plays here, against the others of its day."""
        for day in self.days:
            if day in self._seen or len(self._noted[day]) > 1:
                results = [each for each in self.on(day) if not each.is_nameless_friend]
                here = [each for each in results if each.game or self._plays_here(each.key)]
                yield from (_meeting(ours, theirs, day) for ours in here for theirs in results if theirs is not ours)

    def _plays_here(self, key: str) -> bool:
        return key in self._people and not self._people[key]["isFriend"]

    def _played(self, day: DayKey) -> Iterator[Result]:
        for note in self._noted.get(day, ()):
            if note["total"] is not None:
                key, counts = whose(self._people, note["person"]), self.attempts.first(note["person"], *day) is note
                name = self._people[key]["name"] if key in self._people else ""
                yield Result(key, name, note["total"], tag_of(note["id"]), note["id"], counts)

    def _received(self, day: DayKey) -> list[Result]:
        """The copy that says most of its player, and then most lately, comes first."""
        copies = [
            self._copy(code, result, is_stored=seen.is_result(row.data))
            for row in self._seen.get(day, ())
            for code, result in seen.results_in(row, day)
        ]
        return sorted(copies, key=lambda each: (not each.sender, not each.name, -each.renamed, not each.tag, each.code))

    def _copy(self, code: str, result: protocol.SeenResult, *, is_stored: bool) -> Result:
        name, total, tag, sender = result["name"], result["total"], result["tag"], read_sender(result["sender"])
        key = sender.id if sender else AWAY + name_key(name) if name else f"{_NAMELESS}{tag}/{total}"
        sent = code, sender, result["renamed"], (code,) * is_stored
        return Result(whose(self._people, key), name, total, tag, None, True, *sent)


def places_of(results: list[Result]) -> tuple[int, ...]:
    return places(tuple(each.total for each in results))


def _each_game_once(copies: list[Result]) -> list[Result]:
    """The first copy of a game stands. One played here keeps a code that came back, which outlives the game."""
    games: list[Result] = []
    for copy in copies:
        index = next((index for index, first in enumerate(games) if _is_same_game(first, copy)), None)
        if index is None:
            games.append(copy)
        else:
            first = games[index]
            stored = first.stored and copy.stored and first.stored + copy.stored
            games[index] = first._replace(code=first.code or copy.code, stored=stored)
    return games


def _is_same_game(first: Result, copy: Result) -> bool:
    if first.total != copy.total or copy.game:
        return False
    if first.tag and copy.tag:
        return first.tag == copy.tag
    # A challenge or a reply has no tag, and perhaps no id either.
    if copy.sender and (first.sender or first.game):
        return first.key == copy.key
    return not (first.name and copy.name) or name_key(first.name) == name_key(copy.name)


def _counted(games: list[Result]) -> Result:
    """Of one person's games, the one played here. Links don't say which came first, so another try gains nothing."""
    counted = min(games, key=lambda each: (not each.game, each.total, each.tag))
    stored = [code for each in games for code in each.stored] if all(each.stored for each in games) else []
    return counted._replace(stored=tuple(stored))


def _meeting(ours: Result, theirs: Result, day: DayKey) -> protocol.Meeting:
    return {
        "id": ours.game or "/".join(day),
        "ourKey": ours.key,
        "ourTotal": ours.total,
        "key": theirs.key,
        "name": theirs.name,
        "role": "friend",
        "total": theirs.total,
        "helped": False,
    }
