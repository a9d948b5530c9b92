"""The sheet editor's half in Python: drafts, starting points, and a named sheet's link."""

import csv
import io
import json
import random

import pytest

from fivedice import PRESETS, Record, new_game, offers, rules_from, ruleset, sheet_data
from fivedice.fields import Fields
from fivedice.history.summary import summarise
from fivedice.links import Challenge, HouseRules, decode, encode
from fivedice.rules.spec import read_rules, rules_data
from fivedice.rules.starters import STARTERS
from support.family import CHINESE, ENGLISH, LONGEST, sixteen_boxes, with_five_alike
from support.games import EVERY_RULE_SET, FIXTURES, ask, ask_csv, played, refused, with_turns
from support.sheets import OWN_SHEETS, SHEETS
from support.wording import spelled


def edited(rules="bga", boxes=None, more=(), **terms):
    """The editor's view after changes to some `boxes`, by id; None removes one."""
    spec = rules_data(ruleset(rules) if isinstance(rules, str) else rules)
    draft, boxes = ask("edit_sheet", rules=spec)["draft"], boxes or {}
    listed = [box | boxes.get(box["id"], {}) for box in draft["boxes"] if boxes.get(box["id"], {}) is not None]
    return ask("edit_sheet", rules=spec, draft=draft | {"boxes": [*listed, *more]} | terms)


def rules_of(view):
    assert view["fault"] is None
    return read_rules(Fields(view["spec"]))[0]


def row(view, box):
    return next(each for each in view["rows"] if each["id"] == box)


@pytest.mark.parametrize("name", SHEETS)
def test_a_starting_point_is_the_known_sheet(name):
    assert STARTERS[name].fingerprint == OWN_SHEETS[name].fingerprint


def test_the_extra_five_alike_adds_fifty():
    game = new_game(STARTERS["extra-fifty"], ["A"])
    assert with_turns(game, "22222 five_of_a_kind", "33333 threes").totals == (50 + 15 + 50,)


def test_opening_any_rules_in_the_editor_changes_nothing():
    for rules in (*EVERY_RULE_SET[::7], *PRESETS.values(), *STARTERS.values()):
        again = rules_of(edited(rules))
        assert (again.fingerprint, again.id) == (rules.fingerprint, rules.id)
        assert ("sheet" in rules_data(again)) == (rules.id in STARTERS)


def test_a_sheet_from_elsewhere_scores_the_same_after_the_editor():
    def scoring(rules):
        return [(box.amounts, box.joker_pay) for box in rules.boxes], rules.payouts, sheet_data(rules) | {"boxes": ()}

    for rules in OWN_SHEETS.values():
        assert scoring(rules_of(edited(rules))) == scoring(rules)


def test_an_edit_that_a_switch_can_say_is_kept_as_that_switch():
    runs = {"small_straight": {"needs": {"run": 4}}, "large_straight": {"needs": {"run": 5}}}
    assert rules_of(edited(boxes=runs, extra_bonus="100")) == ruleset("bga", straights="runs", extra_bonus=100)
    assert rules_of(edited(joker="none")) == ruleset("bga", joker="none")
    assert rules_of(edited(ruleset("bga", joker="none"), joker="free")) == ruleset("bga")


@pytest.mark.parametrize("typed", ["100", " 100 ", "１００", "+100", "100分", "100.0", "0100", "\u200b100", 100])
def test_points_as_people_type_them(typed):
    view = edited(boxes={"five_of_a_kind": {"pays": typed}})
    assert rules_of(view) == with_five_alike(100)
    assert [example["result"] for example in row(view, "five_of_a_kind")["examples"]] == [100, 0]


@pytest.mark.parametrize(
    "typed",
    [
        "12345 13456",
        "54321,65431",
        "1-2-3-4-5 / 1-3-4-5-6",
        "1 2 3 4 5 1 3 4 5 6",
        "一二三四五、１３４５６ ",
        "⚀⚁⚂⚃⚄ 13456 12345",
    ],
)
def test_hands_as_people_type_them(typed):
    rules = rules_of(edited(boxes={"small_straight": {"needs": {"exactly": typed}}}))
    assert rules.box("small_straight").pattern.hands == ((1, 2, 3, 4, 5), (1, 3, 4, 5, 6))


def test_a_joker_follows_its_boxes_points_and_can_be_given_to_any_sheet():
    filled = {"five_of_a_kind": 50, "fours": 12}
    assert offers(rules_of(edited(boxes={"full_house": {"pays": "30"}})), (4,) * 5, filled)["full_house"] == 30
    paid = offers(rules_of(edited("yatzy", joker="free")), (4,) * 5, filled)
    assert (paid["full_house"], paid["large_straight"], paid["two_pairs"]) == (20, 20, 0)


