"""Rule sets that are no preset: what they pay, and that everything carries them whole."""

import csv
import io
import json
from dataclasses import replace

import pytest

from fivedice import PRESETS, Record, Written, apply, new_game, offers, rules_from, ruleset, score, sheet_data
from fivedice.history.summary import summarise
from fivedice.links import Analysis, Challenge, HouseRules, Replay, decode, encode
from fivedice.links.packing import Packer
from fivedice.rules.boxes import Fixed
from fivedice.rules.sheet import read_sheet
from fivedice.rules.spec import rules_data
from fivedice.strategy.advisor import Position
from support.games import EVERY_RULE_SET, FIXTURES, ask, ask_csv, played, refused, rolled, statistics, with_turns
from support.sheets import OWN_SHEETS, SHEETS

BGA = ruleset("bga")
HUNDRED = replace(BGA, boxes=tuple(replace(b, pay=Fixed(100)) if b.needs_five_alike else b for b in BGA.boxes))
CARRIED = {**OWN_SHEETS, "a preset with one box changed": HUNDRED}


def one_box(needs, pays="used", **more):
    return {"id": "b", "needs": needs, "pays": pays, **more}


def test_the_presets_are_sheets_like_any_other():
    for rules in EVERY_RULE_SET:
        again = rules_from(json.loads(json.dumps(sheet_data(rules))))
        assert replace(again, id=rules.id, switches=rules.switches) == rules
        assert again.fingerprint == rules.fingerprint


def test_every_trait_changes_the_fingerprint():
    sheet = SHEETS["traditional-yacht"]
    first, *others = sheet["boxes"]
    changes = [{}, {"rolls": 2}, {"order": "down"}, {"joker": "free"}, {"extra_bonus": 50}]
    changes += [{"upper_bonus": {"at": at, "points": 35}} for at in (62, 63)]
    changes += [{"boxes": [first | {key: 1}, *others]} for key in ("pays", "plus", "first_roll")]
    assert len({rules_from(sheet | change).fingerprint for change in changes}) == len(changes)


@pytest.mark.parametrize(
    ("box", "dice", "points"),
    [
        (one_box({"alike": [2, 1]}), (1, 1, 5, 5, 6), 16),
        (one_box({"alike": [2, 2]}), (3, 3, 3, 3, 6), 0),
        (one_box({"alike": [2, 2], "same_face": True}), (3, 3, 3, 3, 6), 12),
        (one_box({"run": 3}), (1, 2, 3, 4, 6), 9),
        (one_box({"exactly": ["12345", "65431"]}, 20), (6, 1, 3, 4, 5), 20),
        (one_box({"face": 2}, "all"), (2, 6, 6, 6, 6), 26),
        (one_box({"alike": [4]}, "all", plus=10), (5, 5, 5, 5, 1), 31),
        (one_box({"alike": [4]}, "all", plus=10), (5, 5, 5, 2, 1), 0),
    ],
)
def test_what_a_box_pays(box, dice, points):
    assert offers(rules_from({"boxes": [box]}), dice, {}) == {"b": points}


def test_a_first_roll_pays_more_only_if_it_is_written_at_once():
    rules = OWN_SHEETS["generala"]
    assert [offers(rules, (1, 3, 4, 5, 6), {}, first_roll=first)["straight"] for first in (False, True)] == [20, 25]
    game = rolled(new_game(rules, ["A"]), "13456")
    assert ask("open", record=Record(game).to_json())["view"]["offers"]["straight"]["points"] == 25
    assert [score(each, "straight").totals for each in (game, rolled(game, "13456"))] == [(25,), (20,)]
    assert apply(new_game(rules, ["A"], real_dice=True), Written(0, "straight", 25)).totals == (25,)


def test_a_sheet_can_be_filled_from_the_top_and_have_its_own_target():
    game = new_game(OWN_SHEETS["forced-yatzy"], ["A"])
    assert rolled(game, "11123").offers == {"ones": 3}
    with refused("out_of_order", "ones is next"):
        with_turns(game, "22213 twos")
    turns = ["11234 ones", "22134 twos", "33124 threes", "44123 fours", "55123 fives"]
    assert [with_turns(game, *turns, f"{dice} sixes").totals for dice in ("61234", "66123")] == [(36,), (42 + 50,)]


@pytest.mark.parametrize("rolls", [1, 4])
def test_a_turn_has_the_sheets_rolls(rolls):
    game = new_game(rules_from(SHEETS["traditional-yacht"] | {"rolls": rolls}), ["A"])
    for left in range(rolls, 0, -1):
        assert game.rolls_left == left
        game = rolled(game, "12345")
    with refused("no_rolls_left"):
        rolled(game, "12345")


def test_the_joker_goes_by_what_a_box_needs_and_not_by_its_name():
    decoy = {"id": "five_of_a_kind", "needs": {"run": 5}, "pays": 40, "joker_pays": 40}
    boxes = [{"id": "top", "needs": {"alike": [5]}, "pays": 50}, decoy]
    game = new_game(rules_from({"boxes": boxes, "joker": "free", "extra_bonus": 7}), ["A"])
    assert with_turns(game, "22222 top", "33333 five_of_a_kind").totals == (97,)
    assert with_turns(game, "12345 five_of_a_kind", "33333 top").totals == (90,)


