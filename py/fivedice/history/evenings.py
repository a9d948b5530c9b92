"""Which finished games make an evening. It is worked out afresh each time, so corrections and imports need no care."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field

from fivedice import protocol
from fivedice.fields import Fields
from fivedice.formats.evening_marks import EveningMarks, read_marks
from fivedice.game.evening import LONGEST_BREAK, Result, Score, result_of
from fivedice.game.players import Player
from fivedice.history.people import whose

Company = frozenset[str]
_UNNAMED = "seat:"


@dataclass
class Evening:
    planned: int
    is_live: bool
    results: list[Result] = field(default_factory=list)
    ended: int = 0
    """When its latest game did."""
    is_stopped: bool = False
    waits: bool = False
    """Whether no break ends it: at a slow or planned table, or while one of its planned games is being played."""
    names: dict[str, str] = field(default_factory=dict)
    """The keys of unnamed players who have been given a name, and their new ones."""
    companies: set[Company] = field(default_factory=set)
    """Who may go on with it: the players of any of its games, with or without those who left."""
    followed_by: str | None = None
    """The game with which the same people began another evening straight away."""

    @property
    def is_complete(self) -> bool:
        return 0 < self.planned <= len(self.results)

    def is_over(self, now: int) -> bool:
        has_lapsed = not self.waits and now - self.ended > LONGEST_BREAK
        return self.is_complete or self.is_stopped or bool(self.followed_by) or has_lapsed

    def add(self, result: Result, keys: Sequence[str], former: Sequence[str]) -> None:
        """A seat that had a name and got another has changed hands, and its points stay with who made them."""
        renamed = ((old, new) for old, new in zip(former, keys, strict=False) if old != new)
        self.names |= {old: new for old, new in renamed if old.startswith(_UNNAMED)}
        self.results = list(map(self._named, [*self.results, result]))

    def _named(self, result: Result) -> Result:
        seated = {score.key for score in result.scores}
        names = {old: new for old, new in self.names.items() if new not in seated}
        return Result(result.id, tuple(score._replace(key=names.get(score.key, score.key)) for score in result.scores))


def evenings(games: Sequence[protocol.Summary], people: protocol.Directory) -> list[Evening]:
    """Oldest first. A game that nothing follows is an evening of one."""
    found: list[Evening] = []
    at_tables: dict[str, Evening] = {}
    by_company: dict[Company, Evening] = {}
    contests = (game for game in games if game["state"] == "over" and len(game["players"]) > 1)
    for game in sorted(contests, key=lambda game: (game["updated"], game["id"])):
        marks, players = read_marks(Fields(game.get("evening", {}))), game["players"]
        keys = [whose(people, player["key"]) for player in players]
        is_live = bool(marks.first) or any(player["elsewhere"] for player in players)
        former = [whose(people, key) for key in marks.keys]
        if is_live:
            evening = at_tables.get(marks.first or game["id"])
        else:
            evening = _before(game, keys, by_company) or _before(game, former, by_company)
            if evening and not _goes_on(evening, marks):
                evening.followed_by, evening = game["id"], None
        if not evening:
            found.append(evening := Evening(marks.games, is_live))
        evening.add(result_of(game["id"], list(map(_score, keys, players))), keys, former)
        evening.ended, evening.is_stopped = game["updated"], marks.ends
        evening.waits = is_live and bool(marks.slow or marks.games)
        at_tables[marks.first or game["id"]] = evening
        if not is_live:
            stayers = [seat for seat, player in enumerate(players) if not player.get("left")]
            evening.companies |= {_company(players, keys, seats) for seats in (range(len(keys)), stayers)}
            evening.companies |= {_company(players, former, range(min(len(former), len(keys))))}
            by_company |= dict.fromkeys(evening.companies, evening)
    for game in games:
        if game["state"] == "open":
            evening = _before(game, [whose(people, player["key"]) for player in game["players"]], by_company)
            if evening and evening.planned and _goes_on(evening, read_marks(Fields(game.get("evening", {})))):
                evening.waits = True
    return found


def _before(game: protocol.Summary, keys: Sequence[str], by_company: dict[Company, Evening]) -> Evening | None:
    """The evening just before `game`, if that was begun by players with those `keys`."""
    starters = range(min(len(keys), len(game["players"]) - game.get("latecomers", 0)))
    evening = by_company.get(_company(game["players"], keys, starters)) if starters else None
    if not evening or evening.followed_by:
        return None
    # A planned evening waits for a game that was begun in time, even until the next day.
    moments = (game["updated"], game["started"]) if evening.planned else (game["updated"],)
    return evening if any(abs(moment - evening.ended) <= LONGEST_BREAK for moment in moments) else None


def _goes_on(evening: Evening, marks: EveningMarks) -> bool:
    return not (evening.is_complete or evening.is_stopped or marks.begins) and marks.games in (0, evening.planned)


def _company(players: Sequence[protocol.Who], keys: Sequence[str], seats: Sequence[int]) -> Company:
    """Computers may come and go at a family's table. For someone alone, other computers are another contest."""
    people = [seat for seat in seats if not players[seat]["computer"]]
    return frozenset(keys[seat] for seat in (people if len(people) > 1 else seats))


def _score(key: str, player: protocol.SummaryPlayer) -> Score:
    """A sheet that a computer finished for someone brings them its points, but no win."""
    number = player.get("number") or player["seat"] + 1
    won = player["place"] == 1 and not player.get("cutShort")
    return Score(
        key, Player(player["name"], player["computer"], number), player["total"], won, player.get("headStart", 0)
    )
