"""What players decide about people: who a typed name is, and renaming, merging and separating.

Each decision gives the rows to merge into those that are stored.
"""

from __future__ import annotations

from collections import Counter
from dataclasses import replace

from fivedice import protocol
from fivedice.errors import Refused
from fivedice.game.luck import fresh_token
from fivedice.game.people import COLOURS, FACES, ID_DIGITS, Look, Sender, read_look
from fivedice.game.players import UNNAMED, Player
from fivedice.history.people import Fact, People, Person
from fivedice.names import clean_name, name_key


class Introductions:
    """Finds who some players are, and makes a person of each new name."""

    def __init__(self, people: People, now: int) -> None:
        self._people, self._now = people, now
        self._directory = people.directory()
        self.new_rows: list[Person] = []

    def known_as(self, name: str, *, friends: bool = True) -> protocol.Profile | None:
        found = (each for each in self._directory.values() if name_key(each["name"]) == name_key(name))
        return next((each for each in found if friends or not each["isFriend"]), None)

    def seated(self, player: Player, *, is_owner: bool = False) -> Player:
        """A friend who happens to have the owner's name is not the owner."""
        if player.computer or not player.name:
            return player
        profile = self._directory.get(player.person or "") or self.known_as(player.name, friends=not is_owner)
        profile = profile or self._add(player.name)
        return Player(profile["name"], person=profile["id"])

    def at_a_table(self, name: str, player: str, seats: list[protocol.TakenSeat]) -> Player | None:
        """The device's `player` under another name, if someone else at a live table has theirs."""
        profile = self._directory.get(player)
        if not profile or self.known_as(name, friends=False):
            return None
        others = (seat for seat in seats if self._directory.get(seat["person"] or "") != profile)
        is_taken = any(name_key(seat["name"]) == name_key(profile["name"]) for seat in others)
        return Player(name, person=profile["id"]) if is_taken else None

    def sender(self, key: str) -> Sender:
        """Someone who is known by name gets an id to send, or a friend of that name would be taken for them."""
        profile = self._directory[key]
        look = Look(profile["colour"], profile["face"])
        if own := self._people.sent_id(key):
            return Sender(own, look)
        self.new_rows.append(Person(_fresh_id(), into=Fact(True, self._now, key), here=True))
        return Sender(self.new_rows[-1].id, look)

    def _add(self, name: str) -> protocol.Profile:
        key = _fresh_id()
        look = self._rarest_look(read_look("", key))
        self.new_rows.append(Person(key, Fact(True, self._now, name), Fact(True, self._now, str(look)), here=True))
        self._directory[key] = {"id": key, "name": name, "isFriend": False, **look.to_data()}
        return self._directory[key]

    def _rarest_look(self, drawn: Look) -> Look:
        profiles = {each["id"]: each for each in self._directory.values()}.values()
        colours, faces = Counter(each["colour"] for each in profiles), Counter(each["face"] for each in profiles)
        first = FACES.index(drawn.face)
        return Look(
            min([*range(drawn.colour, COLOURS), *range(drawn.colour)], key=colours.__getitem__),
            min(FACES[first:] + FACES[:first], key=faces.__getitem__),
        )


def _fresh_id() -> str:
    return fresh_token()[:ID_DIGITS]


def changed(people: People, key: str, name: str, look: Look, now: int) -> list[Person]:
    person, name, directory = _row(people, key), clean_name(name), people.directory()
    if not name:
        raise Refused("empty_name", "a name can't be empty")
    was = directory[person.id]
    if str(look) != str(Look(was["colour"], was["face"])):
        person = replace(person, look=person.look.changed_to(str(look), now))
    if name == was["name"]:
        return [person]
    # A friend may well have one's name, and is told apart by a number.
    others = (each for each in directory.values() if each != was and not each["isFriend"])
    if any(name_key(each["name"]) == name_key(name) for each in others):
        raise Refused("person_has_name", f"someone else is called {name!r}", name=name)
    return [*_pinned(people, person.id, now), replace(person, name=person.name.changed_to(name, now))]


def _pinned(people: People, root: str, now: int) -> list[Person]:
    """Those who belong to a person only by their name, said outright, so that they stay when it changes."""
    loose = (each for each in people.members(root) if each.id != root and not each.into.chosen)
    return [replace(each, into=each.into.changed_to(root, now)) for each in loose]


def merged(people: People, key: str, into: str, now: int) -> list[Person]:
    person, target = _row(people, key), _row(people, into)
    if person.id == target.id:
        return []
    return [*_pinned(people, person.id, now), replace(person, into=person.into.changed_to(target.id, now))]


def separated(people: People, key: str, now: int) -> list[Person]:
    """Takes back a merge."""
    _row(people, key)
    person = people.rows[key]
    return [replace(person, into=person.into.changed_to("", now))]


def _row(people: People, key: str) -> Person:
    if key == UNNAMED or key not in people.directory():
        raise Refused("no_such_person", "that person is not on this device")
    return people.rows[people.roots[key]]


def have_met() -> Refused:
    return Refused("have_met", "these two have played at one table")
