"""Games as text, and moves played in the analyser."""

from collections.abc import Mapping
from typing import Literal, TypedDict

from fivedice.protocol.advice import AnalysisForm
from fivedice.protocol.common import Dice, Directory, Omittable, Reason, Thing, Time, Unchecked
from fivedice.protocol.play import RecordRequest, RulesRequest
from fivedice.protocol.players import Person, Seat
from fivedice.protocol.rules import RulesSpec


class GameTextRequest(RulesRequest):
    """Its `rules` count unless the text names others."""

    text: str
    boxNames: Mapping[str, list[str]]
    """For a box's id, what the page calls it in any language."""
    rulesNames: Mapping[str, list[str]]
    me: Unchecked[Seat]
    """The one who is playing."""


class TextLine(TypedDict):
    number: int
    text: str


class TextFault(TextLine):
    reason: Reason
    mayLackPlayers: bool
    """Whether naming the players might put it right."""
    takenFor: Person | None
    """Whose turn it was taken for, if a missing line could have caused the fault."""


class TextSeat(Person):
    total: int
    missing: list[str]
    """The boxes that are still to be filled."""
    finalOnly: bool
    """Whether their dice were taken for each turn's last, because they never reroll in the whole game."""
    unranked: Literal["computer", "cutShort", "helped", "rollsMissing", "holdsGuessed"] | None
    """Why the seat can't count for a rank."""


class TextRoll(TypedDict):
    held: Dice
    new: Dice


class TextTurn(TypedDict):
    seat: int
    rolls: list[TextRoll]
    box: str | None
    points: int | None


class GameText(TypedDict):
    rules: RulesSpec
    fingerprint: str
    namesRules: bool
    boxWords: Mapping[str, str]
    """The short word for each box that has no face to go by."""
    fault: TextFault | None
    """With one, nothing below is filled in."""
    seats: list[TextSeat]
    lastTurn: TextTurn | None
    """As it was read, so that whoever types can check it."""
    mine: int | None
    """The seat that is likely to be the player's."""
    passedOver: list[TextLine]
    guessed: list[TextLine]
    """The lines that leave a hold open, as they were taken."""
    stated: str
    """The whole game with every hold spelled out."""
    replay: str | None
    """The code of its review, if it is finished."""
    position: Mapping[str, str] | None
    """The analyser's query for where it stops, if it isn't."""


class CountGameRequest(GameTextRequest):
    seat: int
    similar: list[str]
    """The stored records under the same rules in which anyone has that seat's total."""
    people: Directory
    now: Time


class CountedGame(TypedDict):
    id: str
    thing: Thing | None
    """To merge; null if the game is on the device already."""
    replaces: list[str]
    """The ids of games to delete: the same one, as it was counted before a correction."""


class WriteGameRequest(RecordRequest):
    people: Directory


class PlayMoveRequest(AnalysisForm):
    box: Omittable[str | None]
    keep: Omittable[Dice | None]


class PlayedMove(TypedDict):
    query: Mapping[str, str]
    """The analyser's, for the position that follows."""
    next: Literal["reroll", "turn", "rival", "reached", "missed", "finished", "won", "tied", "lost"]
    total: int
    """Of whoever moved."""
    rival: int
    """Their number among the rivals, if the turn has passed to one."""


class RollRestRequest(TypedDict):
    text: str
