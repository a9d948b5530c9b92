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
    here: bool = False
    """Whether this key was made on the player's own devices, and not heard from a friend."""
    seen: int = 0
    """When they last played, as far as is known. That brings back someone who was removed."""

    @property
    def is_alias(self) -> bool:
        """Whether it is only an id under which someone here is known to friends."""
        return self.here and not self.name.chosen

    @property
    def facts(self) -> dict[str, Fact]:
        return {"name": self.name, "look": self.look, "into": self.into}

    @property
    def changed(self) -> int:
        return max(self.seen, *(fact.stamp * fact.chosen for fact in self.facts.values()))

    def merged(self, other: Person) -> Person:
        name, look, into = map(max, self.facts.values(), other.facts.values())
        return Person(self.id, name, look, into, self.here or other.here, max(self.seen, other.seen))

    def to_data(self) -> dict[str, object]:
        facts = {name: fact._asdict() for name, fact in self.facts.items() if fact != _UNKNOWN}
        return {"id": self.id, **facts, "here": self.here, "seen": self.seen}


def read_person(fields: Fields) -> Person:
    def fact(name: str) -> Fact:
        if not fields.get(name, dict):
            return _UNKNOWN
        found = fields.child(name)
        return Fact(found.flag("chosen"), found.time("stamp"), found.need("value", str))

    facts = fact("name"), fact("look"), fact("into")
    person = Person(fields.need("id", str), *facts, fields.flag("here"), fields.time_or_zero("seen"))
    keys, name = filter(None, (person.id or " ", person.into.value)), person.name.value
    if not all(map(PERSON.fullmatch, keys)) or name != clean_name(name) or len(person.look.value) > 40:
        raise bad_field("id")
    return person


def heard_of(key: str, name: str, when: int, sender: Sender | None = None) -> list[Person]:
    """What a game or a link tells of a player. An unnamed one and a computer are nobody."""
    look = Fact(False, when, str(sender.look)) if sender else _UNKNOWN
    return [Person(key, Fact(False, when, name), look, seen=when)] if name and PERSON.fullmatch(key) else []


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
        typed = (each for each in self.rows.values() if each.here and each.name.chosen)
        self._by_name = {name_key(each.name.value): each.id for each in sorted(typed, key=lambda each: each.id)}
        self.owner = self._root(owner, None)
        self.roots: Mapping[str, str] = {key: self._root(key, self.owner) for key in self.rows}
        self._local = {self.roots[key] for key, each in self.rows.items() if each.here or key.startswith(NAMED)}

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
        if not key.startswith(AWAY):
            return self._by_name.get(key.partition(":")[2], "")
        here = self._local_namesake(key)
        return here if owner and self._root(here, None) != owner else ""

    def _local_namesake(self, key: str) -> str:
        name = key.partition(":")[2]
        return NAMED + name if NAMED + name in self.rows else self._by_name.get(name, "")

    def members(self, root: str) -> list[Person]:
        return [self.rows[key] for key in sorted(self.rows) if self.roots[key] == root]

    def sent_id(self, root: str) -> str | None:
        """The id by which friends know them, if they have one."""
        aliases = (each.id for each in self.members(root) if each.is_alias)
        return next(filter(is_id, (root, *aliases)), None)

    def namesakes(self) -> list[Person]:
        """Those who played elsewhere, and are a person of their own only because their name is the owner's."""
        away = (each for key, each in self.rows.items() if key.startswith(AWAY) and self.roots[key] == key)
        return [each for each in away if self._root(self._local_namesake(each.id), None) == self.owner]

    def is_friend(self, key: str) -> bool:
        """Whether they are known only from another device's games."""
        return key != self.owner and key not in self._local

    def directory(self) -> dict[str, protocol.Profile]:
        """People who share a name are numbered, after the owner and the others who play here."""
        named = (key for key, root in self.roots.items() if key == root and self.rows[key].name.value)
        keys = sorted(named, key=lambda key: (key != self.owner, self.is_friend(key), is_id(key), key))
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
