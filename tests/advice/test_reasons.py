"""A reason must be true, by numbers that are worked out here afresh."""

import random
import re
from collections import Counter
from itertools import product

import pytest

from fivedice import new_game, parse_dice, rules_from, ruleset
from fivedice.rules.sheet import Sheet, read_sheet
from fivedice.strategy import reasons
from fivedice.strategy.advisor import Position, expected_total, rank
from fivedice.strategy.bots import play_out
from fivedice.strategy.chances.contest import Contest
from fivedice.strategy.coach import Advice
from fivedice.strategy.reasons import Reason, fault, merit
from fivedice.strategy.review import review
from fivedice.views.advice import reasons_view
from solver.solved import table_of
from support.games import ask, read_filled, refused
from support.messages import messages
from support.sheets import OWN_SHEETS

BGA = ruleset("bga")
RULES = {name: ruleset(name) for name in ("bga", "yahtzee", "chaser")} | OWN_SHEETS
UPPER = "ones=3 twos=6 threes=9 fives=15 sixes=18"
LOWER = "three_of_a_kind=0 four_of_a_kind=0 small_straight=0 large_straight=0 full_house=0 chance=20"


@pytest.mark.parametrize(
    ("filled", "dice", "rerolls", "choice", "against", "instead"),
    [
        (f"{UPPER} chance=20", "12256", 0, "fours", "losesBonus", "zeroSparesBonus"),
        ("", "11236", 0, "sixes", "bonusMuchHarder", "sparesBonus"),
        ("", "26666", 0, "chance", "ignoresBonus", "helpsBonus"),
        (f"{UPPER} {LOWER}", "44412", 0, "five_of_a_kind", "passesBonus", "earnsBonus"),
        ("", "11236", 0, "chance", "spendsCheaply", "leastHarm"),
        ("ones=3 twos=6 chance=20", "11226", 0, "large_straight", "wrongZero", "cheapestZero"),
        ("", "23456", 0, "chance", "passesHand", "goodScore"),
        ("", "23456", 2, (5, 6), "breaksHand", "takesHand"),
        ("", "12666", 2, "sixes", "stopsEarly", "goesFor"),
        ("", "12466", 2, (1,), "lessLikely", "goesFor"),
    ],
)
def test_each_kind_of_mistake_is_named(filled, dice, rerolls, choice, against, instead):
    advice = Advice(table_of(BGA), Position(read_sheet(BGA, read_filled(filled)), parse_dice(dice), rerolls))
    move = advice.move(choice)
    assert (fault(advice, move).code, merit(advice, advice.moves[0], move).code) == (against, instead)


def test_a_first_rolls_points_are_named_and_no_reroll_is_called_free():
    boxes = [{"id": "four", "needs": {"alike": [4]}, "pays": 40, "first_roll": 9}]
    rules = rules_from({"boxes": [*boxes, {"id": "five", "needs": {"alike": [5]}, "pays": 20}], "order": "down"})
    first, second = (Advice(table_of(rules), Position(Sheet(rules), (2, 2, 2, 2, 5), rerolls)) for rerolls in (2, 1))
    assert merit(first, first.moves[0]) == ("takesFirstRoll", {"box": "four", "points": 49, "bonus": 9})
    assert fault(first, first.move((2, 2, 2, 2))) == ("losesFirstRoll", {"box": "four", "bonus": 9})
    assert merit(second, second.moves[0]).code == "takesHand"
    rules = rules_from({"boxes": [*boxes, {"id": "five", "needs": {"alike": [5]}, "pays": 200}]})
    first, second = (Advice(table_of(rules), Position(Sheet(rules), (2, 2, 2, 2, 5), rerolls)) for rerolls in (2, 1))
    assert [merit(advice, advice.move((2, 2, 2, 2))).code for advice in (first, second)] == ["goesFor", "safeTry"]


@pytest.mark.parametrize(("at", "helps"), [(42, True), (63, False)])
def test_what_helps_the_bonus_follows_its_threshold(at, helps):
    boxes = [{"id": f"b{face}", "needs": {"face": face}, "pays": "used"} for face in range(1, 7)]
    rules = rules_from({"boxes": boxes, "upper_bonus": {"at": at, "points": 35}})
    advice = Advice(table_of(rules), Position(Sheet(rules), (1, 1, 3, 4, 6), 0))
    assert (merit(advice, advice.move("b1")).code == "helpsBonus") == helps


