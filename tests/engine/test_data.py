"""Export and import: the file, and what the player is told."""

import codecs
import json

import pytest

from fivedice import Record
from fivedice.fields import parse_json
from fivedice.formats.spreadsheet import results_csv
from sitebuild.pyodide.rehearsal import export_text
from support.device import Device, taken
from support.games import FIXTURES, ask, played, refused

EXPORT = (FIXTURES / "export-1.json").read_text(encoding="utf-8")


def imported(data: bytes, **options) -> dict:
    device = Device()
    return {"report": device.take(data, **options), **json.loads(device.export())}


def test_an_export_of_format_1_opens_whole_and_is_taken_once():
    device, original = Device(), json.loads(EXPORT)
    assert device.take(EXPORT.encode())["leftOut"] == []
    again = json.loads(device.export())
    for name in ("games", "houseRules", "puzzles", "replies", "dailies", "setAside"):
        assert len(again[name]) == len(original[name]) > 0
        for item in original[name]:
            assert any(each == each | item for each in again[name]), (name, item)
    assert [taken(device.take(file)) for file in (EXPORT.encode(), device.export())] == [{}, {}]


def test_an_export_of_format_2_opens_whole():
    file = (FIXTURES / "export-2.json").read_bytes()
    again, original = imported(file), json.loads(file)
    assert again["report"]["leftOut"] == []
    for name in ("owner", "accuracy", "people", "games", "houseRules", "formerRules", "puzzles", "dailies", "deleted"):
        assert again[name] == original[name]
        assert original[name]


