"""A head start, and hints of one's own."""

import csv
import json
import random

import pytest

import fivedice
from fivedice import Record
from fivedice.api.analyser_address import form_from_query, form_to_query
from fivedice.api.analyser_form import form_of, read_form
from fivedice.game.handicaps import Handicap
from fivedice.game.setup import with_handicaps
from fivedice.history.summary import summarise
from fivedice.links import decode, encode, read_challenge
from fivedice.strategy.chances.contest import contest_of
from support.games import (
    FIXTURES,
    ask,
    ask_csv,
    ask_history,
    ask_review,
    load_distinct_chaser,
    played,
    random_move,
    refused,
    statistics,
)

CHASER = {"id": "chaser", "switches": {"groups": "distinct"}}
MEI, KID, BOT = {"name": "Mei"}, {"name": "Kid", "headStart": 250}, {"name": "", "computer": "good"}


def begun(*players, **setup) -> dict:
    return ask("new", rules=CHASER, players=players, **setup)


def finished(saved: dict, game_id="uneven") -> Record:
    game, chance = Record.from_json(saved["record"]).game, random.Random(0)
    while not game.over:
        game = random_move(game, chance)
    return Record(game, game_id, 5, 5)


def given(saved: dict) -> list[tuple]:
    return [(each["name"], each["total"], each.get("hints", False)) for each in saved["view"]["players"]]


def test_a_head_start_counts_from_the_start_and_follows_its_player_into_a_rematch():
    saved = begun(MEI, {**KID, "hints": True}, BOT)
    assert given(saved) == [("Mei", 0, False), ("Kid", 250, True), ("", 0, False)]
    record = finished(saved)
    assert record.game.totals[1] == 250 + sum(record.game.sheets[1].filled.values()) + record.game.sheets[1].bonus
    assert (record.game.places[1], Record.from_json(record.to_json()), record.to_data()["version"]) == (1, record, 6)
    assert given(ask("rematch", record=record.to_json())) == [("Kid", 250, True), ("", 0, False), ("Mei", 0, False)]


def test_the_caption_tells_of_the_movers():
    captions = [begun(*players)["view"]["caption"][1:] for players in ((KID, MEI), (MEI, KID))]
    assert captions == [[{"key": "handicap.headStartOf", "values": {"points": 250}}], []]


def test_only_a_person_with_rivals_gets_one_wherever_they_are_seated():
    assert json.loads(begun(KID)["record"])["version"] == 1
    assert given(begun({**BOT, "headStart": 10}, MEI)) == [("", 0, False), ("Mei", 0, False)]
    assert given(begun(BOT, KID, sharedDice=True)) == [("Kid", 250, False), ("", 0, False)]


@pytest.mark.parametrize("points", [-1, 251, "10", 1.5])
def test_an_impossible_head_start_is_refused(points):
    with refused("bad_field"):
        begun(MEI, {"name": "Kid", "headStart": points})


def test_it_outlasts_a_new_name_a_latecomer_and_an_undo_on_the_pad():
    saved = begun(KID, MEI, realDice=True)
    for op, request in (
        ("enter", {"box": "ones", "points": "2"}),
        ("rename_seat", {"seat": 0, "player": {"name": "Al"}}),
        ("join", {"player": {"name": "Di"}}),
        ("enter", {"box": "ones", "points": "3", "turn": 0}),
        ("undo", {}),
    ):
        saved = ask(op, record=saved["record"], trail=saved["trail"], **request)
    assert Record.from_json(saved["record"]).game.totals == (252, 0, 0)


def test_the_coach_speaks_only_to_those_with_hints_of_their_own():
    load_distinct_chaser()
    saved = ask("roll", record=begun(MEI, {"name": "Kid", "hints": True})["record"], held=[])
    assert (saved["view"]["coachAllowed"], "coach" in saved["view"]["actions"]) == (False, False)
    with refused("hints_are_anothers"):
        ask("coach", record=saved["record"])
    saved = ask("roll", record=ask("score", record=saved["record"], box="ones")["record"], held=[])
    assert (saved["view"]["coachAllowed"], "coach" in saved["view"]["actions"]) == (True, True)
    assert ask("coach", record=saved["record"])


