"""The review's chart of winning chances, its turning points and each player's sum."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator
from itertools import accumulate

from fivedice import protocol
from fivedice.game import Game
from fivedice.strategy.review import Review
from fivedice.strategy.win_chart import Account, Moment, Swing, account, moments, turning_points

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
            {"round": number, "chances": story[at].chances, "exact": at >= exact_from}
            for number, at in round_ends.items()
        ],
        "turningPoints": [_turning_point(swing, story, rounds, moves) for swing in turning_points(story)],
        "sums": _sums([account(story, seat) for seat in range(len(game.players))], is_exact=not exact_from),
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
