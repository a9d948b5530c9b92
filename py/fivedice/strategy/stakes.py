"""What the advice as a whole is for: how the contest stands, and what the win costs in points."""

from __future__ import annotations

from fivedice import protocol
from fivedice.rules.sheet import Sheet
from fivedice.strategy.advisor import expected_total
from fivedice.strategy.coach import Advice
from fivedice.strategy.prospects import Ending
from fivedice.strategy.reasons import Reason

_LEVEL = 3
"""A lead of fewer points than this is not worth calling one."""
_VISIBLE = 0.001
"""Chances that are closer together than this may read alike."""


def stakes(advice: Advice) -> list[Reason]:
    """A sentence each. There are none without a contest, or where playing for points serves it as well."""
    if not advice.contest:
        return []
    if advice.settled is not None:
        return [Reason("won" if advice.settled == 1 else "tied" if advice.settled else "lost", {})]
    if not advice.plays_for_win:
        return [Reason("noDifference", {"chance": advice.chances[advice.moves[0].choice]})]
    standing = _needs(advice) or (
        [_lead(advice, advice.contest.rivals)] if advice.departs and advice.contest.rivals else []
    )
    return [*standing, _trade(advice)] if advice.departs and advice.cost(advice.moves[0]) else standing


def _needs(advice: Advice) -> list[Reason]:
    """Where the rivals have finished: the points that win, and in a last turn the way to them."""
    if (need := advice.need) is None:
        return []
    sheet = advice.position.sheet
    numbers: protocol.ReasonParams = {"need": need, "total": sheet.total + need}
    if not advice.decides:
        return [Reason("need", numbers)]
    [box] = sheet.open_boxes
    gains = {
        points: advice.prospects.after(Ending(box.id, points)).total - sheet.total for points in sheet.amounts(box)
    }
    may_tie = advice.contest and advice.contest.rivals and need > 1 and need - 1 in gains.values()
    said = Reason("needOrTie", {"need": need, "tie": need - 1}) if may_tie else Reason("need", numbers)
    return [said, *_way(sheet, [points for points, gain in gains.items() if gain >= need], need)]


def _way(sheet: Sheet, enough: list[int], need: int) -> list[Reason]:
    """`enough` are the entries that win. It names one only where the points needed don't make it obvious."""
    [box] = sheet.open_boxes
    if not enough:
        extra = sheet.most_extra(box)
        return [Reason("onlyExtra", {})] if extra and need <= box.amounts[-1] + extra else []
    if enough[0] < need:
        return [Reason("withBonus", {"box": box.id, "points": enough[0]})]
    any_will_do = not box.face and list(box.amounts) == [0, *enough]
    return [Reason("onlyHand", {"box": box.id})] if any_will_do else []


def _lead(advice: Advice, rivals: tuple[Sheet, ...]) -> Reason:
    """Over the strongest rival, in the final totals that play for points would give on average."""
    lead = round(advice.best_for_points.expected - max(expected_total(advice.table, rival) for rival in rivals))
    if abs(lead) < _LEVEL:
        return Reason("level", {})
    return Reason("ahead" if lead > 0 else "behind", {"points": abs(lead)})


def _trade(advice: Advice) -> Reason:
    best = advice.moves[0]
    chance, other = (advice.chances[move.choice] for move in (best, advice.best_for_points))
    code = "trade" if chance - other >= _VISIBLE else "slightTrade"
    return Reason(code, {"cost": advice.shown_cost(best), "chance": chance, "otherChance": other})
