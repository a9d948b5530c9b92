"""What must be said of a kind of stored thing. storage/kinds.py says it of each."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import Generic, TypeVar

from fivedice import protocol
from fivedice.fields import Fields, dump_json, parse_json
from fivedice.history.people import Person

T = TypeVar("T")
Rows = Mapping[str, object]
"""What one key holds in each store; None where it holds nothing."""


class Kind(ABC, Generic[T]):
    name: str
    """Of its store, and of its list in an export."""
    other_stores: tuple[str, ...] = ()
    """Those that hold more about it, under the same key."""
    other_lists: tuple[str, ...] = ()

    @abstractmethod
    def read(self, fields: Fields) -> T:
        """Refuses what is damaged."""

    @abstractmethod
    def write(self, value: T) -> object: ...

    @abstractmethod
    def key(self, value: T) -> str: ...

    @abstractmethod
    def merge(self, ours: T, theirs: T) -> T:
        """Must give the same result in any order, any grouping and any number of times."""

    def changed(self, value: T) -> int:
        """When it was last changed, which a merge never lowers. A deletion that is no earlier hides it."""
        return 0

    def is_news(self, value: T, earlier: T) -> bool:
        """Whether a report should count the change."""
        return value != earlier

    def is_blank(self, text: str) -> bool:
        """Whether it was never begun, so that no other device wants it."""
        return False

    def people(self, value: T) -> Iterable[Person]:
        """Those whom it tells of."""
        return ()

    def describe(self, value: T) -> protocol.Description:
        """For the bin."""
        return {}

    def glance(self, text: str) -> protocol.Glance | None:
        """Whatever would tell the player which thing this was, when it can't be taken."""
        return None

    def disputes(self, value: T) -> list[protocol.Dispute]:
        return []

    def lists(self, texts: Sequence[str]) -> Iterable[str]:
        """The list of an export that each belongs in."""
        return [self.name] * len(texts)

    def rows(self, value: T, stored: Rows, earlier: T | None, accuracy: object) -> Rows:
        """What to store in place of `stored`, which held `earlier`. `accuracy` came with the value."""
        return {self.name: self.write(value)}

    def stored_thing(self, key: str, stored: Rows) -> protocol.Thing:
        """Unchecked, since a device may hold too many to read them all."""
        return {"kind": self.name, "key": key, "text": dump_json(stored[self.name])}

    def from_text(self, text: str) -> T:
        return self.read(Fields(parse_json(text), self.name))

    def to_text(self, value: T) -> str:
        return dump_json(self.write(value))

    def thing(self, value: T) -> protocol.Thing:
        return {"kind": self.name, "key": self.key(value), "text": self.to_text(value)}
