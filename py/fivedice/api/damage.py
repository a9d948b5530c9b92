"""Telling damaged summaries from a fault of the engine's own."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from fivedice.api.checking import checker
from fivedice.errors import Refused
from fivedice.history.summary import damaged_summary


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
