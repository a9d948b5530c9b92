"""Friends' daily results as they are stored: each in a code of its own, among the replies.

What a table needs of a result is kept beside its code, since a year of them would take too long to replay. It is
worked out again whenever the row is merged, so a file's word for it is never taken.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import lru_cache

from fivedice import protocol
from fivedice.errors import Refused
from fivedice.fields import Fields, bad_field
from fivedice.history.daily_dice import day_of
from fivedice.history.people import Person, heard_of
from fivedice.links import Chain, Challenge, DailyResult, Reply, decode, encode
from fivedice.rules.starters import BUILT_IN

DayKey = tuple[str, str]
"""A date and a built-in rule set's id."""


def entries(chain: Chain, opened: int) -> list[protocol.ReplyEntry]:
    return [entry(encode(Chain(chain.day, chain.rules_id, (each,))), each, opened) for each in chain.results]


def entry(code: str, result: DailyResult, opened: int) -> protocol.ReplyEntry:
    game = result.game
    return {
        "code": code,
        "board": game.board or "",
        "opened": opened,
        "result": {
            "name": game.players[0].name,
            "total": game.totals[0],
            "tag": result.tag,
            "sender": str(result.sender or ""),
            "renamed": result.renamed,
        },
    }


def read_result(code: str) -> DailyResult:
    if not isinstance(chain := decode(code), Chain) or len(chain.results) != 1:
        raise bad_field("code")
    return chain.results[0]


def players_of(result: DailyResult, opened: int) -> list[Person]:
    if not (sender := result.sender):
        return []
    return heard_of(sender.id, result.game.players[0].name, min(result.renamed, opened), sender)


def is_result(row: object) -> bool:
    """Whether a row of the replies came in a chain. That shows no dice, as a reply does."""
    return isinstance(row, dict) and "result" in row


@lru_cache(maxsize=512)
def day_of_board(board: str) -> DayKey | None:
    fingerprint, _, seed = board.partition("/")
    day = day_of(seed)
    return day if day and BUILT_IN[day[1]].fingerprint == fingerprint else None


def by_day(rows: Iterable[object]) -> dict[DayKey, list[Fields]]:
    """The rows of the replies that are on a day's dice. They are read only once their day is wanted."""
    days: dict[DayKey, list[Fields]] = {}
    for row in rows:
        if isinstance(row, dict) and isinstance(board := row.get("board"), str) and (day := day_of_board(board)):
            days.setdefault(day, []).append(Fields(row))
    return days


def results_in(row: Fields, day: DayKey) -> Iterator[tuple[str, protocol.SeenResult]]:
    """Each with its code. A damaged row has none."""
    with suppress(Refused):
        code = row.need("code", str)
        if not is_result(row.data):
            yield from _first_tries(decode(code), day)
            return
        result = row.child("result")
        yield (
            code,
            {
                "name": result.need("name", str),
                "total": result.need("total", int),
                "tag": result.need("tag", int),
                "sender": result.need("sender", str),
                "renamed": result.time("renamed"),
            },
        )


def _first_tries(shared: object, day: DayKey) -> Iterator[tuple[str, protocol.SeenResult]]:
    """A challenge and its reply may be on a day's dice too."""
    sides = [shared.challenge, shared] if isinstance(shared, Reply) else [shared]
    for side in sides:
        if isinstance(side, Challenge | Reply) and side.game.rules == BUILT_IN[day[1]]:
            counted = () if side.again or side.helped else (DailyResult(side.game, sender=side.sender),)
            yield from ((row["code"], row["result"]) for row in entries(Chain(*day, counted), 0))
