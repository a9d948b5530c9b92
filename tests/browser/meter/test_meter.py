"""The meter of winning chances, and the Champion, on screen."""

import re

import pytest
from playwright.sync_api import expect

from fivedice import PRESETS, Player, Record, new_game, replay, roll, ruleset
from fivedice.game import seating
from support import live
from support.games import played
from support.runtime import SECOND, engine_names, go_offline, hang_next_reply, kill_engine, until, wait_until_cached
from support.screens import (
    DESKTOP,
    PHONE,
    at,
    bring,
    check_accessible,
    check_table_fits,
    check_text_holds,
    choose_setting,
    go,
    second_tab,
    stored,
    stored_games,
    tap,
)
from support.watch import ENGINE_RESTARTS, NETWORK_ERRORS

TWO = "#/new?rules=chaser&players=2"
CHASER = ruleset("chaser")
ESTIMATE = re.compile(r"^≈\d\d?%$")
NAMES = ["Mei", "阿明", "Grandma Lin", "Bo", "Cy", "Di", "Ed", "小芳"]
# Notes a figure that is seen too early: one that is new while dice are in the air, or is shown to an unmarked player.
TOO_EARLY = """window.early = [];
let last = "";
new MutationObserver(() => {
  const now = document.querySelector("[data-testid=chance-1]")?.textContent ?? "";
  if (now !== last && now.includes("%")) {
    if (document.querySelector(".tumbling")) early.push(`${now} in mid-roll`);
    if (document.querySelector("[data-face]") && !document.querySelector(".mark")) early.push(`${now} unmarked`);
  }
  last = now;
}).observe(document, { subtree: true, childList: true, characterData: true })"""


def switch_on(page) -> None:
    tap(page, "meter")
    page.locator("[name=dialog-meter][value=on]").check()
    tap(page, "dialog-yes")


def chances(page, count: int = 2) -> list[str]:
    """Once they are those of the game on screen."""
    figures = page.locator("main .gauge:not(.behind) [data-testid]").filter(has_text=re.compile("[%–]"))
    expect(figures).to_have_count(count)
    return figures.all_inner_texts()


def helped(page) -> set[int]:
    [row] = stored(page, "games")
    return set(Record.from_json(row["record"]).helped)


@pytest.mark.host_engine
def test_it_costs_nothing_while_off_and_marks_everyone_here_once_it_helps(open_page):
    page = open_page(TWO, **PHONE)
    live.play_turn(page)
    assert engine_names(page) == ["engine"]
    assert helped(page) == set()
    switch_on(page)
    figures = chances(page)
    assert all(ESTIMATE.match(figure) for figure in figures)
    assert sum(int(figure[1:-1]) for figure in figures) == 100
    assert helped(page) == {0, 1}
    expect(at(page, "seat-1")).to_have_accessible_name(re.compile(rf"about {figures[0][1:]} to win$"))
    check_accessible(page)

    page.reload()
    assert chances(page) == figures
    go(page, "history")
    page.go_back()
    assert chances(page) == figures
    tap(page, "meter")
    check_accessible(page)
    page.locator("[name=dialog-meter][value=off]").check()
    expect(page.locator(".gauge")).to_have_count(0)


@pytest.mark.real_time
def test_no_figure_is_seen_before_the_dice_land_or_the_marks_are_saved(open_page):
    page = open_page(TWO, init_script=TOO_EARLY, **PHONE)
    switch_on(page)
    place = at(page, "box-ones").bounding_box()
    chances(page)
    assert helped(page) == set()
    for _ in range(3):
        live.roll(page)
        chances(page)
    assert page.evaluate("early") == []
    assert at(page, "box-ones").bounding_box() == place


@pytest.mark.host_engine
def test_the_last_turn_is_exact_and_a_finished_game_has_no_meter(page):
    over = played(CHASER, ["Mei", "Bo"])
    bring(page, replay(over.restarted(), over.events[:-1]))
    switch_on(page)
    assert not any("≈" in figure for figure in chances(page))
    live.score(page)
    expect(at(page, "result")).to_be_visible()
    expect(page.locator(".gauge, .meter-button")).to_have_count(0)


