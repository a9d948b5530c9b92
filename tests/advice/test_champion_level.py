"""The Champion as a level: its moves' way to the page, and the formats that name it."""

import json

import pytest

from fivedice import Left, Player, Record, apply, new_game, roll, ruleset
from fivedice.links import Replay, decode, encode
from support.games import FIXTURES, ask, load_distinct_chaser, played, refused

RULES = ruleset("chaser", groups="distinct")
CHAMPION = Player(computer="champion")


@pytest.fixture(autouse=True)
def table():
    load_distinct_chaser()


def test_a_move_chosen_beforehand_is_the_one_that_it_would_make():
    game = ask("open", record=Record(new_game(RULES, [CHAMPION, "Mei"], seed="s", own_dice=True)).to_json())
    kinds = set()
    while game["view"]["turnCount"] < 6:
        record, view = game["record"], game["view"]
        assert view["championChooses"] == (view["seat"] == 0 and bool(view["dice"]))
        if view["seat"]:
            game = ask("score", record=record, box=min(view["offers"])) if view["dice"] else ask("roll", record=record)
            continue
        game = ask("computer", record=record)
        if view["championChooses"]:
            move = ask("champion_move", record=record)
            kinds.add(move["op"])
            assert ask(**move, record=record) == game
    assert kinds == {"roll", "score"}


def test_only_a_champion_with_dice_ponders():
    for game in (new_game(RULES, [CHAMPION, "Mei"]), roll(new_game(RULES, ["Mei", CHAMPION]))):
        with refused("out_of_turn"):
            ask("champion_move", record=Record(game).to_json())


def test_only_a_game_with_a_champion_needs_version_3():
    people = new_game(RULES, ["Mei", "Bo"])
    games = [people, apply(people, Left(1, "perfect")), apply(people, Left(1, "champion"))]
    assert [Record(game).to_data()["version"] for game in games] == [1, 2, 3]
    for level, version in (("perfect", 1), ("champion", 3)):
        game = played(RULES, ["Mei", Player(computer=level)])
        assert Record(game).to_data()["version"] == int(encode(Replay(game))[0]) == version


def test_the_fixtures_keep_opening():
    for case in json.loads((FIXTURES / "champion-3.json").read_text(encoding="utf-8")):
        record = Record.from_json(json.dumps(case["record"]))
        assert record.to_data() == case["record"]
        assert encode(Replay(record.game)) == case["code"]
        assert decode(case["code"]).game == record.game
        assert (record.game.levels, list(record.game.totals)) == ({"champion"}, case["totals"])
