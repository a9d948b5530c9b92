"""Links, and what is made of friends' games and of the daily one."""

from fivedice.api import records
from fivedice.api.analyser_form import form_of
from fivedice.api.tables import table_for
from fivedice.errors import Refused
from fivedice.fields import Fields, Json
from fivedice.formats.record import Record
from fivedice.game import places
from fivedice.history import daily, friends
from fivedice.links import Analysis, Challenge, HouseRules, Replay, Reply, decode, encode, read_challenge
from fivedice.rules.presets import ruleset
from fivedice.rules.spec import read_rules, rules_data
from fivedice.strategy.review import partings, review
from fivedice.strategy.same_dice import perfect_total, solo
from fivedice.views.game import player_view
from fivedice.views.review import decision_view, review_view
from fivedice.views.rules import rules_view


def op_read_link(request: Fields) -> Json:
    shared = decode(request.need("text", str))
    code = {"code": encode(shared)}
    match shared:
        case HouseRules(rules, name):
            return code | {"kind": "house", "rules": rules_data(rules, name)}
        case Analysis():
            return code | {"kind": "analysis", "form": form_of(shared)}
        case Replay(game, name, helped):
            return code | {
                "kind": "replay",
                "game": records.saved(Record(game, "link", rules_name=name, helped=helped)),
            }
        case Challenge(game, name, greeting):
            # No score: the friend must never see further than they have played.
            about = {"rules": rules_data(game.rules, name), "name": game.players[0].name, "greeting": greeting}
            return code | {"kind": "challenge", **about, "board": game.board}
        case Reply():
            return code | {"kind": "reply", "board": shared.game.board, "challenge": encode(shared.challenge)}


def op_house_link(request: Fields) -> str:
    return encode(HouseRules(*read_rules(request.child("rules"))))


def op_replay_link(request: Fields) -> str:
    record = records.read(request)
    return encode(Replay(record.game, record.rules_name, record.helped))


def op_challenge_link(request: Fields) -> str:
    """A challenge; or a reply, if the game was played for one, or `answers` one that came later."""
    record = records.read(request)
    game, greeting = solo(record.game, request.get("name", str)), request.get("greeting", str) or ""
    helped = record.game.people[0] in record.helped
    if not (code := request.get("answers", str) or record.challenge):
        return encode(Challenge(game, record.rules_name, greeting, helped, record.again))
    challenge = read_challenge(code)
    if challenge.game.board != game.board:
        raise Refused("other_dice", "that game was not played on this challenge's dice")
    return encode(Reply(challenge, game, greeting, helped, record.again))


def op_compare(request: Fields) -> Json:
    """The two sheets of a reply. They need no table, which under house rules may not be there yet."""
    reply = _read_reply(request.need("code", str))
    challenge = reply.challenge
    first, second = places((challenge.game.totals[0], reply.game.totals[0]))
    return {
        "rules": rules_view(reply.game.rules, challenge.rules_name),
        "players": [
            player_view(challenge.game, 0)
            | {"place": first, "greeting": challenge.greeting, "helped": challenge.helped, "again": challenge.again},
            player_view(reply.game, 0)
            | {"place": second, "greeting": reply.greeting, "helped": reply.helped, "again": reply.again},
        ],
    }


def op_compare_play(request: Fields) -> Json:
    reply = _read_reply(request.need("code", str))
    games = (reply.challenge.game, reply.game)
    table = table_for(reply.game.rules)
    first, second = (review(table, game) for game in games)
    return {
        "reviews": [review_view(games[0], first), review_view(games[1], second)],
        "partings": [list(map(decision_view, pair)) for pair in partings(first, second)],
    }


def op_leaderboard(request: Fields) -> Json:
    """`codes` are the replies, oldest first, and `records` this device's finished games on the same dice."""
    replies = [(code, _read_reply(code)) for code in request.each("codes", str)]
    own = list(map(Record.from_json, request.each("records", str)))
    return friends.leaderboard(replies, own, request.get("owner", str) or "")


def op_streak(request: Fields) -> int:
    return daily.streak((day.day("date") for day in request.children("finished")), request.day("today"))


def op_daily_perfect(request: Fields) -> int:
    rules = ruleset(request.need("rules", str))
    return perfect_total(table_for(rules), daily.daily_seed(request.day("date"), rules.id))


def _read_reply(code: str) -> Reply:
    shared = decode(code)
    if not isinstance(shared, Reply):
        raise Refused("link_altered", "this link is not a reply")
    return shared
