"""Advice, computers and the review under sheets that are no preset."""

import json
from statistics import mean

import pytest

from fivedice import Record, advise, new_game, rules_from
from fivedice.api import solved_tables
from fivedice.rules.dice import ROLLS, as_text
from fivedice.rules.spec import rules_data
from fivedice.solver import solve_packed
from fivedice.strategy.advisor import leftmost
from fivedice.strategy.bots import play_out
from fivedice.strategy.lookahead import Lookahead
from fivedice.strategy.review import review
from solver.solved import table_of
from support.games import ask, ask_review, played, refused
from support.sheets import OWN_SHEETS, SHEETS

NO_PUZZLES = {"puzzles": [], "today": "2026-12-25", "owner": "", "records": {}}
each_sheet = pytest.mark.parametrize("rules", OWN_SHEETS.values(), ids=OWN_SHEETS)
CHANCES = Lookahead([0.0] * len(ROLLS)).endings((), 1)


@each_sheet
def test_the_best_moves_for_a_first_roll_average_to_par(rules):
    table = table_of(rules)
    best = (advise(table, dice, {}, rules.rolls - 1)[0].expected for dice in ROLLS)
    assert sum(map(float.__mul__, CHANCES, best)) == pytest.approx(table.par, abs=0.002)


@each_sheet
def test_the_page_can_solve_coach_and_review_it(rules):
    spec = rules_data(rules)
    ask("load_table", solve_packed(json.dumps(spec)), rules=spec)
    advice = ask("coach", record=Record(played(rules, moves=1)).to_json())
    assert advice["moves"][0]["cost"] == 0
    for level in ("casual", "perfect"):
        game = play_out(table_of(rules), new_game(rules, ["A"], seed="s"), level)
        seen = ask_review(record=Record(game).to_json(), today="2026-12-25")["review"]
        [player] = seen["players"]
        _, luck, mistakes = (term["points"] for term in player["terms"])
        assert luck == pytest.approx(sum(move["luck"] for move in seen["moves"]), abs=0.15)
    assert mistakes == 0


@each_sheet
def test_every_position_of_a_wild_game_is_analysed_and_its_puzzles_can_be_answered(rules):
    spec = rules_data(rules)
    ask("load_table", table_of(rules).to_bytes(), rules=spec)
    found = ask_review(record=Record(played(rules, luck=1)).to_json(), today="2026-12-25")
    for decision in found["review"]["moves"][:8]:
        at = decision["position"]
        filled = {box: str(points) for box, points in at["sheet"]["filled"].items()}
        form = {"filled": filled, "dice": as_text(at["dice"]), "rerolls": at["rerolls"]}
        best = ask("analyse", rules=spec, **form)["advice"]["moves"][0]
        if decision["verdict"] == "mistake":
            assert best["box"] == decision["choices"][1]["move"]["box"]
        else:
            own = {"box": decision["made"]["box"], "held": leftmost(at["dice"], decision["made"]["keep"] or ())}
            assert ask("explain_move", rules=spec, **form, **own)["advice"]["own"]["says"] == "isBest"
    for puzzle in found["newPuzzles"]:
        form = {key: puzzle[key] for key in ("dice", "rerolls")}
        filled = {box: str(points) for box, points in puzzle["filled"].items()}
        best = ask("analyse", rules=spec, filled=filled, **form)["advice"]["moves"][0]
        choice = {"box": best["box"]} if best["box"] else {"held": best["held"]}
        judged = ask("answer_puzzle", puzzle=puzzle, today="2026-12-25", **choice)
        assert judged["advice"]["own"]["judgement"] == "right"


def test_a_new_puzzle_has_the_names_that_were_asked_for_and_not_the_tables():
    sheet = SHEETS["generala"]
    ask("load_table", table_of(rules_from(sheet)).to_bytes(), rules=rules_data(rules_from(sheet)))
    named = rules_data(rules_from(sheet | {"boxes": [box | {"name": box["id"][::-1]} for box in sheet["boxes"]]}))
    assert ask("next_puzzle", rules=named, **NO_PUZZLES)["puzzle"]["rules"] == named


def test_a_top_down_sheet_with_a_gap_is_refused():
    table = table_of(OWN_SHEETS["forced-yatzy"])
    with refused("out_of_order", "ones is next"):
        advise(table, (1, 2, 3, 4, 5), {"twos": 4}, 0)
    with refused("out_of_order"):
        table.row(0b10, False)


def test_the_weaker_computers_are_as_weak_where_every_box_pays_hundreds():
    def share_lost(scale: int) -> float:
        needs = [{"alike": [3]}, {"alike": [4]}, {"alike": [3, 2]}, {"run": 4}, {"run": 5}]
        rules = rules_from(
            {"boxes": [{"id": f"b{n}", "needs": need, "pays": 30 * scale} for n, need in enumerate(needs)]}
        )
        table = table_of(rules)
        games = (play_out(table, new_game(rules, ["A"], seed=str(seed)), "casual") for seed in range(12))
        return mean(100 - review(table, game).verdicts[0].accuracy for game in games)

    assert share_lost(16) > share_lost(1) / 2 > 3


def test_a_sheet_whose_par_rounds_to_nothing_has_a_review():
    rules = rules_from({"boxes": [{"id": "b", "needs": {"exactly": ["66666"]}, "pays": 1}], "rolls": 1})
    assert review(table_of(rules), played(rules)).verdicts[0].accuracy == 100


def test_large_tables_make_room_for_one_another_and_the_one_in_use_stays(monkeypatch):
    sheets = [rules_from({"boxes": [{"id": "b", "needs": {}, "pays": pays}]}) for pays in (1, 2, 3)]
    files = [table_of(rules).to_bytes() for rules in sheets]
    monkeypatch.setattr(solved_tables, "_MOST_BYTES", sum(map(len, files)) - 1)
    for rules, file in zip(sheets, files, strict=True):
        ask("load_table", file, rules=rules_data(rules))
        assert ask("par", rules=rules_data(sheets[0])) == pytest.approx(1)
    with refused("table_needed"):
        ask("par", rules=rules_data(sheets[1]))


def test_with_three_rerolls_the_endings_average_to_the_keeps_value():
    finals = [float(max(map(roll.count, roll)) ** 3) for roll in ROLLS]
    lookahead = Lookahead(finals)
    average = sum(map(float.__mul__, lookahead.endings((2, 2), 3), finals))
    assert lookahead.value((2, 2), 2) < lookahead.value((2, 2), 3) == pytest.approx(average)


@pytest.mark.parametrize("rolls", [1, 3])
def test_rules_with_no_wrong_move_have_no_puzzles(rolls):
    rules = rules_from({"boxes": [{"id": "b", "needs": {}, "pays": 5}], "rolls": rolls})
    ask("load_table", table_of(rules).to_bytes(), rules=rules_data(rules))
    with refused("no_puzzles"):
        ask("next_puzzle", rules=rules_data(rules), **NO_PUZZLES)