@pytest.mark.parametrize(
    "data",
    [
        codecs.BOM_UTF8 + EXPORT.encode(),
        codecs.BOM_UTF16_LE + EXPORT.encode("utf-16-le"),
        codecs.BOM_UTF16_BE + EXPORT.encode("utf-16-be"),
        EXPORT.encode("utf-16-le"),
        EXPORT.encode("utf-16-be"),
        EXPORT.encode("utf-32"),
        EXPORT.replace("\n", "\r\n").encode(),
        b"\n\n" + json.dumps(json.loads(EXPORT), indent="\t", sort_keys=True).encode() + b"\n\n",
        json.dumps(json.loads(EXPORT, parse_int=float)).encode(),
    ],
    ids=["bom", "utf16le", "utf16be", "bare-le", "bare-be", "utf32", "crlf", "reformatted", "floats"],
)
@pytest.mark.parametrize("piece_bytes", [61, 500_000])
def test_how_a_file_was_saved_and_where_its_pieces_end_make_no_difference(data, piece_bytes):
    assert imported(data, piece_bytes=piece_bytes) == imported(EXPORT.encode())


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (b"", "file_empty"),
        (EXPORT.encode()[:900], "file_cut_off"),
        (EXPORT.encode("utf-16")[:901], "file_cut_off"),
        (EXPORT[: EXPORT.index("阿")].encode() + "阿".encode()[:2], "file_cut_off"),
        (EXPORT.encode().replace("阿".encode(), b"\xaa\xfc"), "file_encoding"),
        (b'{"name": "package"}', "foreign_data"),
        (b"[1, 2]", "foreign_data"),
        (b"date,game\r\n", "foreign_data"),
        (results_csv([], [], None, is_first=True).encode(), "file_is_csv"),
        ('"date";"game";"rules";"House_Rules"\n阿明'.encode("utf-16"), "file_is_csv"),
        ("sep=,\r\ndate,game,rules,house_rules\r\n阿明".encode() + b"\xaa\xfc", "file_is_csv"),
        (b"\x89PNG\r\n\x1a\n", "foreign_data"),
        (EXPORT.replace('"version":1', '"version":3', 1).encode(), "newer_version"),
        (EXPORT.encode() + b"x", "file_cut_off"),
        (EXPORT.encode().replace(b"},\n{", b"}\n{", 1), "file_cut_off"),
        (b"[" * 10**6, "too_deep"),
        (b'{"a":"' + b'\\"' * 10**5, "foreign_data"),
        (json.dumps(json.loads(EXPORT) | {"games": [0] * 50_001}).encode(), "too_many_items"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_with_its_cause_and_nothing_is_stored(data, code):
    device = Device()
    with refused(code):
        device.take(data)
    assert device.things() == []


def test_brackets_in_a_name_are_not_nesting():
    record = Record(played(players=['["{\\' * 14], moves=3))
    assert imported(record.to_json().encode())["games"] == [record.to_data()]


@pytest.mark.parametrize("text", ["", '\\"', "\\", '"]]]', '\\\\"}'])
def test_nesting_is_counted_whatever_the_strings_before_it_hold(text):
    def nested(depth):
        return f"[{json.dumps(text)}, {'[' * (depth - 1)}{']' * depth}"

    assert parse_json(nested(32))[0] == text
    with refused("too_deep"):
        parse_json(nested(33))


def settings_taken(theirs: dict, ours: dict, defaults: dict) -> dict:
    devices = {"theirs": {"owner": "", "settings": theirs}, "ours": {"owner": "", "settings": ours}}
    return ask("finish_import", defaults=defaults, **devices)["settings"]


def test_imported_set_ups_are_cleaned_or_left_out():
    setup = {"rules": {"id": "bga", "name": "\u202eOurs"}, "players": [{"name": "Mei ", "junk": [[[]]]}]}
    defaults = {"setup": {}, "padSetup": {}}
    rules, players = (
        {"id": "bga", "switches": {}, "name": "Ours"},
        [{"name": "Mei", "computer": None, "person": "name:mei"}],
    )
    assert settings_taken({"setup": setup, "padSetup": 7}, defaults, defaults) == {
        "setup": {"rules": rules, "players": players, "sharedDice": False}
    }


def test_a_setting_is_taken_only_where_ours_is_untouched():
    defaults = {"theme": "auto", "pace": "normal", "currentGame": ""}
    theirs = {"theme": "dark", "pace": "fast", "currentGame": "g", "unheard_of": 1}
    assert settings_taken(theirs, defaults | {"pace": "slow"}, defaults) == {"theme": "dark"}


@pytest.mark.parametrize("depth", [3, 28, 29, 31, 40])
def test_whatever_shape_damage_has_the_export_can_be_imported(depth):
    deep, device = '{"a":' * depth + "1" + "}" * depth, Device()
    device.stores |= {"games": {"g": {"record": deep}}, "setAside": {"a": json.loads(deep), "b": 42}, "bin": {"c": []}}
    contents = imported(device.export())
    assert len(contents["setAside"]) + len(contents["report"]["leftOut"]) >= 3


def test_one_bad_item_is_left_out_and_the_rest_are_taken():
    document = json.loads(EXPORT)
    document["games"][1]["events"].insert(1, "1 roll 12347")
    document["houseRules"].append({"id": "chaser", "switches": {"joker": "free"}, "name": "x"})
    contents = imported(json.dumps(document | {"deleted": [7]}).encode())
    assert [(each["kind"], each["number"], each["reason"]["code"]) for each in contents["report"]["leftOut"]] == [
        ("deleted", 1, "bad_field"),
        ("houseRules", len(document["houseRules"]), "unknown_switch"),
        ("games", 2, "bad_face"),
    ]
    assert len(contents["games"]) == len(document["games"]) - 1


def test_a_damaged_record_is_exported_without_spoiling_the_file():
    good, device = Record(played()), Device()
    device.keep(good)
    device.stores["games"]["cut"] = {"record": '{"cut'}
    document = json.loads(device.export())
    assert (document["games"], document["setAside"]) == ([good.to_data()], [{"value": '{"cut'}])


def test_the_report_counts_each_game_once_by_where_it_began_and_ended():
    device = Device()
    for name in ("same", "continued"):
        device.keep(Record(played(moves=9), name))
    games = {"same": [9, 9], "continued": [12, 99], "new": [3, 6, 3], "unbegun": [0]}
    texts = [Record(played(moves=moves), name).to_json() for name, each in games.items() for moves in each]
    report = device.take(export_text([*texts, *["[]"] * 52]).encode())
    assert (taken(report), report["alreadyHere"]) == ({"games": 1, "updated": 1}, 1)
    assert (len(report["leftOut"]), report["unlisted"], device.record("continued").game.over) == (50, 2, True)
