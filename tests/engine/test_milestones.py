"""What finished games earn: milestones and personal bests."""

import json
from dataclasses import replace

import pytest

from fivedice import PRESETS, Player, Record, rules_from, ruleset
from fivedice.history.summary import summarise
from support.family import with_five_alike
from support.games import ask_history, played

TODAY = "2026-12-25"
SHEETS = {name: summarise(Record(played(name))) for name in PRESETS}


def seat(total=100, name="Mei", computer=None, **facts) -> dict:
    plain = {"total": total, "bonus": False, "cutShort": False, "boxes": [0] * 15, "place": 1}
    plain |= {"name": name, "computer": computer, "helped": False, "accuracy": None}
    return plain | {"key": Player(name, computer).identity(0)} | facts


def game(*players: dict, rules="bga", **facts) -> dict:
    return SHEETS[rules] | {"players": [each | {"seat": n} for n, each in enumerate(players or [seat()])]} | facts


def standings(*games: dict, bests_of=None) -> dict:
    """The milestones by id, the `bests`, and how many `requests` and `records` that took."""
    games, records = [each | {"id": str(number)} for number, each in enumerate(games)], {}
    for requests in range(1, 20):
        answer = ask_history("milestones", games, today=TODAY, records=records, bestsOf=str(bests_of))
        if not answer["wanted"]:
            cost = {"requests": requests, "records": len(records)}
            return {each["id"]: each for each in answer["milestones"]} | {"bests": answer["bests"]} | cost
        for number in answer["wanted"]:
            records[number] = json.dumps({"elsewhere": games[int(number)].get("elsewhere")})
    raise AssertionError("it never has enough records")


def earned(milestone: str, *games: dict):
    found = standings(*games)[milestone]
    return None if found["game"] is None else (found["game"], [each["seat"] for each in found["players"]])


@pytest.mark.parametrize("milestone", ["no_zeros", "score_250", "score_300"])
def test_a_sheet_that_gives_points_away_earns_no_score(milestone):
    def under(rules):
        return summarise(Record(played(rules))) | {"players": [seat(400, boxes=[1] * len(rules.boxes), seat=0)]}

    one_box = rules_from({"boxes": [{"id": "chance", "needs": {}, "pays": "all"}]})
    assert earned(milestone, *map(under, [one_box, with_five_alike(101), with_five_alike(100)])) == (2, [0])


def test_with_no_games_nothing_is_earned():
    answer = ask_history("milestones", [], today=TODAY, records={})
    assert [each["game"] for each in answer["milestones"]] == [None] * 13
    assert answer["milestones"][-1]["progress"] == {"reached": 0, "goal": 50}


def test_the_first_game_to_reach_one_earns_it_for_all_who_did():
    both = game(seat(bonus=True), seat(name="Al"), seat(name="Bo", bonus=True))
    assert earned("bonus", game(), both, game(seat(bonus=True))) == (1, [0, 2])


@pytest.mark.parametrize("rules", PRESETS)
def test_five_alike_and_a_clean_sheet_go_by_each_rule_sets_own_boxes(rules):
    ids = [box.id for box in PRESETS[rules].boxes]
    all_but, only = ([int((box == "five_of_a_kind") == wanted) for box in ids] for wanted in (False, True))
    games = [game(seat(boxes=boxes), rules=rules) for boxes in (all_but, only, [1] * len(ids))]
    assert (earned("five_alike", *games), earned("no_zeros", *games)) == ((1, [0]), (2, [0]))


def test_a_high_score_shows_the_best_so_far():
    found = standings(game(seat(249)), game(seat(250)), game(seat(120), seat(299, "", "good")))
    assert (found["score_250"]["game"], found["score_250"]["progress"]) == (1, None)
    assert found["score_300"]["progress"] == {"reached": 250, "goal": 300}


