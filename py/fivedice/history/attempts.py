"""The notes of people's attempts at the daily game. A note outlives its game, so deleting that gives no second try."""

from __future__ import annotations

from contextlib import suppress

from fivedice import protocol
from fivedice.errors import Refused
from fivedice.fields import Fields
from fivedice.formats.record import Record
from fivedice.game.people import seat_key
from fivedice.game.players import UNNAMED
from fivedice.history.people import whose
from fivedice.rules.starters import ruleset


def attempt_of(record: Record) -> protocol.Attempt | None:
    """The note that a game makes, if it is a daily game that has had a roll, and no repeat."""
    game = record.game
    if not record.daily or not game.events or record.again:
        return None
    return {
        "date": record.daily,
        "rules": game.rules.id,
        "id": record.id,
        "started": record.started,
        "total": game.totals[0] if game.over else None,
        "ended": (record.updated or None) if game.over else None,
        "person": seat_key(game, 0),
        "stamp": record.renamed_at(0),
    }


def read_attempt(fields: Fields) -> protocol.Attempt:
    return {
        "date": fields.day("date"),
        "rules": ruleset(fields.need("rules", str)).id,
        "id": fields.need("id", str),
        "started": fields.time("started"),
        "total": fields.get("total", int),
        "ended": fields.time_or_zero("ended") or None,
        "person": fields.get("person", str) or UNNAMED,
        "stamp": fields.time_or_zero("stamp"),
    }


def note_key(attempt: protocol.Attempt) -> str:
    return f"{attempt['date']}/{attempt['rules']}/{attempt['id']}"


def merged_attempt(ours: protocol.Attempt, theirs: protocol.Attempt) -> protocol.Attempt:
    """Two notes of one game. Its first result stands, and it is the person's who was given it last."""
    first = min(ours, theirs, key=lambda each: (each["total"] is None, not each["ended"], each["ended"], each["total"]))
    stamp, person = max((each["stamp"], each["person"]) for each in (ours, theirs))
    return {**first, "started": min(ours["started"], theirs["started"]), "stamp": stamp, "person": person}


class Attempts:
    """Which attempts count: for each person, day and rule set, the first begun of those finished, or else of all."""

    def __init__(self, request: protocol.NotesRequest) -> None:
        """A damaged note counts as none."""
        self._people = request["people"]
        self.notes: dict[str, protocol.Attempt] = {}
        for row in request["noted"]:
            with suppress(Refused):
                note = read_attempt(Fields(row))
                self.notes[note_key(note)] = note
        self._first: dict[tuple[str, str, str], protocol.Attempt] = {}
        for note in sorted(self.notes.values(), key=lambda each: (each["total"] is None, each["started"], each["id"])):
            self._first.setdefault((whose(self._people, note["person"]), note["date"], note["rules"]), note)

    def of(self, person: str) -> list[protocol.Attempt]:
        return [note for (key, _, _), note in self._first.items() if key == whose(self._people, person)]

    def first(self, person: str, day: str, rules_id: str) -> protocol.Attempt | None:
        return self._first.get((whose(self._people, person), day, rules_id))

    def is_repeat(self, game_id: str, person: str, day: str, rules_id: str, *, marked: bool) -> bool:
        """Whether a daily game doesn't count. With no note of that day, it goes by whether it is `marked` so."""
        own = self.notes.get(f"{day}/{rules_id}/{game_id}")
        first = self.first(own["person"] if own else person, day, rules_id)
        return first["id"] != game_id if first else marked
