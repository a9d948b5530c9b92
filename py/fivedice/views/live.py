"""A live table's screens: the lobby, and all that surrounds its game."""

from __future__ import annotations

from dataclasses import replace

from fivedice import protocol
from fivedice.formats.record import Record
from fivedice.game.players import LEVELS
from fivedice.live.device import hand_over_at, open_actions
from fivedice.live.lobby import Lobby, find_lobby
from fivedice.live.merging import Line
from fivedice.live.moves import seat_on_offer
from fivedice.live.rematch import later_game
from fivedice.live.sending import is_unsent
from fivedice.live.table import LiveTable
from fivedice.live.wire import Wire
from fivedice.rules.spec import rules_data
from fivedice.views.game import game_view, is_won_here, played_view
from fivedice.views.meter import meter_view


def table_view(table: LiveTable, wire: Wire, now: int, heir: str | None = None) -> protocol.TableView:
    """`heir` is the key in a private link that this tab was opened by."""
    connected = wire.connected | {table.me} if wire.links else set()
    line, lobby = table.line, table.lobby
    seating: protocol.TableSeating = {"role": "watching", "seats": []}
    if line:
        seating = _game_view(table, line, wire, connected)
    elif lobby:
        seating = _lobby_view(table, lobby, connected)
    offer = seat_on_offer(line, heir) if line and heir else None
    return {
        **table_summary(table),
        **seating,
        "offer": offer[0] if offer else None,
        "online": bool(wire.links),
        "unsent": is_unsent(table, wire),
        "newer": wire.newer,
        "isRematch": table.game > 1,
        "actions": open_actions(table, wire, now),
        "watchers": sum(table.name_of(key) is None for key in connected - {table.me}),
        "setAside": max(0, table.set_aside - table.told),
    }


def table_summary(table: LiveTable) -> protocol.TableSummary:
    line, lobby = table.line, table.lobby
    if line:
        game, setup = line.play.game, line.setup
        return {
            "phase": "over" if game.over else "playing",
            "rules": rules_data(setup.rules, setup.rules_name),
            "names": [seat.player.name for seat in line.seats if seat.key],
            "mine": line.is_playing(table.seat),
            "round": game.round,
            "rounds": len(game.rules.boxes),
            "awaited": line.seats[line.play.awaited].player.name,
            "myTurn": not game.over and table.seat == line.play.awaited and line.is_playing(table.seat),
        }
    if lobby:
        return {
            "phase": "lobby",
            "rules": rules_data(lobby.setup.rules, lobby.setup.rules_name),
            "names": [lobby.joined[seat].name for seat in lobby.seats if seat in lobby.joined],
            "mine": table.me in lobby.joined,
        }
    return {"phase": "closed" if table.is_closed else "searching", "names": [], "mine": False}


def _lobby_view(table: LiveTable, lobby: Lobby, connected: set[str]) -> protocol.TableSeating:
    def seat_view(number: int, holder: str) -> protocol.TableSeat:
        join = lobby.joined.get(holder)
        return {
            "seat": number,
            "holder": holder,
            "name": join.name if join else dict(table.hosts).get(holder, ""),
            "computer": holder if holder in LEVELS else None,
            "twin": lobby.seats.count(holder) > 1,
            "me": holder == table.me,
            "host": holder == lobby.host.author,
            "expected": holder in lobby.missing,
            "connected": holder in connected,
        }

    invited: protocol.TableRole = "invited" if lobby.has_room_for(table.me) else "full"
    return {
        "role": "seated" if table.me in lobby.joined else lobby.turned_away.get(table.me, invited),
        "seats": [seat_view(*each) for each in enumerate(lobby.seats)],
        "coach": lobby.setup.coach,
        "whenFull": lobby.setup.when_full,
    }


def _game_view(table: LiveTable, line: Line, wire: Wire, connected: set[str]) -> protocol.TableSeating:
    play, seat = line.play, table.seat
    passing = wire.passing.get(line.seats[play.game.seat].key or "")
    return {
        "role": _role(table, line),
        "seats": [
            {
                "seat": number,
                "name": each.player.name,
                "computer": each.player.computer,
                "me": number == seat,
                "playing": line.is_playing(number),
                "connected": each.key in connected,
                "rewrote": number in line.rewriters,
                "handedOverBy": line.handed_over.get(number),
            }
            for number, each in enumerate(line.seats)
        ],
        "coach": line.setup.coach,
        "state": play.name,
        "awaitedSeat": play.awaited,
        "handOverAt": hand_over_at(table, wire),
        "held": passing.held if passing and passing.state == play.name and seat != play.game.seat else None,
        "next": _next_game(table, line),
    }


def _role(table: LiveTable, line: Line) -> protocol.TableRole:
    seat = table.seat
    if seat is None:
        return "moved" if any(table.me in each.keys for each in line.seats) else "watching"
    return "handed_over" if seat in line.handed_over else "seated" if line.is_playing(seat) else "left"


def _next_game(table: LiveTable, line: Line) -> protocol.NextGame | None:
    if not (game := later_game(table)):
        return None
    lists = table.of_game(game)
    is_next = game == table.game + 1
    lobby = find_lobby(lists, [seat.key or "" for seat in line.seats]) if is_next else None
    if is_next and not lobby and not any(held.said.start for held in lists):
        return None
    return {"waiting": [join.name for join in lobby.joined.values()] if lobby else []}


def record_of(table: LiveTable, line: Line) -> Record:
    """It is the same on every device, but for `elsewhere` and the time of its end."""
    game = line.play.game
    return Record(
        replace(game, elsewhere=frozenset(game.people) - {table.seat}),
        id=line.start.after[:16],
        started=line.start.time,
        updated=max(table.ended[1], line.start.time),
        rules_name=line.setup.rules_name,
        helped=frozenset(number for number, seat in enumerate(line.seats) if seat.helped),
    )


def board_view(table: LiveTable, line: Line, record: Record) -> protocol.LiveGameView:
    game = record.game
    is_mine = line.is_playing(table.seat) and table.seat == line.play.awaited
    local = {game.seat} if is_mine else set()
    view = game_view(replace(record, game=replace(game, elsewhere=frozenset(range(len(game.players))) - local)))
    coach = line.setup.coach and line.is_playing(table.seat)
    barred = ("leave",) if coach else ("leave", "coach")
    # Someone who has left has no more moves to be helped with, even before the game has heard of it.
    meter = meter_view(record, host_allows=line.setup.coach)
    if not coach:
        meter["toMark"] = []
    return {
        **view,
        "meter": meter,
        "moves": line.play.name,
        "actions": [action for action in view["actions"] if action not in barred],
        "coachAllowed": coach,
        "wonHere": is_won_here(game),
        "lastRound": [played_view(game, index) for index in range(len(game.turns))[-len(game.players) :]],
    }
