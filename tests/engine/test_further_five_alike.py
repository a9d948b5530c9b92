"""What a further five alike earns: the German extra bonus, and a box such as Double Generala."""

import csv
import io
import json
from dataclasses import replace

import pytest

from fivedice import Entered, Record, Written, apply, new_game, offers, rules_from, ruleset, sheet_data
from fivedice.formats.notation import read_game, write_game
from fivedice.game.corrections import correct
from fivedice.history.summary import summarise
from fivedice.links import HouseRules, Replay, decode, encode
from fivedice.rules.sheet import read_sheet
from fivedice.rules.spec import read_spec, rules_data
from fivedice.rules.starters import STARTERS
from fivedice.strategy.chances.reading import with_extra
from fivedice.views.differences import presets_compared
from support.games import FIXTURES, ask, ask_csv, refused, rolled, with_turns
from support.sheets import AGAIN, DOUBLE_GENERALA, SHEETS
from support.wording import spelled

KNIFFEL = ruleset("kniffel")
FIRST, DOUBLE = "five_of_a_kind", "five_of_a_kind_again"
FOURS = (4,) * 5
FIVE, ONES = {"id": "five", "needs": {"alike": [5]}, "pays": 50}, {"id": "ones", "needs": {"face": 1}, "pays": "used"}
IN_UPPER = {"extra_bonus": 50, "extra_bonus_in": "upper"}
STORED = json.loads((FIXTURES / "further-five-alike-7.json").read_text(encoding="utf-8"))


def pad(rules, *entries):
    game = new_game(rules, ["A"], real_dice=True)
    for box, points in entries:
        game = apply(game, Written(0, box, points))
    return game


def offers_shown(game):
    return ask("open", record=Record(game).to_json())["view"]["offers"]


@pytest.mark.parametrize(
    ("switches", "turns", "extra"),
    [
        ({}, ["66666 five_of_a_kind", "44444 fours"], 50),
        ({}, ["66666 five_of_a_kind", "44444 fours", "11111 ones", "44444 large_straight"], 100),
        ({}, ["66666 five_of_a_kind", "44412 fours", "44444 chance"], 0),
        ({}, ["12346 five_of_a_kind", "44444 fours"], 0),
        ({}, ["44444 fours", "66666 five_of_a_kind"], 0),
        ({"joker": "free"}, ["66666 five_of_a_kind", "44444 chance", "44444 ones"], 0),
        ({"extra_bonus": 0}, ["66666 five_of_a_kind", "44444 fours"], 0),
        ({"extra_bonus": 100}, ["66666 five_of_a_kind", "44412 fours", "44444 chance"], 100),
    ],
)
def test_the_german_extra_is_paid_only_in_the_upper_box_of_the_face(switches, turns, extra):
    assert with_turns(new_game(ruleset("kniffel", **switches), ["A"]), *turns).sheets[0].extra == extra


def test_any_sheet_can_say_it_but_only_the_german_rules_have_it_as_a_switch():
    assert rules_from(sheet_data(ruleset("yahtzee")) | IN_UPPER).fingerprint == KNIFFEL.fingerprint
    assert rules_from(sheet_data(KNIFFEL) | {"extra_bonus_in": "any"}).fingerprint != KNIFFEL.fingerprint
    assert (
        rules_from(sheet_data(ruleset("bga")) | {"extra_bonus_in": "upper"}).fingerprint == ruleset("bga").fingerprint
    )
    with refused("bad_switch_value"):
        ruleset("yahtzee", extra_bonus=50)


def test_each_offer_shows_its_own_extra():
    game = rolled(with_turns(new_game(ruleset("kniffel", joker="free"), ["A"]), "66666 five_of_a_kind"), "44444")
    assert {box: offer["extra"] for box, offer in offers_shown(game).items() if offer["extra"]} == {"fours": 50}


