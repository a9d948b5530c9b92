"""One device at a live table: what it may do, and the one step that turns events and an action into its next state."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from fivedice import protocol
from fivedice.errors import IllegalMove
from fivedice.fields import Fields, bad_field
from fivedice.formats.evening_marks import check_length
from fivedice.game import MAX_PLAYERS
from fivedice.game.handicaps import read_handicap
from fivedice.game.people import read_sender
from fivedice.live import evening, moves, moving, rematch, seating, waiting
from fivedice.live.entries import END_EVENING
from fivedice.live.knowing import is_unsent, with_delivery
from fivedice.live.lobby import Lobby
from fivedice.live.merging import Line
from fivedice.live.receiving import NUDGE, Message, link_down, link_up, passing_on, receive
from fivedice.live.sending import Send, flush, next_due
from fivedice.live.setups import Setup, check_fits
from fivedice.live.stored import results_from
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
    now, were_here = moment.now, wire.connected
    if players := [key for key in were_here if table.name_of(key) is not None]:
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
    if waiting.awaited_key(table) in wire.connected - were_here:
        wire = replace(wire, since=now)
    return rematch.followed(table, moment), wire


def finish(table: LiveTable, wire: Wire, moment: Moment, earlier: Wire) -> Step:
    """`earlier` is the wire as the step found it."""
    now = moment.now
    # With no broker there is no answer to wait for, and no link should carry the last join without the start.
    is_alone = waiting.is_host_away(table, wire, now) or not (wire.links or wire.quiet)
    table = seating.tended(table, moment, goes_on_alone=is_alone)
    table = with_delivery(_dated(table, now), wire)
    greetings = [
        (author, passing.greeting)
        for author, passing in wire.passing.items()
        if passing.greeting and passing != earlier.passing.get(author)
    ]
    wire, sends = flush(table, wire, now)
    times = (next_due(wire), rematch.follows_at(table, now), *waiting.deadlines(table, wire))
    return Step(table, wire, sends, greetings, min((at for at in times if at and at > now), default=None))


def _dated(table: LiveTable, now: int) -> LiveTable:
    """Notes when the game came to its state, and tells the others once this device has its end."""
    was = table.previous and table.previous.line and table.previous.line.play
    if was and was.game.over and table.earlier and table.earlier.ended[0] != was.name:
        table = replace(table, earlier=replace(table.earlier, ended=(was.name, now)))
    if not table.line:
        return table
    play, end = table.line.play, table.line.end
    if table.since[0] != play.name:
        table = replace(table, since=(play.name, now))
    if play.game.over and table.ended[0] != play.name:
        table = replace(table, ended=(play.name, now))
    is_untold = play.game.over and table.seat is not None and table.own and table.own.end != end
    return written(table, end=end) if is_untold else table


def open_actions(table: LiveTable, wire: Wire, now: int) -> list[protocol.LiveActionName]:
    line, lobby, has_seat = table.line, table.lobby, table.name_of(table.me) is not None
    actions = _in_game(table, line, wire, now) if line else _in_lobby(table, lobby, wire, now) if lobby else {}
    actions |= {
        "hand_over": _has_come(waiting.hand_over_at(table, wire), now),
        "nudge": _has_come(waiting.nudge_at(table, wire), now),
        "greet": has_seat and bool(wire.connected - {table.me}),
        "take_seat": not has_seat,
        "shared": True,
        "go_on": rematch.later_game(table) is not None,
        "acknowledge": table.set_aside > table.told,
    }
    return [name for name, is_open in actions.items() if is_open]


def _has_come(time: int | None, now: int) -> bool:
    return time is not None and time <= now


def _in_lobby(table: LiveTable, lobby: Lobby, wire: Wire, now: int) -> dict[protocol.LiveActionName, bool]:
    hosts, seated = lobby.host_key == table.me, lobby.holder_of(table.me) is not None
    may_start = seated and seating.may_start(lobby) and seating.may_write_start(table)
    return {
        "join": not seated and table.me not in lobby.joined and lobby.has_room_for(table.me),
        "quit": seated,
        "offer_seat": seated,
        "arrange": hosts,
        "add_computer": hosts and len(lobby.seats) < MAX_PLAYERS,
        "start": may_start and (hosts or waiting.is_host_away(table, wire, now)),
    }


def _in_game(table: LiveTable, line: Line, wire: Wire, now: int) -> dict[protocol.LiveActionName, bool]:
    game, seat, asked = line.play.game, table.seat, seating.asked_for_next(table)
    playing, is_mover = line.is_playing(seat) and not game.over, waiting.moves_here(table, wire, now)
    # A Champion's move is chosen beforehand, so that messages don't wait while it thinks.
    may_choose = is_mover and (seat == game.seat or game.champion_chooses)
    has_room = len(line.seats) + len(asked) < MAX_PLAYERS or len(line.people) < len(table.people)
    is_newcomer = table.me not in asked and not any(table.me in each.keys for each in line.seats)
    may_end = game.over and seat is not None and evening.number(table, line.setup) > 1
    may_end = may_end and not evening.missing(table, line)
    return {
        "roll": may_choose,
        "score": may_choose,
        "hold": is_mover and seat == game.seat,
        "computer": is_mover and seat != game.seat,
        "drop_computer": is_mover and seat != game.seat,
        "mark_helped": playing and line.may_be_coached(seat),
        "end_evening": may_end and not evening.is_over(table, line, now) and not rematch.has_next_begun(table),
        "quit": playing,
        "offer_seat": playing,
        "ask_for_next": is_newcomer and has_room and not rematch.later_game(table),
        "rematch": game.over and (seat is not None or (table.me in asked and rematch.next_lobby(table) is not None)),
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
        case "nudge":
            return table, passing_on(table, wire, moment.now, greeting=NUDGE)
        case "shared":
            # The wait for an answer begins only now.
            wire = replace(wire, since=moment.now) if is_unsent(table) else wire
            table = replace(table, delivery=replace(table.delivery, shared=True))
        case "acknowledge":
            table = replace(table, told=table.set_aside)
        case "go_on":
            table = rematch.gone_on(table, rematch.later_game(table) or table.game, moment)
        case "quit":
            table = moves.left(table, action["computer"])
        case "offer_seat":
            table = moving.offered(table, action["heir"])
        case "take_seat":
            table = moving.taken_over(table, action["heir"], action["key"], action["secret"])
            table = replace(table, results=results_from(action["results"]) or table.results)
        case _ if lobby:
            table = _lobby_action(table, lobby, action, moment)
        case _ if line:
            table = _game_action(table, line, action, moment, solved)
    return table, wire


def _lobby_action(table: LiveTable, lobby: Lobby, action: protocol.LiveAction, moment: Moment) -> LiveTable:
    match action["op"]:
        case "join":
            return seating.joined(replace(table, sender=read_sender(action["sender"])), lobby, action["name"])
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
        case "pace":
            return replace(seating.as_it_stands(lobby), slow=action["slow"])
        case "games":
            return replace(seating.as_it_stands(lobby), games=check_length(action["games"]))
        case "handicap":
            return seating.with_handicap(lobby, action["holder"], read_handicap(Fields(dict(action))))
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
            return moves.scored(table, line, action["box"])
        case "computer":
            return moves.for_computer(table, line, solved(line.setup.rules))
        case "drop_computer":
            return moves.without_computer(table, line)
        case "hand_over":
            return moves.handed_over(table, line, action["computer"])
        case "mark_helped":
            return table if line.seats[table.seat or 0].helped else written(table, "coach")
        case "end_evening":
            return written(table, END_EVENING)
        case "ask_for_next":
            return seating.asking_for_next(replace(table, sender=read_sender(action["sender"])), line, action["name"])
    return rematch.rematched(table, line, moment)
