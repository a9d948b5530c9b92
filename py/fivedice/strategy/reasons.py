"""Why a move is good, or worse than the best. This chooses the reason and its numbers; the page has the words."""

from __future__ import annotations

from collections import defaultdict
from typing import NamedTuple, Unpack

from fivedice import protocol
from fivedice.rules.boxes import Fixed
from fivedice.rules.dice import Dice
from fivedice.rules.sheet import possible_points
from fivedice.strategy.advisor import Move
from fivedice.strategy.coach import Advice
from fivedice.strategy.goals import EXTRA_BONUS, Goal, chance_of, clearly_less, goal_missed, main_goals
from fivedice.strategy.hands import first_roll_points, is_hand, keeps_pace, suits_upper_box

MAIN_SHARE = 0.5
"""A cause is named only if it accounts for this much of the gap between two moves."""
GOAL_SHARE = 0.25
"""The same for one goal of a hold. It is lower, since a hold has many goals."""
MUCH_HARDER = 0.15
"""The share of the bonus's points that a move must lose to make it "much" harder."""
SLIGHT = 0.5
"""Fewer points than this make a close call, and no story about the bonus."""
_NOTABLE_RISK = 0.03


class Reason(NamedTuple):
    code: str
    params: protocol.ReasonParams


def merit(advice: Advice, move: Move, instead_of: Move | None = None) -> Reason | None:
    """What speaks for `move`, in answer to a worse one if that is given. A box has a merit only if nothing beats it."""
    if advice.plays_for_win:
        return _merit_for_win(advice, move, instead_of)
    if move.box is None:
        return _merit_of_hold(advice, move.keep or ())
    return None if advice.cost(move) else _merit_of_box(advice, move.box, instead_of)


def fault(advice: Advice, move: Move) -> Reason | None:
    """What speaks against `move`; nothing, if no move is better."""
    if advice.plays_for_win:
        return _fault_for_win(advice, move) if advice.is_mistake(move) else None
    if not (cost := advice.cost(move)):
        return None
    found = _fault_of_box(advice, move, move.box) if move.box else _fault_of_hold(advice, move, move.keep or ())
    return found or _reason("closeCall" if cost < SLIGHT else "lessInTheEnd")


def _reason(code: str, **params: Unpack[protocol.ReasonParams]) -> Reason:
    return Reason(code, params)


def _merit_for_win(advice: Advice, move: Move, instead_of: Move | None) -> Reason | None:
    """Where the win and points agree, the reasons for points are the fuller ones."""
    if move.box and advice.is_mistake(move):
        return None
    if advice.decides and move.box:
        return _reason("wins" if advice.worth(move) == 1 else "ties")
    if advice.decides:
        return _wins_and_ties(advice, move.keep or ()) or _merit_of_hold(advice, move.keep or ())
    if not advice.departs:
        return merit(advice.for_points, move, instead_of) or _reason("asGood")
    if move.box:
        return _why_this_box(advice, move.box)
    return (move == advice.moves[0] and _why_this_hold(advice, move)) or _merit_of_hold(advice, move.keep or ())


def _wins_and_ties(advice: Advice, keep: Dice) -> Reason | None:
    """The chances of a win and of a tie, if the last turn may end in a tie. No single goal covers both."""
    shares = [(advice.value(ending), chance) for ending, chance in advice.prospects.endings(keep).items()]
    wins = sum(chance for share, chance in shares if share == 1)
    if not (ties := sum(chance for share, chance in shares if 0 < share < 1)):
        return None
    return _reason("winsOrTies", chance=wins, otherChance=ties) if wins else _reason("tiesAtBest", chance=ties)


