"""A live table's screens: the lobby, and all that surrounds its game."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence

from fivedice import protocol
from fivedice.game.players import LEVELS
from fivedice.live import evening, moving, rematch
from fivedice.live.device import open_actions
from fivedice.live.knowing import is_unsent, rivals
from fivedice.live.limits import HAND_OVER_WAIT
from fivedice.live.lobby import Lobby
from fivedice.live.merging import Line
from fivedice.live.seating import asked_for_next
from fivedice.live.table import LiveTable
from fivedice.live.waiting import awaited_key, hand_over_at, out_of_reach
from fivedice.live.wire import Wire
from fivedice.views.evening import evening_view
from fivedice.views.live_board import look_of
from fivedice.views.pass_on import pass_on
from fivedice.views.table_summary import table_summary


def table_view(table: LiveTable, wire: Wire, now: int, offer: protocol.TabOffer | None = None) -> protocol.TableView:
    connected, actions = connected_keys(table, wire), open_actions(table, wire, now)
    line, lobby = table.line, table.lobby
    seating: protocol.TableSeating = {"role": "watching", "seats": [], "status": []}
    if line:
        seating = _game_view(table, line, wire, actions, now)
    elif lobby:
        seating = _lobby_view(table, lobby, connected, actions)
    lost_moves = max(0, table.set_aside - table.told)
    return {
        **table_summary(table),
        **seating,
        "offer": _seat_on_offer(table, offer["heir"]) if offer else None,
        "isOfferSpent": offer is not None and moving.is_spent(table, offer["heir"], offer["secret"]),
        "online": bool(wire.links),
        "unsent": is_unsent(table),
        "passOn": pass_on(table, wire, now),
        "holdings": wire.holdings,
        "game": table.game,
        "actions": actions,
        "watchers": sum(table.name_of(key) is None for key in connected - {table.me}),
        "notices": list(_notices(line, wire, lost_moves, actions)),
    }


def _seat_on_offer(table: LiveTable, heir: str) -> int | None:
    if not (held := moving.on_offer(table, heir)):
        return None
    if table.lobby:
        return table.lobby.seats.index(table.lobby.holder_of(held.author))
    return table.line.seat_of(held.author) if table.line else None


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


def _next_step(table: LiveTable, actions: Collection[str]) -> protocol.TableButton | None:
    label = "live.joinRematch" if rematch.next_lobby(table) else "result.rematch"
    button: protocol.TableButton = {"label": label, "op": "rematch"}
    if rematch.has_next_begun(table) or "rematch" not in actions:
        button = {"label": "live.watchNext", "op": "go_on"}
    return button if button["op"] in actions else None


def _lobby_view(table: LiveTable, lobby: Lobby, connected: set[str], actions: Collection[str]) -> protocol.TableSeating:
    asked = asked_for_next(table.previous) if table.previous else {}

    def seat_view(number: int, holder: str) -> protocol.TableSeat:
        seat, is_expected = lobby.joined.get(holder), holder in lobby.missing
        sender = next((held.sender for held in reversed(table.lists) if held.author == holder), None)
        handicap = lobby.setup.handicap_of(holder)
        presence = _presence(seat.key if seat else None, connected, "expected" if is_expected else None)
        return {
            "look": sender.look.to_data() if sender else None,
            "sent": sender.id if sender else None,
            "seat": number,
            "holder": holder,
            "headStart": handicap.head_start,
            "hints": handicap.hints,
            "name": seat.player.name if seat else (asked | dict(table.hosts)).get(holder, ""),
            "computer": holder if holder in LEVELS else None,
            "twin": lobby.seats.count(holder) > 1,
            "me": (seat.key if seat else holder) == table.me,
            "host": holder == lobby.host.author,
            "expected": is_expected,
            "presence": None if holder in LEVELS else presence,
        }

    invited: protocol.TableRole = "invited" if lobby.has_room_for(table.me) else "full"
    unseated = "moved" if table.me in lobby.joined else lobby.turned_away.get(table.me, invited)
    seats = [seat_view(*each) for each in enumerate(lobby.seats)]
    return {
        "role": "seated" if lobby.holder_of(table.me) else unseated,
        "seats": seats,
        "coach": lobby.setup.coach,
        "slow": lobby.setup.slow,
        "games": lobby.setup.games,
        "status": [_lobby_status(table, lobby, seats, actions)],
    }


def _presence(key: str | None, connected: set[str], absence: protocol.Presence | None) -> protocol.Presence | None:
    """A device that is offline can't tell who is there."""
    return (absence or ("here" if key in connected else "away")) if connected else None


