"""Games that friends played on the same dice: their leaderboard, and what a device knows of those dice."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from fivedice import protocol
from fivedice.errors import Refused
from fivedice.formats.record import Record
from fivedice.game import Game, places
from fivedice.game.people import Look, Sender, seat_key
from fivedice.game.players import UNNAMED, Player
from fivedice.history.people import Person, heard_of, whose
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
    person: str | None
    """The key of whoever played it, if their id is known."""
    look: Look | None = None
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
    replies: Sequence[tuple[str, Reply]], own: Sequence[Record], people: protocol.Directory
) -> protocol.Leaderboard:
    """Everyone who played one challenge's dice, from the replies with their codes, and this device's `own` games."""
    sightings = list(_sightings(replies, sorted(own, key=lambda record: record.started), people))
    if not any(each.role == "challenger" for each in sightings):
        raise Refused("no_replies", "a leaderboard needs a reply")
    results: list[_Result] = []
    tried: set[str] = set()
    for row in sorted(_same_games(sightings), key=lambda row: min(each.source for each in row)):
        result = _result(row, people)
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


def _sightings(
    replies: Sequence[tuple[str, Reply]], own: Sequence[Record], people: protocol.Directory
) -> Iterator[_Sighting]:
    def sent_by(sender: Sender | None) -> tuple[str | None, Look | None]:
        return (whose(people, sender.id), sender.look) if sender else (None, None)

    def challenger(sent: Challenge, source: int) -> _Sighting:
        return _Sighting(sent.game, "challenger", source, sent.helped, sent.again, *sent_by(sent.sender))

    for source, (code, reply) in enumerate(replies):
        yield challenger(reply.challenge, source)
        marks = reply.helped, reply.again
        yield _Sighting(reply.game, "friend", source, *marks, *sent_by(reply.sender), reply.greeting, code)
    for source, record in enumerate(own, -len(own)):
        if record.challenge:
            yield challenger(read_challenge(record.challenge), source)
        [seat] = record.game.people
        person = whose(people, seat_key(record.game, seat)) if record.game.players[seat].name else None
        yield _Sighting(solo(record.game), "own", source, seat in record.helped, record.again, person, record=record)


def senders(shared: Challenge | Reply, when: int) -> list[Person]:
    """The people whom a link tells of."""
    sides: list[Challenge | Reply] = [shared]
    # With no id, the challenge in a reply can't be told from one's own.
    if isinstance(shared, Reply) and shared.challenge.sender:
        sides.append(shared.challenge)
    return [
        person
        for side in sides
        for player in side.game.players
        for person in heard_of(_sent_key(player, side.sender), player.name, when, side.sender)
    ]


def _sent_key(player: Player, sender: Sender | None) -> str:
    return sender.id if sender else player.identity(0, elsewhere=True)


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
    # Two friends can match move for move, so their ids must agree, or else their names.
    if each.person and (known := {other.person for other in row if other.person}):
        return known == {each.person}
    # A game that an older release sent with no id may have been sent again with one.
    if each.role == row[0].role != "own" and bool(each.person) != bool(row[0].person):
        return True
    # One's own game may have gone by another name.
    own = each.record
    sent = bool(own and (own.renamed or (not own.challenge and row[0].role == "challenger")))
    return sent or len({name_key(other.name) for other in (each, *row) if other.name}) < 2


def _result(row: _Row, people: protocol.Directory) -> _Result:
    latest = max(row, key=lambda each: (bool(each.name), each.role == "own", each.source))
    replies = sorted((each for each in row if each.code), key=lambda each: (bool(each.name), each.source))
    own = next((each.record.id for each in row if each.record), None)
    role: protocol.BoardRole = "own" if own else row[0].role
    by_name = whose(people, Player(latest.name).identity(0, elsewhere=True)) if latest.name else f"role:{role}"
    key = next((each.person for each in row if each.person), by_name)
    view: protocol.LeaderboardRow = {
        "key": key,
        "name": latest.name,
        "look": next((each.look.to_data() for each in row if each.look), None),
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
    return _Result(view, key, own)


def _meetings(first_tries: list[_Result]) -> list[protocol.Meeting]:
    """For the head-to-head: each of this device's games against each that was played elsewhere."""
    return [
        {
            "id": ours.own,
            "ourKey": ours.key if ours.view["name"] else UNNAMED,
            "ourTotal": ours.view["total"],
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


def is_same(summary: protocol.KnownGame, challenge: Challenge, people: protocol.Directory) -> bool:
    """Whether a stored game is the one that a challenge was made of, as far as its summary can tell."""
    game, sender = challenge.game, challenge.sender
    boxes = list(map(game.sheets[0].filled.get, game.rules.index))

    def is_sender(player: protocol.KnownPlayer) -> bool:
        if sender:
            return whose(people, player["key"]) == whose(people, sender.id)
        return name_key(game.players[0].name) in ("", name_key(player["name"]))

    return not summary["challenge"] and any(each["boxes"] == boxes and is_sender(each) for each in summary["players"])
