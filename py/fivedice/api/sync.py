"""Syncing two devices."""

from __future__ import annotations

import json
from contextlib import suppress

from fivedice import protocol
from fivedice.api.checking import checker
from fivedice.errors import Refused
from fivedice.fields import checked, parse_json
from fivedice.game.luck import fresh_token
from fivedice.live.stored import read_table
from fivedice.sync import book, devices, digests, links, meeting, receiving, sending
from fivedice.sync.book import Book
from fivedice.sync.meeting import Meeting, Step
from fivedice.sync.messages import VERSION, Envelope, Message
from fivedice.sync.view import sync_view
from fivedice.views.table_summary import table_summary

_check_book, _check_meeting = checker(Book, exact=True), checker(Meeting, exact=True)
_check_envelope, _check_message = checker(Envelope), checker(Message, exact=True)
_check_row = checker(protocol.LiveRow)


def _read_book(text: object) -> Book:
    """One that is damaged counts as empty: it costs only a new link."""
    try:
        found: Book = _check_book(parse_json(checked(text, str, "book")), "book")
    except Refused:
        return book.empty_book(fresh_token())
    return found


def op_sync_pairs(request: protocol.SyncPairsRequest) -> protocol.SyncPairs:
    own = _read_book(request["book"])
    if request["end"]:
        book.end_pair(own, request["end"])
    return {"book": json.dumps(own), "pairs": book.pair_views(own)}


def op_sync_link(request: protocol.SyncLinkRequest) -> protocol.SyncLink:
    return book.link_standing(_read_book(request["book"]), links.decode(request["text"]), request["now"])


def op_sync_ask(request: protocol.SyncAskRequest) -> str:
    """The book, with the wish noted for `sync_begin`."""
    own = _read_book(request["book"])
    book.ask(own, request["wish"], request["now"], fresh_token())
    return json.dumps(own)


def op_sync_begin(request: protocol.SyncBeginRequest) -> protocol.SyncBegun | None:
    own = _read_book(request["book"])
    begun = meeting.begin(own, devices.describe(own["id"], request["browser"]), request["now"], fresh_token())
    return {"book": json.dumps(own), "meeting": json.dumps(begun), "lines": book.lines(own)} if begun else None


def op_sync_step(request: protocol.SyncStepRequest) -> protocol.SyncStep:
    state: Meeting = _check_meeting(parse_json(request["meeting"]), "meeting")
    step = Step(_read_book(request["book"]), state, request["now"], request["tick"], fresh_token())
    _take(step, request["event"])
    send = sending.next_message(step)
    sending.finish_if_over(step)
    redial = sending.should_redial(step)
    return {
        "book": json.dumps(step.book),
        "meeting": json.dumps(state),
        "send": send,
        "jobs": step.jobs,
        "exchange": state["exchange"]["token"] if state["exchange"] else "",
        "paired": [pair["peer"] for pair in step.book["pairs"]],
        "redial": redial,
        "wakeIn": sending.wake_in(step),
        "view": sync_view(step),
    }


def _take(step: Step, event: protocol.SyncEvent) -> None:
    if event["kind"] == "broker":
        receiving.note_broker(step, event)
    elif event["kind"] == "job":
        receiving.take_outcome(step, event)
    elif event["kind"] == "message":
        # Anyone who has seen the link can send nonsense, which must not end the sync.
        with suppress(Refused):
            data = parse_json(event["text"])
            envelope: Envelope = _check_envelope(data, "message")
            message = _check_message(data, "message") if envelope["version"] == VERSION else None
            receiving.hear(step, event, envelope, message)
    elif event["kind"] != "time":
        receiving.answer_guest(step, event)


def op_sync_digests(request: protocol.SyncDigestsRequest) -> list[str | None]:
    return list(map(digests.digest, request["things"]))


def op_sync_takes_seat(request: protocol.SyncSeatRequest) -> bool:
    """A device has one seat at a table, and never gives up its own for another."""
    return _has_seat(request["offered"]) is not None and not _has_seat(request["held"])


def _has_seat(row: object) -> bool | None:
    """None if there is no sound row."""
    try:
        sound: protocol.LiveRow = _check_row(row, "row")
        return table_summary(read_table(sound["table"]))["mine"] or sound["unsent"]
    except Refused:
        return None