def _lobby_status(
    table: LiveTable, lobby: Lobby, seats: list[protocol.TableSeat], actions: Collection[str]
) -> protocol.Phrase:
    if apart := [seat["seat"] for seat in seats if seat["holder"] in rivals(table)]:
        return {"key": "live.askedToo", "names": apart}
    if lobby.setup.when_full and (expected := [seat["seat"] for seat in seats if seat["expected"]]):
        return {"key": "live.startsWhenAll", "names": expected}
    if len(seats) < 2:
        return {"key": "live.needsTwo"}
    host = next((seat["seat"] for seat in seats if seat["host"]), None)
    if "arrange" in actions or host is None:
        return {"key": "live.startWhenReady"}
    return {"key": "live.eitherStarts" if "start" in actions else "live.hostStarts", "seat": host}


def _game_view(table: LiveTable, line: Line, wire: Wire, actions: Collection[str], now: int) -> protocol.TableSeating:
    connected = connected_keys(table, wire)

    def seat_view(number: int) -> protocol.TableSeat:
        key, player, is_playing = line.seats[number].key, line.seats[number].player, line.is_playing(number)
        presence = None if player.computer else _presence(key, connected, None if is_playing else "left")
        return {
            "seat": number,
            "look": look_of(line, number),
            "sent": player.person,
            "name": player.name,
            "computer": player.computer,
            "me": number == table.seat,
            "presence": presence,
        }

    role, asked = _role(table, line), asked_for_next(table)
    return {
        "role": role,
        "seats": list(map(seat_view, range(len(line.seats)))),
        "coach": line.setup.coach,
        "slow": line.setup.slow,
        "status": _rematch_status(table) if line.play.game.over else _waiting_status(table, line, wire, actions, now),
        "standing": _standing(table, line, role),
        "state": line.play.name,
        "held": held_elsewhere(table, wire),
        "nextStep": _next_step(table, actions),
        "evening": _evening(table, line, actions, now) if line.play.game.over else None,
        "askedForNext": [*asked.values()],
        "hasAsked": table.me in asked,
    }


def _evening(table: LiveTable, line: Line, actions: Collection[str], now: int) -> protocol.Evening | None:
    results, is_over = evening.results(table), evening.is_over(table, line, now)
    missing = evening.missing(table, line)
    if not (view := evening_view(results, line.setup.games, is_over=is_over, missing=missing)):
        return None
    looks = {seat.player.name: look_of(line, number) for number, seat in enumerate(line.seats)}
    return {
        **view,
        # As on the board, everyone goes by the name that they gave at this table.
        "standings": [{**row, "key": "", "look": looks.get(row["name"])} for row in view["standings"]],
        "mayEnd": "end_evening" in actions,
        "mayResume": False,
        "followedBy": None,
    }


def held_elsewhere(table: LiveTable, wire: Wire) -> Sequence[int] | None:
    if not table.line:
        return None
    play = table.line.play
    passing = wire.passing.get(table.line.seats[play.game.seat].key or "")
    return passing.held if passing and passing.state == play.name and table.seat != play.game.seat else None


def _waiting_status(
    table: LiveTable, line: Line, wire: Wire, actions: Collection[str], now: int
) -> list[protocol.Phrase]:
    key, seat = awaited_key(table), line.play.awaited
    if not key:
        return []
    if table.seat is not None and key in out_of_reach(table, wire, now) and is_unsent(table):
        return [{"key": "live.notDelivered", "seat": seat}]
    if "hand_over" in actions:
        return [{"key": "live.stillWaiting" if key in wire.connected else "live.noNews", "seat": seat}]
    if key in wire.connected:
        return [{"key": "live.idle", "seat": seat}] if "nudge" in actions else []
    if not wire.links:
        return [{"key": "live.theirTurn", "seat": seat}]
    later: protocol.Phrase = {"key": "live.handOverLater", "values": {"seconds": HAND_OVER_WAIT // 1000}}
    if line.setup.slow:
        later = {"key": "live.handOverTomorrow"}
    return [{"key": "live.waitingFor", "seat": seat}, *([later] if hand_over_at(table, wire) else [])]


def _rematch_status(table: LiveTable) -> list[protocol.Phrase]:
    lobby = rematch.next_lobby(table)
    if names := [join.name for join in lobby.joins.values()] if lobby else [*asked_for_next(table).values()]:
        return [
            {"key": "live.wantRematch" if lobby else "live.wantIn", "names": names, "values": {"count": len(names)}}
        ]
    return [{"key": "live.later"}] if rematch.has_next_begun(table) else []


def _standing(table: LiveTable, line: Line, role: protocol.TableRole) -> list[protocol.Phrase]:
    if table.seat is not None and table.seat in line.handed_over:
        return [{"key": "live.role.handed_over", "seat": line.handed_over[table.seat]}]
    wish = table.own and table.own.said.wish
    if role == "watching" and wish and wish.host != line.start.after:
        return [{"key": "live.beganWithout"}]
    return [{"key": "live.role.left"}] if role == "left" else []


def _role(table: LiveTable, line: Line) -> protocol.TableRole:
    seat = table.seat
    if seat is None:
        return "moved" if any(table.me in each.keys for each in line.seats) else "watching"
    return "handed_over" if seat in line.handed_over else "seated" if line.is_playing(seat) else "left"
