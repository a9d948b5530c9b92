"""One tab's part in a sync, from the tap that asks for it until its screen is left."""

from dataclasses import dataclass, field
from typing import Literal, TypedDict

from fivedice.protocol.sync import SyncDevice, SyncJob, SyncRefusal, SyncTally
from fivedice.sync.book import Address, Book, Pair, invitation_at, is_recent, pair_at
from fivedice.sync.exchange import Exchange
from fivedice.sync.messages import Answer

QUIET_MS = 5000


class Guest(TypedDict):
    address: Address
    token: str
    device: SyncDevice
    digits: str
    declined: bool


class Owed(TypedDict):
    """A message to a device with which there is no exchange."""

    address: Address
    to: str
    answer: Answer | None
    """None if it is welcome."""


class Meeting(TypedDict):
    device: SyncDevice
    place: str
    """Of the link that is shown, or the pair that is called."""
    stage: Literal["open", "finishing", "done", "refused"]
    refusal: SyncRefusal | None
    token: str
    """For the next exchange."""
    exchange: Exchange | None
    tally: SyncTally
    guests: list[Guest]
    owed: list[Owed]
    brokers: list[str]
    """Those that are connected."""
    quickest: str | None
    """The broker that brought the other device's last message first."""
    heard_at: int | None
    """Or when the wait for the other device began."""
    has_redialled: bool
    sent_at: int | None
    called_at: int | None
    calls: int
    answered_last: bool


@dataclass
class Step:
    """What one event works on, and what it leaves for the page to do."""

    book: Book
    meeting: Meeting
    now: int
    tick: int
    token: str
    """Random."""
    jobs: list[SyncJob] = field(default_factory=list)

    @property
    def pair(self) -> Pair | None:
        return pair_at(self.book, self.meeting["place"])

    @property
    def is_inviting(self) -> bool:
        return self.meeting["stage"] == "open" and not self.pair

    @property
    def called(self) -> list[Pair]:
        """While a link is shown, a remembered device is as welcome as a new one, unless that is at the door."""
        if self.meeting["stage"] != "open":
            return []
        if self.pair:
            return [self.pair]
        return [] if self.waiting else [pair for pair in self.book["pairs"] if pair["standing"] == "paired"]

    @property
    def waiting(self) -> list[Guest]:
        guests = self.meeting["guests"]
        return [guest for guest in guests if not guest["declined"] and self.lets_in(guest["address"]["place"])]

    @property
    def silence(self) -> int:
        return 0 if self.meeting["heard_at"] is None else self.tick - self.meeting["heard_at"]

    def lets_in(self, place: str) -> bool:
        invitation = invitation_at(self.book, place)
        return bool(
            self.is_inviting and invitation and not invitation["used"] and is_recent(invitation["made"], self.now)
        )

    def note_heard(self) -> None:
        self.meeting["heard_at"], self.meeting["has_redialled"] = self.tick, False

    def refuse(self, why: SyncRefusal) -> None:
        self.meeting["stage"], self.meeting["refusal"], self.meeting["exchange"] = "refused", why, None
        self.book["asked"] = None


def begin(book: Book, device: SyncDevice, now: int, token: str) -> Meeting | None:
    """None unless a sync was asked for lately, and isn't over."""
    asked = book["asked"]
    if not asked or not is_recent(asked["at"], now):
        return None
    pair = pair_at(book, asked["place"])
    if pair and pair["standing"] not in ("knocking", "paired"):
        return None
    book["meeting"] = token
    return {
        "device": device,
        "place": asked["place"],
        "stage": "open",
        "refusal": None,
        "token": token,
        "exchange": None,
        "tally": {"sent": 0, "received": 0, "tooLarge": 0, "seatsGiven": 0, "seatsKept": 0, "seatsTaken": 0},
        "guests": [],
        "owed": [],
        "brokers": [],
        "quickest": None,
        "heard_at": None,
        "has_redialled": False,
        "sent_at": None,
        "called_at": None,
        "calls": 0,
        "answered_last": False,
    }