def test_the_pad_and_the_csv_count_the_extra_by_the_box():
    game = pad(KNIFFEL, (FIRST, 50), ("fours", 20))
    assert apply(game, Written(0, "chance", 20, five_alike=True)).totals == (140,)
    assert correct(game, 1, Written(0, "fours", 16)).totals == (66,)
    finished = Record.from_json(json.dumps(STORED["games"][0]["record"])).game
    [row] = csv.DictReader(io.StringIO(ask_csv([summarise(Record(finished))]).lstrip("\ufeff")))
    assert (row["rules"], int(row["extra_bonus"])) == ("kniffel", finished.sheets[0].extra)
    assert finished.sheets[0].extra


def test_a_described_sheet_has_at_most_one_extra_for_each_full_upper_box():
    assert read_sheet(KNIFFEL, {FIRST: 50, "ones": 5, "twos": 8, "sixes": 30, "chance": 30}).possible_extras == [
        0,
        50,
        100,
    ]
    with refused("no_extra_in_upper"):
        with_extra(read_sheet(KNIFFEL, {FIRST: 50, "chance": 30}), 50)


@pytest.mark.parametrize(("filled", "points"), [({}, 0), ({FIRST: 0}, 0), ({FIRST: 50}, 100)])
def test_double_generala_pays_only_after_the_first(filled, points):
    assert offers(DOUBLE_GENERALA, FOURS, filled)[DOUBLE] == points
    assert offers(DOUBLE_GENERALA, (1, 4, 4, 4, 4), filled)[DOUBLE] == 0
    game = pad(DOUBLE_GENERALA, *filled.items())
    assert apply(game, Entered(0, DOUBLE, FOURS)).sheets[0].filled[DOUBLE] == points
    assert ask("open", record=Record(game).to_json())["view"]["writable"][DOUBLE]["points"] == sorted({0, points})
    offer = offers_shown(rolled(game, "44444"))[DOUBLE]
    assert (offer["joker"], offer.get("waitsFor")) == (False, None if points else FIRST)


def test_points_in_it_before_the_first_are_refused_by_that_cause():
    for filled in ({}, {FIRST: 0}):
        with refused("box_locked", f"until {FIRST} has paid"):
            pad(DOUBLE_GENERALA, *filled.items(), (DOUBLE, 100))
        with refused("box_locked"):
            read_sheet(DOUBLE_GENERALA, {DOUBLE: 100} | filled)
    assert read_sheet(DOUBLE_GENERALA, {DOUBLE: 100, FIRST: 50}).total == 150


def test_a_correction_follows_the_order_in_which_the_two_were_written():
    game = pad(DOUBLE_GENERALA, ("ones", 3), (FIRST, 50), (DOUBLE, 100))
    with refused("breaks_later_entry", "has paid"):
        correct(game, 1, Written(0, FIRST, 0))
    by_dice = apply(pad(DOUBLE_GENERALA, ("ones", 3), (FIRST, 50)), Entered(0, DOUBLE, FOURS))
    assert correct(by_dice, 1, Written(0, FIRST, 0)).totals == (3,)
    with refused("box_locked"):
        correct(pad(DOUBLE_GENERALA, ("ones", 3), (FIRST, 50)), 0, Written(0, DOUBLE, 100))


@pytest.mark.parametrize(
    ("sheet", "why"),
    [
        ({"boxes": [AGAIN]}, "after_what"),
        ({"boxes": [FIVE, FIVE | {"id": "other"}, AGAIN]}, "after_what"),
        ({"boxes": [FIVE, AGAIN | {"needs": {"alike": [4]}}]}, "after_needs"),
        ({"boxes": [AGAIN, FIVE], "order": "down"}, "after_order"),
        ({"boxes": [FIVE, AGAIN | {"after_five_alike": 1}]}, "shape"),
        ({"boxes": [FIVE, AGAIN]} | IN_UPPER, "extra_upper"),
        ({"boxes": [ONES, FIVE], "order": "down"} | IN_UPPER, "extra_upper"),
        ({"boxes": [ONES]} | IN_UPPER, "five_alike_box"),
        ({"boxes": [ONES, FIVE], "extra_bonus_in": "lower"}, "shape"),
    ],
)
def test_a_senseless_sheet_is_refused_by_its_cause(sheet, why):
    with refused("bad_sheet") as caught:
        rules_from(sheet)
    assert caught.value.params["why"] == why


