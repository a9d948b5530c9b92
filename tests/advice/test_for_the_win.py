"""What the coach says when there are rivals: the stakes, the reasons, and when it interrupts."""

import random
from collections import Counter
from itertools import pairwise

import pytest

from fivedice import Player, Record, new_game, parse_dice, roll, ruleset
from fivedice.rules.sheet import read_sheet
from fivedice.strategy.advisor import Position, expected_total
from fivedice.strategy.bots import play_out
from fivedice.strategy.chances.contest import Contest
from fivedice.strategy.chances.race import race
from fivedice.strategy.coach import Advice
from fivedice.strategy.reasons import fault, merit
from fivedice.strategy.stakes import stakes
from fivedice.views.actions import may_coach_for_win
from solver.solved import table_of
from support.duels import last_chance, sheet_of
from support.games import ask, read_filled, refused, rolled

BGA, CHASER, CLASSIC = ruleset("bga"), ruleset("chaser"), ruleset("yahtzee")


def advice_on(sheet, dice, rerolls, *rivals, target=None):
    position = Position(sheet, parse_dice(dice), rerolls)
    return Advice(table_of(sheet.rules), position, contest=Contest(rivals, target))


def codes(reasons):
    return [reason.code for reason in reasons]


def coach(game, **request):
    ask("load_table", table_of(game.rules).to_bytes(), rules={"id": game.rules.id})
    return ask("coach", record=Record(game).to_json(), **request)


def test_the_last_turn_says_what_is_needed_and_what_that_costs():
    advice = advice_on(sheet_of(100, "chance"), "66644", 1, sheet_of(128))
    need, trade = stakes(advice)
    assert need == ("needOrTie", {"need": 29, "tie": 28})
    assert trade == ("trade", {"cost": 1.0, "chance": pytest.approx(4.5 / 36), "otherChance": 0})
    assert fault(advice, advice.move("chance")).code == "fallsShort"
    assert merit(advice, advice.moves[0]) == ("winsOrTies", pytest.approx({"chance": 3 / 36, "otherChance": 3 / 36}))
    assert merit(advice, advice.move((4, 6, 6, 6))) == ("tiesAtBest", pytest.approx({"chance": 1 / 6}))


def test_stopping_on_a_tie_is_right_only_if_rolling_on_does_worse():
    level = advice_on(sheet_of(100, "chance"), "66644", 1, sheet_of(126))
    assert merit(level, level.moves[0]).code == "ties"
    hopeful = advice_on(sheet_of(100, "chance"), "66661", 1, sheet_of(125))
    assert fault(hopeful, hopeful.move("chance")).code == "onlyTies"


def test_the_way_to_the_points_needed_is_named():
    straight = advice_on(sheet_of(100, "large_straight"), "23466", 1, sheet_of(128))
    assert stakes(straight) == [("need", {"need": 29, "total": 129}), ("onlyHand", {"box": "large_straight"})]

    lower = {box: 0 for box in CLASSIC.index if not CLASSIC.box(box).face}
    upper = read_filled("ones=3 twos=6 threes=9 fives=15 sixes=18")
    sheet = read_sheet(CLASSIC, lower | upper)
    bonus = advice_on(sheet, "44123", 1, target=sheet.total + 30)
    assert stakes(bonus)[1] == ("withBonus", {"box": "fours", "points": 12})
    sheet = read_sheet(CLASSIC, lower | upper | {CLASSIC.five_alike_box: 50})
    assert codes(stakes(advice_on(sheet, "44123", 2, target=sheet.total + 90)))[:2] == ["need", "onlyExtra"]


@pytest.mark.parametrize(
    ("dice", "rerolls", "rivals", "code"),
    [
        ("66644", 1, [104], "won"),
        ("66644", 1, [131], "lost"),
        ("66644", 0, [127], "lost"),
        ("66644", 0, [125], "won"),
        ("66644", 0, [126, 126], "tied"),
    ],
)
def test_a_result_that_is_settled_before_or_during_the_turn_is_called_so(dice, rerolls, rivals, code):
    assert codes(stakes(advice_on(sheet_of(100, "chance"), dice, rerolls, *map(sheet_of, rivals)))) == [code]


def test_a_result_can_be_settled_with_boxes_still_open():
    boxes = ("ones", "large_straight")
    before, during = (advice_on(sheet_of(100, *boxes), "23466", rerolls, sheet_of(143)) for rerolls in (1, 0))
    assert (before.settled, during.settled) == (None, 0)


