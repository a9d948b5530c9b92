"""The review of a finished game."""

import hashlib
from dataclasses import replace

from fivedice.api import records
from fivedice.api.tables import table_for
from fivedice.errors import Refused
from fivedice.fields import Fields, Json, bad_field
from fivedice.history.summary import summarise
from fivedice.strategy.puzzles import blunders, from_mistakes, learners, owners_seat
from fivedice.strategy.review import review
from fivedice.strategy.same_dice import perfect_total
from fivedice.strategy.weighing import courses, is_contested, weigh
from fivedice.views.review import review_view
from fivedice.views.weighing import read_weighed, weighed_data


def op_review(request: Fields) -> Json:
    """Its puzzles are those of the device's `owner`, if one is given.

    Given the turns that are `weighed` so far, it weighs no more, and says which are still `awaited` for the accuracy
    and the puzzles.
    """
    record = records.read(request)
    game = record.game
    if not game.over:
        raise Refused("not_finished", "only a finished game has a review")
    table, summary_only = table_for(game.rules), request.flag("summaryOnly")
    for_points, given = request.get("aim", str) == "points", request.get("weighed", dict)
    weighed = None if given is None else read_weighed(given, game)
    if summary_only and weighed is None:
        draft = review(table, game, weighed={})
        weighed = {turn: weigh(table, draft.courses[turn]) for turn in draft.awaited_for_accuracy()}
    findings = review(table, game, for_points=for_points, weighed=weighed)
    awaited = findings.awaited_for_accuracy()
    if not summary_only:
        awaited |= {each.turn for seat in learners(game) for each in blunders(findings, seat) if each.waiting}
    accuracies = None if awaited else [verdict.accuracy for verdict in findings.verdicts]
    reply = {"summary": summarise(record, accuracies), "awaited": sorted(awaited)}
    if summary_only:
        return reply
    today, owner = request.day("today"), request.get("owner", str)
    mistakes = {seat: from_mistakes(findings, seat, today, record.rules_name) for seat in learners(game)}
    seats = [seat for seat in mistakes if owner is None or seat == owners_seat(game, owner)]
    return reply | {
        "review": review_view(game, findings) | {"perfect": perfect_total(table, game.seed) if game.seed else None},
        "puzzles": [replace(puzzle, game=record.id).to_data() for seat in seats for puzzle in mistakes[seat]],
        "mistakes": [puzzle.id for puzzles in mistakes.values() for puzzle in puzzles],
    }


def op_weighing_key(request: Fields) -> str | None:
    """What to keep a game's weighed turns under: a correction changes it, and a new name doesn't.

    None if the game has nothing to weigh.
    """
    game = records.read(request).game
    if not is_contested(game):
        return None
    return hashlib.sha256(repr((game.rules.fingerprint, game.starters, game.spelled)).encode()).hexdigest()[:16]


def op_weigh_turn(request: Fields) -> Json:
    game, turn = records.read(request).game, request.need("turn", int)
    if not is_contested(game) or turn not in range(len(game.turns)):
        raise bad_field("turn")
    return weighed_data(weigh(table_for(game.rules), courses(game)[turn]))
