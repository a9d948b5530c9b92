"""Statistics."""

import pytest

from fivedice import Player, Record, ruleset, sheet_data
from fivedice.history.summary import summarise
from support.games import played, statistics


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
    figures = statistics(games, withHelp=True, player="name:mei")
    rows = [[row[key] for key in ("games", "contests", "wins", "mean", "best")] for row in figures["players"]]
    assert rows == [[3, 2, 1, 200, 300], [2, 2, 2, 175, 200], [1, 1, 0, 90, 90]]
    assert figures["details"]["bonusMean"] == pytest.approx(35 * 2 / 3)
    assert (figures["details"]["totals"], figures["details"]["boxMeans"][0]) == ([200, 300, 100], 2)
    assert [figures["details"][key] for key in ("firstGame", "lastGame")] == [0, 2]
    versus = [[row[key] for key in ("key", "ahead", "level", "behind")] for row in figures["details"]["versus"]]
    assert versus == [["name:bo", 0, 1, 1], ["computer:good", 1, 0, 0]]
    assert statistics(games, player="name:bo")["details"]["totals"] == [200]


def test_a_long_history_is_charted_as_means_that_end_with_the_latest_game():
    details = statistics(result(n, {"Mei": n}) for n in range(250))["details"]
    assert (details["gamesPerPoint"], details["numbers"][:2], details["numbers"][-1]) == (3, [1, 4], 250)
    assert (details["totals"][:2], details["totals"][-1]) == ([0, 2], 248)


def under(rules, name, time, moves=10_000):
    return summarise(Record(played(rules, moves=moves), f"g{time}", time, time, rules_name=name))


def test_each_rule_set_with_a_finished_game_is_an_option_and_the_one_played_last_is_shown():
    one, two, three = ruleset("bga", joker="none"), ruleset("chaser", groups="distinct"), ruleset("bga", joker="forced")
    games = [under(three, "Ours", 1, moves=3), under(two, "Ours", 2), under(one, "ours", 3), under(two, "Ours", 4)]
    figures = statistics(games)
    assert [option["rules"]["name"] for option in figures["options"]] == ["Ours", "ours"]
    assert (figures["fingerprint"], figures["recent"]["unreviewed"]) == (two.fingerprint, [3, 2, 1])
    assert statistics(games, fingerprint=one.fingerprint)["details"]["firstGame"] == 2
    assert statistics(games[:1]) is None


def test_rules_that_score_alike_are_one_set_under_the_built_in_name_or_else_the_latest():
    def names(*games):
        return [option["rules"]["name"] for option in statistics(games)["options"]]

    house = ruleset("bga", joker="none")
    assert names(under(house, "Old", 1), under(house, "New", 2)) == ["New"]
    copy = under("bga", "Copy", 2)
    copy["rules"] |= {"id": "own", "sheet": sheet_data(ruleset("bga"))}
    assert names(under("bga", "", 1), copy) == [""]


def test_someone_elses_progress_opens_on_the_rules_that_they_played_last():
    games = [under("chaser", "", 1), summarise(Record(played("yacht", ["Bo"]), "bo", 2, 2))]
    assert statistics(games, player="name:mei")["fingerprint"] == ruleset("chaser").fingerprint
    elsewhere = statistics(games, player="name:mei", fingerprint=ruleset("yacht").fingerprint)
    assert (elsewhere["person"]["name"], elsewhere["details"]) == ("Mei", None)
