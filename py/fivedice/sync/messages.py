"""What two devices say to each other. The things themselves go beside a message, as its load."""

from collections.abc import Mapping
from typing import Literal, TypedDict

from fivedice.protocol.sync import SyncDevice

VERSION = 1


class Summary(TypedDict):
    kind: Literal["summary"]
    sums: Mapping[str, str]
    has_seats: bool
    about: str
    """The sender's settings and owner."""


class Listing(TypedDict):
    kind: Literal["listing"]
    digests: str
    is_last: bool


class Cargo(TypedDict):
    """Says what its load holds."""

    kind: Literal["cargo"]
    things: int
    to_follow: int
    handovers: list[str]
    is_last: bool


Parcel = Summary | Listing | Cargo


class Progress(TypedDict):
    """Every message of an exchange says all this, so that any one of them makes up for those that were lost."""

    serial: int
    heard: int
    """The highest serial that has come."""
    seen: int
    stored: int
    """How many parcels have come, and how many of those are dealt with."""
    declined: list[str]
    """The handovers whose seats were not taken."""
    wants_reply: bool
    number: int
    """Of the parcel, counting from 1."""
    parcel: Parcel | None


class Envelope(TypedDict):
    """What every version must keep, so that two versions can tell each other apart."""

    version: int
    sender: str
    """A token that is new for each exchange."""
    to: str | None
    """The reader's token, which shows that this is no old message played back."""


class Call(Envelope):
    kind: Literal["call"]
    device: SyncDevice
    digits: str
    progress: Progress | None


Answer = Literal["wait", "declined", "used", "expired", "ended", "other_version"]


class Reply(Envelope):
    """To a device that is not let in. It says nothing of this one."""

    kind: Literal["reply"]
    answer: Answer


Message = Call | Reply