def _why_this_box(advice: Advice, box: str) -> Reason:
    """Why the win favours this box over the best move for points."""
    usual, offers, prospects = advice.best_for_points, advice.position.offers, advice.prospects
    mine: protocol.ReasonParams = {"box": box, "points": offers[box]}
    if _earns_bonus(advice, box):
        return _reason("earnsBonus", bonus=advice.position.sheet.rules.upper_bonus)
    if not usual.box:
        return _reason("banks", **mine) if offers[box] else _reason("cheapestZero", box=box)
    rules = advice.position.sheet.rules
    if not _is_favourite(advice) and rules.box(usual.box).amounts[-1] > rules.box(box).amounts[-1]:
        return _reason("savesToCatchUp", saved=usual.box)
    if offers[box] > offers[usual.box]:
        return _reason("banksMore", box=box, points=offers[box], other=usual.box, otherPoints=offers[usual.box])
    if prospects.bonus(box) - prospects.bonus(usual.box) >= MUCH_HARDER * rules.upper_bonus > 0:
        return _reason("playsForBonus")
    return _reason("savesToBeSafe" if _is_favourite(advice) else "savesToCatchUp", saved=usual.box)


def _is_favourite(advice: Advice) -> bool:
    return advice.worth(advice.moves[0]) > 1 / 2


def _why_this_hold(advice: Advice, move: Move) -> Reason | None:
    """The goal for which the win favours this hold over the best move for points, and whether it is bold or safe."""
    usual, keep = advice.best_for_points, move.keep or ()
    if usual.box:
        goals = _goals_data(advice, keep, has_hand=True)
        return (
            _reason("rollsOn", box=usual.box, points=advice.position.offers[usual.box], goals=goals) if goals else None
        )
    if not (goal := goal_missed(advice, usual, move, GOAL_SHARE * advice.chance_given_up(usual))):
        return None
    is_careful = _is_favourite(advice) and advice.prospects.spread(keep) < advice.prospects.spread(usual.choice)
    chance, other = (chance_of(advice, each, goal) for each in (keep, usual.keep or ()))
    code = "playsSafe" if is_careful else "takesRisk"
    return _reason(code, goal=_goal_data(advice, goal), chance=chance, otherChance=other)


def _fault_for_win(advice: Advice, move: Move) -> Reason | None:
    best = advice.moves[0]
    if advice.decides and move.box:
        return _reason("onlyTies" if advice.worth(move) else "fallsShort")
    if not advice.decides and not advice.departs and advice.cost(move):
        return fault(advice.for_points, move)
    if move == advice.best_for_points:
        return _reason("onlyForPoints")
    if move.box:
        # A fault for points is a fault for the win too, unless the move gives up those points for the sake of the win.
        for_points = None if advice.is_for_the_win(move) else fault(advice.for_points, move)
        return for_points or _reason("winsLess")
    if best.keep is not None and (goal := goal_missed(advice, move, best, GOAL_SHARE * advice.chance_given_up(move))):
        return _less_likely(advice, move, best, goal, for_bonus=False)
    return _reason("winsLess")


def _merit_of_box(advice: Advice, box: str, instead_of: Move | None) -> Reason:
    position, points = advice.position, advice.position.offers[box]
    if _earns_bonus(advice, box):
        return _reason("earnsBonus", bonus=position.sheet.rules.upper_bonus)
    if extra := _extra_only_here(advice, box):
        return _reason("earnsExtra", box=box, bonus=extra)
    if extra := first_roll_points(position, box):
        return _reason("takesFirstRoll", box=box, points=points, bonus=extra)
    if position.rerolls and is_hand(position, box):
        return _reason("takesHand", box=box, points=points)
    if len(position.offers) == 1:
        return _reason("surePoints", points=points) if points and position.rerolls else _reason("onlyBox")
    if _helps_bonus(advice, box):
        return _reason("helpsBonus", box=box, points=points)
    if points and points >= advice.prospects.fair_score(box):
        return _reason("goodScore", box=box, points=points)
    if instead_of and instead_of.box and _harms_bonus(advice, instead_of, advice.best_for_points):
        return _reason("sparesBonus" if points else "zeroSparesBonus", box=box, saved=instead_of.box)
    if not points:
        return _reason("cheapestZero", box=box)
    fits = is_hand(position, box) or suits_upper_box(position, box)
    return _reason("fairScore" if fits else "leastHarm", box=box, points=points)


