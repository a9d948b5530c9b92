"""Export, import and the spreadsheet."""

import codecs
import csv
import io
import json

import pytest

from fivedice import Record, new_game
from fivedice.fields import parse_json
from fivedice.formats.spreadsheet import results_csv
from fivedice.history.summary import summarise
from fivedice.rules.spec import rules_data
from support.family import with_five_alike
from support.games import FIXTURES, ask, played, refused, with_turns

EXPORT = (FIXTURES / "export-1.json").read_text(encoding="utf-8")


def imported(data: bytes):
    contents = ask("open_import", data)
    outcomes = [each for games in contents.pop("batches") for each in ask("merge_games", games=games, known={})]
    return {**contents, "games": outcomes}


def exported(games, **rest):
    empty = {name: {} for name in ("houseRules", "puzzles", "replies", "dailies", "settings")}
    return ask("export_json", games=games, accuracy={}, rest=empty | rest)


def results(records, known=()):
    games = [{"id": record.id, "text": record.to_json()} for record in records]
    ours = {record.id: {"text": record.to_json()} for record in known}
    return [outcome["result"] for outcome in ask("merge_games", games=games, known=ours)]


def test_an_export_of_format_1_opens_whole():
    contents, original = imported(EXPORT.encode()), json.loads(EXPORT)
    assert contents["leftOut"] == []
    assert [json.loads(each["game"]["record"]) for each in contents["games"]] == original["games"]
    for name in ("houseRules", "puzzles", "replies", "dailies", "setAside", "settings"):
        assert contents[name] == original[name]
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
def test_how_a_file_was_saved_makes_no_difference(data):
    assert imported(data) == imported(EXPORT.encode())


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
        (results_csv([]).encode(), "file_is_csv"),
        ('"date";"game";"rules";"House_Rules"\n阿明'.encode("utf-16"), "file_is_csv"),
        ("sep=,\r\ndate,game,rules,house_rules\r\n阿明".encode() + b"\xaa\xfc", "file_is_csv"),
        (b"\x89PNG\r\n\x1a\n", "foreign_data"),
        (EXPORT.replace('"version":1', '"version":2', 1).encode(), "newer_version"),
        (b"[" * 10**6, "too_deep"),
        (b'{"a":"' + b'\\"' * 10**5, "foreign_data"),
        (json.dumps(json.loads(EXPORT) | {"games": [0] * 50_001}).encode(), "too_many_items"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_with_its_cause(data, code):
    with refused(code):
        ask("open_import", data)


def test_an_oversized_file_is_refused_unread():
    with refused("file_too_large"):
        ask("open_import", bytes(100_000_001))


def test_brackets_in_a_name_are_not_nesting():
    record = Record(played(players=['["{\\' * 14], moves=3))
    assert imported(record.to_json().encode())["games"][0]["game"]["record"] == record.to_json()


@pytest.mark.parametrize("text", ["", '\\"', "\\", '"]]]', '\\\\"}'])
def test_nesting_is_counted_whatever_the_strings_before_it_hold(text):
    def nested(depth):
        return f"[{json.dumps(text)}, {'[' * (depth - 1)}{']' * depth}"

    assert parse_json(nested(32))[0] == text
    with refused("too_deep"):
        parse_json(nested(33))


def test_merging_takes_what_is_new_or_further_on():
    start, end, other = (Record(game, "same") for game in (played(moves=9), played(), played(luck=1)))
    assert results([end, end, start]) == ["new", "here", "here"]
    assert results([start, end], known=[start]) == ["here", "updated"]
    assert results([other], known=[end]) == ["ours"]


def merged(theirs: dict, **ours) -> dict:
    empty = {name: {} for name in ("houseRules", "puzzles", "replies", "dailies", "settings", "defaults")}
    ours["setAside"] = list(ours.get("setAside", ()))
    return ask("merge_import", **{"settings": {}, **theirs}, ours=empty | ours)


def test_the_rest_of_an_import_is_taken_once():
    theirs = ask("open_import", EXPORT.encode())
    first = merged(theirs)["rows"]
    assert {name: list(rows.values()) for name, rows in first.items()} == {name: theirs[name] for name in first}
    assert merged(theirs, **first)["rows"] == {name: {} for name in first}


def test_our_house_rules_stay_and_the_puzzle_with_more_tries_wins():
    ours = {"id": "bga", "switches": {"joker": "none"}, "name": "Ours"}
    puzzles = [{"id": name, "tries": 2} for name in ("more", "fewer", "damaged")]
    outcome = merged(
        {"houseRules": [ours | {"switches": {}}], "puzzles": puzzles},
        houseRules={"Ours": ours},
        puzzles={"more": {"tries": 1}, "fewer": {"tries": 3}, "damaged": 7},
    )
    assert (outcome["rows"]["houseRules"], list(outcome["rows"]["puzzles"])) == ({}, ["more", "damaged"])
    assert [item["reason"]["code"] for item in outcome["report"]["leftOut"]] == ["name_taken"]


def test_house_rules_changed_later_win_and_the_others_are_set_aside_once():
    old, new = ({"id": "bga", "switches": {"joker": joker}, "name": "Ours"} for joker in ("none", "forced"))
    new["changed"] = 5
    for theirs, ours, taken in ((new, old, {"Ours": new}), (old, new, {})):
        stores = merged({"houseRules": [theirs]}, houseRules={"Ours": ours})["rows"]
        assert (stores["houseRules"], [item["value"] for item in stores["setAside"].values()]) == (taken, [old])
    assert merged({"houseRules": [old]}, houseRules={"Ours": new}, setAside=stores["setAside"])["report"]["taken"] == []


def test_own_sheets_that_only_share_a_name_are_both_kept_and_each_follows_its_own_edits():
    def sheet(points, changed, *earlier, name="Ours"):
        return rules_data(with_five_alike(points), name) | {"changed": changed, "earlier": [*earlier]}

    def taken(theirs, **ours):
        stores = merged({"houseRules": [theirs]}, houseRules=ours)["rows"]
        return {name: rules["changed"] for name, rules in stores["houseRules"].items()}

    ours = {"Ours": sheet(100, 5)}
    assert [taken(sheet(75, changed), **ours) for changed in (1, 9)] == [{"Ours (2)": 1}, {"Ours (2)": 9}]
    assert (taken(sheet(75, 9, 5), **ours), taken(sheet(100, 5), Ours=sheet(75, 9, 5))) == ({"Ours": 9}, {})
    ours["Ours (2)"] = sheet(75, 9, name="Ours (2)")
    again, edited, third = (taken(each, **ours) for each in (sheet(75, 9), sheet(80, 12, 9), sheet(60, 7)))
    assert (again, edited, third) == ({}, {"Ours (2)": 12}, {"Ours (3)": 7})


@pytest.mark.parametrize(
    ("ours", "theirs", "numbered"),
    [
        (["Ours"], "ours", "ours (2)"),
        (["O'Neil"], "O’Neil", "O’Neil (2)"),
        (["Ours", "OURS (2)"], "Ours", "Ours (3)"),
        (["x" * 60], "x" * 60, "x" * 52 + " (2)"),
    ],
)
def test_an_import_numbers_a_sheet_just_as_the_screens_do(ours, theirs, numbered):
    stored = {name: rules_data(with_five_alike(100 + n), name) | {"changed": 1} for n, name in enumerate(ours)}
    sheet = rules_data(with_five_alike(75), theirs) | {"changed": 2}
    taken = merged({"houseRules": [sheet]}, houseRules=stored)["rows"]["houseRules"]
    assert [*taken] == [numbered]
    assert ask("number_names", names=[*ours, theirs], numbered="{name} ({number})") == [*ours, numbered]
    assert merged({"houseRules": [sheet]}, houseRules=stored | taken)["rows"]["houseRules"] == {}


def test_house_rules_that_were_renamed_are_one_set_on_both_devices():
    old = {"id": "bga", "switches": {"joker": "none"}, "name": "Ours", "changed": 1}
    new = old | {"name": "New", "changed": 5, "was": ["Ours"]}
    assert merged({"houseRules": [new]}, houseRules={"Ours": old})["rows"]["houseRules"] == {"Ours": None, "New": new}
    assert merged({"houseRules": [old]}, houseRules={"New": new})["rows"]["houseRules"] == {}
    spec = {"id": "bga", "switches": {"joker": "none"}, "name": "New"}
    assert merged({"houseRules": [new]}, houseRules={"Ours": old})["replacedRules"] == {"Ours": spec, "New": spec}
    reused = old | {"changed": 9}
    assert merged({"houseRules": [new]}, houseRules={"Ours": reused})["rows"]["houseRules"] == {"New": new}


def test_imported_set_ups_are_cleaned_or_left_out():
    setup = {"rules": {"id": "bga", "name": "\u202eOurs"}, "players": [{"name": "Mei ", "junk": [[[]]]}]}
    defaults = {"setup": {}, "padSetup": {}, "myName": ""}
    taken = merged({"settings": {"setup": setup, "padSetup": 7, "myName": []}}, settings=defaults, defaults=defaults)
    rules, players = {"id": "bga", "switches": {}, "name": "Ours"}, [{"name": "Mei", "computer": None}]
    assert taken["settings"] == {"setup": {"rules": rules, "players": players, "sharedDice": False}}


@pytest.mark.parametrize("depth", [3, 28, 29, 31, 40])
def test_whatever_shape_damage_has_the_export_can_be_imported(depth):
    deep = '{"a":' * depth + "1e999" + "}" * depth
    contents = ask("open_import", exported([deep], setAside=[deep, "42"]).encode())
    assert sum(map(len, contents["batches"])) + len(contents["setAside"]) == 3
    assert len(merged(contents)["rows"]["setAside"]) >= 2


def test_a_setting_is_taken_only_where_ours_is_untouched():
    defaults = {"theme": "auto", "pace": "normal", "currentGame": ""}
    theirs = {"theme": "dark", "pace": "fast", "currentGame": "g", "unheard_of": 1}
    outcome = merged({"settings": theirs}, settings=defaults | {"pace": "slow"}, defaults=defaults)
    assert outcome["settings"] == {"theme": "dark"}


def test_one_bad_item_is_left_out_and_the_rest_are_taken():
    document = json.loads(EXPORT)
    document["games"][0]["events"].insert(1, "1 roll 12347")
    document["houseRules"].append({"id": "chaser", "switches": {"joker": "free"}, "name": "x"})
    contents = imported(json.dumps(document).encode())
    assert contents["games"][0]["reason"]["code"] == "bad_face"
    assert all(each["result"] == "new" for each in contents["games"][1:])
    assert [(item["list"], item["reason"]["code"]) for item in contents["leftOut"]] == [
        ("houseRules", "unknown_switch")
    ]


def test_a_damaged_record_is_exported_without_spoiling_the_file():
    good = Record(played())
    document = json.loads(exported(['{"cut', good.to_json()]))
    assert (document["games"], document["setAside"]) == ([good.to_data()], [{"value": '{"cut'}])


@pytest.mark.parametrize("delimiter", [",", ";"])
def test_no_name_becomes_a_formula(delimiter):
    names = ["=1+1", "+cmd", "-2", "@SUM(A1)", "＝1", 'a;=1;"=2', "3/4", '阿明, "Jr"']
    record = Record(played(players=names, real_dice=True), rules_name="=HYPERLINK(1)")
    text = ask("export_csv", summaries=[summarise(record) | {"offset": 480}])
    cells = [cell for row in csv.reader(io.StringIO(text), delimiter=delimiter) for cell in row]
    assert not [cell for cell in cells if cell.startswith(("=", "+", "-", "@", "＝"))]


def test_the_spreadsheet_has_a_row_for_each_player():
    game = played("chaser", ['阿明, "Jr"', "Bo"])
    text = ask("export_csv", summaries=[summarise(Record(game, updated=0)) | {"offset": 480}])
    assert text.startswith("\ufeffdate,")
    assert text.count("\r\n") == 3
    row = next(csv.DictReader(io.StringIO(text[1:])))
    assert (row["date"], row["player"], row["total"]) == ("1970-01-01 08:00", '阿明, "Jr"', str(game.totals[0]))
    assert (row["sixes"], row["chance"]) == (str(game.sheets[0].filled["sixes"]), "")


def test_each_row_of_the_spreadsheet_adds_up_and_has_the_pages_words():
    games = [played("yahtzee", ["", "Bo"], luck=luck, real_dice=True) for luck in range(8)]
    upper = [f"{face}{face}{face}{face}1 {box.id}" for face, box in enumerate(games[0].rules.boxes[:6], 1)]
    lower = [f"12346 {box.id}" for box in games[0].rules.boxes[6:]]
    games.append(with_turns(new_game(games[0].rules, ["Mei"]), *upper, *lower))
    summaries = [summarise(Record(game)) | {"offset": 0, "rulesName": "經典規則"} for game in games]
    summaries[0]["players"][0]["shown"] = "玩家 1"
    rows = list(csv.DictReader(io.StringIO(ask("export_csv", summaries=summaries)[1:])))
    sheets = [sheet for game in games for sheet in game.sheets]
    assert [(int(row["bonus"]), int(row["extra_bonus"])) for row in rows] == [(s.bonus, s.extra) for s in sheets]
    assert any(sheet.bonus for sheet in sheets)
    assert any(sheet.extra for sheet in sheets)
    for row in rows:
        assert sum(int(row[name]) for name in (*games[0].rules.index, "bonus", "extra_bonus")) == int(row["total"])
    assert (rows[0]["player"], rows[0]["rules_name"]) == ("玩家 1", "經典規則")


def test_the_spreadsheet_says_why_an_accuracy_is_missing_and_has_no_unfinished_game():
    record = Record(played(players=["A", "B", "C"]))
    summaries = [summarise(record, [90, None, None]), summarise(Record(played())), summarise(Record(played(moves=3)))]
    summaries[0]["players"][2]["cutShort"] = True
    why = {reason: reason for reason in ("left", "noRolls", "notYet")}
    text = ask("export_csv", summaries=[each | {"offset": 0} for each in summaries], whyNoAccuracy=why)
    assert [row["accuracy_note"] for row in csv.DictReader(io.StringIO(text))] == ["", "noRolls", "left", "notYet"]


@pytest.mark.parametrize(
    ("lengths", "ends"), [([], [0]), ([9] * 50_001, [50_000, 50_001]), ([30_000_000] * 5, [2, 4, 5])], ids=len
)
def test_an_export_is_cut_into_files_that_an_import_takes(lengths, ends):
    parts = ask("plan_export", lengths=lengths)
    assert parts == [{"start": start, "end": end} for start, end in zip([0, *ends], ends, strict=False)]


def test_all_copies_of_a_game_are_merged_in_one_batch():
    games = [{"id": f"g{number % 60}"} for number in range(61)]
    batches = ask("open_import", json.dumps(json.loads(EXPORT) | {"games": games}).encode())["batches"]
    assert [[game["number"] for game in batch] for batch in batches] == [[1, 61, *range(2, 51)], [*range(51, 61)]]


def test_the_report_counts_what_was_taken_and_lists_only_what_may_surprise():
    def outcome(theirs, ours=None):
        known = {"g": {"text": ours.to_json()}} if ours else {}
        return ask("merge_games", games=[{"id": "g", "text": theirs.to_json()}], known=known)[0]

    start, end = Record(played(moves=9), "g"), Record(played(), "g")
    other = Record(played(luck=1), "g", updated=5)
    outcomes = [outcome(end), outcome(end, end), outcome(end, start), outcome(other, end), outcome(end, other)]
    found = merged({"outcomes": outcomes})
    report = found["report"]
    assert (report["taken"], report["alreadyHere"]) == (
        [{"what": "games", "count": 1}, {"what": "updated", "count": 2}],
        1,
    )
    assert [game["message"] for game in report["games"]] == ["continued", "updatedWins", "oursWins"]
    assert [item["value"] for item in found["rows"]["setAside"].values()] == [{"record": end.to_json()}]
    left_out = [{"list": "puzzles", "number": 1, "reason": {"code": "bad_field", "params": {}}}] * 5
    report = merged({"outcomes": outcomes[2:3] * 48, "leftOut": left_out})["report"]
    assert (len(report["games"]), len(report["leftOut"]), report["unlisted"]) == (48, 2, 3)
