"""A live table's screens: the lobby, and all that surrounds its game."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

from fivedice import protocol
from fivedice.formats.record import Record
from fivedice.game import Game
from fivedice.game.players import LEVELS
from fivedice.live.device import hand_over_at, open_actions
from fivedice.live.limits import HAND_OVER_WAIT
from fivedice.live.lobby import Lobby, find_lobby
from fivedice.live.merging import Line
from fivedice.live.moves import seat_on_offer
from fivedice.live.rematch import later_game
from fivedice.live.sending import is_unsent
from fivedice.live.table import LiveTable
from fivedice.live.wire import Wire
from fivedice.rules.spec import rules_data
from fivedice.views.game import game_view
from fivedice.views.meter import meter_view

_CLOCKS_DIFFER = 3_600_000
"""A host's start that seems to lie further than this before the device came is not believed."""


def table_view(table: LiveTable, wire: Wire, now: int, heir: str | None = None) -> protocol.TableView:
    """`heir` is the key in a private link that this tab was opened by."""
    connected, actions = connected_keys(table, wire), open_actions(table, wire, now)
    line, lobby = table.line, table.lobby
    seating: protocol.TableSeating = {"role": "watching", "seats": [], "status": []}
    if line:
        seating = _game_view(table, line, wire, actions)
    elif lobby:
        seating = _lobby_view(table, lobby, connected, actions)
    offer = seat_on_offer(line, heir) if line and heir else None
    lost_moves = max(0, table.set_aside - table.told)
    return {
        **table_summary(table),
        **seating,
        "offer": offer[0] if offer else None,
        "online": bool(wire.links),
        "unsent": is_unsent(table, wire),
        "isRematch": table.game > 1,
        "actions": actions,
        "watchers": sum(table.name_of(key) is None for key in connected - {table.me}),
        "notices": list(_notices(line, wire, lost_moves, actions)),
    }


def connected_keys(table: LiveTable, wire: Wire) -> set[str]:
    return wire.connected | {table.me} if wire.links else set()


def _notices(
    line: Line | None, wire: Wire, lost_moves: int, actions: Collection[str]
) -> Iterator[protocol.TableNotice]:
    if wire.newer:
        yield {"id": "newer", "says": {"key": "live.newer"}, "button": {"label": "live.reload", "op": "reload"}}
    if lost_moves:
        says: protocol.Phrase = {"key": "live.lostMoves", "values": {"count": lost_moves}}
        yield {"id": "lost-moves", "says": says, "button": {"label": "live.ok", "op": "acknowledge"}}
    if line and line.rewriters:
        yield {"id": "rewrote", "says": {"key": "live.rewrote", "names": sorted(line.rewriters)}}
    if "go_on" in actions and not (line and line.play.game.over):
        yield {"id": "later", "says": {"key": "live.later"}, "button": {"label": "live.goThere", "op": "go_on"}}


def _next_step(waiting: list[str] | None, actions: Collection[str]) -> protocol.TableButton | None:
    button: protocol.TableButton = {"label": "live.joinRematch" if waiting else "result.rematch", "op": "rematch"}
    if waiting == []:
        button = {"label": "live.watchNext", "op": "go_on"}
    return button if button["op"] in actions else None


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


def _lobby_view(table: LiveTable, lobby: Lobby, connected: set[str], actions: Collection[str]) -> protocol.TableSeating:
    def seat_view(number: int, holder: str) -> protocol.TableSeat:
        join = lobby.joined.get(holder)
        is_expected = holder in lobby.missing
        sender = next((held.sender for held in reversed(table.lists) if held.author == holder), None)
        return {
            "look": sender.look.to_data() if sender else None,
            "sent": sender.id if sender else None,
            "seat": number,
            "holder": holder,
            "name": join.name if join else dict(table.hosts).get(holder, ""),
            "computer": holder if holder in LEVELS else None,
            "twin": lobby.seats.count(holder) > 1,
            "me": holder == table.me,
            "host": holder == lobby.host.author,
            "expected": is_expected,
            "presence": _presence(holder, connected, "expected" if is_expected else None)
            if holder not in LEVELS
            else None,
        }

    invited: protocol.TableRole = "invited" if lobby.has_room_for(table.me) else "full"
    seats = [seat_view(*each) for each in enumerate(lobby.seats)]
    return {
        "role": "seated" if table.me in lobby.joined else lobby.turned_away.get(table.me, invited),
        "seats": seats,
        "coach": lobby.setup.coach,
        "status": [_lobby_status(lobby, seats, actions)],
    }


def _presence(key: str | None, connected: set[str], absence: protocol.Presence | None) -> protocol.Presence | None:
    """A device that is offline can't tell who is there."""
    return (absence or ("here" if key in connected else "away")) if connected else None


def _lobby_status(lobby: Lobby, seats: list[protocol.TableSeat], actions: Collection[str]) -> protocol.Phrase:
    if lobby.setup.when_full and (expected := [seat["seat"] for seat in seats if seat["expected"]]):
        return {"key": "live.startsWhenAll", "names": expected}
    if "arrange" not in actions:
        return {
            "key": "live.hostStarts",
            "values": {"name": next((seat["name"] for seat in seats if seat["host"]), "")},
        }
    return {"key": "live.startWhenReady" if "start" in actions else "live.needsTwo"}


