"""A game as a table of entries, each with all its versions, so that copies can be merged entry by entry.

Every part only grows or rises, and `joined` takes the greater of each. That is why a merge gives the same result in any
order, any grouping and any number of times. history/copies.py makes a game of the table again.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import count
from typing import NamedTuple

from fivedice.fields import Fields, Json, bad_field
from fivedice.game import Game
from fivedice.game.players import Player, player_data, read_player
from fivedice.names import name_key

Moves = tuple[str, ...]
"""Events as a record spells them; on the score pad, without their seat. An entry that was undone has none."""
TURN, CHANGE, WHOLE = "turn", "change", "game"
"""A score pad has a line of turns for each seat, and one of joining, leaving and skips. Any other game is one entry."""
_MOST_VERSIONS = 5000


class Entry(NamedTuple):
    seat: str
    """A starter's number, or a latecomer's name: two devices may each give the next seat to someone else."""
    line: str
    number: int


class Version(NamedTuple):
    generation: int
    """Higher than that of every version that it replaced."""
    moves: Moves


class Marks(NamedTuple):
    stamp: int
    place: int
    """In the order of the game's entries."""
    replaced: bool = False


Versions = Mapping[Version, Marks]


class Sitter(NamedTuple):
    renamed: int
    played: int
    """Release 1.0.0 didn't note when it renamed. There a name beats none, and then the copy changed later."""
    player: Player
    helped: bool

    @property
    def rank(self) -> tuple[int, bool, int, str]:
        return self.renamed, bool(self.player.name), self.played, repr(self.player)


@dataclass(frozen=True)
class Edits:
    sitters: Mapping[str, Sitter]
    entries: Mapping[Entry, Versions]
    seated: tuple[str, ...] = field(default=(), compare=False)
    """Those of the `sitters` who have the game's seats, in order."""

    def joined(self, other: Edits) -> Edits:
        sitters, entries = dict(self.sitters), dict(self.entries)
        for seat, theirs in other.sitters.items():
            ours = sitters.get(seat, theirs)
            sitters[seat] = max(ours, theirs, key=lambda each: each.rank)._replace(helped=ours.helped or theirs.helped)
        for entry, versions in other.entries.items():
            entries[entry] = _joined(entries.get(entry, {}), versions)
        return Edits(sitters, entries)

    def with_helped(self, seats: Iterable[int]) -> Edits:
        marked = {self.seated[seat]: self.sitters[self.seated[seat]]._replace(helped=True) for seat in seats}
        return replace(self, sitters={**self.sitters, **marked})

    def with_version(self, entry: Entry, moves: Moves, marks: Marks) -> Edits:
        """In place of all that the entry has had."""
        old = {version: was._replace(replaced=True) for version, was in self.entries.get(entry, {}).items()}
        generation = max((version.generation + 1 for version in old), default=0)
        return replace(self, entries={**self.entries, entry: {**old, Version(generation, moves): marks}})

    def after(self, before: Game, game: Game, sitters: Sequence[Sitter], stamp: int) -> Edits:
        """These are the edits of `before`, which has been changed into `game` on this device."""
        seated = _seated(game, self.seated)
        new_sitters = {
            seated[seat]: sitter
            for seat, sitter in enumerate(sitters)
            if before.players[seat : seat + 1] != (sitter.player,)
        }
        edits = replace(self.joined(Edits(new_sitters, {})), seated=seated)
        shown = self._shown(before)
        places = count(1 + max((self.entries[e][v].place for each in shown.values() for e, v in each), default=-1))
        numbers = {line: count(each[-1][0].number + 1) for line, each in shown.items()}
        for seat, line, moves in steps_of(game, seated):
            if not shown.get((seat, line)):
                entry = Entry(seat, line, next(numbers.setdefault((seat, line), count())))
                edits = edits.with_version(entry, moves, Marks(stamp, next(places)))
                continue
            entry, was = shown[seat, line].pop(0)
            if _continues(moves, was.moves):
                longer = {was._replace(moves=moves): Marks(stamp, next(places))}
                edits = replace(edits, entries={**edits.entries, entry: _joined(edits.entries[entry], longer)})
            elif moves != was.moves:
                edits = edits.with_version(entry, moves, self.entries[entry][was]._replace(stamp=stamp))
        for entry, was in (gone for each in shown.values() for gone in each):
            edits = edits.with_version(entry, (), self.entries[entry][was]._replace(stamp=stamp))
        return edits

    def _shown(self, game: Game) -> dict[tuple[str, str], list[tuple[Entry, Version]]]:
        """For each seat and line, the versions that are in the game. A merge may have left gaps between them."""
        waiting, shown = defaultdict(list), defaultdict(list)
        for seat, line, moves in steps_of(game, self.seated):
            waiting[seat, line].append(moves)
        for entry in sorted(self.entries):
            wanted = waiting[entry.seat, entry.line]
            if found := [version for version in standing(self.entries[entry]) if [version.moves] == wanted[:1]]:
                shown[entry.seat, entry.line].append((entry, max(found)))
                wanted.pop(0)
        return dict(shown)