def test_for_the_win_a_goal_is_the_points_that_win():
    sheet = read_sheet(BGA, {box: 0 for box in BGA.index if box != "sixes"})
    advice = Advice(table_of(BGA), Position(sheet, (6, 6, 1, 1, 2), 1), contest=Contest(target=18))
    assert merit(advice, advice.moves[0]).params == {
        "goals": [{"box": "sixes", "least": 18, "chance": pytest.approx(1 - (5 / 6) ** 3)}]
    }
    assert fault(advice, advice.move("sixes")).code == "fallsShort"
    assert merit(advice, advice.move((1, 1, 2))).code == "cannotWin"


@pytest.mark.parametrize(("rerolls", "chance"), [(2, 1 - (5 / 6) ** 2), (1, 1 / 6)])
def test_a_goal_has_the_chance_of_making_it_wherever_the_best_play_would_end(rerolls, chance):
    advice = Advice(table_of(BGA), Position(Sheet(BGA), parse_dice("23455"), rerolls))
    goals = merit(advice, advice.move((2, 3, 4, 5))).params["goals"]
    assert {"box": "large_straight", "least": None, "chance": pytest.approx(chance)} in goals


def explained(**question):
    ask("load_table", table_of(BGA).to_bytes(), rules={"id": "bga"})
    return ask("explain_move", **{"rules": {"id": "bga"}, "filled": {}, "dice": "65432", "rerolls": 1} | question)


def keys(reasons):
    return [reason["key"] for reason in reasons]


def test_a_move_is_judged_and_explained_beside_the_best():
    wrong = explained(held=[0, 1])
    advice = wrong["advice"]
    assert (advice["own"]["judgement"], advice["own"]["says"], len(advice["moves"])) == ("wrong", "costs", 3)
    assert keys(advice["ownFault"]) == ["reason.breaksHand"]
    assert list(map(keys, wrong["reasons"])) == [["reason.breaksHand"], ["reason.takesHand"]]
    right = explained(box="large_straight")["advice"]
    assert (right["own"]["judgement"], right["own"]["says"], right["ownFault"]) == ("right", "isBest", [])
    assert right["boxRanks"]["large_straight"] == "1"
    with refused("not_a_move"):
        explained()


def test_the_fault_of_a_box_in_the_list_is_said_only_there():
    listed, unlisted = (explained(box=box, rerolls=0)["advice"] for box in ("chance", "small_straight"))
    assert (listed["moves"][1]["box"], len(listed["moves"][1]["reasons"]), listed["ownFault"]) == ("chance", 1, [])
    assert ("small_straight" in unlisted["boxRanks"], len(unlisted["ownFault"])) == (False, 1)


@pytest.mark.parametrize(("other", "places"), [(0.31, 1), (0.4, 0)])
def test_close_chances_get_a_decimal_place_and_the_bonus_a_sentence_of_its_own(other, places):
    said = reasons_view(Reason("lessLikely", {"chance": 0.3, "otherChance": other, "forBonus": True}))
    assert (keys(said), said[0]["places"]) == (["reason.lessLikely", "reason.forBonus"], places)


def last_roll_endings(table, position, keep) -> list[tuple[float, Sheet]]:
    """The sheets after one more roll, by throwing each die and taking the best box."""
    rolls = Counter(tuple(sorted(keep + faces)) for faces in product(range(1, 7), repeat=5 - len(keep)))
    return [
        (count / rolls.total(), position.sheet.after_dice(rank(table, Position(position.sheet, dice, 0))[0].box, dice))
        for dice, count in rolls.items()
    ]


def bonus_worth(table, sheet) -> float:
    return sheet.bonus + table.value(sheet.state) - table.value(sheet.state._replace(upper=sheet.rules.upper_target))


