"""Reading and making links."""

from typing import Literal, TypedDict

from fivedice.protocol.advice import AnalysisForm
from fivedice.protocol.common import Directory, IsoDate, Omittable, Thing, Time
from fivedice.protocol.play import RecordRequest
from fivedice.protocol.players import Person
from fivedice.protocol.rules import RulesSpec
from fivedice.protocol.saved import Saved


class ReadLinkRequest(TypedDict):
    text: str
    now: Time


class PastedRouteRequest(TypedDict):
    """The router reads addresses before Python has started, so the page has looked for one already."""

    text: str
    site: str
    """Its host and path."""
    fragment: str | None
    """Of the link in `text`, with all that follows it."""
    routeName: str
    """The first word of that fragment."""


class HouseLink(TypedDict):
    kind: Literal["house"]
    code: str
    rules: RulesSpec


class AnalysisLink(TypedDict):
    kind: Literal["analysis"]
    code: str
    form: AnalysisForm


class ReplayLink(TypedDict):
    kind: Literal["replay"]
    code: str
    game: Saved


class ChallengeLink(TypedDict):
    """It has no score: the friend must never see further than they have played."""

    kind: Literal["challenge"]
    code: str
    rules: RulesSpec
    sender: Person
    people: list[Thing]
    """To merge if it is accepted."""
    greeting: str
    board: str


class ReplyLink(TypedDict):
    kind: Literal["reply"]
    code: str
    board: str
    challenge: str


class ChainLink(TypedDict):
    kind: Literal["chain"]
    code: str
    date: IsoDate
    rules: str
    results: list[Thing]
    """To merge."""


Link = HouseLink | AnalysisLink | ReplayLink | ChallengeLink | ReplyLink | ChainLink


class ReplayLinkRequest(RecordRequest):
    people: Directory


class ChallengeLinkRequest(RecordRequest):
    name: str | None
    sender: Omittable[str | None]
    """As `introduce` gave it."""
    greeting: Omittable[str | None]
    answers: Omittable[str | None]
    """The code of a challenge on the same dice that came after the game was played."""
