"""The one merge. A thing is a value and perhaps a mark of deletion; each is merged apart, and neither is ever lost.

A stamp is the time, but always later than all that its thing has had. So a change beats whatever its device had seen,
however wrong either clock is. Whether a thing is in use or in the bin follows from the two stamps.
"""

from __future__ import annotations

import hashlib
from collections.abc import Mapping
from contextlib import suppress
from typing import Generic, NamedTuple

from fivedice import protocol
from fivedice.errors import Refused
from fivedice.fields import Fields, bad_field, parse_json
from fivedice.history.people import Person
from fivedice.storage.kind import Kind, T
from fivedice.storage.kinds import BIN, KINDS, SET_ASIDE

DAYS_IN_THE_BIN = 30
DAY = 86_400_000


class Mark(NamedTuple):
    stamp: int
    deleted: bool


class Binned(NamedTuple):
    """A row of the bin. Its mark stays for good, or an old export would bring the thing back."""

    mark: Mark
    text: str | None
    since: int
    """When this device heard of the deletion, by its own clock."""

    def days_left(self, now: int) -> int:
        return min(DAYS_IN_THE_BIN, DAYS_IN_THE_BIN - (now - self.since) // DAY)


def read_binned(row: object) -> Binned:
    fields = Fields(row, BIN)
    return Binned(Mark(fields.time("stamp"), fields.flag("deleted")), fields.get("text", str), fields.time("since"))


class Held(NamedTuple, Generic[T]):
    value: T | None
    mark: Mark | None

    def place(self, kind: Kind[T]) -> protocol.Place:
        if self.mark and self.mark.deleted and (self.value is None or self.mark.stamp >= kind.changed(self.value)):
            return "binned"
        return "absent" if self.value is None else "used"

    def joined(self, other: Held[T], kind: Kind[T]) -> Held[T]:
        ours, theirs = self.value, other.value
        value = theirs if ours is None else ours if theirs is None else kind.merge(ours, theirs)
        return Held(value, max(filter(None, (self.mark, other.mark)), default=None))

    def marked(self, kind: Kind[T], now: int, *, deleted: bool) -> Held[T]:
        seen = max(self.mark.stamp if self.mark else 0, 0 if self.value is None else kind.changed(self.value))
        return Held(self.value, Mark(max(now, seen + 1), deleted))


class Merge:
    """Takes things in, one after another, and notes what to store."""

    def __init__(self, stored: Mapping[str, str], now: int) -> None:
        """`stored` has the rows that the things may touch, as JSON, by store and key."""
        self._stored, self._now = stored, now
        self.changes: dict[tuple[str, str], object] = {}
        self.people: dict[str, Person] = {}
        """Those whom the things tell of, to be merged next."""

    def take(self, thing: protocol.Thing, intent: protocol.Intent = "merge") -> protocol.Outcome:
        """A thing that is refused changes nothing."""
        outcome: protocol.Outcome = {"kind": thing["kind"], "key": thing["key"], "was": "absent", "now": "absent"}
        kind = KINDS.get(thing["kind"])
        try:
            if not kind:
                raise bad_field("kind")
            return {**outcome, **self._take(kind, thing, intent)}
        except Refused as fault:
            glance = kind.glance(thing["text"]) if kind and thing["text"] else None
            return {**outcome, "reason": fault.as_data(), "number": thing.get("number"), "glance": glance}

    def _take(self, kind: Kind[T], thing: protocol.Thing, intent: protocol.Intent) -> protocol.Change:
        key, text, mark = thing["key"], thing["text"], thing.get("mark")
        stored = {store: self._row(store, key) for store in (kind.name, *kind.other_stores)}
        our_text = None if stored[kind.name] is None else kind.stored_thing(key, stored)["text"]
        if text and text == our_text and not mark and intent == "merge":
            self._drop_former(kind, thing)
            return {"was": "used", "now": "used"}
        theirs = Held(None if text is None else kind.from_text(text), mark and Mark(mark["stamp"], mark["deleted"]))
        if theirs.value is not None and kind.key(theirs.value) != key:
            raise bad_field("key")
        in_use, binned = self._read(kind, key, our_text), self._binned(kind, key)
        in_bin = Held(self._read(kind, key, binned.text), binned.mark) if binned else Held[T](None, None)
        ours = Held(in_use, None).joined(in_bin, kind)
        held = ours.joined(theirs, kind)
        if intent != "merge" and held.place(kind) == ("used" if intent == "delete" else "binned"):
            held = held.marked(kind, self._now, deleted=intent == "delete")
        change: protocol.Change = {"was": ours.place(kind), "now": held.place(kind)}
        value, is_used = held.value, change["now"] == "used"
        # The other side still uses it, so it is offered back, and needs its time in the bin for that.
        is_offered = not is_used and text is not None and not mark
        if not is_used:
            self._put(key, dict.fromkeys(stored), stored)
        elif value is not None and (value is not in_use or kind.to_text(value) != our_text):
            accuracy = thing.get("accuracy") if value is theirs.value else None
            self._put(key, kind.rows(value, stored, in_use, accuracy), stored)
        if held.mark:
            since = binned.since if binned and change["was"] == "binned" and not is_offered else self._now
            self._bin(kind, key, Binned(held.mark, None if is_used or value is None else kind.to_text(value), since))
        if theirs.value is not None:
            self.people |= {each.id: each.merged(self.people.get(each.id, each)) for each in kind.people(theirs.value)}
        self._drop_former(kind, thing)
        if not is_used and value is not None and ours.value is None and not ours.mark:
            change["isNewInBin"] = True
        if is_offered:
            change["isOffered"] = True
        if is_used and value is not None and ours.value is not None and kind.is_news(value, ours.value):
            change["isUpdated"] = True
        if is_used and value is not None and text is not None and (disputes := kind.disputes(value)):
            change["disputed"] = {**kind.describe(value), "disputes": disputes}
        return change

    def _row(self, store: str, key: str) -> object:
        if (store, key) in self.changes:
            return self.changes[store, key]
        text = self._stored.get(f"{store}/{key}")
        with suppress(Refused):
            return None if text is None else parse_json(text)
        return text

    def _read(self, kind: Kind[T], key: str, text: str | None) -> T | None:
        """What is damaged is set aside. What a newer release wrote is not damaged, and is left alone."""
        if text is None:
            return None
        try:
            if kind.key(value := kind.from_text(text)) == key:
                return value
        except Refused as fault:
            if fault.code == "newer_version":
                raise
        digest = hashlib.sha256(text.encode(errors="replace")).hexdigest()[:8]
        row = {"from": f"{kind.name}/{key}/{digest}", "at": 1, "value": text}
        self.changes[SET_ASIDE.name, SET_ASIDE.key(row)] = row
        return None

    def _binned(self, kind: Kind[T], key: str) -> Binned | None:
        with suppress(Refused):
            return read_binned(self._row(BIN, f"{kind.name}/{key}"))
        return None

    def _bin(self, kind: Kind[T], key: str, binned: Binned) -> None:
        text = binned.text if binned.days_left(self._now) > 0 else None
        row = {"kind": kind.name, "key": key, **binned.mark._asdict(), "text": text, "since": binned.since}
        old = self._binned(kind, key)
        if not old or (old.mark, old.text) != (binned.mark, text) or (text and old.since != binned.since):
            self.changes[BIN, f"{kind.name}/{key}"] = row

    def _put(self, key: str, rows: Mapping[str, object], stored: Mapping[str, object]) -> None:
        self.changes |= {(store, key): row for store, row in rows.items() if row != stored[store]}

    def _drop_former(self, kind: Kind[T], thing: protocol.Thing) -> None:
        if (former := thing.get("formerKey", thing["key"])) != thing["key"]:
            self.changes[kind.name, former] = None