def _game_view(table: LiveTable, line: Line, wire: Wire, actions: Collection[str]) -> protocol.TableSeating:
    connected = connected_keys(table, wire)

    def seat_view(number: int) -> protocol.TableSeat:
        key, player, is_playing = line.seats[number].key, line.seats[number].player, line.is_playing(number)
        presence = None if player.computer else _presence(key, connected, None if is_playing else "left")
        return {
            "seat": number,
            "look": _look(line, number),
            "sent": player.person,
            "name": player.name,
            "computer": player.computer,
            "me": number == table.seat,
            "presence": presence,
        }

    play, role, waiting = line.play, _role(table, line), _waiting_for_rematch(table, line)
    seats = list(map(seat_view, range(len(line.seats))))
    status: list[protocol.Phrase] = []
    if play.game.over:
        status = _rematch_status(waiting)
    elif seats[play.awaited]["presence"] == "away":
        status = _absence_status(table, play.awaited, wire, actions)
    return {
        "role": role,
        "seats": seats,
        "coach": line.setup.coach,
        "status": status,
        "standing": _standing(table, line, role),
        "state": play.name,
        "held": held_elsewhere(table, wire),
        "nextStep": _next_step(waiting, actions),
    }


def held_elsewhere(table: LiveTable, wire: Wire) -> Sequence[int] | None:
    if not table.line:
        return None
    play = table.line.play
    passing = wire.passing.get(table.line.seats[play.game.seat].key or "")
    return passing.held if passing and passing.state == play.name and table.seat != play.game.seat else None


def _absence_status(table: LiveTable, seat: int, wire: Wire, actions: Collection[str]) -> list[protocol.Phrase]:
    if "hand_over" in actions:
        return [{"key": "live.stillAway", "seat": seat}]
    later: protocol.Phrase = {"key": "live.handOverLater", "values": {"seconds": HAND_OVER_WAIT // 1000}}
    return [{"key": "live.waitingFor", "seat": seat}, *([later] if hand_over_at(table, wire) else [])]


def _rematch_status(waiting: list[str] | None) -> list[protocol.Phrase]:
    if waiting:
        return [{"key": "live.wantRematch", "names": waiting, "values": {"count": len(waiting)}}]
    return [] if waiting is None else [{"key": "live.later"}]


def _standing(table: LiveTable, line: Line, role: protocol.TableRole) -> list[protocol.Phrase]:
    if table.seat is not None and table.seat in line.handed_over:
        return [{"key": "live.role.handed_over", "seat": line.handed_over[table.seat]}]
    return [{"key": "live.role.left"}] if role == "left" else []


def _role(table: LiveTable, line: Line) -> protocol.TableRole:
    seat = table.seat
    if seat is None:
        return "moved" if any(table.me in each.keys for each in line.seats) else "watching"
    return "handed_over" if seat in line.handed_over else "seated" if line.is_playing(seat) else "left"


def _waiting_for_rematch(table: LiveTable, line: Line) -> list[str] | None:
    """Their names. It is empty once the next game has begun, and None if nobody has asked for one."""
    if not (game := later_game(table)):
        return None
    lists = table.of_game(game)
    is_next = game == table.game + 1
    lobby = find_lobby(lists, [seat.key or "" for seat in line.seats]) if is_next else None
    if is_next and not lobby and not any(held.said.start for held in lists):
        return None
    return [join.name for join in lobby.joined.values()] if lobby else []


def _look(line: Line, seat: int) -> protocol.Look | None:
    sender = line.seats[seat].sender
    return sender.look.to_data() if sender else None


def record_of(table: LiveTable, line: Line) -> Record:
    """It is the same on every device, but for `elsewhere` and its times, which no other device's wrong clock moves."""
    game, ended = line.play.game, table.ended[1]
    started = line.start.time if line.start.time > table.opened - _CLOCKS_DIFFER else table.opened
    started = min(started, ended or started)
    return Record(
        replace(game, elsewhere=frozenset(game.people) - {table.seat}),
        id=line.start.after[:16],
        started=started,
        updated=ended or started,
        rules_name=line.setup.rules_name,
        helped=frozenset(number for number, seat in enumerate(line.seats) if seat.helped),
    )


def played_here(game: Game, seats: Collection[int]) -> Game:
    return replace(game, elsewhere=frozenset(range(len(game.players))).difference(seats))


def board_view(table: LiveTable, line: Line, record: Record) -> protocol.GameView:
    game = record.game
    is_mine = line.is_playing(table.seat) and table.seat == line.play.awaited
    view = game_view(replace(record, game=played_here(game, [game.seat] if is_mine else [])))
    coach = line.setup.coach and line.is_playing(table.seat)
    barred = ("leave",) if coach else ("leave", "coach")
    # Someone who has left has no more moves to be helped with, even before the game has heard of it.
    meter = meter_view(record, host_allows=line.setup.coach)
    if not coach:
        meter["toMark"] = []
    return {
        **view,
        # Everyone goes by the name that they gave at this table, whatever this device calls them.
        "players": [{**player, "key": "", "look": _look(line, player["seat"])} for player in view["players"]],
        "meter": meter,
        "moves": line.play.name,
        "actions": [action for action in view["actions"] if action not in barred],
        "coachAllowed": coach,
    }
