"""The score pad."""

from typing import TypedDict

from fivedice.protocol.common import Dice, Omittable, Unchecked
from fivedice.protocol.game import Hand, Writable
from fivedice.protocol.play import PlayRequest, RecordRequest, RollRequest, SeatRequest
from fivedice.protocol.players import Seat, Sheet


class ReadDiceRequest(TypedDict):
    text: str
    partial: bool
    """Too few faces are no fault yet."""


class TypedDice(TypedDict):
    faces: Dice
    complete: bool


class PreviewRequest(RecordRequest):
    dice: Dice | None
    turn: int | None
    """The turn that is being corrected, if any."""
    firstRoll: bool


class Preview(Hand):
    sheet: Sheet
    writable: Writable


class EnterRollRequest(RollRequest):
    dice: Dice
    """The new dice alone, or all five in any order."""


class EnterRequest(PlayRequest):
    """A whole turn, by its `points` if they are given, or else by its `dice`."""

    box: str
    turn: int | None
    """The turn that it corrects, if any."""
    dice: Omittable[Dice]
    firstRoll: Omittable[bool | None]
    """Whether the dice were the turn's first, if that is known."""
    points: Omittable[str | None]
    fiveAlike: Omittable[bool]


class JoinRequest(PlayRequest):
    player: Unchecked[Seat]


class RenameSeatRequest(SeatRequest):
    player: Unchecked[Seat]
