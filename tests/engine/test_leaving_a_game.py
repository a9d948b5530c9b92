"""Someone leaves: a computer takes over, or the game goes on without them."""

import csv
import io
import json
import random
from dataclasses import replace

import pytest

from fivedice import Entered, Left, Player, Record, Written, apply, new_game, replay, ruleset
from fivedice.game import corrections, seating
from fivedice.game.players import LEVELS
from fivedice.history import copies
from fivedice.history.summary import summarise
from fivedice.links import Replay, decode, encode
from fivedice.strategy.chances.contest import score_to_beat
from support.games import (
    FIXTURES,
    analysed_turns,
    ask,
    ask_csv,
    ask_review,
    load_distinct_chaser,
    played,
    random_move,
    refused,
    rolled,
    statistics,
    with_turns,
)

RULES = ruleset("chaser", groups="distinct")
SPEC = {"id": "chaser", "switches": {"groups": "distinct"}}
ROUNDS = len(RULES.boxes)
TODAY = "2026-12-26"


@pytest.fixture
def table():
    load_distinct_chaser()


def three(**options):
    return new_game(RULES, ["Mei", "Bo", "Cy"], **options)


def finished(game, luck=0):
    chance = random.Random(luck)
    while not game.over:
        game = random_move(game, chance)
    return game


def text(game) -> str:
    return Record(game, "g").to_json()


def with_departures(luck: int):
    """A finished game, and its events as they were applied."""
    chance, real_dice = random.Random(luck), luck % 2 == 1
    players = [Player(name) for name in "ABCD"[: chance.randint(2, 4)]] + [Player(computer="good")] * (luck % 4 == 0)
    chance.shuffle(players)
    game, events = new_game(RULES, players, real_dice=real_dice), []
    first, rate = chance.choice([0, 3, 20]), chance.choice([0.02, 0.3])
    while not game.over:
        if len(game.playing) > 1 and (len(events) == first or (game.left and chance.random() < rate)):
            events.append(
                Left(chance.choice(game.playing), None if real_dice else chance.choice([None, None, *LEVELS]))
            )
            game = apply(game, events[-1])
        else:
            game = random_move(game, chance)
            events.append(game.rolls[-1] if game.rolls else game.turns[-1].ending)
    return game, tuple(events)


@pytest.mark.parametrize("luck", [*(pytest.param(luck, marks=pytest.mark.analyses) for luck in (0, 1)), *range(2, 16)])
@pytest.mark.slow
def test_random_departures_survive_record_link_review_summary_and_csv(table, luck):
    game, events = with_departures(luck)
    assert game.events == events
    assert Record.from_json(text(game)).game == decode(encode(Replay(game))).game == game
    assert json.loads(text(game))["version"] == int(encode(Replay(game))[0]) == 2 + ("champion" in game.levels)
    assert [seat for seat, sheet in enumerate(game.sheets) if sheet.open_boxes] == sorted(game.dropped)
    assert all(game.places[seat] > len(game.players) - len(game.dropped) for seat in game.dropped)

    # Analysing a game for the win takes seconds, so only the first few are.
    found = ask("review", record=text(game), today=TODAY, analyses=analysed_turns(text(game)) if luck < 2 else {})
    moves, summary = found["review"]["moves"], found["summary"]
    for player in found["review"]["players"]:
        assert not any(moves[index]["mover"]["standIn"] for index in player["mistakes"])
        assert player["accuracy"] is None or not player["cutShort"]
    rows = list(csv.DictReader(io.StringIO(ask_csv([summary]))))
    assert [(int(row["total"]), row["left"], row["stand_in"]) for row in rows] == [
        (total, str(int(seat in game.cut_short)), (seat in game.cut_short and game.left[seat]) or "")
        for seat, total in enumerate(game.totals)
    ]
    figures = statistics([summary])
    assert {(player["key"], player["contests"]) for player in figures["players"]} == {
        (player["key"], 1) for player in summary["players"] if not player["cutShort"]
    }
    assert len(figures["details"]["versus"]) == len(figures["players"]) - 1

    if game.real_dice:
        for index in range(0, len(game.turns), 5):
            turn = game.turns[index]
            if turn.dice:
                assert corrections.correct(game, index, Entered(turn.seat, turn.ending.box, turn.dice)) == game
            assert corrections.before_turn(game, index).sheet == turn.before


def test_who_may_leave_and_how():
    game = apply(new_game(RULES, ["Mei", Player(computer="good"), "Bo", "Cy"]), Left(2))
    with refused("not_playing"):
        apply(game, Left(1, "perfect"))
    for seat in (2, 4, -1):
        with refused("not_playing"):
            apply(game, Left(seat))
    with refused("unknown_level"):
        apply(game, Left(0, "genius"))
    with refused("last_player"):
        replay(game, [Left(0, "good"), Left(3)])
    with refused("computer_at_real_table"):
        apply(three(real_dice=True), Left(0, "good"))
    with refused("game_over"):
        apply(finished(game), Left(0))


