"""What a move has brought about, for the page to tell."""

from typing import Literal, NotRequired, TypedDict

from fivedice.protocol.common import Level
from fivedice.protocol.game import GameView, Phrase

Mood = Literal["calm", "happy", "amazed", "sad"]


class Cheer(TypedDict):
    kind: Literal["bonus", "fiveAlike", "win"]
    occasion: str
    """Tells it from others of its kind in the game, so that an undo and a redo don't earn it twice."""
    says: list[Phrase]


class Headline(TypedDict):
    """News for the whole table, shown for a moment."""

    kind: Literal["lead", "bonus", "bonusLost"]
    seat: int
    """Whom it is about."""
    says: list[Phrase]


class Reaction(TypedDict):
    """A line of the computer that plays `seat`."""

    seat: int
    level: Level
    mood: Mood
    line: Phrase


class Told(TypedDict):
    """How the page tells of an event."""

    says: list[Phrase]
    lasting: NotRequired[bool]
    """Whether the words stay on screen until the next move, besides being spoken."""
    sound: NotRequired[Literal["score", "finish", "call"]]
    cheer: NotRequired[Cheer]
    headline: NotRequired[Headline]
    reaction: NotRequired[Reaction]


class RollEvent(Told):
    kind: Literal["rolled"]
    seat: int
    remote: bool
    """Whether it was played on another device."""


class EntryEvent(Told):
    kind: Literal["written"]
    seat: int
    remote: bool
    diceShown: bool
    """Whether the earlier state had this turn's dice."""
    briefly: Phrase


SeatEventKind = Literal[
    "hand",
    "bonus",
    "bonus_lost",
    "next_player",
    "same_player",
    "resumed",
    "joined",
    "left",
    "returned",
    "skipped",
    "renamed",
    "unseated",
    "amended",
    "cleared",
]
"""A turn is `resumed` when the dice on the table are from an earlier roll."""


class SeatEvent(Told):
    kind: SeatEventKind
    seat: int


class LeadEvent(Told):
    kind: Literal["lead"]
    seats: list[int]
    """Those who have first place, now that all have had as many turns."""


class PlainEvent(Told):
    kind: Literal["ended", "still_over", "reopened", "draft_void", "draft_passed"]
    """What is half entered on the score pad is `draft_passed` when it turns out to be another player's."""


GameEvent = RollEvent | EntryEvent | SeatEvent | LeadEvent | PlainEvent
"""See views/events.py."""


class Update(TypedDict):
    view: GameView
    events: list[GameEvent]
    """What led here, or nothing if the game hasn't moved. They are told once, and never stored."""
