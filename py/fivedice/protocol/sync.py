"""Syncing two devices. The page holds the `book` and the `meeting` as text, and never looks inside either."""

from typing import Literal, TypedDict

from fivedice.protocol.common import Omittable, Thing, Time, Unchecked
from fivedice.protocol.storage import LiveRow

DeviceModel = Literal["iphone", "ipad", "android", "mac", "windows", "other"]
DeviceApp = Literal["browser", "line", "home_screen"]
SyncPhase = Literal["inviting", "asking", "knocking", "calling", "comparing", "sending", "done", "refused"]
SyncRefusal = Literal["declined", "used", "expired", "ended", "newer", "older"]


class SyncDevice(TypedDict):
    """How a device introduces itself."""

    id: str
    owner: str
    model: DeviceModel
    app: DeviceApp


class SyncBrowser(TypedDict):
    owner: str
    userAgent: str
    hasTouch: bool
    isInstalled: bool


class SyncBookRequest(TypedDict):
    book: Unchecked[str | None]
    """What this device remembers of its links and pairs."""


class SyncPairsRequest(SyncBookRequest):
    end: Omittable[str | None]
    """The id of a pair to end first."""


class SyncPairView(TypedDict):
    id: str
    device: SyncDevice
    synced: Time | None
    moving: bool
    """Whether a move for good was begun and not finished."""
    endedThere: bool


class SyncPairs(TypedDict):
    book: str
    pairs: list[SyncPairView]


class SyncLinkRequest(SyncBookRequest):
    text: str
    now: Time


class SyncLink(TypedDict):
    code: str
    standing: Literal["new", "own", "used", "joining"]
    """`joining` if this device has pressed Join, and that sync is not over."""


class InviteWish(TypedDict):
    to: Literal["invite"]
    privateKey: str


class JoinWish(TypedDict):
    to: Literal["join"]
    privateKey: str
    code: str
    moving: bool


class CallWish(TypedDict):
    to: Literal["call"]
    pair: str
    moving: bool


SyncWish = InviteWish | JoinWish | CallWish


class SyncAskRequest(SyncBookRequest):
    wish: SyncWish
    now: Time


class SyncBeginRequest(SyncBookRequest):
    browser: SyncBrowser
    now: Time


class SyncLine(TypedDict):
    """A topic to listen on, and how to open what comes there."""

    topic: str
    privateKey: str
    peer: str | None
    """Null if each message begins with its sender's public key."""


class SyncBegun(TypedDict):
    book: str
    meeting: str
    lines: list[SyncLine]


class SyncTimeEvent(TypedDict):
    kind: Literal["time"]


class SyncBrokerEvent(TypedDict):
    kind: Literal["broker"]
    broker: str
    connected: bool


class SyncMessageEvent(TypedDict):
    kind: Literal["message"]
    broker: str
    topic: str
    sender: str
    text: str


class SyncAnswerEvent(TypedDict):
    kind: Literal["allow", "decline"]
    guest: str
    moving: Omittable[bool]


class SyncIndexed(TypedDict):
    kind: Literal["indexed"]
    digests: list[str | None]
    about: str
    seats: list[str]
    """The ids of the live tables to hand over."""


class SyncPacked(TypedDict):
    kind: Literal["packed"]
    things: int
    handovers: list[str]
    isLast: bool


class SyncStored(TypedDict):
    kind: Literal["stored"]
    declined: list[str]
    """The handovers whose seats were not taken."""


class SyncFinished(TypedDict):
    kind: Literal["finished"]


SyncOutcome = SyncIndexed | SyncPacked | SyncStored | SyncFinished


class SyncJobEvent(TypedDict):
    kind: Literal["job"]
    exchange: str
    outcome: SyncOutcome


SyncEvent = SyncTimeEvent | SyncBrokerEvent | SyncMessageEvent | SyncAnswerEvent | SyncJobEvent


class SyncStepRequest(TypedDict):
    book: str
    meeting: str
    event: SyncEvent
    now: Time
    tick: int
    """Milliseconds on a clock that can't be set."""


class IndexJob(TypedDict):
    """Digest every stored thing."""

    do: Literal["index"]
    peer: str
    seats: Literal["all", "leaving", "none"]
    """Which to list. Those that are `leaving` were handed to that peer, which has not said that it has them."""


class GatherJob(TypedDict):
    """Begin on these things, and then these seats, for the jobs that pack them."""

    do: Literal["gather"]
    peer: str
    digests: list[str]
    seats: list[str]
    size: int
    """A load is full once it has so many characters."""


class LoadJob(TypedDict):
    """Pack the next load, or store the one that came with this step's message."""

    do: Literal["pack", "store"]


class SettleJob(TypedDict):
    """Give up the seats of these handovers, but take back those that were declined."""

    do: Literal["settle"]
    handovers: list[str]
    declined: list[str]


class FinishJob(TypedDict):
    """Take on the other device's owner and settings, if this one has none. To `finish` is to report as well."""

    do: Literal["adopt", "finish"]
    about: str


SyncJob = IndexJob | GatherJob | LoadJob | SettleJob | FinishJob


class SyncSend(TypedDict):
    brokers: list[str]
    topic: str
    privateKey: str
    peer: str
    showsKey: bool
    """Whether the message begins with this device's public key."""
    text: str
    hasLoad: bool
    """Whether the load that was packed last goes along."""


class SyncGuest(TypedDict):
    key: str
    device: SyncDevice
    digits: str
    """Its own screen shows them too."""
    moving: bool
    """Whether this looks like a move for good."""


class SyncTally(TypedDict):
    sent: int
    received: int
    tooLarge: int
    seatsGiven: int
    seatsKept: int
    seatsTaken: int


class SyncView(TypedDict):
    phase: SyncPhase
    code: str | None
    """Of the link, while it lets someone in."""
    guests: list[SyncGuest]
    digits: str | None
    """While knocking."""
    peer: SyncDevice | None
    refusal: SyncRefusal | None
    isQuiet: bool
    """Whether the other device should have been heard from by now."""
    mayShareAPhone: bool
    """Whether the two may be apps on one phone, of which only one runs at a time."""
    total: int
    """The things to send and to receive, as far as is known."""
    tally: SyncTally


class SyncStep(TypedDict):
    book: str
    meeting: str
    send: SyncSend | None
    jobs: list[SyncJob]
    """To be done in order, after those of earlier steps."""
    exchange: str
    """What their outcomes name."""
    paired: list[str]
    """The public keys of the devices that have been let in."""
    redial: bool
    wakeIn: int | None
    view: SyncView


class SyncDigestsRequest(TypedDict):
    things: list[Thing]


class LeavingSeat(TypedDict):
    """A live table's row on its way to another device. It can't be played here meanwhile."""

    handover: str
    """A new id each time that a seat leaves."""
    peer: str
    row: LiveRow


class SyncSeatRequest(TypedDict):
    offered: Unchecked[LiveRow]
    held: Unchecked[LiveRow | None]
    """This device's row for that table."""
