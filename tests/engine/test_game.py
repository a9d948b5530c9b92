import json

import pytest

import fivedice
from fivedice import Player, Record, new_game, ruleset
from fivedice.game import places
from support.games import FIXTURES, ask, played, refused, rolled, with_turns

BGA = ruleset("bga")
SIXTY = ["22213 twos", "33312 threes", "44412 fours", "55512 fives", "66612 sixes"]


@pytest.mark.parametrize(
    ("name", "ones", "total"),
    [("bga", "11123", 98), ("bga", "11234", 62), ("yatzy", "11123", 113), ("chaser", "11123", 63)],
)
def test_the_upper_bonus_begins_at_63(name, ones, total):
    assert with_turns(new_game(ruleset(name), ["A"]), *SIXTY, f"{ones} ones").totals == (total,)


@pytest.mark.parametrize(("first", "total"), [("33333", 50 + 20 + 40 + 200), ("12346", 20 + 40)])
def test_the_extra_bonus_needs_fifty_in_its_box(first, total):
    game = new_game(ruleset("yahtzee"), ["A"])
    assert with_turns(game, f"{first} five_of_a_kind", "44444 fours", "44444 large_straight").totals == (total,)


def test_a_forced_joker_says_where_it_must_go():
    with refused("forced_joker", "fours"):
        with_turns(new_game(ruleset("yahtzee"), ["A"]), "33333 five_of_a_kind", "44444 chance")


def test_equal_totals_share_a_place():
    assert places((200, 150, 200, 150, 10)) == (1, 3, 1, 3, 5)


@pytest.mark.parametrize(
    ("players", "options", "code"),
    [
        ([], {}, "player_count"),
        ("Mei", {}, "bad_argument"),
        (2, {}, "bad_argument"),
        ([None], {}, "bad_argument"),
        (["A"], {"seed": 42}, "bad_argument"),
        ([""] * 7, {}, "player_count"),
        ([""] * 9, {"real_dice": True}, "player_count"),
        (["Mei", " ｍｅｉ\u200b"], {}, "same_name"),
        (["x" * 61], {}, "name_too_long"),
        (["A", "B"], {"seed": "s"}, "seed_needs_one_person"),
        ([Player(computer="good"), "A"], {"seed": "s"}, "seed_needs_one_person"),
        (["A"], {"seed": " "}, "empty_seed"),
        (["A", Player(computer="good")], {"real_dice": True}, "computer_at_real_table"),
    ],
)
def test_impossible_tables_are_refused(players, options, code):
    with refused(code):
        new_game(BGA, players, **options)


def test_arguments_of_the_wrong_type_are_refused():
    game = new_game(BGA, ["A"])
    attempts = {
        "unknown_rules": lambda: new_game("bga", ["A"]),
        "bad_event": lambda: fivedice.apply(game, "roll"),
        "bad_hold": lambda: fivedice.roll(game, None),
        "bad_argument": lambda: fivedice.Record.from_json(None),
    }
    for code, attempt in attempts.items():
        with refused(code):
            attempt()


def test_names_are_tidied_but_otherwise_left_as_typed():
    assert Player("  Mei \n Lin\u202e\0").name == "Mei Lin"
    assert Player("Zoe\u0308").name == "Zoë"
    for name in ("<b>&amp;", "👨‍👩‍👧‍👦", "محمد", "=1+1"):
        assert Player(name).name == name


def test_the_view_tells_the_page_what_is_legal():
    game = rolled(with_turns(new_game(BGA, ["A"]), *SIXTY, "11111 five_of_a_kind"), "66666")
    view = ask("open", record=Record(game).to_json())["view"]
    assert view["offers"]["large_straight"] == {"points": 40, "extra": 0, "bonus": 0, "joker": True}
    assert "sixes" not in view["offers"]
    assert (view["players"][0]["toBonus"], view["players"][0]["bonusState"]) == (3, "open")


def test_records_of_format_1_open_whole():
    for case in json.loads((FIXTURES / "records-1.json").read_text(encoding="utf-8")):
        record = Record.from_json(json.dumps(case["record"]))
        assert list(record.game.totals) == case["totals"]
        assert record.to_data() == case["record"]


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"version": 8}, "newer_version"),
        ({"format": "chess"}, "foreign_data"),
        ({"events": None}, "bad_field"),
        ({"events": ["1 cheat"]}, "bad_event"),
        ({"events": ["1 roll 66667"]}, "bad_face"),
        ({"id": "../x"}, "bad_field"),
        ({"started": -1}, "bad_field"),
        ({"helped": [2]}, "bad_field"),
        ({"daily": "2026-02-30"}, "bad_field"),
        ({"seed": "another"}, "not_the_seeds_dice"),
    ],
)
def test_a_damaged_record_is_refused_with_its_reason(change, code):
    with refused(code):
        Record.from_json(json.dumps(Record(played(seed="s", moves=9)).to_data() | change))
