"""A game goes on without a computer, or without the one that stood in for a leaver."""

import json
import random

import pytest

from fivedice import Left, Player, Record, apply, new_game, replay, roll, ruleset
from fivedice.game import seating
from fivedice.history.summary import summarise
from fivedice.links import Replay, decode, encode
from fivedice.views.events import what_happened
from support.games import FIXTURES, ask, ask_history, ask_review, load_distinct_chaser, random_move, refused

RULES = ruleset("chaser", groups="distinct")
GOOD = Player(computer="good")


def finished(game):
    chance = random.Random(0)
    while not game.over:
        game = random_move(game, chance)
    return game


def stalled(kind):
    """Seat 0 is a computer's, in the middle of its turn."""
    if kind == "seated":
        return roll(new_game(RULES, [GOOD, "Mei", "Bo"]))
    return apply(roll(new_game(RULES, ["Al", "Mei", "Bo"])), Left(0, "good"))


@pytest.mark.parametrize("kind", ["seated", "stand-in"])
@pytest.mark.slow
@pytest.mark.analyses
def test_its_turns_are_skipped_and_its_sheet_ranks_last(kind):
    before = Record(stalled(kind), "g").to_json()
    assert "drop_computer" in ask("open", record=before)["view"]["actions"]
    saved = ask("drop_computer", record=before)
    assert (saved["view"]["seat"], saved["view"]["dice"]) == (1, None)
    assert "drop_computer" not in saved["view"]["actions"]
    with refused("out_of_turn"):
        ask("drop_computer", record=saved["record"])

    game = finished(Record.from_json(saved["record"]).game)
    assert (game.cut_short, game.dropped, game.places[0]) == ([0], [0], 3)
    assert [player.name for player in seating.rematch(game).players] == ["Mei", "Bo"]
    record, code = Record(game, "g").to_json(), encode(Replay(game))
    assert (json.loads(record)["version"], code[0]) == (4, "4")
    assert Record.from_json(record).game == decode(code).game == game
    load_distinct_chaser()
    assert [player["cutShort"] for player in ask_review(record, today="2026-12-31")["review"]["players"]] == [
        True,
        False,
        False,
    ]


def test_a_computer_is_dropped_once_and_only_while_a_person_plays():
    with refused("not_playing"):
        replay(stalled("seated"), [Left(0), Left(0)])
    with refused("last_player"):
        apply(new_game(RULES, [GOOD, GOOD]), Left(0))


def test_the_stored_forms_of_version_4_open():
    stored = json.loads((FIXTURES / "dropped-computer-4.json").read_text(encoding="utf-8"))
    record = Record.from_json(json.dumps(stored["record"]))
    assert (record.game.dropped, list(record.game.totals)) == ([1, 0], stored["totals"])
    assert decode(stored["code"]).game == record.game
    assert [player["place"] for player in summarise(record)["players"]][2] == 1


def test_a_dropped_stand_in_is_named_as_the_one_who_goes():
    [left, *_] = ask("drop_computer", record=Record(stalled("stand-in"), "g").to_json())["events"]
    assert left["says"] == [{"seat": 0, "key": "say.left", "standIn": "good"}]


def test_dropping_the_only_rival_wins_nothing():
    begun = apply(new_game(RULES, [GOOD, "Mei"]), Left(0))
    record = Record(finished(begun), "g")
    assert "cheer" not in what_happened(begun, record)[-1]
    [mei] = ask_history("statistics", [summarise(record)], withHelp=True, meetings={})["players"]
    assert (mei["games"], mei["contests"], mei["wins"]) == (1, 0, 0)