def test_a_top_down_sheet_has_joker_examples_too():
    assert spelled(edited(order="down")["jokers"][0]["result"]) == "small_straight 30, large_straight 40, full_house 25"


def test_a_zero_in_five_alike_can_deny_the_joker():
    view = edited("yahtzee", joker_after_zero=False)
    rules = rules_of(view)
    assert [offers(rules, (4,) * 5, {"five_of_a_kind": held, "fours": 4})["full_house"] for held in (50, 0)] == [25, 0]
    assert [len(offers(rules, (4,) * 5, {"five_of_a_kind": held})) for held in (50, 0)] == [1, 12]
    assert [spelled(each["result"]) for each in view["jokers"]] == [
        "full_house 25, small_straight 30, large_straight 40, box.extra +100",
        "editor.mustGo(fours 20), box.extra +100",
        "editor.noJoker",
    ]
    assert rules.fingerprint != PRESETS["yahtzee"].fingerprint


def test_a_box_is_called_by_what_it_needs_now():
    view = edited(
        boxes={
            "chance": {"needs": {"alike": [2]}},
            "ones": {"needs": {"alike": [3]}},
            "small_straight": {"needs": {"run": 4}},
        },
        more=[{"needs": {"alike": [3]}, "pays": 5}],
    )
    ids = [each["id"] for each in view["rows"]]
    assert (ids[0], ids[6], ids[8], *ids[-2:]) == (
        "three_of_a_kind_2",
        "three_of_a_kind",
        "small_straight",
        "one_pair",
        "three_of_a_kind_3",
    )


def test_adding_boxes_fills_the_sheet_with_different_ones():
    more = []
    while box := (view := edited("chaser", more=more))["newBox"]:
        more.append(box)
    assert len({box.pattern for box in rules_of(view).boxes}) == 16


@pytest.mark.parametrize(
    ("changes", "why", "box"),
    [
        ({"boxes": {"chance": {"pays": "501"}}}, "number", "chance"),
        ({"boxes": {"chance": {"plus": "1.5"}}}, "number", "chance"),
        ({"boxes": {"chance": {"first_roll": "-5"}}}, "number", "chance"),
        ({"boxes": {"chance": {"pays": ""}}}, "never_pays", "chance"),
        ({"boxes": {"chance": {"name": "x" * 31}}}, "name", "chance"),
        ({"boxes": {"ones": {"name": "Ours"}, "chance": {"name": " ＯＵＲＳ"}}}, "same_name", "chance"),
        ({"boxes": {"small_straight": {"needs": {"exactly": "1234 123456"}}}}, "need", "small_straight"),
        ({"boxes": {"small_straight": {"needs": {"exactly": "12347"}}}}, "need", "small_straight"),
        ({"boxes": {"chance": {"needs": {"face": 6}}}}, "same_face", "sixes"),
        ({"boxes": {"five_of_a_kind": None}}, "five_alike_box", None),
        ({"boxes": {"fives": None, "sixes": None}}, "out_of_reach", None),
        ({"joker": "forced", "order": "down"}, "forced_down", None),
        ({"extra_bonus": "10,001"}, "number", None),
    ],
)
def test_a_draft_that_makes_no_sense_says_where_and_why_and_still_shows_the_rest(changes, why, box):
    view = edited(**changes)
    assert (view["spec"], view["fault"]["params"]["why"], view["fault"]["params"].get("box")) == (None, why, box)
    assert row(view, "twos")["examples"]
    faulty = [line["id"] for line in (*view["rows"], view["bonus"]) if line["isFaulty"]]
    assert faulty == ([box] if box else ["(bonus)"] if why == "out_of_reach" else [])


def test_every_need_and_pay_has_examples_that_meet_it():
    for need in edited()["needs"]:
        for pays in ("all", "used", "7"):
            view = edited(more=[{"needs": need["data"], "pays": pays, "first_roll": 5}])
            first, *_, at_once = view["rows"][-1]["examples"]
            assert 0 < first["result"] == at_once["result"] - 5


def test_the_differences_from_the_base():
    def differences(spec):
        return [(spelled(row["label"]), spelled(row["text"])) for row in ask("rules_page", rules=spec)["differences"]]

    changes = {"five_of_a_kind": {"pays": 100}, "chance": None, "ones": {"name": "Aces"}, "full_house": {"pays": 26}}
    spec = edited(boxes=changes, more=[{"needs": {"alike": [2]}, "pays": "used"}], rolls=4)["spec"]
    spec["sheet"]["boxes"].reverse()
    *rows, (reordered, order) = differences(spec)
    assert rows == [
        ("five_of_a_kind", "alike.5 pays 100"),
        ("full_house", "groups.house pays 26"),
        ("one_pair", "alike.2 pays matching"),
        ("difference.removed", "chance"),
        ("editor.rolls", "4"),
        ("difference.renamed", "difference.calledNow(ones, Aces)"),
    ]
    assert (reordered, order.split(", ")[::12]) == ("difference.reordered", ["one_pair", "Aces"])
    assert differences(rules_data(ruleset("bga", joker="none"))) == [("switch.joker", "rules.none")]
    assert differences(rules_data(STARTERS["generala"])) == []


