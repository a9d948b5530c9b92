"""Games that friends played on the same dice: their leaderboard, and what a device knows of those dice."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from fivedice import protocol
from fivedice.errors import Refused
from fivedice.formats.record import Record
from fivedice.game import Game, places
from fivedice.game.players import Player
from fivedice.links import Challenge, Reply, read_challenge
from fivedice.names import name_key
from fivedice.rules.spec import rules_data
from fivedice.strategy.same_dice import solo

_ROLES = ("challenger", "friend", "own")


@dataclass(frozen=True)
class _Sighting:
    """A game, as one link or one stored record has it."""

    game: Game
    role: protocol.BoardRole
    source: int
    """Numbers the links and records, oldest first. The two sides of one are never the same game."""
    helped: bool
    again: bool
    greeting: str = ""
    code: str | None = None
    record: Record | None = None

    @property
    def name(self) -> str:
        return self.game.players[0].name


_Row = list[_Sighting]


class _Result(NamedTuple):
    view: protocol.LeaderboardRow
    key: str
    """Its player's."""
    own: str | None
    """The id of the game, if it is this device's."""


def leaderboard(
    replies: Sequence[tuple[str, Reply]], own: Sequence[Record] = (), owner: str = ""
) -> protocol.Leaderboard:
    """Everyone who played one challenge's dice, from the replies with their codes, and this device's `own` games."""
    sightings = list(_sightings(replies, sorted(own, key=lambda record: record.started), owner))
    if not any(each.role == "challenger" for each in sightings):
        raise Refused("no_replies", "a leaderboard needs a reply")
    results: list[_Result] = []
    tried: set[str] = set()
    for row in sorted(_same_games(sightings), key=lambda row: min(each.source for each in row)):
        result = _result(row)
        view = result.view
        # A link of version 1 can't say that it is a second try.
        who = {result.key} if view["name"] else {"own"} if result.own else set()
        view["again"] = view["again"] or bool(who & tried)
        tried |= set() if view["again"] else who
        results.append(result)
    results.sort(key=lambda result: -result.view["total"])
    rows = [result.view for result in results]
    first = replies[0][1].challenge.rules_name if replies else own[0].rules_name
    return {
        "rules": rules_data(sightings[0].game.rules, first),
        "rows": [
            {**row, "place": place} for row, place in zip(rows, places(tuple(r["total"] for r in rows)), strict=True)
        ],
        "meetings": _meetings([result for result in results if not result.view["again"]]),
    }


def _sightings(replies: Sequence[tuple[str, Reply]], own: Sequence[Record], owner: str) -> Iterator[_Sighting]:
    def challenger(challenge: Challenge, source: int) -> _Sighting:
        return _Sighting(challenge.game, "challenger", source, challenge.helped, challenge.again)

    for source, (code, reply) in enumerate(replies):
        yield challenger(reply.challenge, source)
        yield _Sighting(reply.game, "friend", source, reply.helped, reply.again, reply.greeting, code)
    for source, record in enumerate(own, -len(own)):
        if record.challenge:
            yield challenger(read_challenge(record.challenge), source)
        game = solo(record.game)
        named = game if game.players[0].name or not owner else solo(game, owner)
        yield _Sighting(named, "own", source, record.game.people[0] in record.helped, record.again, record=record)


def _same_games(sightings: list[_Sighting]) -> list[_Row]:
    """A game counts once, however often it was sent. Those with a name come first, for the nameless to join."""
    rows: list[_Row] = []
    for each in sorted(sightings, key=lambda each: (_ROLES.index(each.role), not each.name)):
        if (row := next((row for row in rows if _belongs(each, row)), None)) is None:
            rows.append([each])
        else:
            row.append(each)
    return rows


def _belongs(each: _Sighting, row: _Row) -> bool:
    if each.game.events != row[0].game.events or any(other.source == each.source for other in row):
        return False
    if each.record and any(other.record for other in row):
        return False
    # Two friends can match move for move, so their names must agree. One's own game may have gone by another.
    own = each.record
    sent = bool(own and (own.renamed or (not own.challenge and row[0].role == "challenger")))
    return sent or len({name_key(other.name) for other in (each, *row) if other.name}) < 2


def _result(row: _Row) -> _Result:
    latest = max(row, key=lambda each: (bool(each.name), each.role == "own", each.source))
    replies = sorted((each for each in row if each.code), key=lambda each: (bool(each.name), each.source))
    own = next((each.record.id for each in row if each.record), None)
    role: protocol.BoardRole = "own" if own else row[0].role
    view: protocol.LeaderboardRow = {
        "name": latest.name,
        "role": role,
        "total": latest.game.totals[0],
        "place": 0,  # until all the rows are known
        "code": replies[-1].code if replies else None,
        # A challenger is part of each reply, and one's own game is in the history.
        "removable": [each.code for each in replies if each.code] if role == "friend" else [],
        "greeting": replies[-1].greeting if replies else "",
        "helped": any(each.helped for each in row),
        "again": any(each.again for each in row),
    }
    return _Result(view, Player(latest.name).identity(0) if latest.name else f"role:{role}", own)


def _meetings(first_tries: list[_Result]) -> list[protocol.Meeting]:
    """For the head-to-head: each of this device's games against each that was played elsewhere."""
    return [
        {
            "id": ours.own,
            "key": theirs.key,
            "name": theirs.view["name"],
            "role": theirs.view["role"],
            "total": theirs.view["total"],
            "helped": theirs.view["helped"],
        }
        for ours in first_tries
        for theirs in first_tries
        if ours.own and not theirs.own
    ]


def acquaintance(games: Sequence[protocol.KnownGame], replies_opened: int) -> protocol.Acquaintance:
    """How well a device knows some dice, from the summaries of its `games` on them.

    In a group chat, one friend's reply reaches the others before they have played.
    """
    first_try_first = sorted(games, key=lambda game: (game["again"], game["started"]))
    finished, under_way = (
        next((game["id"] for game in first_try_first if game["state"] == state), None) for state in ("over", "open")
    )
    return {
        "spoils": not finished and not replies_opened,
        "finished": finished,
        "underWay": under_way,
        "again": bool(finished or under_way or replies_opened),
    }


def is_same(summary: protocol.KnownGame, challenge: Game) -> bool:
    """Whether a stored game is the one that a challenge was made of, as far as its summary can tell."""
    sheet = name_key(challenge.players[0].name), list(map(challenge.sheets[0].filled.get, challenge.rules.index))
    players = () if summary["challenge"] else summary["players"]
    return any((name_key(player["name"]), player["boxes"]) == sheet for player in players)
