"""The live table. The page holds the `table` and the `wire`, and never looks inside either."""

import re

from fivedice.api import records
from fivedice.api.recent import Recent
from fivedice.api.tables import table_for
from fivedice.errors import Refused
from fivedice.fields import Fields, Json, bad_field
from fivedice.game.luck import fresh_token
from fivedice.live import device, invitations, limits, seating
from fivedice.live.invitations import Invitation, SeatOffer
from fivedice.live.lists import key_id
from fivedice.live.luck import digest
from fivedice.live.merging import Line
from fivedice.live.receiving import GREETINGS, Message
from fivedice.live.sending import GONE, LIST
from fivedice.live.table import LiveTable, read_table
from fivedice.live.wire import Wire, read_wire
from fivedice.live.writing import Moment
from fivedice.rules.spec import read_rules
from fivedice.views.live import board_view, record_of, table_summary, table_view

_tables, _wires = Recent(read_table, LiveTable.to_json), Recent(read_wire, Wire.to_json)


def op_live_new(request: Fields) -> Json:
    key, moment = request.need("key", str), _moment(request)
    table = seating.founded(key, *read_rules(request.child("rules")), request.need("name", str), moment)
    return _opened(Invitation(moment.fresh("invitation"), key_id(key)), table)


def op_live_open(request: Fields) -> Json:
    """What a code says, and the `table` for a device that has not been there yet."""
    link = invitations.decode(request.need("code", str))
    invitation = link.invitation if isinstance(link, SeatOffer) else link
    table = seating.invited(request.need("key", str), invitation.founder, _moment(request))
    offer = {"secret": link.secret, "privateKey": link.private_key} if isinstance(link, SeatOffer) else None
    return _opened(invitation, table) | {"offer": offer}


def _opened(invitation: Invitation, table: LiveTable) -> Json:
    return {
        "id": digest("table", invitation.secret, invitation.founder),
        "code": invitations.encode(invitation),
        "secret": invitation.secret,
        "table": table.to_json(),
        "summary": table_summary(table),
    }


def op_live_seat_code(request: Fields) -> str:
    invitation, private_key = invitations.decode(request.need("code", str)), request.need("privateKey", str)
    if not isinstance(invitation, Invitation) or not re.fullmatch(r"[\w-]{1,200}", private_key, re.ASCII):
        raise bad_field("privateKey")
    return invitations.encode(SeatOffer(invitation, read_table(request.need("table", str)).secret, private_key))


def op_live_step(request: Fields) -> Json:
    """Takes in the `events`, then tries the `action`, if any. The `game` is left out if it is the one `shown`."""
    before, moment = _tables.read(request.need("table", str)), _moment(request)
    earlier = _wires.read(request.need("wire", str)) if request.get("wire", str) else Wire()
    table, wire = device.take_in(before, earlier, map(_read_event, request.children("events")), moment)
    refused = None
    if request.get("action", dict):
        try:
            table, wire = device.act(table, wire, request.child("action"), moment, table_for)
        except Refused as refusal:
            # The events still count.
            refused = refusal.as_data()
    step = device.finish(table, wire, moment, earlier)
    table, line = step.table, step.table.line
    shown = _shown(table, line) if line else None
    return {
        "table": None if table == before else _tables.write(table),
        "key": table.key,
        "summary": table_summary(table),
        "wire": _wires.write(step.wire),
        "sends": list(map(vars, step.sends)),
        "wakeAt": step.wake_at,
        "refused": refused,
        "greetings": [{"name": table.name_of(author) or "", "greeting": word} for author, word in step.greetings],
        "view": table_view(table, step.wire, moment.now, request.get("heir", str)),
        "shown": shown,
        "game": _game(table, line) if line and shown != request.get("shown", str) else None,
        "finished": _finished(before, table),
    }


def live_catalog() -> Json:
    return {
        "greetings": GREETINGS,
        "topics": {"lists": LIST, "gone": GONE},
        "maxMessageBytes": limits.MAX_MESSAGE_BYTES,
        "maxWaiting": limits.MAX_WAITING,
        "burst": limits.BURST,
        "perSecond": limits.PER_SECOND,
        "handOverWait": limits.HAND_OVER_WAIT,
    }


def _moment(request: Fields) -> Moment:
    return Moment(request.time("now"), fresh_token() + fresh_token())


def _read_event(fields: Fields) -> device.Connected | Message:
    broker = fields.need("broker", str)
    if (topic := fields.get("topic", str)) is None:
        return device.Connected(broker, fields.get("connection", str))
    return Message(broker, topic, *(fields.get(name, str) or "" for name in ("key", "text", "signature")))


def _shown(table: LiveTable, line: Line) -> str:
    """Differs whenever the board does."""
    return digest(line.play.name, table.seat, line.is_playing(table.seat), *(seat.helped for seat in line.seats))


def _game(table: LiveTable, line: Line) -> Json:
    record = record_of(table, line)
    return {"record": records.recent.write(record), "view": board_view(table, line, record)}


def _finished(before: LiveTable, table: LiveTable) -> Json | None:
    """For the history, once: a game that is deleted there stays deleted."""
    if not table.line or not table.line.play.game.over or table.seat is None:
        return None
    is_new = (table.ended, table.seat) != (before.ended, before.seat)
    return records.stored(record_of(table, table.line)) if is_new else None
