"""The review of a finished game."""

from __future__ import annotations

import hashlib
import json
from dataclasses import replace

from fivedice import protocol
from fivedice.api import records
from fivedice.api.advice import required_move
from fivedice.api.analyser import advice_on
from fivedice.api.friends import read_reply
from fivedice.api.solved_tables import table_for
from fivedice.errors import Refused
from fivedice.fields import bad_field
from fivedice.formats.record import Record
from fivedice.game.people import seat_key
from fivedice.game.players import UNNAMED
from fivedice.history.summary import summarise
from fivedice.strategy.findings import excused_share, findings_of
from fivedice.strategy.puzzles import blunders, erring_seats, from_mistakes, learners
from fivedice.strategy.review import Review, review
from fivedice.strategy.same_dice import perfect_total
from fivedice.strategy.turn_analysis import analyse_turn, is_contested, played_turns
from fivedice.views.advice import advice_view
from fivedice.views.review import compared_view, review_view
from fivedice.views.reviewed_moves import choice_reasons
from fivedice.views.turn_analysis import analysis_data, read_analyses

_SLOW_GAMES_AT_ONCE = 3
"""A game with rivals takes as long as dozens without, and whoever waits should see progress."""


def op_review(request: protocol.ReviewRequest) -> protocol.Reviewed:
    """As far as the given turns are analysed. It analyses none itself, and so is quick."""
    record = records.read(request)
    game = record.game
    if not game.over:
        raise Refused("not_finished", "only a finished game has a review")
    table, analyses = table_for(game.rules), read_analyses(request["analyses"], game)
    reviewed = review(table, game, for_points=request["aim"] == "points", analyses=analyses)
    awaited = reviewed.awaited_for_accuracy()
    if request["today"]:
        awaited |= {each.turn for seat in learners(game) for each in blunders(reviewed, seat) if each.waiting}
    reply: protocol.Reviewed = {
        "summary": summarise(record, None if awaited else [verdict.accuracy for verdict in reviewed.verdicts]),
        "awaited": sorted(awaited),
        "damaged": [turn for turn in reviewed.unanalysed if str(turn) in request["analyses"]],
        "newPuzzles": [],
        "stalePuzzles": [],
    }
    if not request["summaryOnly"]:
        reply["review"] = review_view(game, reviewed, perfect_total(table, game.seed) if game.seed else None)
    # Both of these are for the player's own games, and are stored only once nothing is awaited.
    if not awaited and (request["today"] or request["summaryOnly"]):
        for seat, player in enumerate(reply["summary"]["players"]):
            if player["accuracy"] is not None and not player["computer"]:
                player["leaks"] = findings_of(table, reviewed, seat).to_text()
                player["excused"] = excused_share(reviewed, seat)
    if not awaited and (today := request["today"]):
        reply["newPuzzles"], reply["stalePuzzles"] = _puzzle_changes(request, record, reviewed, today)
    return reply


def _puzzle_changes(
    request: protocol.ReviewRequest, record: Record, reviewed: Review, today: str
) -> tuple[list[protocol.Puzzle], list[object]]:
    """The puzzles to add, and the stored ones to remove.

    A stored one keeps its progress as long as the game has its mistake, whoever made it. A dismissed one always stays,
    or the next review or import would bring it back.
    """
    game, table = record.game, table_for(record.game.rules)
    by_seat = {seat: from_mistakes(table, reviewed, seat, today, record.rules_name) for seat in learners(game)}
    current = list(erring_seats(game, reviewed))
    stored = [item for item in request["puzzles"] if isinstance(item, dict) and item.get("game") == record.id]
    stored_ids = [item.get("id") for item in stored]
    # A guest with no name has nowhere to practise, unless they are the device's unnamed owner.
    people = {seat: key for seat in by_seat if (key := seat_key(game, seat)) == UNNAMED or game.players[seat].name}
    owned = (replace(each, game=record.id, person=key) for seat, key in people.items() for each in by_seat[seat])
    return (
        [puzzle.to_data() for puzzle in owned if puzzle.id not in stored_ids],
        [item for item in stored if not item.get("dismissed") and item.get("id") not in current],
    )


def op_explain_move(request: protocol.ExplainMoveRequest) -> protocol.Explanation:
    """Asked for one move at a time, so that a review costs no more for having reasons."""
    advice, code = advice_on(request["rules"], request)
    move = required_move(request, advice)
    reasons = choice_reasons(advice, move, for_the_win=request["forTheWin"])
    return {"advice": advice_view(advice, move), "code": code, "reasons": reasons}


def op_analyses_key(request: protocol.RecordRequest) -> str | None:
    """What to store a game's analysed turns under: a correction changes it, and a new name doesn't.

    None if the game has nothing to analyse.
    """
    game = records.read(request).game
    if not is_contested(game):
        return None
    return hashlib.sha256(repr((game.rules.fingerprint, game.starters, game.spelled)).encode()).hexdigest()[:16]


def op_analyse_turn(request: protocol.TurnRequest) -> protocol.TurnAnalysis:
    game, turn = records.read(request).game, request["turn"]
    if not is_contested(game) or turn not in range(len(game.turns)):
        raise bad_field("turn")
    data = analysis_data(analyse_turn(table_for(game.rules), played_turns(game)[turn]))
    # If the review took it for damaged, the page would ask for it again without end.
    assert turn in read_analyses({str(turn): json.loads(json.dumps(data))}, game)
    return data


def op_review_order(request: protocol.ReviewOrderRequest) -> protocol.ReviewOrder:
    """The games keep their order, except that among the first `most` the solo ones, which are quick, come first."""
    counts, most = request["playerCounts"], request["most"]
    order = sorted(range(len(counts)), key=lambda index: index >= most or counts[index] > 1)
    return {"order": order, "mostSlow": _SLOW_GAMES_AT_ONCE}


def op_compare_play(request: protocol.ComparePlayRequest) -> protocol.ComparedPlay:
    reply = read_reply(request["code"])
    games = (reply.challenge.game, reply.game)
    if len(request["roles"]) != len(games):
        raise bad_field("roles")
    table = table_for(reply.game.rules)
    return compared_view(games, [review(table, game) for game in games], request["roles"])
