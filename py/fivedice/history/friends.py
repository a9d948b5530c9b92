"""Games that friends played on the same dice: their leaderboard, and when it would spoil those dice."""

from collections.abc import Sequence

from fivedice.errors import Refused
from fivedice.fields import Fields, Json
from fivedice.game import Game, places
from fivedice.links import Reply
from fivedice.rules.spec import rules_data


def leaderboard(replies: Sequence[tuple[str, Reply]]) -> Json:
    """Everyone who played one challenge's dice, from the replies and their codes. A game sent twice counts once."""
    if not replies:
        raise Refused("no_replies", "a leaderboard needs a reply")
    rows: dict[object, Json] = {}
    for _, reply in replies:
        challenger = reply.challenge.game
        rows.setdefault(_who_and_how(challenger), _row(challenger, None) | {"helped": reply.challenge.helped})
    for code, reply in replies:
        # Keyed apart from the challenger, whom a friend might match move for move.
        rows[_who_and_how(reply.game), "reply"] = _row(reply.game, code) | {"greeting": reply.greeting}
    ranked = sorted(rows.values(), key=lambda row: -row["total"])
    first = replies[0][1].challenge
    return {
        "rules": rules_data(first.game.rules, first.rules_name),
        "rows": [
            row | {"place": place} for row, place in zip(ranked, places(tuple(r["total"] for r in ranked)), strict=True)
        ],
    }


def acquaintance(games: Sequence[Fields], replies_opened: int) -> Json:
    """How well a device knows some dice, from the summaries of its `games` on them, newest first.

    In a group chat, one friend's reply reaches the others before they have played.
    """
    finished, under_way = ([g.need("id", str) for g in games if g.need("state", str) == s] for s in ("over", "open"))
    return {"spoils": not finished and not replies_opened, "earlier": next(iter(under_way + finished), None)}


def _who_and_how(game: Game) -> object:
    return game.players[0].name, game.events


def _row(game: Game, code: str | None) -> Json:
    return {"name": game.players[0].name, "total": game.totals[0], "code": code, "greeting": "", "helped": False}