def test_a_computer_is_beaten_by_a_higher_total_and_only_at_its_own_level():
    tie = game(seat(200), seat(200, "", "good"))
    between = game(seat(210, "", "perfect"), seat(200), seat(199, "", "good"), seat(220, "", "good"))
    assert [earned(f"beat_{level}", tie, between) for level in ("casual", "good", "perfect")] == [None, (1, [1]), None]
    assert earned("beat_good", game(seat(200), seat(12, "", "good", cutShort=True))) is None
    assert earned("beat_champion", between, game(seat(200), seat(199, "", "champion"))) == (1, [0])


@pytest.mark.parametrize(
    "barred",
    [
        game(seat(), seat(300, "", "good")),
        game(seat(), seat(300, "Bo", cutShort=True)),
        game(seat(), seat(300, "Bo"), elsewhere=[2]),
        game(seat(300, "Bo"), again=True),
        game(seat(300, "Bo"), state="open"),
    ],
    ids=["computer", "stand-in", "elsewhere", "second try", "unfinished"],
)
def test_who_earns_nothing(barred):
    before = game(seat(100), seat(90, "Bo"), seat(90, "", "good"))
    found = standings(before, barred, bests_of=1)
    assert (found["score_300"]["progress"], found["bests"]) == ({"reached": 100, "goal": 300}, [])


def test_a_long_history_of_friends_seats_takes_few_requests_and_any_other_few_records():
    live = [game(seat(), seat(name="Bo", bonus=True), elsewhere=[2])] * 300
    found = standings(*live, game(seat(bonus=True)))
    assert (found["bonus"]["game"], found["requests"] <= 6) == (300, True)
    found = standings(*[game(seat(bonus=True))] * 300)
    assert (found["requests"], found["records"]) == (2, 50)


def test_a_week_is_seven_dates_in_a_row_in_whatever_order_they_were_finished():
    def days(*numbers):
        return [game(daily=f"2026-12-{number:02}") for number in numbers]

    assert earned("week_streak", *days(1, 2, 3, 3, 5, 6, 7, 8, 4, 9)) == (8, [0])
    for played_days, reached in (((1, 2, 3, 4, 5, 6, 23, 24), 2), ((24, 25), 2), ((22, 23), 0)):
        assert standings(*days(*played_days))["week_streak"]["progress"] == {"reached": reached, "goal": 7}


def test_house_rules_are_not_one_of_the_presets():
    *most, last = [game(rules=name) for name in PRESETS]
    house = summarise(Record(played(ruleset("yacht", groups="distinct"))))
    assert standings(*most, house)["every_preset"]["progress"] == {"reached": 5, "goal": 6}
    assert earned("every_preset", last, *most, last) == (5, [0])


def test_games_are_counted_and_not_their_seats():
    pair = game(seat(), seat(name="Bo"))
    assert standings(*[pair] * 49)["many_games"]["progress"] == {"reached": 49, "goal": 50}
    assert earned("many_games", *[pair] * 51) == (49, [0, 1])


def test_a_personal_best_beats_that_persons_earlier_games_under_those_rules():
    games = [
        game(seat(150), seat(180, "Bo")),
        game(seat(290), rules="yatzy"),
        game(seat(280), again=True),
        game(seat(180, "Bo"), seat(151, "MEI"), seat(200, "Al")),
        game(seat(270)),
    ]
    bests = [standings(*games, bests_of=number)["bests"] for number in range(5)]
    assert bests == [[], [], [], [{"seat": 1, "previous": 150}], [{"seat": 0, "previous": 151}]]


def test_a_real_record_says_which_seats_were_elsewhere_and_a_damaged_one_hides_nothing():
    record = Record(replace(played(players=["Mei", "Bo"]), elsewhere=frozenset({0})))
    for text, names in ((record.to_json(), ["Bo"]), ("{", ["Mei", "Bo"]), (None, ["Mei", "Bo"])):
        answer = ask_history("milestones", [summarise(record)], today=TODAY, records={record.id: text})
        assert ([each["name"] for each in answer["milestones"][0]["players"]], answer["wanted"]) == (names, [])
