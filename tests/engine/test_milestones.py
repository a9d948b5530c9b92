"""What finished games earn: milestones and personal bests."""

from dataclasses import replace

import pytest

from fivedice import BUILT_IN, PRESETS, Player, Record, rules_from, ruleset
from fivedice.history.summary import summarise
from support.family import with_five_alike
from support.games import ask_history, played

TODAY = "2026-12-25"
SHEETS = {name: summarise(Record(played(name))) for name in BUILT_IN}


def seat(total=100, name="Mei", computer=None, **facts) -> dict:
    plain = {"total": total, "bonus": False, "cutShort": False, "elsewhere": False, "boxes": [0] * 15, "place": 1}
    plain |= {"name": name, "computer": computer, "helped": False, "accuracy": None}
    return plain | {"key": Player(name, computer).identity(0)} | facts


def game(*players: dict, rules="bga", **facts) -> dict:
    return SHEETS[rules] | {"players": [each | {"seat": n} for n, each in enumerate(players or [seat()])]} | facts


def numbered(games) -> list[dict]:
    return [each | {"id": str(number)} for number, each in enumerate(games)]


def standings(*games: dict, person="name:mei") -> dict:
    return {each["id"]: each for each in ask_history("milestones", numbered(games), today=TODAY, person=person)}


def earned(milestone: str, *games: dict, **person):
    return standings(*games, **person)[milestone]["game"]


def earned_in(number: int, *games: dict) -> list[dict]:
    return ask_history("earned_in", numbered(games), today=TODAY, game=str(number))


def bests(number: int, *games: dict) -> dict:
    return {each["seat"]: each["previousBest"] for each in earned_in(number, *games) if each["previousBest"]}


@pytest.mark.parametrize("milestone", ["no_zeros", "score_250", "score_300"])
def test_a_sheet_that_gives_points_away_earns_no_score(milestone):
    def under(rules):
        return summarise(Record(played(rules))) | {"players": [seat(400, boxes=[1] * len(rules.boxes), seat=0)]}

    one_box = rules_from({"boxes": [{"id": "chance", "needs": {}, "pays": "all"}]})
    assert earned(milestone, *map(under, [one_box, with_five_alike(101), with_five_alike(100)])) == 2


def test_with_no_games_nothing_is_earned():
    assert [each["game"] for each in standings().values()] == [None] * 14
    assert standings()["many_games"]["progress"] == {"reached": 0, "goal": 50}


def test_each_person_earns_their_own_by_their_first_game_to_reach_it():
    games = game(seat(bonus=True)), game(seat(bonus=True), seat(name="Al"), seat(name="Bo", bonus=True))
    assert [earned("bonus", *games, person=f"name:{name}") for name in ("mei", "al", "bo")] == [0, None, 1]
    assert [each["milestones"] for each in earned_in(1, *games)] == [[], ["first_game"], ["first_game", "bonus"]]


@pytest.mark.parametrize("rules", PRESETS)
def test_five_alike_and_a_clean_sheet_go_by_each_rule_sets_own_boxes(rules):
    ids = [box.id for box in PRESETS[rules].boxes]
    all_but, only = ([int((box == "five_of_a_kind") == wanted) for box in ids] for wanted in (False, True))
    games = [game(seat(boxes=boxes), rules=rules) for boxes in (all_but, only, [1] * len(ids))]
    assert (earned("five_alike", *games), earned("no_zeros", *games)) == (1, 2)


def test_a_high_score_shows_the_best_so_far():
    found = standings(game(seat(249)), game(seat(250)), game(seat(120), seat(299, "", "good")))
    assert (found["score_250"]["game"], found["score_250"]["progress"]) == (1, None)
    assert found["score_300"]["progress"] == {"reached": 250, "goal": 300}


def test_a_computer_is_beaten_by_a_higher_total_and_only_at_its_own_level():
    tie = game(seat(200), seat(200, "", "good"))
    between = game(seat(210, "", "perfect"), seat(200), seat(199, "", "good"), seat(220, "", "good"))
    assert [earned(f"beat_{level}", tie, between) for level in ("casual", "good", "perfect")] == [None, 1, None]
    assert earned("beat_good", game(seat(200), seat(12, "", "good", cutShort=True))) is None
    assert earned("beat_champion", between, game(seat(200), seat(199, "", "champion"))) == 1


@pytest.mark.parametrize(
    "barred",
    [
        game(seat(), seat(300, "", "good")),
        game(seat(), seat(300, "Bo", cutShort=True)),
        game(seat(300, "Bo"), again=True),
        game(seat(300, "Bo"), state="open"),
    ],
    ids=["computer", "stand-in", "second try", "unfinished"],
)
def test_who_earns_nothing(barred):
    before = game(seat(100), seat(90, "Bo"), seat(90, "", "good"))
    found = standings(before, barred, person="name:bo")
    assert (found["score_300"]["progress"], bests(1, before, barred)) == ({"reached": 90, "goal": 300}, {})


def test_a_week_is_seven_dates_in_a_row_in_whatever_order_they_were_finished():
    def days(*numbers):
        return [game(daily=f"2026-12-{number:02}") for number in numbers]

    assert earned("week_streak", *days(1, 2, 3, 3, 5, 6, 7, 8, 4, 9)) == 8
    for played_days, reached in (((1, 2, 3, 4, 5, 6, 23, 24), 2), ((24, 25), 2), ((22, 23), 0)):
        assert standings(*days(*played_days))["week_streak"]["progress"] == {"reached": reached, "goal": 7}


def test_every_built_in_set_counts_and_house_rules_do_not():
    *most, last = [game(rules=name) for name in BUILT_IN]
    house = summarise(Record(played(ruleset("yacht", groups="distinct"))))
    assert standings(*most, house)["every_set"]["progress"] == {"reached": len(most), "goal": len(BUILT_IN)}
    assert earned("every_set", last, *most, last) == len(most)


def test_whoever_played_the_first_six_sets_keeps_that_milestone_and_any_six_earn_it():
    for names in (("bga", "bga-rigole", "chaser", "yahtzee", "yatzy", "yacht"), list(BUILT_IN)[-6:]):
        games = [game(rules=name) for name in names]
        assert (earned("six_sets", *games), earned("six_sets", *games[1:], games[1])) == (5, None)


def test_games_are_counted_and_not_their_seats():
    pair = game(seat(), seat(name="Bo"))
    assert standings(*[pair] * 49)["many_games"]["progress"] == {"reached": 49, "goal": 50}
    assert earned("many_games", *[pair] * 51) == 49


def test_a_personal_best_beats_that_persons_earlier_games_under_those_rules():
    games = [
        game(seat(150), seat(180, "Bo")),
        game(seat(290), rules="yatzy"),
        game(seat(280), again=True),
        game(seat(180, "Bo"), seat(151, "MEI"), seat(200, "Al")),
        game(seat(270)),
    ]
    assert [bests(number, *games) for number in range(5)] == [{}, {}, {}, {1: 150}, {0: 151}]


def test_a_result_tells_nothing_of_a_seat_that_another_device_played():
    record = Record(replace(played(players=["Mei", "Bo"]), elsewhere=frozenset({0})))
    assert [each["seat"] for each in earned_in(0, summarise(record))] == [1]
