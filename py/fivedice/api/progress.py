"""Ranks and leaks."""

from __future__ import annotations

from fivedice import protocol
from fivedice.api import records
from fivedice.api.damage import trusting_history
from fivedice.api.solved_tables import table_for
from fivedice.cache import Cache
from fivedice.fields import bad_field
from fivedice.history.leaks import RecentLeaks
from fivedice.history.ledger import Ledger
from fivedice.history.people import whose
from fivedice.history.rated import Rated, rank_changes
from fivedice.rules.spec import read_spec
from fivedice.strategy.box_means import BoxMeans, box_means
from fivedice.strategy.coach import Advice
from fivedice.strategy.puzzles import move_at
from fivedice.views.advice import move_view, position_view
from fivedice.views.rules import rules_view

_means: Cache[str, BoxMeans] = Cache(4)


def op_recent_play(request: protocol.RecentPlayRequest, attachment: bytes) -> protocol.RecentPlay:
    history = request["history"]
    with trusting_history(request):
        return Rated(Ledger(history, attachment)).recent_play(whose(history["people"], request["person"]))


def op_rank_changes(request: protocol.RankChangesRequest, attachment: bytes) -> list[protocol.RankChange]:
    history = request["history"]
    with trusting_history(request):
        ledger = Ledger(history, attachment)
        game = history["ids"].index(request["game"]) if request["game"] in history["ids"] else None
        return rank_changes(ledger, game) if game is not None and history["states"][game] == "over" else []


def op_leaks(request: protocol.LeaksRequest) -> protocol.Leaks:
    return RecentLeaks(request["games"]).view()


def op_slip(request: protocol.SlipRequest) -> protocol.SlipView:
    record = records.read(request)
    if not (played := move_at(record.game, request["turn"], request["rerolls"])):
        raise bad_field("turn")
    position = played.position
    advice = Advice(table_for(record.game.rules), position)
    made = advice.move(played.choice)
    assert made
    return {
        "rules": rules_view(record.game.rules, record.rules_name),
        "position": position_view(position),
        "round": len(position.sheet.entries) + 1,
        "made": move_view(position, made),
        "best": move_view(position, advice.best_for_points),
        "cost": advice.shown_cost(made),
    }


def op_perfect_means(request: protocol.RulesRequest) -> protocol.PerfectMeans:
    """It takes seconds, so the page asks the background worker, and keeps the answer."""
    rules, _ = read_spec(request["rules"])
    key = rules.fingerprint
    boxes, bonus = _means.values.get(key) or _means.put(key, box_means(table_for(rules)))
    return {"boxes": [round(points, 2) for points in boxes], "bonus": round(bonus, 2)}
