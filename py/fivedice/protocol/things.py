"""Merging, exporting and deleting things. See storage/merging.py."""

from collections.abc import Mapping
from typing import Literal, NotRequired, TypedDict

from fivedice.protocol.common import Reason, Thing, Time, Unchecked
from fivedice.protocol.game import Dispute, DisputedEntry
from fivedice.protocol.play import RecordRequest
from fivedice.protocol.saved import Summary

Intent = Literal["merge", "delete", "restore"]
"""After the merge, the thing is to be deleted, or brought back if it is."""
Place = Literal["absent", "used", "binned"]


class StoredRows(TypedDict):
    stored: Mapping[str, str]
    """By store, a slash and key. Each is JSON text, since what is damaged may be nested too deeply for a request."""


class MergeRequest(StoredRows):
    things: list[Thing]
    intent: Intent
    now: Time


class Description(TypedDict, total=False):
    game: Summary
    name: str


class DisputedGame(Description):
    disputes: list[Dispute]


class Change(TypedDict):
    was: Place
    now: Place
    isUpdated: NotRequired[bool]
    isNewInBin: NotRequired[bool]
    isOffered: NotRequired[bool]
    """It came as something in use, and went into the bin."""
    disputed: NotRequired[DisputedGame]


class Glance(TypedDict):
    started: Time
    names: list[str]


class Outcome(Change):
    kind: str
    key: str
    reason: NotRequired[Reason]
    """Why it was left out."""
    number: NotRequired[int | None]
    glance: NotRequired[Glance | None]


class RowToStore(TypedDict):
    store: str
    key: str
    value: object
    """Null deletes it."""


class Merged(TypedDict):
    outcomes: list[Outcome]
    changes: list[RowToStore]
    people: list[Thing]
    """Those whom the things tell of, to be merged next."""


class StoredRowsRequest(StoredRows):
    store: str
    keys: list[str]


class ExportLines(TypedDict):
    lines: Mapping[str, str]
    """By the export's field."""
    count: int


class BinRow(TypedDict):
    kind: str
    key: str
    stamp: Time
    deleted: bool
    text: str | None
    since: Time


class BinRequest(TypedDict):
    rows: list[Unchecked[BinRow]]
    most: int
    now: Time


class BinItem(Description):
    kind: str
    key: str
    daysLeft: int


class Bin(TypedDict):
    items: list[BinItem]
    count: int
    expired: list[Thing]
    """Merging these empties their places in the bin."""


class SettleRequest(RecordRequest):
    entry: DisputedEntry
    moves: list[str]
    now: Time
