"""The review's chart of winning chances, its turning points and each player's sum."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator
from itertools import accumulate

from fivedice import protocol
from fivedice.game import Game
from fivedice.strategy.review import Review
from fivedice.strategy.win_chart import Account, Moment, Swing, account, moments, turning_points
from fivedice.views.rounding import apportioned, shown_shares

_SAYS = {"roll": "rolled", "mistake": "chose", "entry": "endedWith"}


def win_chart_view(game: Game, review: Review, moves: list[protocol.ReviewedMove]) -> protocol.WinChart:
    """For a `review` whose turns are all analysed."""
    story = moments(game, review.played_turns, review.analyses)
    # By the game's rounds, in which a latecomer's turns count too.
    rounds = list(accumulate((played.start.round for played in review.played_turns), max))
    places = [0.0, *_places([rounds[moment.turn] for moment in story[1:]])]
    round_ends = {0: 0} | {rounds[moment.turn]: at for at, moment in enumerate(story)}
    exact_from = max((at for at, moment in enumerate(story) if not moment.exact), default=-1) + 1
    return {
        "x": places,
        "chances": list(zip(*(moment.chances for moment in story), strict=True)),
        "estimatedUntil": places[exact_from] if exact_from else None,
        "rounds": [
            {"round": number, "chances": shown_shares(story[at].chances), "exact": at >= exact_from}
            for number, at in round_ends.items()
        ],
        "turningPoints": [_turning_point(swing, story, rounds, moves) for swing in turning_points(story)],
        "sums": _sums(_accounts(story), is_exact=not exact_from),
        "lacksRolls": any(verdict.turns_without_rolls for verdict in review.verdicts),
    }


def _places(rounds: list[int]) -> Iterator[float]:
    """Spread evenly over each round, so that its last moment falls on its number."""
    for number, count in Counter(rounds).items():
        yield from (round(number - 1 + step / count, 4) for step in range(1, count + 1))


def _turning_point(
    swing: Swing, story: list[Moment], rounds: list[int], moves: list[protocol.ReviewedMove]
) -> protocol.TurningPoint:
    moment = story[swing.at]
    in_turn = moment.move or 0
    place = [place for place, move in enumerate(moves) if move["turn"] == moment.turn][in_turn]
    move = moves[place]
    return {
        "before": swing.before,
        "after": swing.after,
        "exact": moment.exact and story[swing.at - 1].exact,
        "at": swing.at,
        "move": place,
        "says": _SAYS[swing.cause] if move["kind"] == "decision" else "entered",
        "dice": move["position"]["dice"] if move["kind"] == "decision" and swing.cause != "mistake" else None,
        "round": rounds[moment.turn],
        "roll": in_turn + 1 if swing.cause == "roll" else None,
    }


def _accounts(story: list[Moment]) -> list[Account]:
    """Rounded so that each row adds up across the players too: a chance to 100%, and a change to nothing."""
    accounts = [account(story, seat) for seat in range(len(story[0].chances))]
    starts, results = (apportioned(moment.chances, 1000) for moment in (story[0], story[-1]))
    rosters = _with_sum([each.roster for each in accounts], 0)
    others = _with_sum([each.others_decisions for each in accounts], -sum(each.own_decisions for each in accounts))
    rows = zip(accounts, starts, others, rosters, results, strict=True)
    return [
        _balanced(each._replace(start=start, others_decisions=other, roster=roster, result=result))
        for each, start, other, roster, result in rows
    ]


def _with_sum(terms: list[int], total: int) -> list[int]:
    """The largest takes the difference."""
    largest = terms.index(max(terms, key=abs))
    return [term + (total - sum(terms)) * (index == largest) for index, term in enumerate(terms)]


def _balanced(row: Account) -> Account:
    luck = row.result - row.start - row.own_decisions - row.others_decisions - row.roster
    own, others = _with_sum([row.own_luck, row.others_luck], luck)
    return row._replace(own_luck=own, others_luck=others)


def _sums(accounts: list[Account], *, is_exact: bool) -> list[protocol.SumRow]:
    def row(label: str, kind: protocol.SumKind, per_mille: Callable[[Account], int]) -> protocol.SumRow:
        return {"label": label, "kind": kind, "figures": [per_mille(each) / 10 for each in accounts]}

    roster = row("roster", "change", lambda each: each.roster)
    return [
        row("start", "chance" if is_exact else "estimate", lambda each: each.start),
        row("luck", "change", lambda each: each.own_luck + each.others_luck),
        row("own", "part", lambda each: each.own_luck),
        row("rivals", "part", lambda each: each.others_luck),
        row("decisions", "change", lambda each: each.own_decisions + each.others_decisions),
        row("own", "part", lambda each: each.own_decisions),
        row("rivals", "part", lambda each: each.others_decisions),
        *([roster] if any(roster["figures"]) else []),
        row("result", "chance", lambda each: each.result),
    ]
