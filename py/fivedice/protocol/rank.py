"""The ladder of ranks."""

from typing import Literal, TypedDict

from fivedice.protocol.players import Person

RankTitle = Literal["beginner", "improver", "strong", "expert", "master"]


class RankStep(TypedDict):
    grade: Literal["kyu", "dan"]
    number: int
    title: RankTitle
    accuracy: float
    """The least that reaches it."""


class Rank(TypedDict):
    step: RankStep
    accuracy: float
    gamesToSure: int
    """It is provisional until this is 0."""
    next: RankStep | None
    way: float
    """From its step to the next, from 0 to 1."""


class Rung(Person):
    rank: Rank


class RatedSeat(TypedDict):
    game: int
    """Its number in the history."""
    seat: int
    weight: float


class RecentPlay(TypedDict):
    rank: Rank | None
    rated: list[RatedSeat]
    """What the rank comes from, newest first."""
    unreviewed: list[int]
    """The numbers of the games that may count once they are reviewed, newest first."""