@pytest.mark.parametrize(
    ("sheet", "says"),
    [
        ([], "the sheet must be an object"),
        ({"boxes": []}, "1 to 16 boxes"),
        ({"boxes": [one_box({}) | {"id": f"b{n}"} for n in range(17)]}, "1 to 16 boxes"),
        ({"boxes": [one_box({}) | {"id": "a b"}]}, "need an id"),
        ({"boxes": [one_box({}) | {"id": "constructor"}]}, "constructor is a reserved id"),
        ({"boxes": [one_box({})] * 2}, "b is on the sheet twice"),
        ({"boxes": [one_box({"face": 1}), one_box({"face": 1}) | {"id": "c"}]}, "two upper boxes for the face 1"),
        ({"boxes": [one_box({"face": 7})]}, "b.needs.face must be a whole number from 1 to 6"),
        ({"boxes": [one_box({"alike": [3, 3]})]}, "from 1 to 2"),
        ({"boxes": [one_box({"alike": [2], "run": 3})]}, "b.needs is no need"),
        ({"boxes": [one_box({"exactly": ["1234"]})]}, "b.needs is no need"),
        ({"boxes": [one_box({}, 501)]}, "b.pays must be a whole number from 0 to 500"),
        ({"boxes": [one_box({}, 0)]}, "would never pay"),
        ({"boxes": [one_box({}, "sum")]}, "'all' or 'used'"),
        ({"boxes": [one_box({}, joker_pays=5)]}, "needs a joker"),
        ({"boxes": [one_box({})], "roll": 2}, "has no key 'roll'"),
        ({"boxes": [one_box({})], "rolls": True}, "rolls must be a whole number from 1 to 4"),
        ({"boxes": [one_box({})], "joker": "free"}, "exactly one box for five alike"),
        ({"boxes": [one_box({"alike": [5]})], "joker": "forced", "order": "down"}, "can't be forced"),
        ({"boxes": [one_box({"face": 2})], "upper_bonus": {"at": 11, "points": 5}}, "pay 10 at most"),
    ],
)
def test_an_invalid_sheet_is_refused_with_the_place_and_the_reason(sheet, says):
    with refused("bad_sheet", says):
        rules_from(sheet)


@pytest.mark.parametrize("rules", CARRIED.values(), ids=CARRIED)
def test_records_links_and_views_carry_it(rules):
    solo, pad = played(rules, seed="s"), played(rules, ["A", "B"], real_dice=True)
    record = Record(pad, rules_name="Ours")
    version, code_version = (7, "8") if rules.after_five_alike_mask or rules.extra_bonus_in == "upper" else (2, "2")
    assert (Record.from_json(record.to_json()), record.to_data()["version"]) == (record, version)
    filled = pad.turns[-1].before.filled
    position = Position(
        read_sheet(rules, {box: filled[box] for box in rules.index if box in filled}), (1, 2, 3, 4, 6), rules.rolls - 1
    )
    for shared in (HouseRules(rules, "Ours"), Analysis(position), Replay(pad), Challenge(solo)):
        assert (decode(encode(shared)), encode(shared)[0]) == (shared, code_version)
    view = ask("open", record=record.to_json())["view"]["rules"]
    assert (view["rolls"], view["target"], len(view["boxes"])) == (rules.rolls, rules.upper_target, len(rules.boxes))
    assert ask("rules_page", rules=view["spec"])["rules"] == view
    assert ask("rematch", record=record.to_json())["view"]["rules"] == view


def test_a_preset_is_still_written_as_older_releases_read_it():
    game = played(ruleset("bga", joker="none"), ["A", "B"])
    assert (Record(game).to_data()["version"], encode(Replay(game))[0]) == (1, "1")
    assert all("sheet" not in rules_data(rules) for rules in PRESETS.values())


def test_the_statistics_and_the_spreadsheet_have_its_boxes():
    rules = rules_from({"boxes": [one_box({}) | {"id": "total"}, one_box({"face": 6}) | {"id": "sixes"}]})
    game = with_turns(new_game(rules, ["A"]), "12345 total", "66123 sixes")
    summary = summarise(Record(game))
    assert statistics([summary])["details"]["boxMeans"] == [15, 12]
    [row] = csv.DictReader(io.StringIO(ask_csv([summary])))
    assert (row["total"], row["box_total"], row["sixes"]) == ("27", "15", "12")


@pytest.mark.parametrize("value", [-1, 4])
def test_a_value_that_does_not_fit_its_place_in_a_link_is_refused(value):
    with refused("too_large_for_link"):
        Packer().put(value, 4)


def test_records_and_links_of_format_2_open_whole():
    for case in json.loads((FIXTURES / "games-2.json").read_text(encoding="utf-8")):
        record = Record.from_json(json.dumps(case["record"]))
        assert (record.to_data(), list(record.game.totals)) == (case["record"], case["totals"])
        assert decode(case["code"]).game == replace(record.game, elsewhere=frozenset())
