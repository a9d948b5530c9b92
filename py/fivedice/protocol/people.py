"""People. See history/people.py."""

from typing import TypedDict

from fivedice.protocol.common import Directory, Look, Omittable, Profile, Thing, Time, Unchecked
from fivedice.protocol.daily import NotesRequest
from fivedice.protocol.history import HistoryRequest
from fivedice.protocol.players import Person, Seat
from fivedice.protocol.practice import Puzzle


class PeopleRequest(TypedDict):
    rows: list[object]
    """Everyone who is stored."""
    owner: str


class TakenSeat(TypedDict):
    name: str
    person: str | None


class IntroduceRequest(PeopleRequest):
    players: list[Unchecked[Seat]]
    player: str
    """The key of the one who is playing at this device."""
    mayBeOwner: Omittable[bool]
    sends: Omittable[bool]
    """Whether a lone person is to be told of in a link, or at a live table."""
    table: Omittable[list[TakenSeat]]
    """Who is at that table already."""
    alsoSentAs: Omittable[str | None]
    """The id under which they sat there in another browser."""
    now: Time


class Introduced(TypedDict):
    players: list[Seat]
    sender: str | None
    things: list[Thing]
    """The new people, to merge once the names have been accepted."""
    owner: str | None
    """The key that the unnamed owner is to have from then on."""


class RosterRequest(PeopleRequest, HistoryRequest):
    pass


class MergedName(TypedDict):
    key: str
    name: str


class KnownPerson(Profile):
    games: int
    merged: list[MergedName]
    """Those who were merged into them, and can be separated again."""


class Guest(Person):
    games: int


class Roster(TypedDict):
    people: list[KnownPerson]
    guests: list[Guest]


class OwnerChangeRequest(PeopleRequest):
    now: Time


class PersonRequest(PeopleRequest):
    key: str
    now: Time


class ChangePersonRequest(PersonRequest):
    name: str
    look: Look


class MergePeopleRequest(PersonRequest, HistoryRequest):
    into: str


class GamesOfRequest(HistoryRequest):
    key: str
    soloOnly: bool
    """Leaves out the games that seat other people too."""


class GiveGamesRequest(TypedDict):
    records: list[str]
    key: str
    to: Unchecked[Seat]
    people: Directory
    now: Time


class GiveProgressRequest(NotesRequest):
    puzzles: list[Unchecked[Puzzle]]
    games: list[str] | None
    key: str
    to: str
    now: Time
