"""Whether a sheet makes sense as a whole, once each of its parts has been read."""

from fivedice.errors import Refused
from fivedice.names import name_key
from fivedice.rules.boxes import Box, Fixed
from fivedice.rules.rule_set import RuleSet


def check_whole(rules: RuleSet) -> None:
    names = [name_key(box.name) for box in rules.boxes]
    for position, box in enumerate(rules.boxes):
        if rules.index[box.id] != position:
            raise invalid_sheet(box.id, "is on the sheet twice", "twice", box=box.id)
        if box.name and names.index(names[position]) != position:
            raise invalid_sheet(box.id, f"is one of two boxes called {box.name!r}", "same_name", box=box.id)
        if box.face and rules.upper_index[box.face] != position:
            raise invalid_sheet(
                box.id, f"is one of two upper boxes for the face {box.face}", "same_face", box=box.id, face=box.face
            )
        if box.pay == Fixed(0) and not box.plus:
            raise invalid_sheet(f"{box.id}.pays", "is 0, so the box would never pay", "never_pays", box=box.id)
        if box.joker_pay and (rules.joker == "none" or box.face or box.needs_five_alike):
            reason = "needs a joker, and a lower box other than five alike's"
            raise invalid_sheet(f"{box.id}.joker_pays", reason, "joker_pays", box=box.id)
    for box in rules.boxes:
        if box.after_five_alike:
            _check_after_five_alike(rules, box)
    if (rules.joker != "none" or rules.extra_bonus) and not _has_one_first_five_alike(rules):
        where = "extra_bonus" if rules.extra_bonus else "joker"
        raise invalid_sheet(where, "needs exactly one box for five alike", "five_alike_box")
    if rules.extra_bonus_in == "upper" and not any(
        box.face and _may_follow_five_alike(rules, box) for box in rules.boxes
    ):
        reason = "needs an upper box that can be filled after the box for five alike"
        raise invalid_sheet("extra_bonus_in", reason, "extra_upper")
    if rules.joker == "forced" and rules.order == "down":
        raise invalid_sheet("joker", "can't be forced when the boxes are filled from the top down", "forced_down")
    if rules.upper_bonus and (most := sum(box.amounts[-1] for box in rules.boxes if box.face)) < rules.upper_target:
        raise invalid_sheet(
            "upper_bonus.at", f"is out of reach: the upper boxes pay {most} at most", "out_of_reach", most=most
        )


def _check_after_five_alike(rules: RuleSet, box: Box) -> None:
    where = f"{box.id}.after_five_alike"
    if not box.needs_five_alike:
        raise invalid_sheet(where, "is only for a box that needs five alike", "after_needs", box=box.id)
    if not _has_one_first_five_alike(rules):
        reason = "needs exactly one other box for five alike, which pays from the start"
        raise invalid_sheet(where, reason, "after_what", box=box.id)
    if not _may_follow_five_alike(rules, box):
        reason = f"would never pay, since the sheet is filled from the top and {rules.five_alike_box} is below it"
        raise invalid_sheet(box.id, reason, "after_order", box=box.id)


def _has_one_first_five_alike(rules: RuleSet) -> bool:
    return sum(box.is_first_five_alike for box in rules.boxes) == 1


def _may_follow_five_alike(rules: RuleSet, box: Box) -> bool:
    return rules.order == "free" or rules.index[box.id] > rules.index[rules.five_alike_box]


def invalid_sheet(where: str, reason: str, why: str = "shape", **params: object) -> Refused:
    """`why` names the reason for the page, which says it in the reader's language."""
    return Refused("bad_sheet", f"{where} {reason}", name=where, why=why, **params)
