"""The review of a finished game."""

from __future__ import annotations

import hashlib
from dataclasses import replace

from fivedice import protocol
from fivedice.api import records
from fivedice.api.checking import required
from fivedice.api.friends import read_reply
from fivedice.api.solved_tables import table_for
from fivedice.errors import Refused
from fivedice.fields import bad_field
from fivedice.history.summary import summarise
from fivedice.strategy.puzzles import blunders, from_mistakes, learners, owners_seat
from fivedice.strategy.review import partings, review
from fivedice.strategy.same_dice import perfect_total
from fivedice.strategy.turn_analysis import analyse_turn, is_contested, played_turns
from fivedice.views.review import decision_view, review_view
from fivedice.views.turn_analysis import analysis_data, read_analyses


def op_review(request: protocol.ReviewRequest) -> protocol.Reviewed:
    """As far as the given turns are analysed. It analyses none itself, and so is quick."""
    record = records.read(request)
    game = record.game
    if not game.over:
        raise Refused("not_finished", "only a finished game has a review")
    table, summary_only = table_for(game.rules), request["summaryOnly"]
    analyses = read_analyses(request["weighed"], game)
    findings = review(table, game, for_points=request["aim"] == "points", analyses=analyses)
    awaited = findings.awaited_for_accuracy()
    if not summary_only:
        awaited |= {each.turn for seat in learners(game) for each in blunders(findings, seat) if each.waiting}
    accuracies = None if awaited else [verdict.accuracy for verdict in findings.verdicts]
    summary = summarise(record, accuracies)
    if summary_only:
        return {"summary": summary, "awaited": sorted(awaited), "puzzles": [], "mistakes": []}
    today, owner = required(request["today"], "today"), request["owner"]
    mistakes = {seat: from_mistakes(findings, seat, today, record.rules_name) for seat in learners(game)}
    seats = [seat for seat in mistakes if owner is None or seat == owners_seat(game, owner)]
    return {
        "summary": summary,
        "awaited": sorted(awaited),
        "review": {**review_view(game, findings), "perfect": perfect_total(table, game.seed) if game.seed else None},
        "puzzles": [replace(puzzle, game=record.id).to_data() for seat in seats for puzzle in mistakes[seat]],
        "mistakes": [puzzle.id for puzzles in mistakes.values() for puzzle in puzzles],
    }


def op_weighing_key(request: protocol.RecordRequest) -> str | None:
    """What to store a game's analysed turns under: a correction changes it, and a new name doesn't.

    None if the game has nothing to analyse.
    """
    game = records.read(request).game
    if not is_contested(game):
        return None
    return hashlib.sha256(repr((game.rules.fingerprint, game.starters, game.spelled)).encode()).hexdigest()[:16]


def op_weigh_turn(request: protocol.TurnRequest) -> protocol.TurnAnalysis:
    game, turn = records.read(request).game, request["turn"]
    if not is_contested(game) or turn not in range(len(game.turns)):
        raise bad_field("turn")
    return analysis_data(analyse_turn(table_for(game.rules), played_turns(game)[turn]))


def op_compare_play(request: protocol.CompareRequest) -> protocol.ComparedPlay:
    reply = read_reply(request["code"])
    games = (reply.challenge.game, reply.game)
    table = table_for(reply.game.rules)
    first, second = (review(table, game) for game in games)
    return {
        "reviews": [review_view(games[0], first), review_view(games[1], second)],
        "partings": [list(map(decision_view, pair)) for pair in partings(first, second)],
    }
