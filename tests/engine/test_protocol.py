"""Requests are checked against their types, replies keep to theirs, and a bug is told from damaged data."""

import json
from importlib import import_module
from pkgutil import iter_modules
from typing import get_type_hints

import pytest

from engine.test_fuzz import ATTACHMENTS, REQUESTS, TABLE
from fivedice import Record, api, protocol
from fivedice.api.checking import checker
from fivedice.history.summary import summarise
from sitebuild.pyodide.rehearsal import packed_history
from support.games import ask, csv_request, played, refused

RECORD = Record(played("chaser"))
SUMMARY = summarise(RECORD, [90.0])
HISTORY, PACKED = packed_history([SUMMARY], [])
PEOPLE = HISTORY["players"]


def test_every_module_of_the_protocol_is_searched_and_every_operation_is_listed():
    assert sorted(protocol.AREAS) == [module.name for module in iter_modules(protocol.__path__)]
    modules = {each.name: import_module(f"fivedice.api.{each.name}") for each in iter_modules(api.__path__)}
    found = {name[3:]: where for where, module in modules.items() for name in vars(module) if name.startswith("op_")}
    assert found == api.OPERATIONS


# That one needs a preset's table, which isn't among the fixtures. It gives a number.
@pytest.mark.parametrize("op", [op for op in REQUESTS if op != "daily_perfect"])
def test_a_reply_is_of_its_type_and_has_nothing_more(op):
    ask("load_table", TABLE, **REQUESTS["load_table"])
    reply = ask(op, ATTACHMENTS.get(op), **REQUESTS[op])
    kind = get_type_hints(api.operation(op), include_extras=True)["return"]
    assert checker(kind, exact=True)(reply, "reply") == reply


def test_the_catalog_is_of_its_type():
    catalog = json.loads(json.dumps(api.catalog()))
    assert checker(protocol.Catalog, exact=True)(catalog, "catalog") == catalog


def test_whole_numbers_may_be_floats_and_what_is_absent_is_empty_and_what_is_unknown_is_dropped():
    read = checker(protocol.EnterRequest)({"record": "r", "now": 3.0, "box": "b", "dice": None, "more": 1}, "request")
    empty = {"trail": None, "turn": None, "dice": [], "firstRoll": None, "points": None, "fiveAlike": False}
    assert (read, type(read["now"])) == ({"record": "r", "now": 3, "box": "b", **empty}, int)


@pytest.mark.parametrize(
    ("op", "change", "name"),
    [
        ("roll", {"record": None}, "record"),
        ("roll", {"held": [True]}, "held"),
        ("roll", {"held": [1.5]}, "held"),
        ("roll", {"now": -1}, "now"),
        ("skip", {"seat": 2**60}, "seat"),
        ("daily", {"today": "2026-02-30"}, "today"),
        ("coach", {"aim": "glory"}, "aim"),
        ("chances", {"rerolls": None}, "rerolls"),
        ("check_names", {"shown": [{"names": [7]}]}, "names"),
        ("analyse", {"filled": {"ones": 2}}, "ones"),
        ("rules", {"rules": "bga"}, "rules"),
        ("read_file", {}, "attachment"),
    ],
)
def test_a_bad_field_is_refused_by_its_name(op, change, name):
    with refused("bad_field") as caught:
        ask(op, **REQUESTS[op] | change)
    assert caught.value.params == {"name": name}


@pytest.mark.parametrize(
    ("action", "name"),
    [({"op": "roll"}, "after"), ({"op": "arrange", "change": "up"}, "seat"), ({"op": "dance"}, "action")],
)
def test_a_live_action_is_checked_as_the_kind_that_it_names_and_the_events_still_count(action, name):
    step = ask("live_step", **REQUESTS["live_step"] | {"action": action})
    assert (step["refused"]["params"], step["view"]["phase"]) == ({"name": name}, "playing")


def without(data, name):
    return {key: value for key, value in data.items() if key != name}


def bulk_requests(summary, people=PEOPLE):
    history = {"history": HISTORY | {"players": people}}
    return {
        "statistics": {**history, "withHelp": True, "meetings": {}},
        "milestones": {**history, "today": "2026-12-25", "person": "name:mei"},
        "upgrade_summaries": {"summaries": [summary], "records": [RECORD.to_json()]},
        "games_of": {**history, "key": "name:mei"},
        "export_csv": csv_request([summary]),
    }


@pytest.mark.parametrize("op", bulk_requests(SUMMARY))
def test_a_damaged_summary_is_reported_as_such(op):
    with refused("bad_summary"):
        ask(op, PACKED, **bulk_requests(without(SUMMARY, "players"), [without(PEOPLE[0], "key")])[op])


@pytest.mark.parametrize(
    "damage",
    [{"rules": {"id": "gone"}}, {"updated": 2**52}, {"offset": 10**12}, {"players": [PEOPLE[0] | {"boxes": [1]}]}],
    ids=lambda damage: next(iter(damage)),
)
def test_a_summary_of_the_right_shape_can_be_damaged_too(damage):
    with refused("bad_summary"):
        ask("export_csv", **bulk_requests(SUMMARY | damage)["export_csv"])


@pytest.mark.parametrize(("packed", "people"), [(PACKED[:-1], PEOPLE), (PACKED, [])], ids=["cut off", "nobody's"])
def test_damaged_rows_are_reported_as_such(packed, people):
    with refused("bad_summary"):
        ask("statistics", packed, **bulk_requests(SUMMARY, people)["statistics"])


@pytest.mark.parametrize(
    ("op", "function"),
    [
        ("statistics", "fivedice.history.stats.overviews"),
        ("milestones", "fivedice.api.milestones.milestones"),
        ("upgrade_summaries", "fivedice.api.summaries.upgraded"),
        ("games_of", "fivedice.history.ledger.Ledger.games_of"),
        ("export_csv", "fivedice.formats.spreadsheet.as_text"),
    ],
)
def test_a_bug_is_not_blamed_on_sound_summaries(monkeypatch, op, function):
    monkeypatch.setattr(function, lambda *_: {}["misspelt"])
    reply = json.loads(api.handle(json.dumps({"op": op, **bulk_requests(SUMMARY)[op]}), PACKED))
    assert "KeyError: 'misspelt'" in reply["failed"]


def test_a_game_that_would_not_open_is_blamed_only_for_its_own_damage():
    text = RECORD.to_json()
    rows = [{"record": text}, {"record": text[:-9]}, {"record": text, "trail": {"past": [7]}}]
    assert [ask("is_damaged", **row) for row in rows] == [False, True, False]
    with refused("newer_version"):
        ask("is_damaged", record=json.dumps(RECORD.to_data() | {"version": 99}))
