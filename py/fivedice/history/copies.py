"""Making one game of copies that went their own ways. No version of an entry is lost, whichever is shown."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import count
from typing import NamedTuple

from fivedice.errors import Refused
from fivedice.formats.edits import TURN, WHOLE, Edits, Entry, Moves, Version, box_of, standing, steps_of
from fivedice.formats.record import Record
from fivedice.game import Game, replay
from fivedice.game.events import read_event
from fivedice.game.moves import turn_to
from fivedice.game.players import Player
from fivedice.history.numbering import free_name


class Facts(NamedTuple):
    """What a record says besides its entries and players."""

    started: int
    last_change: int
    updated: int
    reopened: bool
    again: bool
    elsewhere: frozenset[int]
    rules_name: str


class Layout(NamedTuple):
    """The game that some edits make."""

    game: Game
    seated: tuple[str, ...]
    shown: dict[Entry, Version]


def merge(ours: Record, theirs: Record) -> Record:
    if _setup(ours) != _setup(theirs):
        raise Refused("other_game", "a different game has the same id")
    ours, theirs = _with_its_past(ours, theirs), _with_its_past(theirs, ours)
    if ours.evening != theirs.evening:
        marks = ours.evening.joined(theirs.evening)
        ours, theirs = (each if each.evening == marks else replace(each, evening=marks) for each in (ours, theirs))
    one, other = _facts(ours), _facts(theirs)
    facts = Facts(
        min(one.started, other.started),
        *max((each.last_change, each.updated, each.reopened) for each in (one, other)),
        one.again or other.again,
        one.elsewhere & other.elsewhere,
        max(one.rules_name, other.rules_name),
    )
    our_edits, their_edits = ours.all_edits, theirs.all_edits
    edits = our_edits.joined(their_edits)
    if (facts, edits) == (one, our_edits):
        return ours
    return theirs if (facts, edits) == (other, their_edits) else _built(ours, facts, edits)


def _with_its_past(record: Record, other: Record) -> Record:
    """A release without edits noted only when a pad was corrected. A copy from its last move shows what was there."""
    is_original = other.updated == record.updated and not other.changed and not other.edits
    if record.edits or not (record.game.real_dice and record.changed and is_original):
        return record
    edits = other.all_edits.after(other.game, record.game, record.sitters, record.last_change)
    return replace(record, edits=edits) if record.game.spelled != other.game.spelled else record


def with_edits(record: Record, edits: Edits, stamp: int) -> Record:
    return _built(record, _facts(record)._replace(last_change=stamp), edits)


def settled(record: Record) -> Record:
    """After a change on this device, an entry from another that didn't fit may do so."""
    if not record.edits or not has_unshown(record):
        return record
    built = with_edits(record, record.all_edits, record.last_change)
    steps = [list(steps_of(each.game, each.all_edits.seated)) for each in (record, built)]
    return record if steps[0] == steps[1] else built


def has_unshown(record: Record) -> bool:
    """A quick test of whether there can be anything to ask."""
    if not (edits := record.edits):
        return False
    versions = list(map(standing, edits.entries.values()))
    filled = sum(bool(version.moves) for each in versions for version in each)
    return any(len(each) > 1 for each in versions) or filled > len(list(steps_of(record.game, edits.seated)))


def _setup(record: Record) -> object:
    game = record.game
    levels = [player.computer for player in game.players[: game.starters]]
    return game.rules, game.source, levels, game.handicaps, record.daily, record.challenge


def _facts(record: Record) -> Facts:
    times = record.started, record.last_change, record.updated
    return Facts(*times, record.reopened, record.again, record.game.elsewhere, record.rules_name)


def _built(record: Record, facts: Facts, edits: Edits) -> Record:
    game, seated, _ = lay_out(record, edits)
    sitters = [edits.sitters[seat] for seat in seated]
    renamed = tuple(sitter.renamed for sitter in sitters)
    built = replace(
        record,
        game=replace(game, players=_told_apart(edits, seated), elsewhere=facts.elsewhere),
        started=facts.started,
        updated=facts.updated,
        changed=facts.last_change if facts.last_change > facts.updated else 0,
        reopened=facts.reopened,
        again=facts.again,
        rules_name=facts.rules_name,
        helped=frozenset(seat for seat, sitter in enumerate(sitters) if sitter.helped),
        renamed=renamed if any(renamed) else (),
        edits=None,
    )
    return built if built.all_edits == edits else replace(built, edits=replace(edits, seated=seated))


