"""One device at a live table: what it may do, and the one step that turns events and an action into its next state."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from fivedice import protocol
from fivedice.errors import IllegalMove
from fivedice.fields import bad_field
from fivedice.game import MAX_PLAYERS
from fivedice.game.people import read_sender
from fivedice.live import moves, rematch, seating
from fivedice.live.limits import HAND_OVER_WAIT
from fivedice.live.lobby import Lobby
from fivedice.live.merging import Line
from fivedice.live.receiving import Message, link_down, link_up, passing_on, receive
from fivedice.live.sending import Send, flush, is_unsent, next_due
from fivedice.live.setups import Setup, check_fits
from fivedice.live.table import LiveTable
from fivedice.live.wire import Wire
from fivedice.live.writing import Moment, written
from fivedice.rules import RuleSet
from fivedice.rules.spec import read_spec
from fivedice.table import Table


@dataclass(frozen=True)
class Connected:
    broker: str
    connection: str | None
    """A new id each time; None when the connection is lost."""


@dataclass(frozen=True)
class Step:
    table: LiveTable
    wire: Wire
    sends: list[Send]
    greetings: list[tuple[str, str]]
    """Who has just said what."""
    wake_at: int | None
    """When to take another step, if nothing has happened by then."""


def take_in(
    table: LiveTable, wire: Wire, events: Iterable[Connected | Message], moment: Moment
) -> tuple[LiveTable, Wire]:
    now = moment.now
    if players := [key for key in wire.connected if table.name_of(key) is not None]:
        wire = replace(wire, seen=wire.seen | dict.fromkeys(players, now))
    for event in events:
        if isinstance(event, Message):
            table, wire = receive(table, wire, event, now)
        else:
            wire = (
                link_up(wire, event.broker, event.connection, now)
                if event.connection
                else link_down(wire, event.broker)
            )
    return rematch.followed(table, moment), wire


def finish(table: LiveTable, wire: Wire, moment: Moment, earlier: Wire) -> Step:
    """`earlier` is the wire as the step found it."""
    table = seating.tended(table, moment)
    if table.line and table.line.play.game.over and table.ended[0] != table.line.play.name:
        table = replace(table, ended=(table.line.play.name, moment.now))
    greetings = [
        (author, passing.greeting)
        for author, passing in wire.passing.items()
        if passing.greeting and passing != earlier.passing.get(author)
    ]
    wire, sends = flush(table, wire, moment.now)
    times = [at for at in (next_due(wire), hand_over_at(table, wire)) if at and at > moment.now]
    return Step(table, wire, sends, greetings, min(times, default=None))


def hand_over_at(table: LiveTable, wire: Wire) -> int | None:
    """When this device may go on without the person whom the table waits for, if they stay away."""
    line, key = table.line, None
    if line and not line.play.game.over and line.is_playing(table.seat):
        key = line.seats[line.play.awaited].key
    elif table.lobby and rematch.may_host(table):
        key = table.lobby.host.author
    if not key or not wire.links or key in (table.me, *wire.connected):
        return None
    return max(wire.since, wire.seen.get(key, 0)) + HAND_OVER_WAIT


def open_actions(table: LiveTable, wire: Wire, now: int) -> list[protocol.LiveActionName]:
    line, lobby, due = table.line, table.lobby, hand_over_at(table, wire)
    has_waited = due is not None and due <= now
    actions = _in_game(table, line) if line else _in_lobby(table, lobby) if lobby else {}
    actions |= {
        "hand_over": line is not None and has_waited,
        "host": not line and rematch.may_host(table) and (has_waited or table.is_closed),
        # Until the last move is delivered, a hand-over may yet have ended the game otherwise.
        "rematch": line is not None and line.play.game.over and table.seat is not None and not is_unsent(table, wire),
        "greet": table.name_of(table.me) is not None and bool(wire.links),
        "go_on": rematch.later_game(table) is not None,
        "acknowledge": table.set_aside > table.told,
    }
    return [name for name, is_open in actions.items() if is_open]


def _in_lobby(table: LiveTable, lobby: Lobby) -> dict[protocol.LiveActionName, bool]:
    hosts, seated = lobby.host.author == table.me, table.me in lobby.joined
    return {
        "join": not seated and lobby.has_room_for(table.me),
        "quit": seated,
        "arrange": hosts,
        "add_computer": hosts and len(lobby.seats) < MAX_PLAYERS,
        "start": hosts and seating.may_start(lobby),
    }


def _in_game(table: LiveTable, line: Line) -> dict[protocol.LiveActionName, bool]:
    game, seat = line.play.game, table.seat
    playing = line.is_playing(seat) and not game.over
    awaited = playing and seat == line.play.awaited
    # A Champion's move is chosen beforehand, so that messages don't wait while it thinks.
    may_choose = awaited and (seat == game.seat or game.champion_chooses)
    return {
        "roll": may_choose,
        "score": may_choose,
        "hold": awaited and seat == game.seat,
        "computer": awaited and seat != game.seat,
        "drop_computer": awaited and seat != game.seat,
        "mark_helped": playing and line.setup.coach,
        "quit": playing,
        "offer_seat": playing,
        "take_seat": seat is None,
    }


def act(
    table: LiveTable, wire: Wire, action: protocol.LiveAction, moment: Moment, solved: Callable[[RuleSet], Table]
) -> tuple[LiveTable, Wire]:
    """`solved` gives a computer its table."""
    line, lobby = table.line, table.lobby
    after = action.get("after")
    if after is not None and (not line or after != line.play.name):
        raise IllegalMove("live_moved_on", "the game has moved on")
    if action["op"] not in open_actions(table, wire, moment.now):
        raise IllegalMove("live_not_now", "that can't be done now")
    match action["op"]:
        case "hold":
            return table, passing_on(table, wire, moment.now, held=tuple(action["held"]))
        case "greet":
            return table, passing_on(table, wire, moment.now, greeting=action["greeting"])
        case "acknowledge":
            table = replace(table, told=table.set_aside)
        case "go_on":
            table = rematch.gone_on(table, rematch.later_game(table) or table.game, moment)
        case "host":
            table = rematch.hosted(table, moment)
        case "quit":
            table = moves.left(table, action["computer"])
        case _ if lobby:
            table = _lobby_action(table, lobby, action, moment)
        case _ if line:
            table = _game_action(table, line, action, moment, solved)
    return table, wire


def _lobby_action(table: LiveTable, lobby: Lobby, action: protocol.LiveAction, moment: Moment) -> LiveTable:
    match action["op"]:
        case "join":
            return seating.joined(replace(table, sender=read_sender(action["sender"])), lobby, action["name"], moment)
        case "start":
            return seating.started(table, lobby, moment)
        case "add_computer":
            return written(table, setup=seating.with_computer(lobby, action["level"]))
        case "arrange":
            return written(table, setup=_arranged(lobby, action, moment))
    raise bad_field("op")


def _arranged(lobby: Lobby, action: protocol.ArrangeAction, moment: Moment) -> Setup:
    match action["change"]:
        case "rules":
            rules, rules_name = read_spec(action["rules"])
            check_fits(rules, rules_name)
            return replace(seating.as_it_stands(lobby), rules=rules, rules_name=rules_name)
        case "coach":
            return replace(seating.as_it_stands(lobby), coach=action["coach"])
        case "shuffle":
            return seating.shuffled(lobby, moment)
        case "remove" | "up":
            seat = action["seat"]
            # Someone may have come or gone since the host's screen was drawn.
            if seat not in range(len(lobby.seats)) or lobby.seats[seat] != action["holder"]:
                raise IllegalMove("live_moved_on", "the seats have changed")
            return seating.without_seat(lobby, seat) if action["change"] == "remove" else seating.moved_up(lobby, seat)


def _game_action(
    table: LiveTable, line: Line, action: protocol.LiveAction, moment: Moment, solved: Callable[[RuleSet], Table]
) -> LiveTable:
    match action["op"]:
        case "roll":
            return moves.rolled(table, line, action["held"])
        case "score":
            return moves.scored(table, line, action["box"], moment)
        case "computer":
            return moves.for_computer(table, line, solved(line.setup.rules), moment)
        case "drop_computer":
            return moves.without_computer(table, line)
        case "hand_over":
            return moves.handed_over(table, line, action["computer"])
        case "mark_helped":
            return table if line.seats[table.seat or 0].helped else written(table, "coach")
        case "offer_seat":
            return moves.offered(table, action["heir"])
        case "take_seat":
            return moves.taken_over(table, line, action["heir"], action["key"], action["secret"])
    return rematch.rematched(table, line, moment)
