"""The live table. The page holds the `table` and the `wire` as text, and never looks inside either."""

from collections.abc import Sequence
from typing import Literal, NotRequired, TypedDict

from fivedice.protocol.common import Level, Omittable, Reason, Thing, Time, Unchecked
from fivedice.protocol.events import Update
from fivedice.protocol.game import Phrase
from fivedice.protocol.history import Evening
from fivedice.protocol.play import RulesRequest
from fivedice.protocol.players import Handicap, Who
from fivedice.protocol.rules import RulesSpec
from fivedice.protocol.saved import Stored

Phase = Literal["searching", "closed", "lobby", "playing", "over"]
TableRole = Literal["invited", "seated", "full", "name_taken", "removed", "watching", "moved", "left", "handed_over"]
Presence = Literal["here", "away", "expected", "left"]
LiveActionName = Literal[
    "join",
    "arrange",
    "add_computer",
    "start",
    "roll",
    "hold",
    "score",
    "computer",
    "drop_computer",
    "mark_helped",
    "hand_over",
    "offer_seat",
    "take_seat",
    "quit",
    "rematch",
    "end_evening",
    "go_on",
    "ask_for_next",
    "greet",
    "nudge",
    "shared",
    "acknowledge",
]


class PlainAction(TypedDict):
    op: Literal["start", "mark_helped", "rematch", "end_evening", "go_on", "acknowledge", "nudge", "shared"]


class JoinAction(TypedDict):
    op: Literal["join", "ask_for_next"]
    name: str
    sender: Omittable[str | None]
    """As `introduce` gave it."""


class AddComputerAction(TypedDict):
    op: Literal["add_computer"]
    level: Level


class SetRulesAction(RulesRequest):
    op: Literal["arrange"]
    change: Literal["rules"]


class SetCoachAction(TypedDict):
    op: Literal["arrange"]
    change: Literal["coach"]
    coach: bool


class SetPaceAction(TypedDict):
    op: Literal["arrange"]
    change: Literal["pace"]
    slow: bool


class SetGamesAction(TypedDict):
    op: Literal["arrange"]
    change: Literal["games"]
    games: int


class SetHandicapAction(Handicap):
    op: Literal["arrange"]
    change: Literal["handicap"]
    holder: str


class ShuffleAction(TypedDict):
    op: Literal["arrange"]
    change: Literal["shuffle"]


class SeatAction(TypedDict):
    op: Literal["arrange"]
    change: Literal["remove", "up"]
    seat: int
    holder: str
    """Who had that seat when the host's screen was drawn."""


class TurnAction(TypedDict):
    after: str
    """The `state` that it follows."""


class DiceAction(TurnAction):
    op: Literal["roll", "hold"]
    held: list[int]


class ScoreAction(TurnAction):
    op: Literal["score"]
    box: str


class ComputerAction(TurnAction):
    op: Literal["computer", "drop_computer"]


class HandOverAction(TurnAction):
    op: Literal["hand_over"]
    computer: Omittable[Level | None]


class QuitAction(TypedDict):
    op: Literal["quit"]
    computer: Omittable[Level | None]


class GreetAction(TypedDict):
    op: Literal["greet"]
    greeting: str


class OfferSeatAction(TypedDict):
    op: Literal["offer_seat"]
    heir: str
    """The public key whose private half may take this device's seat."""


class TakeSeatAction(TypedDict):
    op: Literal["take_seat"]
    heir: str
    key: str
    secret: str
    results: Omittable[str | None]
    """As the private link's offer has them."""


ArrangeAction = (
    SetRulesAction | SetCoachAction | SetPaceAction | SetGamesAction | SetHandicapAction | ShuffleAction | SeatAction
)
LiveAction = (
    PlainAction
    | JoinAction
    | AddComputerAction
    | ArrangeAction
    | DiceAction
    | ScoreAction
    | ComputerAction
    | HandOverAction
    | QuitAction
    | GreetAction
    | OfferSeatAction
    | TakeSeatAction
)


class LiveEvent(TypedDict):
    """With a `topic`, a message; one that failed its checks has nothing else. Without, a connection made or lost."""

    broker: str
    """Empty for a list that came in a link."""
    connection: Omittable[str | None]
    """A new id each time; null when the connection is lost."""
    topic: Omittable[str | None]
    key: Omittable[str | None]
    text: Omittable[str | None]
    signature: Omittable[str | None]
    stored: Omittable[bool | None]
    """Whether it came with the retain flag."""


class TableSummary(TypedDict):
    """Enough for the home screen's list, which is drawn before Python has started."""

    phase: Phase
    names: list[str]
    mine: bool
    """Whether this device has a seat that it still plays."""
    rules: NotRequired[RulesSpec]
    round: NotRequired[int]
    rounds: NotRequired[int]
    awaited: NotRequired[str]
    """The name of the person whom the table waits for."""
    myTurn: NotRequired[bool]
    calls: NotRequired[Literal["start", "rematch"]]
    """What else it waits for this device's player to do."""
    since: NotRequired[Time]
    """When this device last learned of a move."""
    listedUntil: NotRequired[Time]
    """For a game that is over, while someone lacks its end or wants another."""
    askedAboutUntil: NotRequired[Time]
    """Whether or not it is listed."""


