"""Friends' games on the same dice: two side by side, and all on a leaderboard."""

from __future__ import annotations

from fivedice import protocol
from fivedice.api.damage import trusting_history
from fivedice.errors import Refused
from fivedice.formats.record import Record
from fivedice.game import places
from fivedice.history import boards, friends
from fivedice.history.ledger import Ledger
from fivedice.links import Challenge, Reply, decode
from fivedice.views.game import sent_player_view
from fivedice.views.rules import rules_view


def op_compare(request: protocol.CompareRequest) -> protocol.Comparison:
    """The two sheets of a reply. They need no solved table, which under house rules may not be there yet."""
    reply = read_reply(request["code"])
    challenge = reply.challenge
    first, second = places((challenge.game.totals[0], reply.game.totals[0]))
    return {
        "rules": rules_view(reply.game.rules, challenge.rules_name),
        "players": [_side(challenge, first), _side(reply, second)],
    }


def _side(side: Challenge | Reply, place: int) -> protocol.ComparedPlayer:
    return {**sent_player_view(side), "place": place, "greeting": side.greeting}


def op_boards(request: protocol.BoardsRequest, attachment: bytes) -> list[protocol.Board]:
    """The leaderboards of challenges, the one answered last first."""
    with trusting_history(request):
        return boards.every(Ledger(request["history"], attachment).history, request["replies"])


def op_leaderboard(request: protocol.LeaderboardRequest) -> protocol.Leaderboard:
    replies = [(code, read_reply(code)) for code in request["codes"]]
    own = list(map(Record.from_json, request["records"]))
    return friends.leaderboard(replies, own, request["people"])


def read_reply(code: str) -> Reply:
    shared = decode(code)
    if not isinstance(shared, Reply):
        raise Refused("link_altered", "this link is not a reply")
    return shared