def test_once_the_result_is_settled_only_a_glaring_slip_is_warned_of():
    advice = advice_on(sheet_of(166, "large_straight"), "23456", 1, sheet_of(233))
    assert advice.deserves_warning(advice.move((2, 3, 4, 5)))
    advice = advice_on(sheet_of(166, "large_straight"), "23466", 1, sheet_of(233))
    assert advice.cost(advice.move((6, 6))) > 3
    assert not advice.deserves_warning(advice.move((6, 6)))
    assert advice.for_points.deserves_warning(advice.move((6, 6)))


def test_giving_up_the_last_chance_is_warned_of_however_slim_it_is():
    advice = advice_on(sheet_of(100, "chance"), "66444", 1, target=130)
    at_once = advice.move("chance")
    assert advice.chance_given_up(at_once) == pytest.approx(1 / 216)
    assert (advice.is_costly(at_once), advice.deserves_warning(at_once)) == (False, True)


def positions_of_duels(rules):
    """With leads of every size, since the sheets come from different games."""
    table, luck = table_of(rules), random.Random(1)
    games = [play_out(table, new_game(rules, ["A"], seed=str(seed)), "good") for seed in range(8)]
    for game, other in pairwise(games):
        for turn, rival in list(zip(game.turns, other.turns, strict=True))[-5:]:
            for _ in range(4):
                dice = tuple(luck.randint(1, 6) for _ in range(5))
                yield Advice(table, Position(turn.before, dice, luck.randrange(3)), contest=Contest((rival.after,)))


@pytest.mark.parametrize("rules", [BGA, CHASER], ids=["bga", "chaser"])
@pytest.mark.slow
def test_reasons_for_the_win_agree_with_the_numbers(rules):
    seen = Counter()
    for advice in positions_of_duels(rules):
        best, said = advice.moves[0], dict(stakes(advice))
        why = merit(advice, best)
        assert why
        assert all(bool(fault(advice, move)) == advice.is_mistake(move) for move in advice.moves)
        if advice.departs and advice.cost(best):
            assert said["trade"]["chance"] > said["trade"]["otherChance"]
        elif not advice.departs and not advice.decides:
            assert "trade" not in said
            assert why == merit(advice.for_points, best)
        lead = advice.best_for_points.expected - expected_total(advice.table, advice.contest.rivals[0])
        assert ("behind" if lead > 0 else "ahead") not in said
        if why.code in ("takesRisk", "playsSafe"):
            assert why.params["chance"] > why.params["otherChance"]
        if why.code in ("playsSafe", "savesToBeSafe", "savesToCatchUp"):
            assert (advice.worth(best) > 1 / 2) == (why.code != "savesToCatchUp")
        seen.update([*said, why.code])
    assert seen.keys() >= {"trade", "behind", "takesRisk"}


def test_the_aim_chooses_between_the_win_and_points():
    early, last = rolled(new_game(BGA, ["A", "B"]), "66644"), last_chance()
    assert [coach(early, aim=aim)["forWin"] for aim in ("win", "points", None)] == [True, False, False]
    assert [coach(last, aim=aim)["forWin"] for aim in ("win", "points", None)] == [True, False, True]
    assert [coach(last, aim=aim, box="chance")["warns"] for aim in ("win", "points")] == [True, False]
    assert [coach(game, aim="win")["exact"] for game in (early, last)] == [False, True]
    with refused("bad_field", "aim"):
        coach(early, aim="fun")


@pytest.mark.parametrize("players", [["A"], ["A", Player(computer="good")]], ids=["alone", "shared dice"])
def test_without_a_contest_the_advice_is_for_points_and_nothing_is_prefetched(players):
    game = roll(new_game(BGA, players, seed="s"))
    advice = coach(game, aim="win")
    assert (advice["forWin"], advice["stakes"]) == (False, [])
    assert not may_coach_for_win(Record(game))


def test_prefetching_leaves_the_turn_ready():
    game = new_game(BGA, ["A", "B"])
    ask("load_table", table_of(BGA).to_bytes(), rules={"id": "bga"})
    assert may_coach_for_win(Record(game))
    race.cache_clear()
    assert ask("prefetch_advice", record=Record(game).to_json()) is None
    ask("coach", record=Record(rolled(game, "66644")).to_json(), aim="win")
    assert race.cache_info().misses == 1
