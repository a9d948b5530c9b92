"""When a live table offers to tell the others by a link, and with which words."""

from __future__ import annotations

from fivedice import protocol
from fivedice.live.knowing import is_finisher, owes_end, owes_receipt, uninformed
from fivedice.live.lobby import Lobby
from fivedice.live.merging import Line
from fivedice.live.table import LiveTable
from fivedice.live.waiting import awaited_key, out_of_reach
from fivedice.live.wire import Wire


def pass_on(table: LiveTable, wire: Wire, now: int) -> protocol.PassOn | None:
    lacking = out_of_reach(table, wire, now)
    if table.line:
        return (_after_game if table.line.play.game.over else _in_game)(table, table.line, wire, lacking)
    if table.lobby and lacking:
        return _in_lobby(table, table.lobby)
    previous = table.previous
    if previous and previous.line and owes_end(table):
        return _after_game(previous, previous.line, wire, {*uninformed(previous)})
    return None


def _in_lobby(table: LiveTable, lobby: Lobby) -> protocol.PassOn:
    names = [lobby.joins[holder].name for holder in lobby.seats if holder in lobby.joined]
    says: protocol.Phrase = {"key": "passOn.rematch" if lobby.setup.when_full else "passOn.seated", "names": names}
    label = "passOn.askRematch" if lobby.missing else "live.invite" if lobby.host_key == table.me else "passOn.others"
    return {"label": {"key": label}, "isMain": False, "says": [says], "scores": []}


def _in_game(table: LiveTable, line: Line, wire: Wire, lacking: set[str]) -> protocol.PassOn | None:
    game, awaited, key = line.play.game, line.play.awaited, awaited_key(table)
    is_main = key is not None and (key in lacking or key not in wire.connected)
    if not is_main and not lacking:
        return None
    return {
        "label": {"key": "passOn.tell", "seat": awaited} if is_main else {"key": "passOn.others"},
        "isMain": is_main,
        "says": [
            {"key": "passOn.turn", "seat": awaited, "values": {"round": game.round, "rounds": len(game.rules.boxes)}}
        ],
        "scores": _scores(line),
    }


def _after_game(table: LiveTable, line: Line, wire: Wire, lacking: set[str]) -> protocol.PassOn | None:
    game, finisher = line.play.game, line.seats[line.finisher].key
    if not lacking and not (owes_receipt(table) and finisher not in wire.connected):
        return None
    winners = [seat for seat, place in enumerate(game.places) if place == 1]
    return {
        "label": {"key": "passOn.result"},
        "isMain": is_finisher(table) and not table.delivery.shared,
        "says": [{"key": "passOn.won" if len(winners) == 1 else "passOn.tied", "names": winners}],
        "scores": _scores(line),
    }


def _scores(line: Line) -> list[protocol.SharedScore]:
    seats = zip(line.seats, line.play.game.totals, strict=True)
    return [
        {"seat": number, "name": seat.player.name, "computer": seat.player.computer, "total": total}
        for number, (seat, total) in enumerate(seats)
    ]
