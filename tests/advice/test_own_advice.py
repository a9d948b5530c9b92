"""Advice, computers and the review under sheets that are no preset."""

import json

import pytest

from fivedice import Record, advise, new_game, rules_from
from fivedice.rules.dice import ROLLS
from fivedice.rules.spec import rules_data
from fivedice.solver import solve_packed
from fivedice.strategy.bots import play_out
from fivedice.strategy.lookahead import Lookahead
from solver.solved import table_of
from support.games import ask, played, refused
from support.sheets import OWN_SHEETS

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
        review = ask("review", record=Record(game).to_json(), today="2026-12-25")["review"]
        [player] = review["players"]
        assert player["luck"] == pytest.approx(sum(decision["luck"] for decision in review["decisions"]), abs=0.15)
    assert player["mistakes"] == 0


def test_with_three_rerolls_the_endings_average_to_the_keeps_value():
    finals = [float(max(map(roll.count, roll)) ** 3) for roll in ROLLS]
    lookahead = Lookahead(finals)
    mean = sum(map(float.__mul__, lookahead.endings((2, 2), 3), finals))
    assert lookahead.value((2, 2), 2) < lookahead.value((2, 2), 3) == pytest.approx(mean)


def test_rules_with_no_wrong_move_have_no_puzzles():
    rules = rules_from({"boxes": [{"id": "b", "needs": {}, "pays": 5}]})
    ask("load_table", table_of(rules).to_bytes(), rules=rules_data(rules))
    with refused("no_puzzles"):
        ask("next_puzzle", rules=rules_data(rules), puzzles=[], today="2026-12-25")