def _merit_of_hold(advice: Advice, keep: Dice) -> Reason:
    safe = None if advice.decides else _hand_kept(advice, keep)
    if not (goals := _goals_data(advice, keep, has_hand=bool(safe))):
        return _reason("cannotWin" if advice.decides else "nothingToGain")
    if safe and not first_roll_points(advice.position, safe):
        return _reason("safeTry", box=safe, goals=goals)
    return _reason("goesFor", goals=goals)


def _fault_of_box(advice: Advice, move: Move, box: str) -> Reason | None:
    position, prospects, best = advice.position, advice.prospects, advice.best_for_points
    rival = max((other for other in advice.moves if other.box), key=lambda other: other.expected)
    other, bonus = rival.box or "", position.sheet.rules.upper_bonus
    mine: protocol.ReasonParams = {"box": box, "points": position.offers[box], "bonus": bonus}
    if _harms_bonus(advice, move, best) and not position.sheet.write(box, position.offers[box]).bonus_in_reach:
        return _reason("losesBonus", **mine)
    if best.expected - rival.expected >= MAIN_SHARE * advice.cost(move):
        return _reason("stopsEarly", count=position.rerolls)
    if other != box and (extra := _extra_only_here(advice, other)):
        return _reason("passesExtra", other=other, bonus=extra)
    if _bonus_decides(advice, move, rival):
        harms = _harms_bonus(advice, move, rival)
        if harms and min(prospects.before.bonus, prospects.bonus(other)) - prospects.bonus(box) >= MUCH_HARDER * bonus:
            return _reason("bonusMuchHarder", **mine)
        if _earns_bonus(advice, other) or _helps_bonus(advice, other):
            code = "passesBonus" if _earns_bonus(advice, other) else "ignoresBonus"
            return _reason(code, other=other, otherPoints=position.offers[other])
        if harms:
            return _reason("bonusHarder", **mine)
    return _wrong_box(advice, box, other, rival.expected - move.expected)


def _wrong_box(advice: Advice, box: str, other: str, gap: float) -> Reason | None:
    """A box is worse than another by what it scores now, or by what it leaves for later."""
    points, other_points = advice.position.offers[box], advice.position.offers[other]
    both: protocol.ReasonParams = {"box": box, "points": points, "other": other, "otherPoints": other_points}
    if other_points - points >= MAIN_SHARE * gap:
        return _reason("passesHand" if is_hand(advice.position, other) else "fewerPoints", **both)
    now, later = points - other_points, round(gap + points - other_points)
    if later <= max(now, 0):
        return None
    if not points:
        return Reason("wrongZero", {**both, "later": later})
    if now > 0:
        return Reason("spendsCheaply", {**both, "now": now, "later": later})
    return Reason("betterSaved", {**both, "later": later})


def _fault_of_hold(advice: Advice, move: Move, keep: Dice) -> Reason | None:
    best, offers = advice.best_for_points, advice.position.offers
    hand = best.box if best.box and is_hand(advice.position, best.box) else None
    if best.keep is not None:
        hand = _hand_kept(advice, best.keep)
    if hand and not _meets(advice, keep, hand):
        return _reason("breaksHand", box=hand, points=offers[hand])
    if best.box and (extra := first_roll_points(advice.position, best.box)) >= MAIN_SHARE * advice.cost(move):
        return _reason("losesFirstRoll", box=best.box, bonus=extra)
    if best.box:
        return _reason("risksPoints", box=best.box, points=offers[best.box]) if offers[best.box] else None
    keeps, for_bonus = (keep, best.keep or ()), _bonus_decides(advice, move, best)
    if goal := goal_missed(advice, move, best, GOAL_SHARE * advice.cost(move)):
        return _less_likely(advice, move, best, goal, for_bonus=for_bonus)
    chance, other = (_chance_of_zero(advice, each) for each in keeps)
    if chance - other >= _NOTABLE_RISK and clearly_less(other, chance):
        return _reason("risksZero", chance=chance, otherChance=other)
    return _reason("lessForBonus") if for_bonus else None


