"""The review's chart of winning chances, its turning points and each player's sum."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from itertools import accumulate

from fivedice import protocol
from fivedice.game import Game
from fivedice.strategy.review import Review
from fivedice.strategy.win_chart import Moment, Swing, account, moments, turning_points


def win_chart_view(game: Game, review: Review) -> protocol.WinChart:
    """For a `review` whose turns are all analysed."""
    story = moments(game, review.played_turns, review.analyses)
    # The game's round, which a latecomer's turns belong to as well.
    rounds = list(accumulate((played.start.round for played in review.played_turns), max))
    places = [0.0, *_places([rounds[moment.turn] for moment in story[1:]])]
    ends = {rounds[moment.turn]: at for at, moment in enumerate(story)}
    estimates = [at for at, moment in enumerate(story) if not moment.exact]
    return {
        "x": places,
        "chances": list(zip(*(moment.chances for moment in story), strict=True)),
        "exactFrom": max(estimates, default=-1) + 1,
        "rounds": [{"round": number, "at": at} for number, at in ({0: 0} | ends).items()],
        "turningPoints": [_swing_view(swing, story, rounds) for swing in turning_points(story)],
        "accounts": [_account_view(story, seat) for seat in range(len(game.players))],
    }


def _places(rounds: list[int]) -> Iterator[float]:
    """Spread evenly over each round, so that its last moment falls on its number."""
    for number, count in Counter(rounds).items():
        yield from (round(number - 1 + step / count, 4) for step in range(1, count + 1))


def _swing_view(swing: Swing, story: list[Moment], rounds: list[int]) -> protocol.TurningPoint:
    moment = story[swing.at]
    return {
        "at": swing.at,
        "before": swing.before,
        "after": swing.after,
        "cause": swing.cause,
        "seat": moment.seat,
        "turn": moment.turn,
        "move": moment.move or 0,
        "round": rounds[moment.turn],
        "exact": moment.exact and story[swing.at - 1].exact,
    }


def _account_view(story: list[Moment], seat: int) -> protocol.Account:
    """In per cent, to one decimal place."""
    terms = account(story, seat)

    def parts(own: int, others: int) -> protocol.Shares:
        return {"all": (own + others) / 10, "own": own / 10, "rivals": others / 10}

    return {
        "start": terms.start / 10,
        "luck": parts(terms.own_luck, terms.others_luck),
        "decisions": parts(terms.own_decisions, terms.others_decisions),
        "company": terms.roster / 10,
        "result": terms.result / 10,
    }
