"""Every built-in rule set is alike to a player, whether it is a preset or a starter."""

import csv
import io
import json

import pytest

from fivedice import BUILT_IN, Player, Record, api, ruleset
from fivedice.formats.notation.words import rules_called
from fivedice.formats.spreadsheet import results_csv
from fivedice.game import seating
from fivedice.history.summary import summarise
from fivedice.links import decode
from fivedice.links.chains import RULES_IDS
from fivedice.rules.spec import rules_data
from fivedice.rules.starters import STARTERS
from fivedice.views.game import game_view
from support.chains import chain_of, friend
from support.games import ask, played, refused

DAY = "2026-12-25"


def test_each_is_found_by_its_id_and_refuses_a_switch_that_it_lacks():
    assert [ruleset(name) for name in BUILT_IN] == list(BUILT_IN.values())
    with pytest.raises(ValueError, match="generala has no switch 'joker'"):
        ruleset("generala", joker="free")
    with pytest.raises(ValueError, match=r"choose from bga, .*generala"):
        ruleset("general")
    spec = rules_data(ruleset("generala")) | {"switches": {"joker": "free"}}
    with refused("unknown_switch"):
        ask("rules", rules=spec)


@pytest.mark.parametrize("name", BUILT_IN)
def test_a_days_seed_starts_that_sets_daily_game_and_its_first_roll_counts(name):
    one = {"players": [{"name": "Mei"}], "today": DAY}
    daily = ask("new", rules=rules_data(ruleset(name)), daily=DAY, **one)
    seed = Record.from_json(daily["record"]).game.seed
    # The seed fixes the dice for good.
    assert seed == f"daily/{DAY}/{'traditional-yac' if name == 'traditional-yacht' else name}"
    linked = ask("new", rules=rules_data(ruleset("chaser")), seed=seed, **one)
    assert (linked["view"]["daily"], linked["view"]["rules"]) == (DAY, daily["view"]["rules"])
    notes = ask("count_attempt", record=ask("roll", record=linked["record"])["record"], today=DAY)["notes"]
    day = ask("daily", noted=[*notes.values()], today=DAY, rules=name, person="name:mei", unfinished=[])
    assert ([note["rules"] for note in notes.values()], day["date"]) == ([name], DAY)


@pytest.mark.parametrize("name", STARTERS)
def test_a_starters_chain_reaches_the_days_table_and_the_weeks(name):
    result = friend(1, "Al", DAY, name)
    code = chain_of(result)
    assert (code[0], decode(code).rules_id, decode(code).results[0].game) == ("8", name, result.game)
    replies = [
        json.loads(thing["text"]) for thing in ask("read_link", text=code)["results"] if thing["kind"] == "replies"
    ]
    seen = {"replies": replies, "today": DAY, "person": "me"}
    assert [row["total"] for row in ask("daily", rules=name, **seen)["table"]] == [result.game.totals[0]]
    assert ask("friends", **seen)["week"]["options"] == [name]


def test_each_has_a_place_in_a_chain_that_never_changes():
    assert set(BUILT_IN) <= set(RULES_IDS)
    assert " ".join(RULES_IDS).startswith(
        "bga bga-rigole chaser yahtzee yatzy yacht kniffel traditional-yacht generala forced-yatzy extra-fifty short"
    )


def test_the_catalog_makes_each_sets_opening_for_any_number_of_people():
    catalog = api.catalog()
    for name, rules in BUILT_IN.items():
        opening = catalog["openings"][name]
        for count, seated in enumerate(catalog["seatings"], 1):
            players = [opening["players"][0] | each for each in seated["players"]]
            view = game_view(Record(seating.begin(rules, [Player()] * count), id=""))
            assert opening | seated["view"] | {"players": players} == view


def test_the_spreadsheet_calls_none_of_them_house_rules():
    specs = [rules_data(ruleset("generala")), rules_data(ruleset("generala")) | {"id": "short"}]
    summary = summarise(Record(played("generala")))
    games = [summary | {"ruleSet": at, "offset": 0, "reviewed": False} for at in (0, 1)]
    for player in summary["players"]:
        player.setdefault("accuracy", None)
    rows = csv.DictReader(io.StringIO(results_csv(games, specs, None, is_first=True)))
    assert [row["house_rules"] for row in rows] == ["", f"sheet={ruleset('generala').fingerprint}"]


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Yatzy", "bga"),
        ("yatzy", "yatzy"),
        ("GENERALA", "generala"),
        ("Yatzy (BGA)", "bga"),
        ("快艇骰子（BGA）", "bga"),
        ("Yatzy with Rigole", "bga-rigole"),
        ("快艇骰子＋Rigole", "bga-rigole"),
        ("Forced Yatzy", "forced-yatzy"),
        ("照順序 Yatzy", "forced-yatzy"),
        ("Yatzy, 50 for each extra", "extra-fifty"),
        ("快艇骰子（再中加 50）", "extra-fifty"),
    ],
)
def test_a_pasted_game_may_use_a_present_name_an_earlier_one_or_an_id(text, name):
    assert rules_called(text, {"bga": ["Yatzy"]}) is ruleset(name)
