"""Which games on seeded dice count: the daily game's first attempt, and dice that a device knows already.

`noted` is the device's daily notes, by key. `games` and `replies` are what it has stored for the dice in question.
"""

from dataclasses import replace

from fivedice.api import records
from fivedice.api.tables import table_for
from fivedice.errors import Refused
from fivedice.fields import Fields, Json
from fivedice.game import Game
from fivedice.history import daily, friends
from fivedice.history.grid import grid
from fivedice.history.summary import summarise
from fivedice.links import read_challenge
from fivedice.rules.presets import PRESETS
from fivedice.strategy.review import review
from fivedice.strategy.same_dice import solo


def op_daily(request: Fields) -> Json:
    attempts = daily.sound_attempts(request.child("noted").data.values())
    rules_id, unfinished = request.need("rules", str), request.each("unfinished", str)
    return daily.standing(attempts, request.day("today"), rules_id, unfinished, request.get("date", str))


def op_daily_grid(request: Fields) -> Json:
    game = solo(records.read(request).game)
    if not game.over:
        raise Refused("not_finished", "only a finished game has a grid")
    return grid(review(table_for(game.rules), game).decisions, len(game.rules.boxes))


def op_known_dice(request: Fields) -> Json:
    """What it would mean to accept a `challenge` today."""
    game = read_challenge(request.need("challenge", str)).game
    known = _acquaintance(request, game) | {
        "isOwn": any(friends.is_same(each, game) for each in request.children("games"))
    }
    day = daily.day_to_come(game.seed or "", request.day("today"))
    if not day or game.rules != PRESETS[day[1]]:
        return known | {"daily": None}
    return known | {"daily": day[0], "again": bool(daily.first_attempt(request.child("noted").data, *day))}


def op_count_attempt(request: Fields) -> Json:
    """The game, marked if it is a second try, and the notes to store along with it."""
    record, noted = records.read(request), request.child("noted").data
    if record.daily:
        again = daily.is_repeat(summarise(record), noted)
    else:
        again = record.again or _acquaintance(request, record.game)["again"]
    game = records.saved(replace(record, again=again))
    return {"game": game, "notes": daily.notes_of_game(game["summary"], noted)}


def op_repeats(request: Fields) -> list[str]:
    """Of some daily `games`, the ids of those that don't count."""
    noted = request.child("noted").data
    games = (
        {
            "id": game.need("id", str),
            "daily": game.day("daily"),
            "rules": {"id": game.need("rules", str)},
            "again": game.flag("again"),
        }
        for game in request.children("games")
    )
    return [str(game["id"]) for game in games if daily.is_repeat(game, noted)]


def _acquaintance(request: Fields, game: Game) -> Json:
    known = friends.acquaintance(request.children("games"), len(request.children("replies")))
    # A day's note outlives its game.
    day = daily.day_of(game.seed or "")
    return known | {"again": known["again"] or bool(day and daily.first_attempt(request.child("noted").data, *day))}
