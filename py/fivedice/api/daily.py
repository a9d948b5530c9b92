"""The daily game, and which games on seeded dice count: a day's first attempt, and no dice that are known already."""

from __future__ import annotations

from dataclasses import replace

from fivedice import protocol
from fivedice.api import records
from fivedice.api.solved_tables import table_for
from fivedice.errors import Refused
from fivedice.formats.record import Record
from fivedice.game import Game
from fivedice.game.luck import daily_seed
from fivedice.game.people import seat_key
from fivedice.game.players import UNNAMED
from fivedice.history import daily, friends, seen
from fivedice.history.attempts import Attempts, attempt_of, merged_attempt, note_key
from fivedice.history.daily_dice import day_of, day_to_come
from fivedice.history.grid import grid
from fivedice.history.people import whose
from fivedice.links import read_challenge
from fivedice.rules.starters import BUILT_IN, ruleset
from fivedice.strategy.review import review
from fivedice.strategy.same_dice import perfect_total, solo


def op_daily(request: protocol.DailyRequest) -> protocol.Day:
    return daily.standing(request)


def op_daily_grid(request: protocol.RecordRequest) -> protocol.Grid:
    game = solo(records.read(request).game)
    if not game.over:
        raise Refused("not_finished", "only a finished game has a grid")
    return grid(review(table_for(game.rules), game).decisions, len(game.rules.boxes))


def op_daily_perfect(request: protocol.DailyPerfectRequest) -> int:
    """What perfect play scores on a day's dice."""
    rules = ruleset(request["rules"])
    return perfect_total(table_for(rules), daily_seed(request["date"], rules.id))


def op_known_dice(request: protocol.KnownDiceRequest) -> protocol.KnownDice:
    """What it would mean to accept a `challenge` today."""
    challenge, attempts, person = read_challenge(request["challenge"]), Attempts(request), request["person"]
    game = challenge.game
    known = _acquaintance(request, game, attempts, person)
    finished, under_way = known["finished"], known["underWay"]
    is_own = any(friends.is_same(each, challenge, request["people"]) for each in _games_of(request, person))
    offer: protocol.KnownDice = {
        "spoils": known["spoils"],
        "finished": finished,
        "underWay": under_way,
        "earlier": "halfPlayed" if under_way else None if not finished else "yours" if is_own else "played",
        "mayAnswer": bool(finished) and not is_own,
        "warning": "isSecondTry" if known["again"] else None,
        "daily": None,
    }
    day = day_to_come(game.seed or "", request["today"])
    if not day or game.rules != BUILT_IN[day[1]]:
        return offer
    return {
        **offer,
        "daily": day[0],
        "warning": "isRepeat" if attempts.first(person, *day) else "isDaily",
    }


def op_count_attempt(request: protocol.CountAttemptRequest) -> protocol.CountedAttempt:
    record, attempts = records.read(request), Attempts(request)
    person = seat_key(record.game, record.game.people[0]) if record.game.people else UNNAMED
    if record.daily:
        again = attempts.is_repeat(record.id, person, record.daily, record.game.rules.id, marked=record.again)
        if not again and record.daily < (request["today"] or "") and not _has_begun(record, attempts):
            # Past days can't be made up. Like a link with that day's seed, it is an ordinary game.
            record = replace(record, daily=None)
    else:
        again = record.again or _acquaintance(request, record.game, attempts, person)["again"]
    record = replace(record, again=again)
    notes = {
        note_key(note): merged_attempt(attempts.notes.get(note_key(note), note), note)
        for note in filter(None, [attempt_of(record)])
    }
    return {"game": records.saved(record), "notes": notes}


def op_recount(request: protocol.PlayRequest) -> protocol.Saved:
    """A move that changes nothing. The page counts a game with each move, and this is for between them."""
    return records.saved(records.read(request))


def _has_begun(record: Record, attempts: Attempts) -> bool:
    """Before the move that is being counted, which may be its first roll."""
    return len(record.game.events) > 1 or any(note["id"] == record.id for note in attempts.notes.values())


def _acquaintance(
    request: protocol.SameDiceRequest, game: Game, attempts: Attempts, person: str
) -> protocol.Acquaintance:
    """Someone else's game here makes the dice known too, since it can be looked at."""
    replies = sum(not seen.is_result(row) for row in request["replies"])
    known = friends.acquaintance(_games_of(request, person), replies)
    is_known = friends.acquaintance(request["games"], replies)["again"]
    # A day's note outlives its game.
    day = day_of(game.seed or "")
    return {**known, "again": (is_known and not day) or known["again"] or bool(day and attempts.first(person, *day))}


def _games_of(request: protocol.SameDiceRequest, person: str) -> list[protocol.KnownGame]:
    """All but those that are known to be someone else's."""
    people = request["people"]
    others = {key for key in people if person != UNNAMED and whose(people, key) != whose(people, person)}
    return [game for game in request["games"] if not any(each["key"] in others for each in game["players"])]
