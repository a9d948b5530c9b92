"""The daily game as a chain."""

from typing import TypedDict

from fivedice.protocol.common import IsoDate, Thing, Time
from fivedice.protocol.daily import RankedPlayer, ResultsRequest
from fivedice.protocol.history import HeadToHead, Meeting
from fivedice.protocol.people import PeopleRequest


class ChainRequest(ResultsRequest, PeopleRequest):
    date: IsoDate
    rules: str
    records: list[str]
    """The games that the day's table names."""
    addressLength: int
    """Of a link, up to its code."""
    now: Time


class ChainLine(TypedDict):
    place: int
    name: str
    total: int
    isSender: bool


class ChainMessage(TypedDict):
    code: str | None
    """Null if no result has its moves here."""
    lines: list[ChainLine]


class MadeChain(ChainMessage):
    people: list[Thing]
    """To merge before the code is shown: the new ids that it gives to people here."""


class FriendsRequest(ResultsRequest):
    today: IsoDate
    week: str | None
    """Any day of it."""
    rules: str | None
    meetings: list[Meeting]
    """From the leaderboards of challenges."""


class WeekDay(TypedDict):
    date: IsoDate
    players: int


class WeekRow(RankedPlayer):
    days: int
    wins: int


class Week(TypedDict):
    days: list[WeekDay]
    isPresent: bool
    previous: IsoDate | None
    """This and `next` are the first days of the nearest weeks that have a table."""
    next: IsoDate | None
    rules: str
    options: list[str]
    """The rule sets that have a table this week."""
    rows: list[WeekRow]


class Friends(TypedDict):
    week: Week | None
    rivals: list[HeadToHead]
