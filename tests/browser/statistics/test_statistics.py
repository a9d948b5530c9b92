"""The statistics."""

import pytest
from playwright.sync_api import expect

from fivedice import Record, Written, new_game, replay, ruleset
from support.games import played
from support.screens import NOON, at, bring, go, tap

CHASER = ruleset("chaser")


@pytest.mark.host_engine
def test_statistics_leave_out_help_and_follow_a_new_name(page):
    games = [played("chaser", ["Mei", "Bo"], luck=luck) for luck in range(3)]
    with_help = Record(games[2], "helped", NOON, NOON, helped=frozenset({0}))
    # Given, since working it out would weigh every turn. review/test_review_with_rivals.py has that.
    accuracy = {key: [80.0, 70.0] for key in ("g1", "g2", "helped")}
    bring(page, played("yacht"), *games[:2], with_help, to="stats", accuracy=accuracy)
    mei = at(page, "player-statistics").filter(has_text="Mei")

    def check_figures(counted):
        totals = [game.totals[0] for game in counted]
        wins = sum(game.places[0] == 1 for game in counted)
        figures = {"games": len(counted), "wins": f"{wins}/{len(counted)}", "best": max(totals), "par": 174.6}
        for name, value in (figures | {"mean": f"{sum(totals) / len(totals):.1f}"}).items():
            expect(at(mei, f"stat-{name}")).to_have_text(str(value))

    check_figures(games)
    expect(page.locator("line-chart canvas")).to_have_count(2)
    expect(at(page, "versus")).to_contain_text("Bo")
    tap(page, "without-help")
    check_figures(games[:2])
    at(page, "player-picker").select_option(label="Mei")
    tap(page, "to-person")
    at(page, "person-name").fill("Mei 小美")
    tap(page, "save-person")
    expect(at(page, "person").first).to_be_visible()
    go(page, "stats?unhelped")
    expect(mei).to_contain_text("Mei 小美")
    check_figures(games[:2])


def pad(turns: int):
    boxes = list(CHASER.index)
    entries = (Written(turn % 2, boxes[turn // 2], 50 * (turn == 0)) for turn in range(turns))
    return replay(new_game(CHASER, ["Mei", "Bo"], real_dice=True), entries)


def test_statistics_say_why_an_accuracy_is_missing(page):
    bring(page, pad(24), played(ruleset("chaser", groups="distinct")), to="stats")
    expect(at(page, "no-accuracy")).to_contain_text("1 game has no accuracy yet. These house rules haven't been solved")
    at(page, "rules-picker").select_option(label="Chaser")
    expect(at(page, "no-accuracy")).to_have_text("A score-pad game has an accuracy only if every roll was entered.")
    page.reload()
    expect(at(page, "player-statistics")).to_have_count(2)
