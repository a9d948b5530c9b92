"""The progress screen, and what a result says of the rank."""

import pytest
from playwright.sync_api import expect

from fivedice import Record, Written, diagnose, new_game, replay, ruleset
from fivedice.history.rank import Performance, rank_of
from fivedice.history.summary import summarise
from fivedice.rules.starters import STARTERS
from fivedice.strategy.box_means import box_means
from solver.solved import table_of
from support.erring import played_with_error
from support.games import played
from support.runtime import until
from support.screens import IN_DATABASE, MEIS, NOON, PHONE, at, bring, check_accessible, go, overwrite, second_tab, tap

CHASER, SHORT = ruleset("chaser"), STARTERS["short"]


@pytest.mark.host_engine
def test_statistics_leave_out_help_and_follow_a_new_name(page):
    games = [played("chaser", ["Mei", "Bo"], luck=luck) for luck in range(3)]
    with_help = Record(games[2], "helped", NOON, NOON, helped=frozenset({0}))
    # Given, since working it out would weigh every turn. review/test_review_with_rivals.py has that.
    accuracy = {key: [None, None] for key in ("g1", "g2", "helped")}
    bring(page, played("yacht"), *games[:2], with_help, to="stats", accuracy=accuracy)
    mei = at(page, "player-statistics").filter(has_text="Mei")

    def check_figures(counted):
        totals = [game.totals[0] for game in counted]
        wins = sum(game.places[0] == 1 for game in counted)
        figures = {"games": len(counted), "wins": f"{wins}/{len(counted)}", "best": max(totals)}
        for name, value in (figures | {"mean": f"{sum(totals) / len(totals):.1f}"}).items():
            expect(at(mei, f"stat-{name}")).to_have_text(str(value))

    at(page, "player-picker").select_option(label="Mei")
    check_figures(games)
    expect(page.locator("line-chart canvas")).to_have_count(1)
    expect(at(page, "versus")).to_contain_text("Bo")
    tap(page, "without-help")
    check_figures(games[:2])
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


def test_progress_says_why_there_is_no_rank(page):
    bring(page, pad(24), played(ruleset("chaser", groups="distinct")), to="stats")
    expect(at(page, "no-accuracy")).to_contain_text("1 game can't be looked through yet")
    expect(at(page, "no-table")).to_contain_text("These house rules haven't been solved")
    at(page, "player-picker").select_option(label="Bo")
    expect(at(page, "no-rank")).to_contain_text("with every roll entered")
    page.reload()
    expect(at(page, "player-statistics")).to_have_count(2)


def test_imported_games_give_a_rank_a_leak_and_drills_and_a_result_tells_the_change(open_page):
    page = open_page(**PHONE)
    table = table_of(SHORT)
    games, losses = zip(
        *(played_with_error(table, error, seed) for error, seed in ((6, "a"), (6, "b"), (0, "c"))), strict=True
    )
    accuracies = [round(100 * (1 - lost / table.par), 1) for lost in losses]
    # As an older release left them: with an accuracy, and nothing of habits.
    bring(page, *games, to="stats", settings=MEIS, accuracy={f"g{n}": [each] for n, each in enumerate(accuracies)})
    rank = rank_of([Performance(each, len(SHORT.boxes)) for each in reversed(accuracies)])
    expect(at(page, "rank-accuracy")).to_contain_text(f"{rank['accuracy']:.1f}%")
    expect(at(page, "provisional")).to_be_visible()
    expect(at(page, "rung")).to_have_count(5)
    expect(at(page, "biggest-leak")).to_have_attribute("data-habit", diagnose(table, games).leaks[0].habit)
    expect(at(page, "slip")).to_contain_text("You chose")
    expect(at(page, "leak").first.locator(".bars > span")).to_have_count(3)
    perfect = [f"{round(mean, 2):.1f}" for mean in box_means(table).boxes]
    expect(at(page, "box-means").locator("td:last-child")).to_have_text(perfect)
    check_accessible(page)

    go(page, "game/g2")
    expect(at(page, "result-accuracy")).to_have_text("100.0%")
    expect(at(page, "rank-change")).to_contain_text("Promoted to")
    expect(at(page, "rank-change")).to_contain_text("provisional")

    for done in range(3):
        go(page, "")
        expect(at(page, "drill-marks")).to_have_attribute("data-done", str(done))
        tap(page, "drills")
        expect(at(page, "drill")).to_be_visible()
        page.locator("[data-testid^=box-]:enabled").first.click()
        tap(page, "answer")
        expect(at(page, "judgement")).to_be_visible()
    expect(at(page, "drills-done")).to_be_visible()
    check_accessible(page)
    tap(page, "next-puzzle")
    expect(at(page, "answer")).to_be_visible()
    expect(at(page, "drill")).to_have_count(0)


@pytest.mark.host_engine
def test_a_result_and_the_home_screen_review_imported_games_and_a_second_tab_follows(page):
    table = table_of(SHORT)
    games = [played_with_error(table, error, seed)[0] for error, seed in ((8, "a"), (8, "b"), (0, "c"))]
    bring(page, *games, to="game/g2", settings=MEIS)
    expect(at(page, "rank-change")).to_contain_text("Promoted to")
    overwrite(page, "finished", "g0", summarise(Record(games[0], "g0", NOON, NOON), [50.0]))
    go(page, "")
    until(page, f"async () => (await ({IN_DATABASE})(['finished', 'getAll', []])).every((g) => g.players[0].leaks)")
    other = second_tab(page, "practice")
    expect(at(other, "drill")).to_be_visible()
    other.locator("[data-testid^=box-]:enabled").first.click()
    tap(other, "answer")
    expect(at(page, "drill-marks")).to_have_attribute("data-done", "1")
