"""Records on their way in and out. The page holds them as text and never looks inside."""

from __future__ import annotations

from dataclasses import replace

from fivedice import protocol
from fivedice.api.recent import Recent
from fivedice.errors import IllegalMove
from fivedice.fields import Fields
from fivedice.formats.record import Record
from fivedice.game import Game
from fivedice.game.events import read_event, spell
from fivedice.game.people import seat_key
from fivedice.game.players import player_data, read_player
from fivedice.game.undo import Step, Trail
from fivedice.history.summary import summarise
from fivedice.views.events import what_happened
from fivedice.views.game import game_view

_NO_TRAIL = Trail()
recent = Recent(Record.from_json, Record.to_json)


def read(request: protocol.RecordRequest) -> Record:
    return recent.read(request["record"])


def saved(record: Record, trail: Trail = _NO_TRAIL, *, since: Record | None = None) -> protocol.Saved:
    """What the page stores and draws. It keeps the `trail` too, and hands it back with its next request."""
    return {
        "record": recent.write(record),
        "summary": summarise(record),
        "view": game_view(record, trail),
        "events": what_happened(since.game, record) if since else [],
        "trail": {"past": list(map(_step_data, trail.past)), "undone": list(map(_step_data, trail.undone))},
    }


def stored(record: Record) -> protocol.Stored:
    """What the page stores of a game that isn't on screen."""
    return {"record": record.to_json(), "summary": summarise(record)}


def moved(request: protocol.PlayRequest, record: Record, game: Game, seat: int | None = None) -> protocol.Saved:
    """`seat` is whose move it is, if that isn't the player's to move."""
    seat = record.game.seat if seat is None else seat
    if seat not in record.game.local_seats:
        raise IllegalMove("other_device", "another device plays this seat", seat=seat + 1)
    return _changed(record, record.played(game, request["now"]), _trail_after(request, record.game, game))


def amended(request: protocol.PlayRequest, record: Record, game: Game, trail: Trail | None = None) -> protocol.Saved:
    """As `moved`, for a correction. The game keeps its date, so that it keeps its place in the history."""
    after = _with_former_keys(record.amended(game, request["now"]), record.game)
    return _changed(record, after, trail or _trail_after(request, record.game, game))


def _with_former_keys(record: Record, before: Game) -> Record:
    """So that a game stays in its evening when "Player 2" is given a name."""
    old, new = (tuple(seat_key(game, seat) for seat in range(before.starters)) for game in (before, record.game))
    if record.evening.keys or old == new or len(old) < 2:
        return record
    return replace(record, evening=record.evening._replace(keys=old))


def _changed(before: Record, after: Record, trail: Trail) -> protocol.Saved:
    if not after.edits:
        return saved(after, trail, since=before)
    from fivedice.history.copies import settled  # most games are never merged

    # The trail doesn't lead back from an entry that it never saw made.
    return saved(whole := settled(after), trail if whole is after else _NO_TRAIL, since=before)


def _trail_after(request: protocol.PlayRequest, before: Game, after: Game) -> Trail:
    return read_trail(request).after_move(before, after) if after.real_dice else _NO_TRAIL


def read_trail(request: protocol.OpenRequest) -> Trail:
    trail = Fields(request["trail"] or {}, "trail")
    return Trail(*(tuple(map(_read_step, trail.children(way))) for way in ("past", "undone")))


def _step_data(step: Step) -> protocol.TrailStep:
    data: protocol.TrailStep = {"kept": step.kept, "events": list(map(spell, step.events))}
    if step.players:
        data["players"] = [
            {**player_data(player), "seat": seat, "helped": seat in step.helped} for seat, player in step.players
        ]
    return data


def _read_step(step: Fields) -> Step:
    seated = {each.need("seat", int): each for each in step.children("players")}
    return Step(
        step.need("kept", int),
        tuple(map(read_event, step.each("events", str))),
        tuple((seat, read_player(each)) for seat, each in seated.items()),
        frozenset(seat for seat, each in seated.items() if each.flag("helped")),
    )