def test_whoever_plays_to_win_sees_it_and_the_review_takes_it_for_no_luck():
    load_distinct_chaser()
    saved = begun(MEI, KID)
    assert contest_of(Record.from_json(saved["record"]).game, 0).rivals[0].total == 250
    record = finished(saved)
    even = Record.from_json(record.to_json().replace(',"headStart":250', ""))
    kid, plain = (ask_review(each.to_json(), analyses={})["review"]["players"][1] for each in (record, even))
    assert (kid["total"], kid["terms"][:-1]) == (plain["total"] + 250, plain["terms"])
    assert kid["terms"][-1]["points"] == 250
    lines = ask_review(record.to_json(), analyses={})["review"]["outlook"]
    assert [line["totals"][-1] for line in lines] == pytest.approx(record.game.totals)


def test_the_analyser_and_its_link_and_address_keep_it():
    load_distinct_chaser()
    form = {"filled": {}, "headStart": "10", "rivals": [{"filled": {}, "headStart": "５０ 分"}], "dice": "12346"}
    analysis = read_form(CHASER, form | {"rerolls": 2})
    assert (analysis.position.sheet.total, analysis.contest.rivals[0].total) == (10, 50)
    assert (encode(analysis)[0], decode(encode(analysis))) == ("7", analysis)
    assert read_form(CHASER, form_from_query(form_to_query(form_of(analysis)))) == analysis
    with refused("bad_head_start"):
        read_form(CHASER, form | {"rerolls": 2, "headStart": "251"})


def test_the_coach_is_for_all_again_once_the_one_with_hints_has_left():
    game = with_handicaps(
        fivedice.new_game(fivedice.ruleset("chaser"), ["Mei", "Kid"]), [Handicap(), Handicap(0, True)]
    )
    assert (game.may_have_hints(0), fivedice.apply(game, fivedice.Left(1)).may_have_hints(0)) == (False, True)


@pytest.mark.parametrize("handicap", [{"headStart": 250}, {"hints": True}])
def test_such_a_score_stays_out_of_averages_bests_and_score_milestones(handicap):
    rules = fivedice.ruleset("chaser", groups="distinct")
    plain = Record(played(rules, ["Kid"], luck=3, seed="low"), "plain", 1, 1)
    games = [summarise(plain), summarise(finished(begun({"name": "Kid", **handicap}, BOT, seed="x")))]
    games[1]["players"][0]["total"] = 400
    found = statistics(games, withHelp=True)
    bests = [plain.game.totals[0], games[1]["players"][1]["total"]]
    assert [(each["games"], each["best"]) for each in found["players"]] == [(1, best) for best in bests]
    assert found["handicapped"] == 1
    [earned] = ask_history("earned_in", games, game="uneven", today="2026-12-25")
    assert earned["previousBest"] is None
    assert not [each for each in earned["milestones"] if each.startswith(("score", "beat"))]


def test_a_replay_and_the_spreadsheet_keep_it_and_a_challenge_is_on_equal_terms():
    record = finished(begun(BOT, {**KID, "hints": True}))
    code = ask("replay_link", record=record.to_json())
    assert (code[0], decode(code).game) == ("7", record.game)
    rows = csv.DictReader(ask_csv([summarise(record)]).splitlines())
    assert [(row["head_start"], row["own_hints"], row["extra_bonus"]) for row in rows] == [
        ("0", "0", "0"),
        ("250", "1", "0"),
    ]
    challenge = read_challenge(ask("challenge_link", record=record.to_json(), name="Kid"))
    assert challenge.game.totals == (record.game.totals[1] - 250,)


def test_a_latecomer_has_none():
    game = with_handicaps(
        fivedice.new_game(fivedice.ruleset("chaser"), ["Mei", "Kid"], real_dice=True), [Handicap(), Handicap(5)]
    )
    with refused("bad_field"):
        Record.from_json(json.dumps(Record(game).to_data() | {"events": ["2 join"]}))


def test_a_stored_replay_still_opens():
    stored = json.loads((FIXTURES / "evening-6.json").read_text(encoding="utf-8"))
    game = decode(stored["replay"]).game
    assert (game.handicaps, game.totals) == ((Handicap(), Handicap(10, hints=True)), (20, 19))