def check(table, position, move, best, reason) -> None:
    sheet, offers, (code, said) = position.sheet, position.offers, reason

    def after(box):
        return sheet.after_dice(box, position.dice, first_roll=position.first_roll)

    def chance(keep, goal=None):
        if goal is None:
            endings = last_roll_endings(table, position, keep)
            return pytest.approx(sum(share for share, end in endings if not end.entries[-1][1]))
        rolls = Counter(tuple(sorted(keep + faces)) for faces in product(range(1, 7), repeat=5 - len(keep)))
        made = (
            count
            for dice, count in rolls.items()
            if (
                sheet.offers(dice).get(goal["box"], 0) >= (goal["least"] or 1)
                if goal["box"]
                else any(sheet.extra_for(dice, box) for box in sheet.offers(dice))
            )
        )
        return pytest.approx(sum(made) / rolls.total())

    assert set(re.findall(r"\{(\w+)(?:\}|, plural)", messages()[f"reason.{code}"])) <= set(said)
    for box, points in (("box", "points"), ("other", "otherPoints")):
        if box in said and points in said:
            assert offers[said[box]] == said[points]
    if "other" in said:
        assert expected_total(table, after(said["other"])) > move.expected
    if "later" in said:
        mine, theirs = (expected_total(table, after(said[key])) - offers[said[key]] for key in ("box", "other"))
        assert said["later"] == round(theirs - mine) > said.get("now", 0)
    if "chance" in said:
        assert (said["chance"] > said["otherChance"]) == (code == "risksZero")
        if position.rerolls == 1:
            assert (said["chance"], said["otherChance"]) == tuple(
                chance(m.keep, said.get("goal")) for m in (move, best)
            )
    for goal in said.get("goals", ()):
        assert goal["chance"] > 0
        assert position.rerolls > 1 or goal["chance"] == chance(move.keep, goal)
    match code:
        case "losesBonus":
            assert sheet.bonus_undecided
            assert not after(move.box).bonus_in_reach
            assert not best.box or after(best.box).bonus_in_reach
        case "bonusHarder" | "bonusMuchHarder":
            least = reasons.SLIGHT if code == "bonusHarder" else reasons.MUCH_HARDER * said["bonus"]
            assert bonus_worth(table, sheet) - bonus_worth(table, after(move.box)) >= least
        case "earnsBonus" | "passesBonus":
            assert after(said.get("other", move.box)).bonus > sheet.bonus
        case "sparesBonus" | "zeroSparesBonus":
            assert bonus_worth(table, after(move.box)) > bonus_worth(table, after(said["saved"]))
        case "helpsBonus" | "ignoresBonus":
            helped = after(said.get("other", move.box))
            assert helped.upper > sheet.upper
            assert helped.bonus_undecided
        case "stopsEarly":
            assert move.box
            assert not best.box
            assert said["count"] == position.rerolls > 0
        case "breaksHand":
            assert said["points"]
            assert not sheet.rules.box(said["box"]).pattern.match(move.keep)
        case "passesHand" | "fewerPoints":
            assert said["otherPoints"] > said["points"]
        case "wrongZero" | "cheapestZero":
            assert offers[move.box] == 0
        case "spendsCheaply":
            assert said["now"] == said["points"] - said["otherPoints"] > 0
        case "takesFirstRoll" | "losesFirstRoll":
            assert offers[said["box"]] - sheet.offers(position.dice)[said["box"]] == said["bonus"] > 0
        case "onlyBox":
            assert len(offers) == 1
        case "closeCall":
            assert best.expected - move.expected < reasons.SLIGHT


@pytest.mark.parametrize("rules", RULES.values(), ids=RULES)
@pytest.mark.slow
def test_what_a_reason_says_agrees_with_the_numbers(rules):
    table, luck, named = table_of(rules), random.Random(1), Counter()
    for seed in range(3):
        for decision in review(table, play_out(table, new_game(rules, ["A"], seed=str(seed)), "casual")).decisions:
            advice = Advice(table, decision.position)
            best = advice.moves[0]
            assert fault(advice, best) is None
            for move in {decision.made, *luck.choices(advice.moves, k=2)}:
                if advice.cost(move):
                    reason = fault(advice, move)
                    check(table, decision.position, move, best, reason)
                    check(table, decision.position, best, best, merit(advice, best, move))
                    named[reason.code] += 1
    assert named["lessInTheEnd"] < named.total() / 20