def _told_apart(edits: Edits, seated: tuple[str, ...]) -> tuple[Player, ...]:
    """Two devices may each have given one name to another seat. It goes to the seat that got it last."""
    players: dict[int, Player] = {}
    for seat in sorted(range(len(seated)), key=lambda seat: edits.sitters[seated[seat]].rank, reverse=True):
        player = edits.sitters[seated[seat]].player
        names = [other.name for other in players.values()]
        numbers = [other.number or at + 1 for at, other in players.items() if not (other.name or other.computer)]
        is_seated = player.person and any(other.person == player.person for other in players.values())
        if player.name and not player.computer and (player.name in names or is_seated):
            player = Player(free_name(player.name, [*names, player.name]))
        elif not (player.name or player.computer) and (player.number or seat + 1) in numbers:
            player = Player(number=next(number for number in count(1) if number not in numbers))
        players[seat] = player
    return tuple(player for _, player in sorted(players.items()))


def lay_out(record: Record, edits: Edits) -> Layout:
    """Only the set-up is taken from `record`."""
    start = replace(record.game, expected=()).begun_by(record.game.starters)
    layout = Layout(replace(start, expected=()), tuple(str(seat + 1) for seat in range(len(start.players))), {})
    if not start.real_dice:
        return _best_whole(layout, edits, is_daily=bool(record.daily))
    for entry in _in_order(edits):
        layout = _with_first_that_fits(layout, entry, [v for v in _ranked(edits, entry) if _is_closed(v.moves)])
    # A turn that is under way is its seat's last.
    for entry in sorted(edits.entries):
        if not any(other[:2] == entry[:2] and other >= entry for other in layout.shown):
            begun = [version for version in _ranked(edits, entry) if version.moves and not _is_closed(version.moves)]
            layout = _with_first_that_fits(layout, entry, begun)
    return layout._replace(game=turn_to(layout.game, layout.game.due.seat))


def whole_games(start: Game, edits: Edits) -> Iterator[tuple[Version, Game]]:
    """Away from the score pad: each way in which the game was played on."""
    for version in standing(edits.entries.get(Entry("", WHOLE, 0), {})):
        with suppress(Refused):
            yield version, replay(start, map(read_event, version.moves))


def _best_whole(layout: Layout, edits: Edits, *, is_daily: bool) -> Layout:
    """The one finished last, or else the longest. A daily game's first result stands."""
    entry = Entry("", WHOLE, 0)

    def rank(candidate: tuple[Version, Game]) -> tuple[bool, int, int, Version]:
        version, game = candidate
        stamp = edits.entries[entry][version].stamp
        return game.over, 0 if game.over else len(version.moves), -stamp if is_daily and game.over else stamp, version

    best = max(whole_games(layout.game, edits), key=rank, default=None)
    return Layout(best[1], layout.seated, {entry: best[0]}) if best else layout


def _is_closed(moves: Moves) -> bool:
    return bool(moves) and not moves[-1].startswith("roll")


def _ranked(edits: Edits, entry: Entry) -> list[Version]:
    """Best first: one that fills a box, and then the one changed most often and last."""
    versions = edits.entries[entry]

    def rank(version: Version) -> tuple[bool, bool, int, int, Moves]:
        moves = version.moves
        return bool(box_of(moves)), _is_closed(moves), version.generation, versions[version].stamp, moves

    return sorted(standing(versions), key=rank, reverse=True)


def _in_order(edits: Edits) -> list[Entry]:
    """By their places, but never out of their order in their own line."""
    places: dict[Entry, int] = {}
    reached: dict[tuple[str, str], int] = {}
    for entry in sorted(edits.entries):
        for best in _ranked(edits, entry)[:1]:
            if _is_closed(best.moves):
                place = edits.entries[entry][best].place
                places[entry] = reached[entry[:2]] = max(place, reached.get(entry[:2], place))
    return sorted(places, key=lambda entry: (places[entry], entry.line != TURN, entry))


def _with_first_that_fits(layout: Layout, entry: Entry, versions: list[Version]) -> Layout:
    seated = layout.seated if entry.seat in layout.seated else (*layout.seated, entry.seat)
    for version in versions:
        # Nobody joins twice, even if two devices both seated them.
        if (version.moves == ("join",)) == (seated != layout.seated):
            with suppress(Refused):
                events = [read_event(f"{seated.index(entry.seat) + 1} {move}") for move in version.moves]
                return Layout(replay(layout.game, events), seated, {**layout.shown, entry: version})
    return layout
