"""Every legal move in a position, ranked by its chance of winning."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from fivedice.errors import Refused, shown
from fivedice.rules import RuleSet
from fivedice.rules.sheet import Sheet, check_order, read_sheet
from fivedice.strategy.advisor import Move, check_table, checked_position, expected_total, rank
from fivedice.strategy.chances.contest import Contest
from fivedice.strategy.chances.race import race
from fivedice.strategy.chances.reading import MAX_RIVALS, naming_rival, with_extra
from fivedice.table import Table


@dataclass(frozen=True)
class WinningMove(Move):
    chance: float
    """Of first place, from 0 to 1, with a shared one split evenly."""
    exact: bool
    """Whether `chance` is exact, and not an estimate."""


def advise_to_win(
    table: Table,
    dice: Iterable[int],
    filled: Mapping[str, int],
    rerolls: int,
    rivals: Sequence[Mapping[str, int]],
    *,
    extras: Sequence[int] = (),
) -> list[WinningMove]:
    """Every distinct legal move, likeliest to win first, and among equals the best for points.

    `extras` are the points of the extra bonuses earned so far: the mover's, and then each rival's.
    """
    check_table(table)
    own, *others = _read_sheets(table.rules, filled, rivals, extras)
    position = checked_position(own, dice, rerolls)
    # The list doesn't say who moves last, so assume that the strongest rival does. That is only a guess.
    others.sort(key=lambda rival: (expected_total(table, rival), rival.state))
    turn = race(table, own, Contest(tuple(others)))
    exact = turn.exact and (turn.settled is not None or sum(bool(rival.open_boxes) for rival in others) < 2)
    chances = turn.plan.values(position.dice, position.rerolls)
    moves = [
        WinningMove(move.keep, move.box, move.expected, min(max(chances[move.choice], 0.0), 1.0), exact)
        for move in rank(table, position)
    ]
    return sorted(moves, key=lambda move: -round(move.chance, 12))


def _read_sheets(
    rules: RuleSet, filled: Mapping[str, int], rivals: Sequence[Mapping[str, int]], extras: Sequence[int]
) -> list[Sheet]:
    if not isinstance(rivals, list | tuple) or not 1 <= len(rivals) <= MAX_RIVALS:
        raise Refused("bad_argument", f"rivals must list 1 to {MAX_RIVALS} sheets, not be {shown(repr(rivals))}")
    if not isinstance(extras, list | tuple) or len(extras) not in (0, 1 + len(rivals)):
        raise Refused("bad_argument", f"extras must list the mover's and each rival's, not be {shown(repr(extras))}")
    own_extra, *rival_extras = extras or [0] * (1 + len(rivals))
    sheets = [with_extra(read_sheet(rules, filled), own_extra)]
    for number, (rival, extra) in enumerate(zip(rivals, rival_extras, strict=True), 1):
        with naming_rival(number):
            sheets.append(with_extra(read_sheet(rules, rival), extra))
            check_order(rules, sheets[-1].mask)
    return sheets
