"""A game as the page draws it."""

from collections.abc import Mapping, Sequence
from typing import Literal, NotRequired, TypedDict

from fivedice.protocol.common import Dice, IsoDate, Level
from fivedice.protocol.players import Person, Player, Who
from fivedice.protocol.rules import Rules

Action = Literal[
    "roll",
    "enter_roll",
    "hold",
    "score",
    "enter",
    "computer",
    "drop_computer",
    "coach",
    "correct",
    "undo",
    "redo",
    "turn_to",
    "skip",
    "join",
    "come_back",
    "rename_seat",
    "leave",
    "challenge_link",
]
"""Each is an operation's name, but for `hold`, which only prepares a roll, and `correct`, which is an `enter`."""
NoMeterReason = Literal["no_coach", "host", "alone", "shared_dice"]


class Phrase(TypedDict):
    """A message of the page's, and what fills its blanks. A challenger has the seat after the players'."""

    key: str
    values: NotRequired[Mapping[str, int | str]]
    """For blanks that need no translation."""
    seat: NotRequired[int]
    """For {name}."""
    standIn: NotRequired[Level | None]
    """The computer that made the move for that seat."""
    names: NotRequired[Sequence[int | str]]
    """For {names}: seats, or names as they were typed."""
    former: NotRequired[Person]
    """For {old}: a player as they were before the move."""
    level: NotRequired[Level]
    """For {computer}."""
    box: NotRequired[str]
    dice: NotRequired[Dice]
    date: NotRequired[IsoDate]


class Offer(TypedDict):
    points: int
    extra: int
    bonus: int
    joker: bool
    waitsFor: NotRequired[str]
    """The box that must pay before this one can."""


Offers = Mapping[str, Offer]


class SurprisingZero(TypedDict):
    """A box that pays 0 for dice that would meet it under other well-known rules."""

    box: str
    elsewhere: Mapping[str, int]
    """What it would pay, by those rules' ids."""
    atSight: bool
    """Whether the 0 puzzles before the box is picked."""


class Hand(TypedDict):
    """What some dice are worth."""

    offers: Offers
    called: str | None
    """The box of the rare hand that they make, or the one that a made hand is best written in."""
    call: list[Phrase]
    """Such as "Full house!"."""
    fiveAlike: bool
    zeros: NotRequired[list[SurprisingZero]]
    """Only for a person at this device."""


class MadeHand(TypedDict):
    """A hand that is worth writing as it is."""

    box: str
    mayImprove: bool
    """Whether a die can be rolled for more, at no risk to the hand."""


class WritablePoints(TypedDict):
    points: list[int]
    fiveAlike: list[int]
    """Those that five alike can make."""


Writable = Mapping[str, WritablePoints]
"""For each open box, the points that can be typed into it on the score pad."""


class Entry(TypedDict):
    """A finished turn."""

    seat: int
    box: str
    points: int
    bonus: int
    extra: int
    dice: Dice | None
    fiveAlike: bool
    firstRoll: bool
    standIn: NotRequired[Level | None]
    """The computer that made it for someone who had left."""


class Rival(Player):
    """A challenger, after as many rounds as the player has finished."""

    places: Sequence[int]
    """The player's, then the challenger's."""
    outcome: list[Phrase]
    """Which of the two has won."""


class Meter(TypedDict):
    unavailable: NoMeterReason | None
    """Why the game has no meter."""
    toMark: list[int]
    """The seats to mark as helped before it is shown."""


class Guidance(TypedDict):
    name: str
    says: list[Phrase]


class Lesson(TypedDict):
    """One step of game/lesson.py."""

    step: int
    hold: Sequence[int] | None
    """The dice to hold for a roll, if that is the move that leads on."""
    box: str | None
    """Or the box to write."""
    done: bool
    guidance: Guidance
    onceHeld: Guidance | None
    """In its place, when the right dice are held."""
    onceChosen: Mapping[str, Guidance]
    """In its place, for each box that can be chosen."""


class DisputedEntry(TypedDict):
    """See formats/edits.py."""

    seat: str
    line: str
    number: int


class DisputedVersion(TypedDict):
    """Of a pad's entry: its `box` with `dice` or `points`, or nothing. Of another game: its `totals` and `round`."""

    moves: list[str]
    box: NotRequired[str]
    dice: NotRequired[Dice]
    points: NotRequired[int]
    totals: NotRequired[list[int]]
    round: NotRequired[int | None]


class Dispute(TypedDict):
    entry: DisputedEntry
    seat: int | None
    """Null if the whole game is in question."""
    round: int
    options: list[DisputedVersion]
    """The first is in use."""


class GameView(Hand):
    id: str
    rules: Rules
    players: list[Player]
    seat: int
    round: int
    over: bool
    actions: list[Action]
    """What this device may do now."""
    caption: list[Phrase]
    """Under the rules' name."""
    recap: list[Phrase]
    """What was written before this turn."""
    prompt: list[Phrase]
    """What is to happen next; on the score pad, only what is odd about the turn."""
    need: list[Phrase]
    """What the mover needs, all through their last turn."""
    made: MadeHand | None
    attempt: list[Phrase]
    """Whether the game counts, where that is in question."""
    outcome: list[Phrase]
    """Who has won, once it is over."""
    undoWarning: list[Phrase]
    """What an undo would do to the result, if the game is over."""
    undoesCorrection: bool
    due: int
    """Whose turn it is by the order of play. On the score pad, `seat` may be someone else's for one entry."""
    mayTurnTo: list[int]
    """The seats that `turn_to` is open for."""
    mayLeave: list[int]
    """The seats that `leave` is open for."""
    moves: str
    """Differs whenever the moves or the player to move do, and not for a new name."""
    mostHeld: int
    localSeats: list[int]
    personHere: bool
    """Whether the player to move is a person at this device."""
    isLive: bool
    """Whether someone plays it, or played it, on another device."""
    sharedDevice: bool
    """Whether several people play at this device, and so hand it on."""
    seededSeat: int | None
    """The person whose dice a seed gives."""
    realDice: bool
    daily: IsoDate | None
    again: bool
    """Whether the dice were known beforehand; a daily game is then a repeat."""
    coachAllowed: bool
    meter: Meter
    championChooses: bool
    hasChampion: bool
    mayCoachForWin: bool
    dice: Dice | None
    held: Sequence[int]
    decidingDie: int | None
    """The die of the last throw that lands last, and slowly."""
    rollsLeft: int
    turnCount: int
    last: Entry | None
    rival: Rival | None
    turns: list[Entry]
    """Empty but on the score pad."""
    writable: Writable
    """Empty but on the score pad."""
    asksFirstRoll: bool
    """Whether it matters that entered dice were a turn's first."""
    latecomer: Who | None
    """Who would join next, if they gave no name."""
    lesson: Lesson | None
    disputes: list[Dispute]
