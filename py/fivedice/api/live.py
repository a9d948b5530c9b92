"""The live table."""

from __future__ import annotations

import re

from fivedice import protocol
from fivedice.api import records
from fivedice.api.checking import checker
from fivedice.api.recent import Recent
from fivedice.api.solved_tables import table_for
from fivedice.errors import Refused
from fivedice.fields import bad_field
from fivedice.game.luck import fresh_token
from fivedice.game.people import read_sender, seat_key
from fivedice.history.people import heard_of
from fivedice.live import device, invitations, moving, seating, table_links
from fivedice.live.invitations import Invitation, SeatOffer, TableLink
from fivedice.live.lists import key_id
from fivedice.live.luck import digest
from fivedice.live.merging import Line
from fivedice.live.receiving import Message
from fivedice.live.sending import Send
from fivedice.live.stored import read_table, results_text, write_table
from fivedice.live.table import LiveTable
from fivedice.live.waiting import moves_here
from fivedice.live.wire import Wire, read_wire
from fivedice.live.writing import Moment
from fivedice.rules.spec import read_spec
from fivedice.storage.kinds import PEOPLE
from fivedice.views.events import what_happened
from fivedice.views.live import table_view
from fivedice.views.live_board import board_view, played_here, record_of
from fivedice.views.table_events import reordered, table_events
from fivedice.views.table_summary import table_summary

_tables, _wires = Recent(read_table, write_table), Recent(read_wire, Wire.to_json)
_check_action = checker(protocol.LiveAction)


def op_live_new(request: protocol.LiveNewRequest) -> protocol.Opened:
    key, moment = request["key"], _moment(request["now"])
    table = seating.founded(key, *read_spec(request["rules"]), request["name"], moment, read_sender(request["sender"]))
    return _opened(Invitation(moment.fresh("invitation"), key_id(key)), table)


def op_live_open(request: protocol.LiveOpenRequest) -> protocol.OpenedInvitation:
    """What a code says, and the `table` for a device that has not been there yet."""
    link = invitations.decode(request["code"])
    fresh = seating.invited(request["key"], link.invitation.founder, _moment(request["now"]))
    lists, gap = table_links.lists_in(link, _tables.read(request["table"])) if request["table"] else ([], None)
    return {
        **_opened(link.invitation, fresh),
        "offer": _offer_data(link.offer) if link.offer else None,
        "lists": [{"key": key, "text": text, "signature": signature} for key, text, signature in lists],
        "gap": gap,
    }


def _offer_data(offer: SeatOffer) -> protocol.SeatOffer:
    return {"secret": offer.secret, "privateKey": offer.private_key, "results": results_text(offer.results)}


def _opened(invitation: Invitation, table: LiveTable) -> protocol.Opened:
    return {
        "id": digest("table", invitation.secret, invitation.founder),
        "code": invitations.encode(TableLink(invitation)),
        "secret": invitation.secret,
        "table": write_table(table),
        "summary": table_summary(table),
    }


def op_live_link(request: protocol.LiveLinkRequest) -> protocol.LiveLink:
    table, private_key = _tables.read(request["table"]), request["privateKey"]
    signatures = {each["text"]: each["signature"] for each in request["signed"]}
    if unsigned := [held for held in table_links.to_sign(table) if held.text not in signatures]:
        return {"code": None, "toSign": [{"key": held.key, "text": held.text, "signature": ""} for held in unsigned]}
    if private_key and not re.fullmatch(r"[\w-]{1,200}", private_key, re.ASCII):
        raise bad_field("privateKey")
    offer = SeatOffer(table.secret, private_key, table.results) if private_key else None
    link = TableLink(invitations.decode(request["code"]).invitation, offer=offer)
    return {
        "code": table_links.link_code(link, table, signatures, is_whole=bool(request["whole"] or offer)),
        "toSign": [],
    }


