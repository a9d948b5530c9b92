"""The requests that start and play a game. The first roll waits for this module, so the replies are in game.py."""

from typing import TYPE_CHECKING, TypedDict

from fivedice.protocol.common import IsoDate, Level, Omittable, Time, Unchecked

if TYPE_CHECKING:
    from fivedice.protocol.players import Seat
    from fivedice.protocol.rules import RulesSpec
    from fivedice.protocol.saved import Trail


class RulesRequest(TypedDict):
    rules: Unchecked["RulesSpec"]


class RecordRequest(TypedDict):
    record: str


class Setup(RulesRequest):
    players: list[Unchecked["Seat"]]
    realDice: Omittable[bool]
    sharedDice: Omittable[bool]
    games: Omittable[int | None]
    """How many the evening is to have."""
    seed: Omittable[str | None]
    daily: Omittable[IsoDate | None]
    challenge: Omittable[str | None]
    """The code of the challenge that the game answers."""


class NewRequest(Setup):
    now: Time
    today: IsoDate | None


class ShownNames(TypedDict):
    names: list[str]


class CheckNamesRequest(TypedDict):
    shown: list[ShownNames]
    """The players' names in each language, with the page's own words for those who gave none."""


class RematchRequest(RecordRequest):
    rules: Omittable[Unchecked["RulesSpec"]]
    """In place of the game's."""
    now: Time


class OpenRequest(RecordRequest):
    trail: Omittable[Unchecked["Trail"]]


class EventsSinceRequest(RecordRequest):
    shown: str
    """An earlier record of the same game."""


class PlayRequest(OpenRequest):
    """What the page adds to every move. An operation whose request extends this is in the page's `MoveRequest`."""

    now: Time


class RollRequest(PlayRequest):
    held: list[int]


class ScoreRequest(PlayRequest):
    box: str


class SeatRequest(PlayRequest):
    seat: int


class LeaveRequest(SeatRequest):
    computer: Level | None
    """The stand-in, if there is to be one."""


class LessonRequest(RulesRequest):
    step: int
    shown: Omittable[int | None]
    """The step that is on screen, if any."""
