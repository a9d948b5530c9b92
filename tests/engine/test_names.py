"""One person stays one person, however their name is typed."""

import json

import pytest

from fivedice import Player, Record, new_game, ruleset
from fivedice.history.summary import summarise
from fivedice.links import Replay, decode, encode
from support.games import ask, played, refused

ALIKE = [
    ("Mei", "Mei "),
    ("ann", "Ann"),
    ("Ann", "Ａｎｎ"),
    ("O'Neil", "O’Neil"),
    ("O'Neil", "O´Neil"),
    ("美❤", "美❤\ufe0f"),
    ("Jo-Ann", "Jo\u2011Ann"),
    ("瑪莉·蘇", "瑪莉・蘇"),
    ("Mei", "M\u200dei\u3164"),
]


def stored_with(names) -> str:
    """A game as release 1.0.0 would have let it begin."""
    data = Record(played("chaser", ["A", "B"])).to_data()
    return json.dumps(data | {"players": [{"name": name, "computer": None} for name in names]})


@pytest.mark.parametrize(("one", "other"), ALIKE)
def test_spellings_that_look_alike_are_one_person_who_cannot_sit_twice(one, other):
    assert Player(one).identity(0) == Player(other).identity(1)
    with refused("same_name"):
        new_game(ruleset("bga"), [one, other])


@pytest.mark.parametrize("names", [("Ann", "Anne"), ("René", "Rene"), ("❤", "💙"), ("小美", "小妹"), ("\ufe0f", "")])
def test_other_names_are_other_people(names):
    assert len(new_game(ruleset("bga"), names).players) == 2


def test_a_stored_game_with_names_that_look_alike_opens_and_can_be_shared():
    text = stored_with(["O'Neil", "O’Neil"])
    game = Record.from_json(text).game
    assert decode(encode(Replay(game))).game == game


def test_no_two_seats_of_a_new_game_show_one_name():
    with refused("same_name"):
        ask("new", rules={"id": "bga"}, players=[{"name": "Mei"}, {"name": "mei", "computer": "good"}])
    with refused("same_name"):
        ask("check_names", shown=[{"names": ["玩家 2", "Player 2"]}, {"names": ["玩家 2", "玩家 2"]}])


def test_an_older_summary_gets_todays_keys_and_keeps_its_review():
    text = stored_with(["O’Neil", ""])
    summary = summarise(Record.from_json(text), [90.0, 80.0])
    old = json.loads(json.dumps({key: summary[key] for key in summary if key not in ("version", "challenge", "again")}))
    old["players"][0]["key"] = "name:o’neil"
    assert ask("upgrade_summaries", summaries=[old], records=[text]) == [summary]


def test_twin_computers_are_marked_in_summaries_and_set_ups_of_any_release():
    players = [Player("Mei"), Player(computer="good"), Player(computer="casual"), Player(computer="good")]
    record = Record(new_game(ruleset("bga"), players))
    summary = summarise(record)
    assert [each["twin"] for each in summary["players"]] == [False, True, False, True]
    summary["players"][0] |= {"left": True, "cutShort": True}
    old = summary | {"version": 2, "players": [{k: v for k, v in p.items() if k != "twin"} for p in summary["players"]]}
    assert ask("upgrade_summaries", summaries=[old], records=[record.to_json()]) == [summary]
    setup = {"rules": {"id": "bga"}, "players": [{"name": each.name, "computer": each.computer} for each in players]}
    seats = ask("upgrade_rows", stored={}, settings={"setup": setup})["setups"]["setup"]["players"]
    assert [seat.get("twin") for seat in seats] == [None, True, False, True]