def _less_likely(advice: Advice, move: Move, best: Move, goal: Goal, *, for_bonus: bool) -> Reason:
    chance, other = (chance_of(advice, each.keep or (), goal) for each in (move, best))
    is_upper = goal.box != EXTRA_BONUS and bool(advice.position.sheet.rules.box(goal.box).face)
    params: protocol.ReasonParams = {"goal": _goal_data(advice, goal), "chance": chance, "otherChance": other}
    return Reason("lessLikely" if chance else "givesUpOn", {**params, "forBonus": for_bonus and is_upper})


def _chance_of_zero(advice: Advice, keep: Dice) -> float:
    return sum(chance for ending, chance in advice.prospects.endings(keep).items() if not ending.points)


def _goals_data(advice: Advice, keep: Dice, *, has_hand: bool) -> list[protocol.GoalChance]:
    goals = main_goals(advice, keep, has_hand=has_hand)
    return [{**_goal_data(advice, goal), "chance": chance_of(advice, keep, goal)} for goal in goals]


def _goal_data(advice: Advice, goal: Goal) -> protocol.Goal:
    """`least` is left unsaid where any points will do, unless they count the dice of an upper box."""
    if goal.box == EXTRA_BONUS:
        return {"box": None, "least": None}
    rules = advice.position.sheet.rules
    box = rules.box(goal.box)
    counts_dice = box.face and not isinstance(box.pay, Fixed)
    any_will_do = not counts_dice and goal.least <= min(filter(None, possible_points(rules, box.id)))
    return {"box": goal.box, "least": None if any_will_do else goal.least}


def _meets(advice: Advice, keep: Dice, box_id: str) -> bool:
    """Whether `keep` meets the box's need whatever is rolled."""
    return bool(advice.position.sheet.rules.box(box_id).pattern.match(keep))


def _hand_kept(advice: Advice, keep: Dice) -> str | None:
    """The made hand that `keep` leaves whole, if that is the turn's likeliest box."""
    chances: dict[str, float] = defaultdict(float)
    for ending, chance in advice.prospects.endings(keep).items():
        chances[ending.box] += chance
    box = max(chances, key=chances.__getitem__)
    return box if _meets(advice, keep, box) and is_hand(advice.position, box) else None


def _earns_bonus(advice: Advice, box: str) -> bool:
    sheet = advice.position.sheet
    return sheet.write(box, advice.position.offers[box]).bonus > sheet.bonus


def _extra_only_here(advice: Advice, box: str) -> int:
    """The extra bonus that the dice earn in `box`, on a sheet where the box matters."""
    return advice.prospects.entry(box).extra if advice.position.sheet.rules.extra_bonus_in == "upper" else 0


def _helps_bonus(advice: Advice, box: str) -> bool:
    """Whether the dice pay the box's share of the bonus's target, and leave the bonus about as likely as it was."""
    position, prospects = advice.position, advice.prospects
    least = max(SLIGHT, prospects.before.bonus - MUCH_HARDER * position.sheet.rules.upper_bonus / 2)
    return keeps_pace(position, box) and position.sheet.bonus_undecided and prospects.bonus(box) >= least


def _bonus_decides(advice: Advice, move: Move, better: Move) -> bool:
    if not advice.position.sheet.bonus_undecided:
        return False
    lost = advice.prospects.bonus(better.choice) - advice.prospects.bonus(move.choice)
    return lost >= max(SLIGHT, MAIN_SHARE * (better.expected - move.expected))


def _harms_bonus(advice: Advice, move: Move, better: Move) -> bool:
    """Whether `move` is worse mainly for putting too little in an upper box."""
    if not move.box or not advice.position.sheet.rules.box(move.box).face or not _bonus_decides(advice, move, better):
        return False
    return advice.prospects.before.bonus - advice.prospects.bonus(move.box) >= SLIGHT