def test_a_stand_in_plays_on_from_the_dice_as_they_lie(table):
    saved = ask("leave", record=text(rolled(three(), "66666")), seat=0, computer="perfect")
    assert (saved["view"]["dice"], saved["view"]["mayLeave"]) == ([6] * 5, [1, 2])
    assert saved["view"]["actions"] == ["computer", "drop_computer", "leave"]
    view = ask("computer", record=saved["record"])["view"]
    assert (view["last"]["dice"], view["last"]["standIn"], view["seat"]) == ([6] * 5, "perfect", 1)
    assert [(phrase["seat"], phrase["standIn"]) for phrase in view["recap"]] == [(0, "perfect")]


@pytest.mark.analyses
@pytest.mark.slow
def test_the_review_tells_a_persons_decisions_from_the_stand_ins(table):
    game = rolled(rolled(with_turns(three(), "66666 ones", "12345 ones", "12345 ones"), "11223"), "11224", [0])
    found = ask_review(record=text(finished(apply(game, Left(0, "good")))), today=TODAY)
    marks = [bool(each["mover"]["standIn"]) for each in found["review"]["moves"] if each["mover"]["seat"] == 0]
    assert marks == [False] * 2 + [True] * (len(marks) - 2)
    assert {each["person"] for each in found["newPuzzles"]} == {"name:bo", "name:cy"}


def test_a_turn_that_is_left_is_never_scored_and_its_points_rank_last():
    game = apply(rolled(with_turns(three(), "66666 sixes", "12345 ones", "12345 ones"), "66666"), Left(0))
    assert (game.seat, game.round, game.dice, game.totals, game.places) == (1, 2, None, (30, 1, 1), (3, 1, 1))
    assert json.loads(text(game))["events"][-2:] == ["1 roll 66666", "1 leave"]
    assert game.restarted() == three()


def last_turn():
    game, chance = three(), random.Random(0)
    while len(game.turns) < 3 * ROUNDS - 1:
        game = random_move(game, chance)
    return game


def test_leaving_can_end_the_game_and_costs_nothing_with_a_full_sheet():
    assert apply(last_turn(), Left(2)).over
    game = finished(apply(last_turn(), Left(0, "good")))
    assert game.places == finished(last_turn()).places
    assert summarise(Record(game))["players"][0].items() >= {"left": True, "standIn": None, "cutShort": False}.items()


def test_the_score_to_beat_leaves_out_an_unfinished_sheet():
    game, chance = apply(three(), Left(2)), random.Random(0)
    while len(game.turns) < 2 * ROUNDS - 1:
        game = random_move(game, chance)
    assert score_to_beat(game.sheets, 1, game.dropped) == game.totals[0]


def test_a_rematch_keeps_the_stand_in_and_not_the_leavers():
    game = replay(new_game(RULES, ["Mei", "Bo", "Cy", ""]), [Left(1), Left(2, "casual")])
    assert seating.rematch(game).players == (Player(computer="casual"), Player(number=4), Player("Mei"))
    assert seating.rematch(replay(three(real_dice=True), [Left(0), Left(1)])).players == (Player("Cy"),)


def test_the_pad_undoes_redoes_and_corrects_across_a_departure():
    game = apply(rolled(three(real_dice=True), "11123"), Left(1))
    game = with_turns(rolled(game, "11145", [0, 1, 2]), "11111 ones", "22234 twos")
    mended = corrections.correct(game, 0, Written(0, "ones", 2))
    assert mended.spelled == ("2 leave", "1 write ones 2", "3 roll 22234", "3 score twos")

    left = ask("leave", record=text(game), seat=0)
    assert left["events"][0]["kind"] == "left"
    undone = ask("undo", record=left["record"], trail=left["trail"])
    assert Record.from_json(undone["record"]).game == game
    assert ask("redo", record=undone["record"], trail=undone["trail"])["view"]["seat"] == 2
    assert "undo" in ask("leave", record=text(three(real_dice=True)), seat=0)["view"]["actions"]


def test_a_departure_survives_merging_and_renaming():
    before = Record(rolled(three(), "12345"), "g")
    after = replace(before, game=apply(before.game, Left(1, "good")))
    merged = copies.merge(
        before.amended(
            replace(before.game, players=(before.game.players[0], Player("Bob"), *before.game.players[2:])), 5
        ),
        after,
    )
    assert (merged.game.left, merged.game.players[1].name) == ({1: "good"}, "Bob")


@pytest.mark.analyses
@pytest.mark.slow
def test_a_device_answers_only_for_its_own_seat(table):
    assert ask("open", record=text(three(elsewhere=[0, 2])))["view"]["mayLeave"] == [1]
    assert ask("leave", record=text(three(elsewhere=[0, 2])), seat=1)["view"]["players"][1]["left"]
    with refused("other_device"):
        ask("leave", record=text(three(elsewhere=[0, 2])), seat=0)
    game = played(RULES, ["Mei", "Bo"])
    bos = [each for each in ask_review(record=text(game), today=TODAY)["newPuzzles"] if each["person"] == "name:bo"]
    away = text(replace(game, elsewhere=frozenset([0])))
    assert bos
    assert ask_review(record=away, today=TODAY)["newPuzzles"] == bos


def test_the_fixtures_keep_opening():
    for case in json.loads((FIXTURES / "leaving-2.json").read_text(encoding="utf-8")):
        game = Record.from_json(json.dumps(case["record"])).game
        assert decode(case["code"]).game == game
        assert (list(game.totals), list(game.places)) == (case["totals"], case["places"])
