"""Telling damaged data from a fault of our own."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager

from fivedice import protocol
from fivedice.api.checking import checker
from fivedice.errors import Refused
from fivedice.formats.record import Record
from fivedice.history.summary import damaged_summary


def op_is_damaged(request: protocol.RecordRequest) -> bool:
    """Whether a stored game that wouldn't open is itself to blame."""
    return if_sound(request["record"]) is None


def if_sound(text: str) -> Record | None:
    """None for a damaged record. One that a newer release wrote is not damaged, and is refused."""
    try:
        return Record.from_json(text)
    except Refused as fault:
        if fault.code == "newer_version":
            raise
        return None


def trusting_history(request: protocol.HistoryRequest) -> AbstractContextManager[None]:
    return trusting([request["history"]], protocol.StoredHistory)


@contextmanager
def trusting(items: Sequence[object], kind: type) -> Iterator[None]:
    """For work on stored `items` that are too many to check beforehand. The page makes damaged ones again.

    They are blamed if the work refuses them, or if it fails and they prove not to be of their `kind`.
    """
    try:
        yield
    except Refused as refusal:
        raise damaged_summary() from refusal
    except Exception:
        check = checker(kind, exact=True)
        try:
            for item in items:
                check(item, "summary")
        except Refused as refusal:
            raise damaged_summary() from refusal
        raise
