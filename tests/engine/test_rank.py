"""A rank: which games count for it, and how much."""

from dataclasses import replace
from functools import cache

import pytest

from fivedice import Player, Record, rules_from
from fivedice.history.rank import STEPS, Performance, accuracy_of, rank_at, rank_of
from fivedice.history.summary import summarise
from support.games import ask_history, played, statistics

a_game = cache(played)


def rated(time, *accuracies, players=("Mei",), rules="bga", **marks):
    record = Record(a_game(rules, players), f"g{time}", time, time, **marks)
    return summarise(record, accuracies or None)


def recent(games, person="name:mei", **request):
    return ask_history("recent_play", games, person=person, **request)


def name(rank):
    return f"{rank['step']['number']} {rank['step']['grade']}"


def test_the_ladder_runs_from_ten_kyu_to_nine_dan():
    names = [f"{n} kyu" for n in range(10, 0, -1)] + [f"{n} dan" for n in range(1, 10)]
    assert [name(rank_at(accuracy)) for accuracy in STEPS] == names
    assert [name(rank_at(accuracy)) for accuracy in (94.94, 94.96, 100)] == ["1 kyu", "1 dan", "9 dan"]
    assert (rank_at(91)["way"], rank_at(91)["next"]["accuracy"], rank_at(100)["next"]) == (0.5, 92, None)


def test_a_game_counts_half_after_eight_more():
    def pull(later):
        return 100 - accuracy_of([*[Performance(100)] * later, Performance(0), *[Performance(100)] * (30 - later)])

    assert pull(8) == pytest.approx(pull(0) / 2)


def test_a_rank_is_provisional_for_eight_whole_games_or_twice_as_many_short_ones():
    assert [rank_of([Performance(90)] * count)["gamesToSure"] for count in (1, 7, 8, 9)] == [7, 1, 0, 0]
    assert [rank_of([Performance(90, rounds=6)] * count)["gamesToSure"] for count in (15, 16)] == [1, 0]
    assert rank_of([]) is None


def test_moves_that_were_right_for_the_win_count_neither_way():
    # Half as many judged moves, which gave away half as much.
    assert accuracy_of([Performance(95, excused=0.5), Performance(90)]) == pytest.approx(90)
    game = rated(1, 95.0)
    game["players"][0]["excused"] = 50
    assert recent([game])["rank"]["accuracy"] == 90


def test_the_score_has_no_part_in_a_rank():
    lucky, unlucky = rated(1, 88.0), rated(1, 88.0)
    lucky["players"][0]["total"], unlucky["players"][0]["total"] = 400, 100
    assert recent([lucky]) == recent([unlucky])
    assert name(recent([lucky])["rank"]) == "4 kyu"


NO_CHOICES = rules_from({"boxes": [{"id": "any", "needs": {}, "pays": "all"}], "rolls": 1})


@pytest.mark.parametrize(
    ("says", "game"),
    [
        ("helped", lambda: rated(2, 100.0, helped=frozenset({0}))),
        ("knownDice", lambda: rated(2, 100.0, again=True)),
        ("noRolls", lambda: rated(2, None)),
        ("pending", lambda: rated(2)),
        ("noChoices", lambda: rated(2, 100.0, rules=NO_CHOICES)),
    ],
)
def test_a_game_that_does_not_count_says_why(says, game):
    games = [rated(1, 80.0), game()]
    [change] = ask_history("rank_changes", games, game="g2")
    assert (change["says"], change["rank"], change["gained"]) == (says, recent(games[:1])["rank"], 0)
    assert recent(games)["unreviewed"] == ([1] if says == "pending" else [])


def test_help_for_one_player_leaves_the_others_game_ranked():
    games = [rated(1, 99.0, 85.0, players=("Mei", "Bo"), helped=frozenset({0}))]
    assert (recent(games)["rank"], recent(games, "name:bo")["rank"]["accuracy"]) == (None, 85)


def test_a_result_tells_the_change_as_it_was_then_for_each_person_at_this_device():
    table = ("Mei", Player(computer="good"), "Bo")
    games = [rated(1, 89.0), rated(2, 93.0, 90.0, 70.0, players=table), rated(3, 91.0), rated(4, 60.0)]
    changes = [ask_history("rank_changes", games, game=f"g{time}") for time in (1, 2, 3, 4, 5)]
    assert [[(each["seat"], each["says"], each["gained"]) for each in game] for game in changes] == [
        [(0, "first", 0)],
        [(0, "up", 2.1), (2, "first", 0)],
        [(0, "same", 0)],
        [(0, "down", -8.8)],
        [],
    ]


def test_only_the_last_forty_games_are_looked_at():
    found = recent([rated(time, 0.0 if time < 5 else 90.0) for time in range(45)])
    assert (found["rank"]["accuracy"], len(found["rated"]), found["rated"][0]["game"]) == (90, 40, 44)
    assert sum(each["weight"] for each in found["rated"]) == pytest.approx(1)


def test_people_and_computers_share_the_ladder_but_a_friends_few_games_give_no_place_on_it():
    away = Record(replace(a_game("bga", ("Mei", "Al")), elsewhere=frozenset({1})), "live", 3, 3)
    games = [rated(1, 95.0, 75.0, players=("Mei", "Bo")), summarise(away, [95.0, 99.0])]
    ladder = [rung["name"] or rung["computer"] for rung in statistics(games, player="name:mei")["ladder"]]
    assert ladder == ["champion", "perfect", "Mei", "good", "casual", "Bo"]


def test_two_people_who_are_merged_have_one_rank():
    mei = {"id": "name:mei", "name": "Mei", "isFriend": False, "colour": 1, "face": "tiger"}
    games = [rated(1, 90.0), rated(2, 90.0, players=("May",))]
    assert len(recent(games, "name:may", people={"name:mei": mei, "name:may": mei})["rated"]) == 2


def test_a_result_names_the_earlier_games_that_its_rank_waits_for():
    games = [rated(1), rated(2, 90.0), rated(3)]
    assert [ask_history("rank_changes", games, game=game)[0]["waitsFor"] for game in ("g2", "g3")] == [[0], []]


def test_an_unnamed_guest_has_an_accuracy_but_no_rank():
    changes = ask_history("rank_changes", [rated(1, 90.0, 80.0, players=("", ""))], game="g1")
    assert [(each["accuracy"], each["says"]) for each in changes] == [(90, "first"), (80, "guest")]


def test_someone_new_is_not_shown_the_rank_of_another():
    bo = {"id": "b" * 12, "name": "Bo", "isFriend": False, "colour": 1, "face": "tiger"}
    found = statistics([rated(1, 90.0)], player=bo["id"], people={bo["id"]: bo})
    assert (found["person"]["name"], found["recent"]["rank"], len(found["everyone"])) == ("Bo", None, 2)
