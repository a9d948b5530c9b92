"""Statistics, the names of the rule sets in the history, and renaming a person."""

import pytest

from fivedice import Player, Record, ruleset, sheet_data
from fivedice.history.summary import summarise
from support.games import ask, ask_history, played, refused, rename, statistics


def result(time, totals: dict, helped=False):
    """A summary with the totals changed, so that ties can be arranged."""
    game = played(players=[Player(computer="good") if name == "bot" else name for name in totals])
    summary = summarise(Record(game, updated=time, helped=frozenset({0} if helped else ())), [90.0] * len(totals))
    for player, total in zip(summary["players"], totals.values(), strict=True):
        place = 1 + sum(other > total for other in totals.values())
        player.update(total=total, place=place, bonus=total >= 200, boxes=[time] * 13)
    return summary


def test_statistics():
    games = [
        result(3, {"MEI": 100, "Bo": 150, "bot": 90}, helped=True),
        result(1, {"Mei": 200, "Bo": 200}),
        result(2, {"Mei": 300}),
    ]
    figures = statistics(games, withHelp=True)
    rows = [[row[key] for key in ("games", "contests", "wins", "mean", "best")] for row in figures["players"]]
    assert rows == [[3, 2, 1, 200, 300], [2, 2, 2, 175, 200], [1, 1, 0, 90, 90]]
    assert figures["players"][0]["bonusRate"] == pytest.approx(2 / 3)
    assert (figures["details"]["totals"], figures["details"]["boxMeans"][0]) == ([200, 300, 100], 2)
    assert [figures["details"][key] for key in ("firstGame", "lastGame", "accuracies")] == [0, 2, [90] * 3]
    versus = [[row[key] for key in ("key", "ahead", "level", "behind")] for row in figures["details"]["versus"]]
    assert versus == [["name:bo", 0, 1, 1], ["computer:good", 1, 0, 0]]
    assert statistics(games, player="name:bo")["details"]["totals"] == [200]


def test_a_long_history_is_charted_as_means_that_end_with_the_latest_game():
    details = statistics(result(n, {"Mei": n}) for n in range(250))["details"]
    assert (details["gamesPerPoint"], details["numbers"][:2], details["numbers"][-1]) == (3, [1, 4], 250)
    assert (details["totals"][:2], details["totals"][-1]) == ([0, 2], 248)


def test_renaming_changes_only_the_name_and_never_seats_one_person_twice():
    game = played(players=["", "Bo"])
    renamed = rename(Record(game).to_json(), "seat:1", " 阿明 ")
    after = Record.from_json(renamed["record"]).game
    assert ([player.name for player in after.players], after.events) == (["阿明", "Bo"], game.events)
    with refused("same_name"):
        rename(Record(game).to_json(), "seat:1", "bo")


def test_renaming_keeps_the_review_and_reaches_the_remembered_set_ups():
    record = Record(played(players=[Player(computer="good"), "Mei"], seed="s", own_dice=True))
    seats = [{"name": "MEI ", "computer": None}, {"name": "Mei", "computer": "good"}, {"name": "x" * 99}]
    settings = {"myName": "mei", "setup": {"players": seats, "realDice": False}, "padSetup": {"players": [{}]}}
    game = rename(record.to_json(), "name:mei", "小美", [90.0, 80.0])
    assert [(player["name"], player["accuracy"]) for player in game["summary"]["players"]] == [("", 90), ("小美", 80)]
    seats[0]["name"] = "小美"
    assert ask("rename_in_settings", key="name:mei", name="小美", settings=settings) == settings | {"myName": "小美"}


def test_naming_player_1_leaves_the_owner_alone_and_on_request_fuller_tables_too():
    lone, pair = ({"players": [{"name": "", "computer": None}] * count} for count in (1, 2))
    settings = {"myName": "", "setup": lone, "padSetup": pair}
    after = ask("rename_in_settings", key="seat:1", name="Mei", settings=settings, soloOnly=True)
    assert after == settings | {"setup": {"players": [{"name": "Mei", "computer": None}]}}


def test_a_rename_touches_that_persons_games_and_asks_before_it_makes_two_people_one():
    tables = {"solo": ["Mei"], "bot": ["MEI", Player(computer="good")], "pair": ["Bo", "Mei"], "al": ["AL"]}
    games = [summarise(Record(played(players=players, moves=2), name)) for name, players in tables.items()]
    games.append(summarise(Record(played(players=["Di", "Mei"], moves=0), "unstarted")))

    def plan(name, **request):
        found = ask_history("plan_rename", games, key="name:mei", name=name, **request)
        return [game["id"] for batch in found["batches"] for game in batch], found["joins"], found["needsAsking"]

    assert plan("Di") == (["solo", "bot", "pair", "unstarted"], None, False)
    assert plan("al", soloOnly=True) == (["solo", "bot"], "AL", True)
    assert [plan(name)[1:] for name in ("bo", "mei")] == [("Bo", False), (None, False)]
    assert [ask_history("plan_rename", games, key=key, name="X")["hasPlayed"] for key in ("name:al", "name:di")] == [
        True,
        False,
    ]
    with refused("empty_name"):
        plan(" ")
    assert ask("rename", key="name:mei", name="Di", known={"gone": None, "damaged": {"text": "{"}}) == []


def under(rules, name, time, moves=10_000):
    return summarise(Record(played(rules, moves=moves), f"g{time}", time, time, rules_name=name))


def test_rules_that_share_a_name_are_numbered_as_they_were_first_finished():
    one, two, three = ruleset("bga", joker="none"), ruleset("chaser", groups="distinct"), ruleset("bga", joker="forced")
    games = [under(three, "Ours", 1, moves=3), under(two, "Ours", 2), under(one, "ours", 3), under(two, "Ours", 4)]
    assert ask_history("numbered_rules", games) == {"g1": "Ours (3)", "g3": "ours (2)"}
    figures = statistics(games)
    assert [option["name"] for option in figures["options"]] == ["Ours", "ours (2)"]
    assert (figures["fingerprint"], figures["unreviewed"]) == (two.fingerprint, [3, 1])
    assert statistics(games, fingerprint=one.fingerprint)["unreviewed"] == [2]
    assert statistics(games[:1]) is None


def test_rules_that_score_alike_are_one_set_under_the_built_in_name_or_else_the_latest():
    def names(*games):
        return [option["name"] for option in statistics(games)["options"]]

    house = ruleset("bga", joker="none")
    assert names(under(house, "Old", 1), under(house, "New", 2)) == ["New"]
    copy = under("bga", "Copy", 2)
    copy["rules"] |= {"id": "own", "sheet": sheet_data(ruleset("bga"))}
    assert names(under("bga", "", 1), copy) == ["bga"]


def test_only_a_review_can_say_that_a_game_lacks_rolls():
    record = Record(played(real_dice=True))
    assert [statistics([summarise(record, found)])["lacksRolls"] for found in (None, [90], [None])] == [
        False,
        False,
        True,
    ]