def unedited(game: Game, sitters: Sequence[Sitter], stamp: int) -> Edits:
    """Those of a game in which every entry is in its first version."""
    seated, entries = _seated(game), {}
    numbers: dict[tuple[str, str], Iterator[int]] = defaultdict(count)
    for place, (seat, line, moves) in enumerate(steps_of(game, seated)):
        entries[Entry(seat, line, next(numbers[seat, line]))] = {Version(0, moves): Marks(stamp, place)}
    return Edits(dict(zip(seated, sitters, strict=True)), entries, seated)


def standing(versions: Versions) -> list[Version]:
    """Those that nobody has replaced. There are several if devices changed the entry without knowing of each other."""
    return [version for version, marks in versions.items() if not marks.replaced]


def steps_of(game: Game, seated: Sequence[str]) -> Iterator[tuple[str, str, Moves]]:
    """Each entry's seat, line and moves, in the order in which they were finished."""
    if not game.real_dice:
        yield from [("", WHOLE, game.spelled)] if game.spelled else []
        return
    rolls: dict[str, Moves] = {}
    for event in game.spelled:
        number, move = event.split(" ", 1)
        seat = seated[int(number) - 1]
        moves = (*rolls.pop(seat, ()), move)
        if move.startswith("roll"):
            rolls[seat] = moves
        else:
            yield seat, TURN if len(moves) > 1 or box_of(moves) else CHANGE, moves
    yield from ((seat, TURN, moves) for seat, moves in sorted(rolls.items()))


def box_of(moves: Moves) -> str | None:
    """The box that a pad's entry fills, if it does."""
    words = moves[-1].split() if moves else []
    return words[1] if len(words) > 1 and words[0] in ("score", "enter", "write") else None


def _seated(game: Game, known: Sequence[str] = ()) -> tuple[str, ...]:
    seated = list(known[: len(game.players)])
    for seat in range(len(seated), len(game.players)):
        key = str(seat + 1) if seat < game.starters else f"+{name_key(game.players[seat].name) or seat + 1}"
        while key in seated:
            key += "+"
        seated.append(key)
    return tuple(seated)


def _continues(moves: Moves, earlier: Moves) -> bool:
    return 0 < len(earlier) < len(moves) and moves[: len(earlier)] == earlier


def _joined(ours: Versions, theirs: Versions) -> Versions:
    """Playing on from a version makes no new generation, and takes its place."""
    both = dict(ours)
    for version, marks in theirs.items():
        other = both.get(version, marks)
        both[version] = max(marks, other)._replace(replaced=marks.replaced or other.replaced)
    # In this order, a version comes just before one that continues it, if any does.
    ordered = sorted(both)
    return {
        version: both[version]
        for version, after in zip(ordered, [*ordered[1:], None], strict=True)
        if not (after and after.generation == version.generation and _continues(after.moves, version.moves))
    }


def edits_data(edits: Edits) -> Json:
    sitters = [
        {"seat": seat, **player_data(each.player), "renamed": each.renamed, "played": each.played}
        | ({"helped": True} if each.helped else {})
        for seat, each in sorted(edits.sitters.items())
    ]
    versions = [
        [*entry, version.generation, ",".join(version.moves), *marks]
        for entry, each in sorted(edits.entries.items())
        for version, marks in sorted(each.items())
    ]
    return {"seated": list(edits.seated), "sitters": sitters, "versions": versions}


def read_edits(fields: Fields, game: Game) -> Edits:
    sitters = {
        each.need("seat", str): Sitter(
            each.time("renamed"), each.time("played"), read_player(each), each.flag("helped")
        )
        for each in fields.children("sitters")
    }
    seated, rows = tuple(fields.each("seated", str)), fields.each("versions", list)
    is_seated = (
        len(sitters.keys() & seated) == len(seated) == len(game.players) and _starters(game) == seated[: game.starters]
    )
    if not is_seated or len(rows) > _MOST_VERSIONS:
        raise bad_field("edits")
    entries: dict[Entry, dict[Version, Marks]] = defaultdict(dict)
    for row in rows:
        each = Fields(dict(zip((*Entry._fields, *Version._fields, *Marks._fields), row, strict=False)))
        entry = Entry(each.need("seat", str), each.need("line", str), each.need("number", int))
        moves = tuple(filter(None, each.need("moves", str).split(",")))
        if not (entry.seat in sitters and entry.line in (TURN, CHANGE) if game.real_dice else entry == ("", WHOLE, 0)):
            raise bad_field("edits")
        marks = Marks(each.time("stamp"), each.need("place", int), each.flag("replaced"))
        entries[entry][Version(each.need("generation", int), moves)] = marks
    return Edits(sitters, dict(entries), seated)


def _starters(game: Game) -> tuple[str, ...]:
    return _seated(game)[: game.starters]
