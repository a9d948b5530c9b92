"""What must hold in every rule set."""

import json
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fivedice import PRESETS, Entered, Record, Rolled, Scored, apply, new_game, offers, replay, roll, score
from fivedice.rules.dice import ROLLS
from fivedice.rules.sheet import read_sheet
from fivedice.rules.spec import rules_data
from support.games import EVERY_RULE_SET, answer, ask, played, random_move, refused, rolled
from support.sheets import OWN_SHEETS

each_preset = pytest.mark.parametrize("rules", PRESETS.values(), ids=PRESETS)
EVERY_SHEET = {**PRESETS, **OWN_SHEETS}
each_sheet = pytest.mark.parametrize("rules", EVERY_SHEET.values(), ids=EVERY_SHEET)
games = st.builds(
    played,
    rules=st.sampled_from([*PRESETS.values()] * 40 + EVERY_RULE_SET + [*OWN_SHEETS.values()] * 15),
    players=st.sampled_from([("Mei",), ("Mei", "阿明"), ("", "", "")]),
    luck=st.integers(0, 10**6),
    moves=st.sampled_from([0, 1, 7, 40, 10_000]),
    real_dice=st.booleans(),
)


@each_preset
def test_every_roll_has_an_offer_for_every_box_whatever_its_order(rules):
    paying = set()
    for dice in ROLLS:
        offered = offers(rules, dice, {})
        assert list(offered) == list(rules.index)
        assert offers(rules, dice[::-1], {}) == offered
        paying |= {box for box, points in offered.items() if points}
    assert paying == set(rules.index)


@each_sheet
def test_a_game_goes_round_the_table_until_every_box_is_filled(rules):
    game = played(rules, ("A", "B", "C"))
    assert [turn.seat for turn in game.turns] == [0, 1, 2] * len(rules.boxes)
    assert all(set(sheet.filled) == set(rules.index) for sheet in game.sheets)


@each_preset
def test_illegal_moves_are_refused(rules):
    start = new_game(rules, ["A", "B"])
    second_round = rolled(score(rolled(score(rolled(start, "12333"), "threes"), "12333"), "ones"), "12333")
    third_roll = rolled(rolled(second_round, "12333"), "12333")
    cases = [
        (start, Scored(0, "ones"), "roll_first"),
        (start, Rolled(1, (1,) * 5), "out_of_turn"),
        (start, Rolled(0, (1, 2, 3, 4, 7)), "bad_face"),
        (start, Rolled(0, (1, 2, 3, 4)), "dice_count"),
        (start, Rolled(0, (1,) * 5, (0,)), "nothing_to_hold"),
        (start, Entered(0, "ones", (1,) * 5), "only_with_real_dice"),
        (second_round, Scored(0, "threes"), "box_filled"),
        (second_round, Scored(0, "sevens"), "unknown_box"),
        (second_round, Scored(1, "twos"), "out_of_turn"),
        (second_round, Rolled(0, (6,) * 5, (0,)), "held_die_changed"),
        (second_round, Rolled(0, (1, 2, 3, 3, 3), (0, 1, 2, 3, 4)), "all_held"),
        (second_round, Rolled(0, (1, 2, 3, 3, 3), (5,)), "bad_hold"),
        (second_round, Rolled(0, (1, 2, 3, 3, 3), (0, 0)), "bad_hold"),
        (third_roll, Rolled(0, (1,) * 5), "no_rolls_left"),
        (played(rules), Rolled(0, (1,) * 5), "game_over"),
    ]
    for game, event, code in cases:
        with refused(code):
            apply(game, event)


@each_sheet
def test_the_views_actions_are_just_those_that_the_engine_accepts(rules):
    for real_dice in (False, True):
        game, chance = new_game(rules, ["A", "B"], real_dice=real_dice), random.Random(0)
        for _ in range(12):
            record = Record(game).to_json()
            box = next(iter(game.offers or game.sheet.offers((1, 2, 3, 4, 6)) or rules.index))
            request = {"record": record, "box": box, "dice": [1, 2, 3, 4, 6], "now": 0}
            moves = ("roll", "score", "enter_roll", "enter", "undo", "redo")
            accepted = {op for op in moves if "ok" in answer(json.dumps({"op": op, **request}))}
            assert accepted == set(moves) & set(ask("open", record=record)["view"]["actions"])
            game = game if game.over else random_move(game, chance)


@each_sheet
def test_a_refused_request_leaves_the_engines_remembered_game_as_it_was(rules):
    before = ask("roll", record=ask("new", rules=rules_data(rules), players=[{}, {}])["record"])
    for op, request in (("score", {"box": "sevens"}), ("roll", {"held": [7]}), ("enter", {"box": "sevens"})):
        assert "refused" in answer(json.dumps({"op": op, "record": before["record"], "now": 5, **request}))
        assert ask("open", record=before["record"]) == before | {"events": []}


@each_preset
def test_a_held_die_stays_and_may_be_rerolled_later(rules):
    first = roll(new_game(rules, ["A"]))
    second = roll(first, [0, 3])
    assert (second.dice[0], second.dice[3]) == (first.dice[0], first.dice[3])
    assert rolled(second, "66666").dice == (6,) * 5
    assert rolled(second, "11111").rolls_left == 0


@settings(max_examples=60)
@given(games)
def test_replaying_a_record_gives_the_same_game(game):
    assert replay(game.restarted(), game.events) == game
    record = Record(game, started=1, updated=2)
    assert Record.from_json(record.to_json()) == record


@settings(max_examples=60)
@given(games)
def test_a_total_is_its_boxes_and_bonuses(game):
    for seat, sheet in enumerate(game.sheets):
        rules = game.rules
        upper = sum(sheet.filled.get(box.id, 0) for box in rules.boxes if box.face)
        further = sum(
            turn.before.filled.get(rules.five_alike_box, 0) > 0
            and (len(set(turn.dice)) == 1 if turn.dice else turn.ending.five_alike)
            and (rules.extra_bonus_in == "any" or bool(rules.box(turn.ending.box).face and turn.points))
            for turn in game.turns
            if turn.seat == seat
        )
        bonuses = (upper >= rules.upper_target) * rules.upper_bonus + further * rules.extra_bonus
        assert sheet.total == sum(sheet.filled.values()) + bonuses


@settings(max_examples=60)
@given(games)
def test_every_sheet_that_a_game_reaches_is_accepted_as_possible(game):
    for sheet in game.sheets:
        assert read_sheet(game.rules, sheet.filled, struck_out=False).state == sheet.state
