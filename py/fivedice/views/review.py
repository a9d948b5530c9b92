"""The review of a finished game, and of two games on the same dice."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import accumulate

from fivedice import protocol
from fivedice.game import Game
from fivedice.history.summary import who_data
from fivedice.protocol.review import TermName
from fivedice.strategy.coach import shown_cost
from fivedice.strategy.review import Review, partings
from fivedice.strategy.story import story_of
from fivedice.views.reviewed_moves import decision_view, moves_view
from fivedice.views.story import story_view
from fivedice.views.win_chart import win_chart_view


def review_view(game: Game, review: Review, perfect: int | None = None) -> protocol.Review:
    """`perfect` is what perfect play scores on the dice of a seeded game."""
    seats = range(len(game.players))
    stories = [story_of(game, review, seat) for seat in seats]
    moves = moves_view(game, review, {id(moment.decision) for story in stories for moment in story.shown})
    places = (place for place, move in enumerate(moves) if move["kind"] == "decision")
    place_of = dict(zip(map(id, review.decisions), places, strict=True))
    players = [_player(game, review, seat, [place_of[id(each)] for each in review.costliest(seat)]) for seat in seats]
    written = {move["turn"]: place for place, move in enumerate(moves) if move["kind"] == "written"}
    for player, story in zip(players, stories, strict=True):
        player["story"] = story_view(game, story, place_of, written)
    if perfect is not None:
        players[game.people[0]]["perfect"] = perfect
    outlooks = [
        tuple(total + game.handicap_at(seat).head_start for total in verdict.outlook)
        for seat, verdict in enumerate(review.verdicts)
    ]
    return {
        "moves": moves,
        "hasEveryMove": True,
        "players": players,
        "firstShown": min(game.people, key=lambda seat: (seat in game.elsewhere, seat in game.cut_short), default=0),
        "turnCount": len(game.turns),
        "unanalysed": review.unanalysed,
        "winChart": win_chart_view(game, review, moves) if review.analyses and not review.unanalysed else None,
        "outlook": _outlook(players, outlooks),
    }


def compared_view(games: Sequence[Game], reviews: Sequence[Review], roles: Sequence[str]) -> protocol.ComparedPlay:
    """Two solo games as one review with two players."""
    moves: list[protocol.ReviewedMove] = []
    players: list[protocol.ReviewedPlayer] = []
    for game, review, role in zip(games, reviews, roles, strict=True):
        first = len(moves)
        moves += (decision_view(game, mistake) for mistake in review.costliest(0))
        players.append({**_player(game, review, 0, list(range(first, len(moves)))), "role": role})
    return {
        "review": {
            "moves": moves,
            "hasEveryMove": False,
            "players": players,
            "firstShown": 0,
            "turnCount": 0,
            "unanalysed": [],
            "winChart": None,
            "outlook": _outlook(players, [review.verdicts[0].outlook for review in reviews]),
        },
        "partings": [list(map(decision_view, games, pair)) for pair in partings(*reviews)],
    }


def _player(game: Game, review: Review, seat: int, mistakes: list[int]) -> protocol.ReviewedPlayer:
    verdict, who = review.verdicts[seat], who_data(game, seat)
    awaited = sorted({decision.turn for decision in review.decisions if decision.seat == seat and decision.waiting})
    unknown = {"withoutRolls": verdict.turns_without_rolls, "withoutDice": verdict.turns_without_dice}
    head_start = game.handicap_at(seat).head_start
    is_final = not any(each.waiting and each.cost for each in review.decisions if each.seat == seat)
    return {
        **who,
        "accuracy": verdict.accuracy if is_final else None,
        "awaited": awaited,
        "terms": _terms(review, seat, head_start, is_final=is_final),
        "total": verdict.total + head_start,
        "notes": [{"key": key, "count": count} for key, count in unknown.items() if count],
        "mistakes": [] if awaited else mistakes,
        "noMistakes": "noneKnown" if verdict.turns_without_rolls or who["cutShort"] else "flawless",
        "perfect": None,
        "story": None,
    }


def _terms(review: Review, seat: int, head_start: int, *, is_final: bool) -> list[protocol.ScoreTerm]:
    """To one decimal place, and still exact: the mistakes are those shown one by one, and luck takes the rounding."""
    verdict = review.verdicts[seat]
    par = round(10 * verdict.outlook[0])
    own = [decision for decision in review.decisions if decision.seat == seat]
    mistakes = sum(shown_cost(decision.cost) for decision in own if not decision.for_the_win)
    spent = sum(shown_cost(decision.cost) for decision in own if decision.for_the_win)
    luck = 10 * verdict.total - par + mistakes + spent
    tenths: dict[TermName, int] = {"par": par, "luck": luck}
    tenths |= {"mistakes": -mistakes, "spent": -spent} if is_final else {"unsettled": -mistakes - spent}
    tenths["headStart"] = 10 * head_start
    labels = {"luck": "luckAndUnknown"} if verdict.turns_without_rolls else {}
    return [
        {"name": name, "label": labels.get(name, name), "points": points / 10, "before": before / 10}
        for (name, points), before in zip(tenths.items(), accumulate(tenths.values(), initial=0), strict=False)
        if points or name not in ("spent", "headStart")
    ]


def _outlook(players: list[protocol.ReviewedPlayer], outlooks: list[tuple[float, ...]]) -> list[protocol.OutlookLine]:
    """A sheet that was left unfinished has no line."""
    return [
        {"player": index, "totals": totals}
        for index, (player, totals) in enumerate(zip(players, outlooks, strict=True))
        if not player["cutShort"] or player["standIn"]
    ]
