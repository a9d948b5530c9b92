"""The story that a review opens on is true, before the turns are analysed and after."""

import re
from decimal import Decimal
from typing import get_args

import pytest

from fivedice import Entered, Written, new_game, parse_dice, replay, ruleset
from fivedice.game.handicaps import Handicap
from fivedice.game.players import Player
from fivedice.game.setup import with_handicaps
from fivedice.rules.sheet import read_sheet
from fivedice.rules.spec import rules_data
from fivedice.strategy.advisor import Position, rank
from fivedice.strategy.bots import play_out
from fivedice.strategy.finds import find_in
from fivedice.strategy.review import review
from fivedice.strategy.story import Praise
from fivedice.views.review import review_view
from solver.solved import table_of
from support.games import ask, read_filled
from support.messages import messages
from support.short_games import SHORT, eventful, gambling, giving_up

BGA = ruleset("bga")


def viewed(game, **options):
    return review_view(game, review(table_of(game.rules), game, **options))


def praise(view, seat=0):
    return view["players"][seat]["story"]["highlight"]["praise"]


def solo(level: str, seed="s"):
    return play_out(table_of(BGA), new_game(BGA, ["A"], seed=seed), level)


@pytest.mark.parametrize(
    ("filled", "dice", "rerolls", "made", "tempting"),
    [
        ("", "11236", 0, "ones", "chance"),
        ("", "11666", 2, (6, 6, 6), "full_house"),
        ("", "11356", 2, (5,), (1, 1)),
        ("", "12666", 2, (6, 6, 6), None),
        ("", "46666", 0, "sixes", None),
        ("", "23456", 0, "large_straight", None),
        ("", "23455", 2, (2, 3, 4, 5), None),
        ("ones=3", "11356", 2, (5,), None),
        ("", "11236", 0, "sixes", None),
    ],
)
def test_a_find_is_a_right_move_beside_a_tempting_one(filled, dice, rerolls, made, tempting):
    position = Position(read_sheet(BGA, read_filled(filled)), parse_dice(dice), rerolls)
    ranked = rank(table_of(BGA), position)
    find = find_in(position, ranked, next(move for move in ranked if move.choice == made))
    assert (find and find.tempting.choice) == tempting


def check(game, view) -> None:
    """All that each story claims, against the moves themselves."""
    for seat, player in enumerate(view["players"]):
        story, sums = player["story"], [Decimal(0)]
        for term in player["terms"]:
            assert Decimal(str(term["before"])) == sums[-1]
            sums.append(sums[-1] + Decimal(str(term["points"])))
        assert sums[-1] == player["total"]
        own = [move for move in view["moves"] if move["mover"]["seat"] == seat and not move["mover"]["standIn"]]
        told = [view["moves"][at] for at in story["moves"]]
        assert len({move["turn"] for move in told}) == len(told) <= 3
        assert all(move in own for move in told)
        assert all(move["question"] for move in told if move.get("verdict") not in (None, "waiting"))
        if not story["highlight"]:
            continue
        move, figures = view["moves"][story["highlight"]["move"]], story["highlight"]["figures"]
        assert move in own
        assert move.get("verdict") != "mistake"
        assert set(story["awaited"]) == {each["turn"] for each in (move, *told) if each.get("verdict") == "waiting"}
        match story["highlight"]["praise"]:
            case "flawless" | "rightBoxes":
                assert {each["verdict"] for each in own} <= {"best", "forTheWin"}
                assert not player["cutShort"]
            case "flawlessForPoints":
                assert [each["shownCost"] for each in own] == [0] * figures["count"]
            case "cleanRounds":
                run = [each for each in own if figures["round"] <= each["round"] <= figures["last"]]
                assert len({each["round"] for each in run}) == figures["count"]
                assert not any(each["shownCost"] or each["verdict"] == "mistake" for each in run)
            case "gamble":
                assert move["verdict"] == "forTheWin"
            case "find":
                assert (move["shownCost"], move["choices"][1]["kind"]) == (0, "tempting")
                assert move["shownGain"] >= 1
            case "bonus":
                assert game.turns[move["turn"]].after.bonus > game.turns[move["turn"]].before.bonus
            case _:
                assert figures["points"] >= move["made"]["points"] > 0


