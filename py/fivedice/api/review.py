"""The review of a finished game."""

from dataclasses import replace

from fivedice.api import records
from fivedice.api.tables import table_for
from fivedice.errors import Refused
from fivedice.fields import Fields, Json
from fivedice.history.summary import summarise
from fivedice.strategy.puzzles import from_mistakes, learners, owners_seat
from fivedice.strategy.review import review
from fivedice.strategy.same_dice import perfect_total
from fivedice.views.review import review_view


def op_review(request: Fields) -> Json:
    """Its puzzles are those of the device's `owner`, if one is given."""
    record = records.read(request)
    game = record.game
    if not game.over:
        raise Refused("not_finished", "only a finished game has a review")
    table = table_for(game.rules)
    findings = review(table, game)
    summary = summarise(record, [verdict.accuracy for verdict in findings.verdicts])
    if request.flag("summaryOnly"):
        return {"summary": summary}
    today, owner = request.day("today"), request.get("owner", str)
    mistakes = {seat: from_mistakes(findings, seat, today, record.rules_name) for seat in learners(game)}
    seats = [seat for seat in mistakes if owner is None or seat == owners_seat(game, owner)]
    return {
        "summary": summary,
        "review": review_view(game, findings) | {"perfect": perfect_total(table, game.seed) if game.seed else None},
        "puzzles": [replace(puzzle, game=record.id).to_data() for seat in seats for puzzle in mistakes[seat]],
        "mistakes": [puzzle.id for puzzles in mistakes.values() for puzzle in puzzles],
    }
