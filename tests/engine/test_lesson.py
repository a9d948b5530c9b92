"""What the table teaches: the lesson, called hands and the boxes' pictures."""

from collections import Counter
from itertools import product

import pytest

from fivedice import PRESETS, Record, new_game, rules_from, ruleset, sheet_data
from fivedice.game.lesson import lesson
from fivedice.rules.calls import chance_in_one_throw
from fivedice.rules.spec import rules_data
from support.games import EVERY_RULE_SET, ask, rolled, with_turns


def test_under_every_switch_the_lesson_makes_a_full_house_and_earns_any_bonus():
    for rules in EVERY_RULE_SET:
        steps = lesson(rules)
        sheet = steps[-1].game.sheet
        assert [step.box for step in steps if step.box][:2] == ["fours", "full_house"]
        assert all(step.game.offers[step.box] for step in steps if step.box)
        assert (sheet.bonus, sheet.filled.get("five_of_a_kind")) == (rules.upper_bonus, None if sheet.bonus else 50)


def test_each_step_opens_only_its_own_move_and_steps_beyond_the_ends_are_the_ends():
    views = [ask("lesson", rules=rules_data(ruleset("yacht")), step=step)["view"] for step in range(-1, 13)]
    assert [view["lesson"]["step"] for view in views] == [0, *range(11), 10, 10]
    assert [view["actions"] for view in views[1:5]] == [["roll"], ["roll", "hold"], ["roll", "hold"], ["score"]]
    assert (views[-1]["actions"], views[-1]["lesson"]["done"], views[-1]["coachAllowed"]) == ([], True, False)


def test_a_step_tells_what_led_to_it_and_guides_each_choice():
    def step(number, shown=None):
        return ask("lesson", rules=rules_data(ruleset("bga")), step=number, shown=shown)

    assert (step(1)["events"], [event["kind"] for event in step(1, 0)["events"]]) == ([], ["rolled"])
    holding, writing = step(1)["view"]["lesson"], step(3)["view"]["lesson"]
    assert [phrase["key"] for phrase in holding["guidance"]["says"]] == ["lesson.hold", "lesson.tap"]
    assert (holding["onceHeld"]["name"], writing["onceHeld"]) == ("reroll", None)
    assert [writing["onceChosen"][box]["name"] for box in ("fours", "ones", "twos")] == ["confirm", "other", "zero"]


@pytest.mark.parametrize("change", [{"rolls": 2}, {"order": "down"}, {"upper_bonus": {"at": 80, "points": 10}}])
def test_a_sheet_that_the_script_would_misteach_gets_the_default_rules(change):
    own = rules_from(sheet_data(ruleset("yacht")) | change)
    assert ask("lesson", rules=rules_data(own, "ours"), step=0)["view"]["rules"]["spec"] == rules_data(ruleset("bga"))


@pytest.mark.parametrize(
    ("rules", "turns", "dice", "called"),
    [
        ("bga", [], "25525", "full_house"),
        ("bga", [], "25551", None),
        ("bga", [], "12344", None),
        ("yahtzee", [], "12344", "small_straight"),
        ("yahtzee", [], "54321", "large_straight"),
        ("yahtzee", ["12345 large_straight"], "54321", "small_straight"),
        ("bga", ["22333 full_house"], "25525", None),
        ("bga", [], "66666", "five_of_a_kind"),
        ("bga-rigole", [], "34333", "rigole"),
        ("chaser", [], "11223", None),
        ("yacht", [], "11112", "four_of_a_kind"),
    ],
)
def test_the_rarest_open_hand_is_called_unless_it_is_common(rules, turns, dice, called):
    game = with_turns(new_game(ruleset(rules), ["Mei"], real_dice=True), *turns)
    assert ask("open", record=Record(rolled(game, dice)).to_json())["view"]["called"] == called
    assert ask("preview", record=Record(game).to_json(), dice=list(map(int, dice)))["called"] == called


def test_a_hands_chance_is_its_share_of_all_throws():
    throws = Counter(tuple(sorted(dice)) for dice in product(range(1, 7), repeat=5))
    for box in ruleset("yatzy").boxes:
        ways = sum(count for dice, count in throws.items() if box.pattern.match(dice))
        assert chance_in_one_throw(box.pattern) == pytest.approx(ways / 6**5)


def test_a_picture_meets_its_need_and_has_every_die_that_counts():
    pictures = {name: ask("rules", rules=rules_data(rules))["boxes"] for name, rules in PRESETS.items()}
    for name, boxes in pictures.items():
        for box, view in zip(PRESETS[name].boxes, boxes, strict=True):
            assert box.points(tuple(sorted(face or 6 for face in view["picture"])))
    three_alike = {name: pictures[name][6]["picture"] for name in ("bga", "yahtzee")}
    assert three_alike == {"bga": [3, 3, 3], "yahtzee": [3, 3, 3, 0, 0]}