def test_a_typed_name_must_not_be_the_usual_name_of_another_line():
    assert edited()["unnamedLines"] == []
    view = edited(boxes={"chance": {"name": "full HOUSE"}})
    assert view["unnamedLines"] == [*list(PRESETS["bga"].index)[:-1], "subtotal", "bonus", "extra", "total"]
    request = {"rules": rules_data(PRESETS["bga"]), "draft": view["draft"]}
    assert ask("edit_sheet", **request, usualNames=["Ones", "Ones"])["fault"] is None
    refusal = ask("edit_sheet", **request, usualNames=["Ones", "Full house"])
    assert (refusal["spec"], refusal["fault"]["params"]["why"]) == (None, "same_name")
    assert refusal["fault"]["params"]["box"] == "chance"


def test_what_a_joker_may_earn_in_each_box():
    view = edited(boxes={"three_of_a_kind": {"joker_pays": True}, "small_straight": {"joker_pays": 7}})
    boxes = ("ones", "chance", "full_house", "three_of_a_kind", "four_of_a_kind", "small_straight")
    values = [[option["value"] for option in row(view, box)["jokerPays"]] for box in boxes]
    assert values == [[], [], [False, True, "all"], [False, True], [False, "all"], [False, True, "all", 7]]


def test_only_a_changed_sheet_starts_over_and_only_a_plain_built_in_set_cannot_be_kept():
    views = [edited(), edited(STARTERS["generala"]), edited(rolls=2), edited(rolls=9)]
    assert [view["mayStartOver"] for view in views] == [False, False, True, True]
    assert [view["mayKeep"] for view in views] == [False, False, True, False]


@pytest.mark.parametrize(("names", "most"), [(CHINESE, 300), (ENGLISH, 750), (LONGEST, 1600)])
def test_sixteen_named_boxes_fit_a_qr_code(names, most):
    """The page draws one for up to 1,900 characters, of which the site's address takes about 80."""
    shared = HouseRules(sixteen_boxes(names), "阿嬤家的規則")
    assert decode(encode(shared)) == shared
    assert len(encode(shared)) <= most


def test_any_text_and_any_id_survive_a_link():
    chance = random.Random(0)
    for _ in range(30):
        names = ["".join(chance.choices("a=<b>&é快🎲א", k=chance.randint(1, 25))) + str(number) for number in range(3)]
        ids = chance.sample(["ones", "ones_2", "own", "x" * 40, "straightforward", "0"], 3)
        boxes = [{"id": box, "name": name, "needs": {}, "pays": 1} for box, name in zip(ids, names, strict=True)]
        challenge = Challenge(played(rules_from({"boxes": boxes}), seed="s"))
        assert [box.name for box in decode(encode(challenge)).game.rules.boxes] == names


def test_packed_sheets_open_whole():
    for case in json.loads((FIXTURES / "sheets-2.json").read_text(encoding="utf-8")):
        assert ask("read_link", text=case["code"]) == {"kind": "house", **case}


def test_a_name_changes_no_score_so_it_needs_no_other_table():
    assert sixteen_boxes(CHINESE).fingerprint == sixteen_boxes(ENGLISH).fingerprint
    assert sheet_data(sixteen_boxes(CHINESE)) != sheet_data(sixteen_boxes(ENGLISH))
    with refused("bad_sheet", "ones.name must be text"):
        sixteen_boxes([5, *CHINESE[1:]])


def test_the_spreadsheet_keeps_sheets_apart_and_names_as_text():
    sets = [sixteen_boxes(["=1+1;@x", *CHINESE[1:]]), with_five_alike(100), with_five_alike(75)]
    records = [Record(played(rules), f"g{number}", rules_name="Ours") for number, rules in enumerate(sets)]
    text = ask_csv([summarise(record) for record in records])
    rows = list(csv.DictReader(io.StringIO(text)))
    assert [each["house_rules"] for each in rows] == [f"Ours sheet={rules.fingerprint}" for rules in sets]
    assert (rows[0]["box: =1+1;'@x"], rows[0]["ones"]) == (str(records[0].game.sheets[0].filled["ones"]), "")
    assert (rows[1]["box: 大快艇"], rows[1]["ones"]) == ("", str(records[1].game.sheets[0].filled["ones"]))
