"""A live table's game, as a record and as a board."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import replace

from fivedice import protocol
from fivedice.formats.evening_marks import EveningMarks
from fivedice.formats.record import Record
from fivedice.game import Game
from fivedice.live.merging import Line
from fivedice.live.table import LiveTable
from fivedice.views.game import game_view
from fivedice.views.meter import meter_view

_CLOCKS_DIFFER = 3_600_000
"""A host's start that seems to lie further than this before the device came is not believed."""


def look_of(line: Line, seat: int) -> protocol.Look | None:
    sender = line.seats[seat].sender
    return sender.look.to_data() if sender else None


def record_of(table: LiveTable, line: Line) -> Record:
    """It is the same on every device, but for `elsewhere` and its times, which no other device's wrong clock moves.

    A watcher who missed the evening's first game can't name it.
    """
    game, ended = line.play.game, table.ended[1]
    started = line.start.time if line.start.time > table.opened - _CLOCKS_DIFFER else table.opened
    started = min(started, ended or started)
    first = table.results[0].id if table.results and line.setup.first_game < table.game else ""
    return Record(
        replace(game, elsewhere=frozenset(game.people) - {table.seat}),
        id=line.game_id,
        started=started,
        updated=ended or started,
        rules_name=line.setup.rules_name,
        helped=frozenset(number for number, seat in enumerate(line.seats) if seat.helped),
        evening=EveningMarks(
            line.setup.games, first, stops=int(line.stopper is not None), slow=bool(first) and line.setup.slow
        ),
    )


def played_here(game: Game, seats: Collection[int]) -> Game:
    return replace(game, elsewhere=frozenset(range(len(game.players))).difference(seats))


def board_view(table: LiveTable, line: Line, record: Record, *, is_mover: bool) -> protocol.GameView:
    game = record.game
    view = game_view(replace(record, game=played_here(game, [game.seat] if is_mover else [])))
    coach = line.may_be_coached(table.seat)
    barred = ("leave",) if coach else ("leave", "coach")
    # Someone who has left has no more moves to be helped with, even before the game has heard of it.
    meter = meter_view(record, host_allows=line.setup.coach and (coach or not line.is_playing(table.seat)))
    if not coach:
        meter["toMark"] = []
    return {
        **view,
        # Everyone goes by the name that they gave at this table, whatever this device calls them.
        "players": [{**player, "key": "", "look": look_of(line, player["seat"])} for player in view["players"]],
        "meter": meter,
        "moves": line.play.name,
        "actions": [action for action in view["actions"] if action not in barred],
        "coachAllowed": coach,
    }