def op_live_step(request: protocol.LiveStepRequest) -> protocol.Step:
    """Takes in the `events`, then tries the `action`, if any."""
    before, moment, offer = _tables.read(request["table"]), _moment(request["now"]), request["offer"]
    earlier = _wires.read(request["wire"]) if request["wire"] else Wire(moment.now, bool(request["quiet"]))
    table, wire = device.take_in(before, earlier, map(_read_event, request["events"]), moment)
    if offer:
        table = moving.followed_to_offer(table, offer["heir"], moment)
    refused = None
    if request["action"]:
        try:
            action = _check_action(request["action"], "action")
            table, wire = device.act(table, wire, action, moment, table_for)
        except Refused as refusal:
            # The events still count.
            refused = refusal.as_data()
    step = device.finish(table, wire, moment, earlier)
    table, line = step.table, step.table.line
    view = table_view(table, step.wire, moment.now, offer)
    is_mover = moves_here(table, step.wire, moment.now)
    shown = _shown(table, view, is_mover=is_mover)
    is_changed = shown != request["shown"]
    events = list(table_events(before, earlier, table, step.wire))
    if view["phase"] == "lobby" and is_changed and request["shown"] and not request["shownGame"]:
        events.append(reordered(view))
    return {
        "table": None if table == before else _tables.write(table),
        "key": table.key,
        "summary": table_summary(table),
        "wire": _wires.write(step.wire),
        "sends": list(map(_send_data, step.sends)),
        "wakeAt": step.wake_at,
        "refused": refused,
        "greetings": [{"name": table.name_of(author) or "", "greeting": word} for author, word in step.greetings],
        "events": events,
        "view": view,
        "shown": shown,
        "game": _game(table, line, request["shownGame"], is_mover=is_mover)
        if line and is_changed and not wire.quiet
        else None,
        "finished": [*filter(None, (_finished(before, each) for each in (table.previous, table) if each))],
    }


def _moment(now: int) -> Moment:
    return Moment(now, fresh_token() + fresh_token())


def _read_event(event: protocol.LiveEvent) -> device.Connected | Message:
    if event["topic"] is None:
        return device.Connected(event["broker"], event["connection"])
    signed = (event["key"] or "", event["text"] or "", event["signature"] or "")
    return Message(event["broker"], event["topic"], *signed, stored=bool(event["stored"]))


def _send_data(send: Send) -> protocol.Send:
    return {
        "broker": send.broker,
        "topic": send.topic,
        "key": send.key,
        "text": send.text,
        "signature": send.signature,
        "retain": send.retain,
    }


def _shown(table: LiveTable, view: protocol.TableView, *, is_mover: bool) -> str | None:
    if line := table.line:
        return digest(
            line.play.name, table.seat, line.is_playing(table.seat), is_mover, *(seat.helped for seat in line.seats)
        )
    order = [seat["holder"] for seat in view["seats"] if not seat["expected"]]
    return digest(*order) if order else None


def _game(table: LiveTable, line: Line, shown: protocol.ShownGame | None, *, is_mover: bool) -> protocol.LiveGame:
    record, events = record_of(table, line), []
    if shown and (before := records.recent.read(shown["record"])).id == record.id:
        has_moved = before.game.spelled != record.game.spelled
        events = what_happened(played_here(before.game, shown["localSeats"]), record) if has_moved else []
    return {
        "record": records.recent.write(record),
        "view": board_view(table, line, record, is_mover=is_mover),
        "events": events,
    }


def _outcome(table: LiveTable) -> object:
    return table.ended, table.seat, table.line and table.line.end


def _finished(before: LiveTable, table: LiveTable) -> protocol.FinishedLive | None:
    """For the history, once: a game that is deleted there stays deleted."""
    if not table.line or not table.line.play.game.over or table.seat is None:
        return None
    was = next((each for each in (before, before.previous) if each and each.game == table.game), None)
    if was and _outcome(was) == _outcome(table):
        return None
    record = record_of(table, table.line)
    met = (
        person
        for number, seat in enumerate(table.line.seats)
        for person in heard_of(seat_key(record.game, number), seat.player.name, record.updated, seat.sender)
    )
    return {**records.stored(record), "met": list(map(PEOPLE.thing, met))}