@pytest.mark.host_engine
def test_the_pad_counts_typed_dice_and_follows_undo_latecomers_and_leavers(open_page):
    page = open_page("#/setup/pad?rules=chaser", **PHONE)
    tap(page, "start")
    switch_on(page)
    before = chances(page)
    page.locator(".board-sheet").focus()
    page.keyboard.type("66666")
    expect(at(page, "chance-1")).not_to_have_text(before[0])
    assert helped(page) == {0, 1}
    tap(page, f"box-{CHASER.five_alike_box}", "confirm")
    expect(at(page, "total-1")).not_to_have_text("0")
    assert chances(page) != before
    tap(page, "undo")
    expect(at(page, "total-1")).to_have_text("0")
    assert chances(page) == before
    tap(page, "players", "add-latecomer")
    at(page, "seat-name").fill("Cy")
    tap(page, "dialog-yes")
    expect(at(page, "chance-3").first).to_have_text(ESTIMATE)
    page.reload()
    tap(page, "players", "leaver-1", "dialog-yes")
    expect(at(page, "chance-1").first).to_have_text("–")


@pytest.mark.host_engine
def test_a_second_tab_follows_the_setting_and_the_game(open_page):
    page = open_page(TWO)
    live.roll(page)
    other = second_tab(page)
    switch_on(page)
    assert chances(page) == chances(other)
    live.score(other)
    expect(at(page, "roll")).to_have_attribute("data-rolls-left", "3")
    assert chances(page) == chances(other)
    assert helped(page) == {0, 1}
    for tab in (page, other):
        expect(at(tab, "problem")).to_have_count(0)


@pytest.mark.host_engine
def test_play_goes_on_while_the_second_worker_is_stuck_and_the_meter_outlives_it(open_page):
    page = open_page(TWO, expected_errors=ENGINE_RESTARTS)
    switch_on(page)
    chances(page)
    kill_engine(page, SECOND)
    live.roll(page)
    chances(page)
    hang_next_reply(page, SECOND)
    with page.expect_console_message(lambda message: message.text == "hanging"):
        live.roll(page)
    live.roll(page)
    expect(page.locator(".gauge.behind")).to_have_count(2)
    assert all(ESTIMATE.match(figure) for figure in chances(page))


def test_a_table_that_cannot_be_fetched_is_explained_and_tried_again(open_page):
    page = open_page(TWO, expected_errors=NETWORK_ERRORS, **PHONE)
    live.roll(page)
    page.route("**/tables/*", lambda route: route.abort())
    switch_on(page)
    assert chances(page) == ["–", "–"]
    assert helped(page) == set()
    tap(page, "meter")
    expect(at(page, "problem")).to_contain_text("couldn't be downloaded")
    page.keyboard.press("Escape")
    live.roll(page)
    page.unroute("**/tables/*")
    live.hurry(page)
    expect(at(page, "chance-1")).to_have_text(ESTIMATE)


def test_house_rules_are_solved_for_it_but_not_again_after_a_cancel_unless_asked(page, site):
    site.hold("numpy")
    bring(page, played(ruleset("chaser", groups="distinct"), ["Mei", "Bo"], moves=1))
    switch_on(page)
    at(page, "solving").get_by_role("button").click()
    live.roll(page)
    assert chances(page) == ["–", "–"]
    expect(at(page, "solving")).to_have_count(0)
    tap(page, "meter", "try-again")
    expect(at(page, "meter-note")).to_contain_text("once your house rules are solved")
    site.release()
    page.keyboard.press("Escape")
    until(page, "() => document.querySelector('[data-testid=chance-1]').textContent.includes('%')")


@pytest.mark.service_worker
@pytest.mark.host_engine
def test_it_works_offline(open_page, site):
    page = open_page(TWO, expected_errors=NETWORK_ERRORS)
    live.roll(page)
    wait_until_cached(page)
    go_offline(page, site)
    page.reload()
    switch_on(page)
    assert all(ESTIMATE.match(figure) for figure in chances(page))


