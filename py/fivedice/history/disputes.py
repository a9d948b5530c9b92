"""What only the players can settle when copies of a game are merged: an entry that two devices changed."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress

from fivedice import protocol
from fivedice.errors import Refused
from fivedice.formats.edits import WHOLE, Edits, Entry, Marks, Moves, box_of, standing
from fivedice.formats.record import Record
from fivedice.game import Game
from fivedice.game.events import Entered, Rolled, Written, read_event
from fivedice.history.copies import Layout, has_unshown, lay_out, whole_games, with_edits


def disputes(record: Record) -> list[protocol.Dispute]:
    """In each, the version that is in use comes first."""
    if record.daily or not has_unshown(record):
        return []
    edits = record.all_edits
    layout = lay_out(record, edits)
    return list(_on_the_pad(edits, layout) if record.game.real_dice else _whole(edits, layout))


def _whole(edits: Edits, layout: Layout) -> Iterator[protocol.Dispute]:
    shown = layout.game.spelled
    others = {
        version.moves: game
        for version, game in sorted(whole_games(layout.game.restarted(), edits), key=lambda each: each[0])
        if shown[: len(version.moves)] != version.moves
    }
    if others:
        options = [_game_option(game) for game in (layout.game, *others.values())]
        yield {"entry": {"seat": "", "line": WHOLE, "number": 0}, "seat": None, "round": 0, "options": options}


def _game_option(game: Game) -> protocol.DisputedVersion:
    return {"moves": list(game.spelled), "totals": list(game.totals), "round": None if game.over else game.round}


def _on_the_pad(edits: Edits, layout: Layout) -> Iterator[protocol.Dispute]:
    for entry, versions in sorted(edits.entries.items()):
        shown = layout.shown[entry].moves if entry in layout.shown else ()
        # A skip or a turn under way gives way to an entry unasked, but an undo doesn't.
        others = {each.moves for each in standing(versions) if box_of(each.moves) or (box_of(shown) and not each.moves)}
        if others - {shown} and entry.seat in layout.seated:
            earlier = [each for other, each in layout.shown.items() if other[:2] == entry[:2] and other < entry]
            yield {
                "entry": {"seat": entry.seat, "line": entry.line, "number": entry.number},
                "seat": layout.seated.index(entry.seat),
                "round": 1 + sum(bool(box_of(each.moves)) for each in earlier),
                "options": list(map(_entry_option, (shown, *sorted(others - {shown})))),
            }


def _entry_option(moves: Moves) -> protocol.DisputedVersion:
    option: protocol.DisputedVersion = {"moves": list(moves)}
    if box := box_of(moves):
        option["box"] = box
    for move in moves:
        with suppress(Refused):
            match read_event(f"1 {move}"):
                case Rolled(_, faces) | Entered(_, _, faces):
                    option["dice"] = faces
                case Written(_, _, points):
                    option["points"] = points
    return option


def settle(record: Record, wanted: protocol.DisputedEntry, moves: Moves, now: int) -> Record:
    """With that version of an entry in place of all others. Another entry in the same box is taken back."""
    offered = (option["moves"] for each in disputes(record) if each["entry"] == wanted for option in each["options"])
    if list(moves) not in offered:
        raise Refused("settled_elsewhere", "that entry is no longer in question")
    edits, entry = record.all_edits, Entry(wanted["seat"], wanted["line"], wanted["number"])
    shown, stamp = lay_out(record, edits).shown, max(now, record.last_change + 1)
    places = {each: edits.entries[each][version].place for each, version in shown.items()}
    for other, version in shown.items():
        if other != entry and other.seat == entry.seat and box_of(moves) and box_of(version.moves) == box_of(moves):
            edits = edits.with_version(other, (), Marks(stamp, places[other]))
    edits = edits.with_version(entry, moves, Marks(stamp, places.get(entry, max(places.values(), default=0) + 1)))
    if box_of(moves) and entry not in lay_out(record, edits).shown:
        raise Refused("entry_does_not_fit", "that entry can't be made in the game as it stands")
    return with_edits(record, edits, stamp)