class TableSeat(Who):
    me: bool
    presence: Presence | None
    """None for a computer, and while this device is offline."""
    sent: NotRequired[str | None]
    """The id that they gave as theirs."""
    holder: NotRequired[str]
    """This, `host` and `expected` are of the lobby."""
    host: NotRequired[bool]
    expected: NotRequired[bool]
    """They have a seat kept, but have not joined."""


class TableButton(TypedDict):
    label: str
    """A message's key."""
    op: Literal["rematch", "go_on", "acknowledge", "reload"]
    """An action, but for `reload`, which is the page's own."""


class TableNotice(TypedDict):
    id: str
    says: Phrase
    button: NotRequired[TableButton]


class SharedScore(Who):
    total: int


class PassOn(TypedDict):
    """The button that shares a link with the latest moves."""

    label: Phrase
    isMain: bool
    says: list[Phrase]
    """What goes along with the link."""
    scores: list[SharedScore]
    """In a game, the seats that `says` means."""


class TableSeating(TypedDict):
    """The part of a table's view that depends on its phase."""

    role: TableRole
    seats: list[TableSeat]
    coach: NotRequired[bool]
    slow: NotRequired[bool]
    games: NotRequired[int]
    """In the lobby: how many the evening is to have, or 0."""
    evening: NotRequired[Evening | None]
    """On the result."""
    status: list[Phrase]
    """What the table is waiting for: in the lobby, the start; in a game, someone who is away; then, a rematch."""
    standing: NotRequired[list[Phrase]]
    """Why this device's player is out of the game, if they are."""
    state: NotRequired[str]
    """What a move names as the state that it follows."""
    held: NotRequired[Sequence[int] | None]
    """The dice that the mover, on another device, holds just now."""
    nextStep: NotRequired[TableButton | None]
    """On the result."""
    askedForNext: NotRequired[list[str]]
    """The names of the watchers who want a seat in the next game."""
    hasAsked: NotRequired[bool]


class TableView(TableSummary, TableSeating):
    actions: list[LiveActionName]
    """What this device may do now."""
    online: bool
    unsent: bool
    """Whether the others need something that may be on this device alone."""
    passOn: PassOn | None
    holdings: str
    """Differs whenever a link would."""
    game: int
    """Counted from 1 at each table."""
    watchers: int
    notices: list[TableNotice]
    offer: int | None
    """The seat that this tab's private link would give."""
    isOfferSpent: bool


class LiveGame(Update):
    record: str


class LiveNewRequest(RulesRequest):
    key: str
    name: str
    sender: Omittable[str | None]
    now: Time


class LiveOpenRequest(TypedDict):
    code: str
    key: str
    now: Time
    table: Omittable[str | None]
    """This device's own. Only with it are the link's `lists` read."""


class SignedText(TypedDict):
    key: str
    text: str
    signature: str
    """Empty if the page is to sign it."""


class Opened(TypedDict):
    id: str
    code: str
    secret: str
    table: str
    summary: TableSummary


class SeatOffer(TypedDict):
    secret: str
    privateKey: str
    results: str
    """Of the evening's earlier games."""


class OpenedInvitation(Opened):
    offer: SeatOffer | None
    """What a private link adds."""
    lists: list[SignedText]
    """For the page to check, and to bring to a step."""
    gap: str | None
    """If the link builds on moves that this device lacks: whom to ask, or else an empty name."""


class LiveLinkRequest(TypedDict):
    code: str
    table: str
    signed: list[SignedText]
    whole: Omittable[bool | None]
    """Whether it is to carry everything, however long that makes it."""
    privateKey: Omittable[str | None]
    """For a private link."""


class LiveLink(TypedDict):
    code: str | None
    toSign: list[SignedText]
    """There is no code until these come back, signed."""


class TabOffer(TypedDict):
    heir: str
    secret: str


class ShownGame(TypedDict):
    record: str
    localSeats: list[int]


class LiveStepRequest(TypedDict):
    table: str
    wire: str | None
    events: list[LiveEvent]
    action: Omittable[Unchecked[LiveAction]]
    """It is checked after the events are taken in, so that they count even if it is refused."""
    now: Time
    shown: str | None
    """As the last step gave it."""
    shownGame: Omittable[ShownGame | None]
    """Of the last `game` that a step gave. The next one's events lead on from there."""
    offer: Omittable[TabOffer | None]
    """Of a private link that this tab was opened by."""
    quiet: Omittable[bool | None]
    """Only to fetch and deliver lists, unseen by the others."""


class Send(SignedText):
    """With no `text`, it clears the topic. With no `topic`, the page is to subscribe again."""

    broker: str
    topic: str
    retain: bool


class Greeting(TypedDict):
    name: str
    greeting: str


class TableEvent(TypedDict):
    """What happened round the game, as its own events are for what happened in it."""

    kind: Literal["online", "held", "away", "back", "reordered"]
    says: list[Phrase]


class FinishedLive(Stored):
    met: list[Thing]
    """The people at the table."""


class Step(TypedDict):
    table: str | None
    """Null if it has not changed."""
    key: str
    summary: TableSummary
    wire: str
    sends: list[Send]
    wakeAt: Time | None
    refused: Reason | None
    greetings: list[Greeting]
    events: list[TableEvent]
    view: TableView
    shown: str | None
    """Differs whenever the board does, or the lobby's order of play."""
    game: LiveGame | None
    """Null if there is none, or if it is the one that the request called `shown`."""
    finished: list[FinishedLive]
    """For the history, each once."""