def test_the_editor_offers_double_generala_once_and_the_rules_page_explains_it():
    spec = rules_data(STARTERS["generala"])
    view = ask("edit_sheet", rules=spec)
    boxes = [*view["draft"]["boxes"], view["suggestedBox"]]
    view = ask("edit_sheet", rules=spec, draft=view["draft"] | {"boxes": boxes})
    assert (read_spec(view["spec"])[0].fingerprint, view["suggestedBox"]) == (DOUBLE_GENERALA.fingerprint, None)
    assert ask("edit_sheet", rules=rules_data(KNIFFEL))["suggestedBox"] is None
    page = ask("rules_page", rules=view["spec"])
    [added] = page["differences"]
    assert added["text"]["box"]["afterFiveAlike"]
    [row] = (row for row in page["rows"] if row.get("box") == DOUBLE)
    assert [example["result"] for example in row["examples"]] == [100, 0]


def test_in_the_editor_the_box_follows_its_need():
    def last_box(**changes):
        sheet = {"boxes": [*SHEETS["generala"]["boxes"], AGAIN | changes]}
        return ask("edit_sheet", rules=rules_data(STARTERS["generala"]), draft=sheet)["spec"]["sheet"]["boxes"][-1]

    assert last_box(needs={"run": 4}) == {"id": "small_straight", "needs": {"run": 4}, "pays": 100}
    assert last_box(after_five_alike=False)["id"] == "five_of_a_kind_2"
    assert last_box(id="five_of_a_kind_2")["id"] == DOUBLE


def test_where_the_extra_is_paid_is_a_difference():
    spec = rules_data(KNIFFEL)
    draft = ask("edit_sheet", rules=spec)["draft"] | {"extra_bonus_in": "any"}
    [row] = ask("rules_page", rules=ask("edit_sheet", rules=spec, draft=draft)["spec"])["differences"]
    assert (spelled(row["text"]), spelled(row["was"])) == ("reminder.extra.any(50)", "reminder.extra.upper(50)")
    [cells] = (row["cells"] for row in presets_compared() if spelled(row["label"]) == "box.extra")
    assert [(cell["text"], spelled(cell["note"])) for cell in cells if "note" in cell] == [(50, "rules.extraInUpper")]


def test_typed_games_have_words_for_both():
    def read(text, rules, **boxes):
        return read_game(text, rules, "", lambda *_: (), boxes=boxes, rule_sets={}).game

    assert read("Rules: German\n66666 Kniffel\n44444 4", DOUBLE_GENERALA).totals == (120,)
    names = {FIRST: ["Generala"], DOUBLE: ["Double Generala"]}
    game = read("66666 Generala\n44444 Double Generala", DOUBLE_GENERALA, **names)
    assert game.sheets[0].filled == {FIRST: 50, DOUBLE: 100}
    assert read(write_game(game), KNIFFEL).totals == (150,)


@pytest.mark.parametrize("stored", STORED["games"], ids=lambda stored: stored["record"]["rules"]["id"])
def test_stored_records_and_links_still_open(stored):
    record = Record.from_json(json.dumps(stored["record"]))
    assert (record.to_data(), record.game.rules.fingerprint) == (stored["record"], stored["fingerprint"])
    assert (list(record.game.totals), stored["record"]["version"], stored["replay"][0]) == (stored["totals"], 7, "8")
    assert (decode(stored["replay"]).game, encode(Replay(record.game))) == (record.game, stored["replay"])


def test_a_sheet_that_only_borrows_the_german_words_is_as_new_as_they_are():
    rules = replace(STARTERS["short"], id="kniffel", switches=KNIFFEL.switches)
    code = encode(HouseRules(rules, "Ours", "a" * 12, 5))
    assert (decode(code).rules, code[0]) == (rules, "8")
