"""The people whom a device knows. A game names a person by key, so renaming or merging them changes no game."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from fivedice import protocol
from fivedice.errors import Refused
from fivedice.fields import Fields, bad_field
from fivedice.game.people import Sender, is_id, read_look
from fivedice.game.players import AWAY, NAMED, PERSON
from fivedice.history.numbering import number_names
from fivedice.names import clean_name, name_key


class Fact(NamedTuple):
    """Of two, the greater stands: so one that was chosen beats one that was only read from a game or a link."""

    chosen: bool = False
    stamp: int = 0
    value: str = ""

    def changed_to(self, value: str, now: int) -> Fact:
        return Fact(True, max(now, self.stamp + 1), value)


_UNKNOWN = Fact()


@dataclass(frozen=True)
class Person:
    id: str
    name: Fact = _UNKNOWN
    look: Fact = _UNKNOWN
    into: Fact = _UNKNOWN
    """The key of the person whom they were merged into."""

    @property
    def facts(self) -> dict[str, Fact]:
        return {"name": self.name, "look": self.look, "into": self.into}

    @property
    def changed(self) -> int:
        return max(fact.stamp * fact.chosen for fact in self.facts.values())

    def merged(self, other: Person) -> Person:
        return Person(self.id, *map(max, self.facts.values(), other.facts.values()))

    def to_data(self) -> dict[str, object]:
        return {"id": self.id, **{name: fact._asdict() for name, fact in self.facts.items() if fact != _UNKNOWN}}


def read_person(fields: Fields) -> Person:
    def fact(name: str) -> Fact:
        if not fields.get(name, dict):
            return _UNKNOWN
        found = fields.child(name)
        return Fact(found.flag("chosen"), found.time("stamp"), found.need("value", str))

    person = Person(fields.need("id", str), fact("name"), fact("look"), fact("into"))
    keys, name = filter(None, (person.id or " ", person.into.value)), person.name.value
    if not all(map(PERSON.fullmatch, keys)) or name != clean_name(name) or len(person.look.value) > 40:
        raise bad_field("id")
    return person


def heard_of(key: str, name: str, when: int, sender: Sender | None = None) -> list[Person]:
    """What a game or a link tells of a player. An unnamed one and a computer are nobody."""
    look = Fact(False, when, str(sender.look)) if sender else _UNKNOWN
    return [Person(key, Fact(False, when, name), look)] if name and PERSON.fullmatch(key) else []


def whose(directory: protocol.Directory, key: str) -> str:
    """The key under which everything of that player's is counted."""
    return directory[key]["id"] if key in directory else key


class People:
    def __init__(self, rows: Iterable[object], owner: str) -> None:
        """A damaged row is passed over. Its person goes by the names in their games."""
        self.rows: dict[str, Person] = {}
        for row in rows:
            with suppress(Refused):
                person = read_person(Fields(row))
                self.rows[person.id] = person
        typed = (each for each in self.rows.values() if each.name.chosen and is_id(each.id))
        self._by_name = {name_key(each.name.value): each.id for each in sorted(typed, key=lambda each: each.id)}
        self.owner = self._root(owner, None)
        self.roots: Mapping[str, str] = {key: self._root(key, self.owner) for key in self.rows}

    def _root(self, key: str, owner: str | None) -> str:
        """Two devices may each have merged one person into the other. The least key then stands for both."""
        path = [key]
        while (parent := self._parent(path[-1], owner)) in self.rows:
            if parent in path:
                return min(path[path.index(parent) :])
            path.append(parent)
        return path[-1]

    def _parent(self, key: str, owner: str | None) -> str:
        """Until anyone says otherwise, a seat with only a name is the person of that name.

        But one that was played elsewhere is never the owner.
        """
        person = self.rows.get(key, Person(key))
        if person.into.chosen or person.name.chosen or is_id(key):
            return person.into.value
        name = key.partition(":")[2]
        if not key.startswith(AWAY):
            return self._by_name.get(name, "")
        here = NAMED + name if NAMED + name in self.rows else self._by_name.get(name, "")
        return here if owner and self._root(here, None) != owner else ""

    def members(self, root: str) -> list[Person]:
        return [self.rows[key] for key in sorted(self.rows) if self.roots[key] == root]

    def sent_id(self, root: str) -> str | None:
        """The id by which friends know them, if they have one."""
        aliases = (each.id for each in self.members(root) if each.into.chosen and not each.name.chosen)
        return next(filter(is_id, (root, *aliases)), None)

    def is_friend(self, key: str) -> bool:
        """Whether they are known only from another device's games."""
        return key != self.owner and not key.startswith(NAMED) and not self.rows[key].name.chosen

    def directory(self) -> dict[str, protocol.Profile]:
        """People who share a name are numbered, after the owner and the others who play here."""
        named = (key for key, root in self.roots.items() if key == root and self.rows[key].name.value)
        keys = sorted(named, key=lambda key: (key != self.owner, self.is_friend(key), key))
        names = number_names(self.rows[key].name.value for key in keys)
        profiles: dict[str, protocol.Profile] = {
            key: {
                "id": key,
                "name": name,
                "isFriend": self.is_friend(key),
                **read_look(self.rows[key].look.value, key).to_data(),
            }
            for key, name in zip(keys, names, strict=True)
        }
        return {key: profiles[root] for key, root in sorted(self.roots.items()) if root in profiles}