def test_a_game_without_a_meter_says_why_and_marks_nobody(page):
    bring(page, roll(seating.begin(CHASER, [Player("Mei"), Player(computer="good")], shared=True)))
    live.roll(page)
    expect(at(page, "meter")).to_have_count(0)
    choose_setting(page, meter="on")
    tap(page, "meter")
    expect(at(page, "meter-note")).to_contain_text("same dice")
    expect(page.locator(".gauge")).to_have_count(0)
    assert (helped(page), engine_names(page)) == (set(), ["engine"])


@pytest.mark.host_engine
def test_the_longest_sheet_still_fits(open_page):
    page = open_page(**PHONE)
    longest = max(PRESETS.values(), key=lambda rules: len(rules.boxes))
    tables = {2: False, 4: False, 6: False, 8: True}
    bring(page, *(played(longest, NAMES[:count], moves=20 * count, real_dice=real) for count, real in tables.items()))
    choose_setting(page, meter="on")
    for number, count in enumerate(tables):
        go(page, f"game/g{number}")
        for language, device in [("zh-Hant", PHONE), ("en", DESKTOP), (None, PHONE)]:
            page.set_viewport_size(device["viewport"])
            if language:
                choose_setting(page, language=language)
            chances(page, count)
            check_table_fits(page)
            check_text_holds(page)
            expect(at(page, f"chance-{count}")).to_be_in_viewport()


@pytest.mark.usefixtures("brokers")
@pytest.mark.host_engine
def test_a_live_table_has_a_meter_and_a_champion(open_page):
    mei, link = live.host(open_page, **PHONE)
    bo = live.join(open_page(link, **PHONE), "Bo")
    at(mei, "allow-coach").check()
    expect(at(mei, "seat")).to_have_count(2)
    at(mei, "level").select_option("champion")
    tap(mei, "add-computer")
    expect(at(mei, "seat")).to_have_count(3)
    tap(mei, "start")
    choose_setting(mei, pace="instant")
    switch_on(bo)
    live.roll(mei)
    expect(at(mei, "seat-2").get_by_role("img", name="played with help")).to_be_visible()
    expect(at(mei, "seat-1").get_by_role("img")).to_have_count(0)
    expect(mei.locator(".gauge")).to_have_count(0)
    live.score(mei)
    live.play_turn(bo)
    live.roll(mei)
    live.agree(mei, bo)
    switch_on(mei)
    assert chances(mei, 3) == chances(bo, 3)
    check_table_fits(bo)


@pytest.mark.host_engine
def test_a_champion_thinks_in_the_second_worker_while_the_first_still_answers(page):
    go(page, "setup")
    tap(page, "add-player")
    at(page, "kind-2").select_option("champion")
    tap(page, "start")
    choose_setting(page, pace="instant")
    live.play_turn(page)
    live.roll(page)
    assert [turn.seat for turn in stored_games(page)[0].turns] == [0, 1]
    hang_next_reply(page, SECOND)
    with page.expect_console_message(lambda message: message.text == "hanging"):
        live.score(page)
    expect(at(page, "roll")).to_have_attribute("data-rolls-left", "2")
    page.reload()
    live.roll(page)
    assert [turn.seat for turn in stored_games(page)[0].turns] == [0, 1, 0, 1]


def test_a_champion_still_plays_if_the_second_worker_cannot_start(open_page):
    no_second = f"""window.Worker = class extends Worker {{
      constructor(url, options) {{ super(options.name === "{SECOND}" ? "missing.js" : url, options); }}
    }}"""
    page = open_page(init_script=no_second, expected_errors=ENGINE_RESTARTS + NETWORK_ERRORS)
    bring(page, roll(new_game(CHASER, [Player(computer="champion"), "Mei"])))
    live.roll(page)
    assert [turn.seat for turn in stored_games(page)[0].turns] == [0]
