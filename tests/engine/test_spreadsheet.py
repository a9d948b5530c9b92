"""Results as CSV."""

import csv
import io

import pytest

from fivedice import Record, new_game
from fivedice.history.summary import summarise
from support.family import ENGLISH, sixteen_boxes
from support.games import ask, ask_csv, csv_request, played, with_turns


@pytest.mark.parametrize("delimiter", [",", ";"])
def test_no_name_becomes_a_formula(delimiter):
    names = ["=1+1", "+cmd", "-2", "@SUM(A1)", "＝1", 'a;=1;"=2', "3/4", '阿明, "Jr"']
    record = Record(played(players=names, real_dice=True), rules_name="=HYPERLINK(1)")
    text = ask_csv([summarise(record) | {"offset": 480}])
    cells = [cell for row in csv.reader(io.StringIO(text), delimiter=delimiter) for cell in row]
    assert not [cell for cell in cells if cell.startswith(("=", "+", "-", "@", "＝"))]


def test_the_spreadsheet_has_a_row_for_each_player():
    game = played("chaser", ['阿明, "Jr"', "Bo"])
    text = ask_csv([summarise(Record(game, updated=0)) | {"offset": 480}])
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
    rows = list(csv.DictReader(io.StringIO(ask_csv(summaries)[1:])))
    sheets = [sheet for game in games for sheet in game.sheets]
    assert [(int(row["bonus"]), int(row["extra_bonus"])) for row in rows] == [(s.bonus, s.extra) for s in sheets]
    assert any(sheet.bonus for sheet in sheets)
    assert any(sheet.extra for sheet in sheets)
    for row in rows:
        assert sum(int(row[name]) for name in (*games[0].rules.index, "bonus", "extra_bonus")) == int(row["total"])
    assert (rows[0]["player"], rows[0]["rules_name"]) == ("玩家 1", "經典規則")


def test_the_spreadsheet_says_why_an_accuracy_is_missing():
    record = Record(played(players=["A", "B", "C"]))
    summaries = [summarise(record, [90, None, None]), summarise(Record(played()))]
    summaries[0]["players"][2]["cutShort"] = True
    why = {reason: reason for reason in ("left", "noRolls", "notYet")}
    text = ask_csv(summaries, whyNoAccuracy=why)
    assert [row["accuracy_note"] for row in csv.DictReader(io.StringIO(text))] == ["", "noRolls", "left", "notYet"]


def test_a_file_that_is_written_in_pieces_is_the_same():
    summaries = [summarise(Record(played(rules))) for rules in ("chaser", sixteen_boxes(ENGLISH))]
    whole = csv_request(summaries)
    pieces = (whole | {"games": [game], "isFirst": not number} for number, game in enumerate(whole["games"]))
    assert "".join(ask("export_csv", **piece) for piece in pieces) == ask_csv(summaries)
