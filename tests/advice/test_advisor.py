import random
from itertools import product

import pytest

from fivedice import PRESETS, advise, offers, ruleset
from fivedice.rules.sheet import read_sheet
from fivedice.strategy.advisor import Position, leftmost
from fivedice.strategy.chances.contest import Contest
from fivedice.strategy.coach import Advice
from fivedice.table import Table
from solver.solved import table_of
from support.games import ask, played, refused

CHASER, BGA = ruleset("chaser"), ruleset("bga")


def all_but(rules, *open_boxes):
    return {box: 0 for box in rules.index if box not in open_boxes}


def advice(rules, filled, dice, rerolls, to_beat=None):
    contest = to_beat and Contest(target=to_beat)
    return Advice(table_of(rules), Position(read_sheet(rules, filled), dice, rerolls), contest=contest)


def test_the_documented_positions():
    best = advise(table_of(CHASER), (3, 3, 2, 2, 2), {}, 0)[0]
    assert (best.box, best.keep, round(best.expected, 1)) == ("twos", None, 168.5)
    ask("load_table", table_of(CHASER).to_bytes(), rules={"id": "chaser"})
    filled = {"full_house": "12", "two_pairs": "１６", "ones": " "}
    moves = ask("analyse", rules={"id": "chaser"}, filled=filled, dice="45566", rerolls=0)["advice"]["moves"]
    ranked = [(move["box"], round(move["expected"], 2)) for move in moves[:3]]
    assert ranked == [("fives", 146.93), ("sixes", 146.27), ("ones", 145.75)]
    with refused("impossible_points"):
        ask("analyse", rules={"id": "chaser"}, filled={"full_house": "6"}, dice="45566", rerolls=0)


@pytest.mark.parametrize(("dice", "keeps"), [((1, 2, 3, 4, 5), 31), ((6,) * 5, 5), ((3, 2, 3, 2, 2), 11)])
def test_every_distinct_legal_move_is_listed_once_best_first(dice, keeps):
    moves = advise(table_of(CHASER), dice, {"ones": 1}, 1)
    assert {move.box for move in moves} == {None, *offers(CHASER, dice, {"ones": 1})}
    assert len({move.choice for move in moves}) == len(moves) == keeps + 11
    assert all(move.keep == tuple(sorted(move.keep)) for move in moves if move.box is None)
    assert [round(move.expected, 6) for move in moves] == sorted((round(m.expected, 6) for m in moves), reverse=True)


@pytest.mark.parametrize("name", PRESETS)
@pytest.mark.slow
def test_a_keep_is_worth_the_mean_of_what_follows_and_a_stored_table_agrees(name):
    table, chance = table_of(PRESETS[name]), random.Random(name)
    stored = Table.from_bytes(table.rules, table.to_bytes())
    for turn in played(name, luck=5).turns:
        dice, filled, rerolls = turn.dice, turn.before.filled, chance.choice([1, 2])
        moves = advise(table, dice, filled, rerolls)
        keep = chance.choice([move for move in moves if move.keep and len(move.keep) == 4])
        after = [advise(table, (*keep.keep, face), filled, rerolls - 1)[0].expected for face in range(1, 7)]
        assert keep.expected == pytest.approx(sum(after) / 6, abs=1e-6)
        rounded = {move.choice: move.expected for move in advise(stored, dice, filled, rerolls)}
        assert rounded == pytest.approx({move.choice: move.expected for move in moves}, abs=0.005)


def test_expected_counts_the_sheet_the_bonus_and_only_this_turns_extra_bonus():
    rules = ruleset("yahtzee")
    filled = all_but(rules, "sixes") | {"fives": 20, "fours": 16, "five_of_a_kind": 50}
    assert advise(table_of(rules), (6,) * 5, filled, 0)[0].expected == 86 + 30 + 35 + 100


@pytest.mark.parametrize(
    ("arguments", "code"),
    [
        (((1, 2, 3, 4, 5), {}, 3), "bad_rerolls"),
        (((1, 2, 3, 4, 5), {}, True), "bad_rerolls"),
        (((1, 2, 3, 4), {}, 0), "dice_count"),
        (((1, 2, 3, 4, 5), {"ones": 6}, 0), "impossible_points"),
        (((1, 2, 3, 4, 5), all_but(CHASER), 0), "sheet_full"),
    ],
)
def test_bad_input(arguments, code):
    with refused(code):
        advise(table_of(CHASER), *arguments)


def test_the_chance_of_what_a_keep_aims_at():
    def chances(advice, keep):
        paid = {ending: chance for ending, chance in advice.prospects.endings(keep).items() if ending.points}
        return {ending.box: chance for ending, chance in paid.items()}

    five = advice(BGA, all_but(BGA, "five_of_a_kind"), (6, 6, 6, 6, 2), 2)
    assert chances(five, (6, 6, 6, 6)) == pytest.approx({"five_of_a_kind": 11 / 36})
    both = advice(BGA, all_but(BGA, "small_straight", "large_straight"), (2, 3, 4, 5, 5), 1)
    assert chances(both, (2, 3, 4, 5)) == pytest.approx({"large_straight": 1 / 6, "small_straight": 1 / 6})


def test_the_last_turn_is_played_for_the_win():
    # 23 is on the table and 29 is needed: the average says keep the fives, but only sixes can win.
    last = advice(BGA, all_but(BGA, "chance"), (6, 6, 5, 5, 1), 1, to_beat=29)
    assert last.best_for_points.keep == (5, 5, 6, 6)
    assert last.plays_for_win
    for keep in ((5, 6, 6), (6, 6), (5, 5, 6, 6)):
        throws = list(product(range(1, 7), repeat=5 - len(keep)))
        assert last.chances[keep] == pytest.approx(sum(sum(keep + dice) >= 29 for dice in throws) / len(throws))
    assert last.moves[0].keep == (5, 6, 6)
    assert last.is_for_the_win(last.moves[0])
    assert not last.is_for_the_win(last.move("chance"))


@pytest.mark.parametrize("to_beat", [5, 31])
def test_a_decided_game_is_played_for_points(to_beat):
    last = advice(BGA, all_but(BGA, "chance"), (6, 6, 5, 5, 1), 1, to_beat)
    assert not last.plays_for_win
    assert last.moves[0] == last.best_for_points


def test_the_leftmost_matching_dice_are_held():
    assert leftmost((3, 5, 3, 3, 5), (3, 3, 5)) == (0, 1, 2)