@pytest.mark.parametrize("level", ["casual", "good"])
def test_a_game_with_mistakes_opens_on_praise_and_shows_the_costliest(level):
    for seed in "abc":
        view = viewed(game := solo(level, seed))
        check(game, view)
        [player] = view["players"]
        assert praise(view) in ("find", "cleanRounds", "bonus", "goodScore")
        assert (len(player["story"]["moves"]), player["story"]["moves"][0]) == (3, player["mistakes"][0])


def test_a_perfect_game_is_called_flawless_and_its_finds_are_explained():
    view = viewed(game := solo("perfect"))
    check(game, view)
    told = [view["moves"][at] for at in view["players"][0]["story"]["moves"]]
    assert (praise(view), [move["verdict"] for move in told], told[0]["badges"]) == ("flawless", ["best"] * 3, ["find"])
    ask("load_table", table_of(BGA).to_bytes(), rules=rules_data(BGA))
    assert all(ask("explain_move", rules=rules_data(BGA), **told[0]["question"])["reasons"])


@pytest.mark.parametrize("luck", range(12))
@pytest.mark.slow
def test_a_story_is_true_whoever_comes_and_goes_and_hardly_changes_once_analysed(luck):
    game = eventful(luck)
    first, last = viewed(game, analyses={}), viewed(game)
    check(game, first)
    check(game, last)
    for before, after in zip(first["players"], last["players"], strict=True):
        rows = zip(before["story"]["moves"], after["story"]["moves"], strict=False)
        assert sum(one != other for one, other in rows) <= 1
        assert before["terms"][:2] == after["terms"][:2]


def test_a_gamble_is_never_called_a_mistake_and_is_praised_once_it_is_known_to_be_right():
    first, last = viewed(gambling(), analyses={}), viewed(gambling())
    bo, gamble = first["players"][1], len(first["moves"]) - 2
    assert (first["moves"][gamble]["badges"], bo["terms"][2]["name"]) == (["checkingMove"], "unsettled")
    assert 5 in bo["story"]["awaited"]
    assert (praise(last, 1), last["players"][1]["story"]["highlight"]["move"]) == ("gamble", gamble)


def test_throwing_the_win_away_matters_although_it_cost_no_points():
    view = viewed(giving_up())
    assert len(view["moves"]) - 1 in view["players"][1]["story"]["moves"]


def test_a_pad_game_is_praised_only_for_what_is_known():
    turns = solo("perfect").turns
    pad = new_game(BGA, ["A"], real_dice=True)
    with_dice = replay(pad, [Entered(0, turn.ending.box, turn.dice) for turn in turns])
    points_only = replay(pad, [Written(0, turn.ending.box, turn.points) for turn in turns])
    for game, praises in ((with_dice, {"rightBoxes"}), (points_only, {"bonus", "goodScore"})):
        check(game, view := viewed(game))
        assert praise(view) in praises
        assert len(view["players"][0]["story"]["moves"]) == 3


def test_a_head_start_is_a_step_of_its_own_and_the_story_is_first_the_persons():
    game = with_handicaps(new_game(SHORT, [Player(computer="good"), "Kid"]), [Handicap(), Handicap(20)])
    view = viewed(game := play_out(table_of(SHORT), game, "good"), analyses={})
    check(game, view)
    assert (view["firstShown"], view["players"][1]["terms"][-1]["points"]) == (1, 20)


def test_every_praise_has_its_words():
    keys = re.findall(r"^story\.(\w+)\.how$", "\n".join(messages()), re.MULTILINE)
    assert sorted(keys) == sorted(get_args(Praise))
