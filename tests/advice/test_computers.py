from statistics import mean

import pytest

from fivedice import PRESETS, Player, advise, new_game, ruleset
from fivedice.game.players import LEVELS
from fivedice.rules.sheet import Sheet
from fivedice.strategy.advisor import Position
from fivedice.strategy.bots import TEMPERAMENTS, choose, play_out
from fivedice.strategy.review import review
from solver.solved import table_of
from support.games import played


def solo_game(name, level, seed):
    return play_out(table_of(PRESETS[name]), new_game(PRESETS[name], ["A"], seed=str(seed)), level)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("name", PRESETS)
def test_nobody_throws_away_four_sixes_while_five_alike_is_open(name, level):
    sheets = [turn.before for luck in range(4) for turn in played(name, luck=luck).turns]
    for sheet in (sheet for sheet in sheets if "five_of_a_kind" not in sheet.filled):
        for rerolls in (1, 2):
            position = Position(sheet, (6, 6, 6, 6, 2), rerolls)
            choice = choose(table_of(sheet.rules), position, level)
            # Only the exact best move may do otherwise.
            assert choice in ((6, 6, 6, 6), choose(table_of(sheet.rules), position, "perfect"))


@pytest.mark.parametrize("level", LEVELS)
def test_a_made_hand_is_taken(level):
    rules = ruleset("bga")
    for dice, box in (((2, 3, 4, 5, 6), "large_straight"), ((3,) * 5, "five_of_a_kind")):
        assert {choose(table_of(rules), Position(Sheet(rules), dice, rerolls), level) for rerolls in (0, 1, 2)} == {box}


@pytest.mark.parametrize(("level", "low", "high"), [("casual", 76, 84), ("good", 91, 95), ("perfect", 100, 100)])
@pytest.mark.slow
def test_each_level_keeps_its_share_of_par_and_never_blunders(level, low, high):
    reviews = [review(table_of(PRESETS[name]), solo_game(name, level, seed)) for name in PRESETS for seed in range(8)]
    assert low <= mean(each.verdicts[0].accuracy for each in reviews) <= high
    worst = TEMPERAMENTS[level].worst if level in TEMPERAMENTS else 0
    assert max(decision.cost for each in reviews for decision in each.decisions) <= 100 * worst


def test_a_move_depends_on_the_position_alone_and_not_on_the_dice_to_come():
    table = table_of(ruleset("chaser"))
    for turn in solo_game("chaser", "casual", 1).turns:
        position = Position(turn.before, turn.dice, 3 - len(turn.rolls))
        assert choose(table, position, "casual") == turn.ending.box


def test_equal_moves_are_taken_in_the_documented_order():
    rules = ruleset("bga")
    filled = {box: 0 for box in rules.index if box != "five_of_a_kind"}
    assert [move.keep for move in advise(table_of(rules), (2, 2, 5, 5, 1), filled, 1)[:2]] == [(5, 5), (2, 2)]


def test_a_computer_meets_the_persons_dice():
    game = new_game(ruleset("chaser"), ["A", Player(computer="perfect")], seed="s")
    game = play_out(table_of(game.rules), game, "perfect")
    assert game.sheets[0] == game.sheets[1]
