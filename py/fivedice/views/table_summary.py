"""A live table as the home screen lists it."""

from __future__ import annotations

from fivedice import protocol
from fivedice.live import rematch, seating
from fivedice.live.knowing import owes_end
from fivedice.live.limits import END_AWAITED, REMATCH_AWAITED
from fivedice.live.lobby import Lobby
from fivedice.live.merging import Line
from fivedice.live.table import LiveTable
from fivedice.rules.spec import rules_data


def table_summary(table: LiveTable) -> protocol.TableSummary:
    summary: protocol.TableSummary = {"phase": "closed" if table.is_closed else "searching", "names": [], "mine": False}
    if table.line:
        summary = _of_game(table, table.line)
    elif table.lobby:
        summary = _of_lobby(table, table.lobby)
    if summary.get("calls") == "rematch" or owes_end(table):
        summary["listedUntil"] = (table.ended[1] or table.opened) + END_AWAITED
    if not summary["names"] and table.previous:
        summary["names"] = [seat.player.name for seat in table.previous.people]
    return summary


def _of_game(table: LiveTable, line: Line) -> protocol.TableSummary:
    play, game, is_playing = line.play, line.play.game, line.is_playing(table.seat)
    summary: protocol.TableSummary = {
        "phase": "over" if game.over else "playing",
        "rules": rules_data(line.setup.rules, line.setup.rules_name),
        "names": [seat.player.name for seat in table.people],
        "mine": is_playing,
        "round": game.round,
        "rounds": len(game.rules.boxes),
        "awaited": line.seats[play.awaited].player.name,
        "myTurn": is_playing and not game.over and (play.is_closing or table.seat == play.awaited),
        "since": table.since[1] or table.opened,
    }
    if is_playing and rematch.next_lobby(table):
        summary["calls"] = "rematch"
    if is_playing and game.over:
        summary["askedAboutUntil"] = table.ended[1] + REMATCH_AWAITED
    return summary


def _of_lobby(table: LiveTable, lobby: Lobby) -> protocol.TableSummary:
    summary: protocol.TableSummary = {
        "phase": "lobby",
        "rules": rules_data(lobby.setup.rules, lobby.setup.rules_name),
        "names": [lobby.joins[seat].name for seat in lobby.seats if seat in lobby.joined],
        "mine": lobby.holder_of(table.me) is not None,
        "since": table.opened,
    }
    if lobby.host_key == table.me and seating.may_start(lobby) and not lobby.missing:
        summary["calls"] = "start"
    return summary
