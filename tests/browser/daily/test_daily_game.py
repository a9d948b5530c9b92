"""The daily game, played from start to finish and passed on as a chain."""

import re

from playwright.sync_api import expect

from fivedice import Record, new_game, ruleset
from fivedice.strategy.bots import play_out
from solver.solved import table_of
from support.chains import chain_of, friend
from support.clock import SETTABLE_DATE, stop_clock_at
from support.games import played
from support.playing import play_turn
from support.screens import PHONE, at, bring, check_text_holds, fragment, go, stored, stored_games, tap

CHASER = ruleset("chaser")
DAY = "2026-03-02"
SEED = f"daily/{DAY}/chaser"
NAMELESS = Record(played(CHASER, [""], luck=20, seed=SEED), "g0", 1, 1, daily=DAY)


def device(open_page, **options):
    page = open_page(init_script=SETTABLE_DATE, **options)
    stop_clock_at(page, f"{DAY}T12:00Z")
    return page


def open_link(page, message: str) -> None:
    go(page, fragment(message).removeprefix("#/"))


def expect_ranked(page, *totals: int) -> None:
    expect(at(page, "standing").locator("> b")).to_have_text(list(map(str, sorted(totals, reverse=True))))


def sign(page, name: str) -> str:
    """The message, once it has that name."""
    at(page, "my-name").fill(name)
    at(page, "my-name").press("Enter")
    expect(at(page, "share-text")).to_have_value(re.compile(name[:4]))
    return at(page, "share-text").input_value()


def test_the_first_attempt_of_the_local_date_counts_and_goes_through_three_devices(open_page):
    page = open_page(timezone_id="Asia/Taipei", init_script=SETTABLE_DATE)
    stop_clock_at(page, "2026-03-01T17:00Z")
    go(page, "setup")
    at(page, "name-1").fill("Mei")
    tap(page, "start")
    expect(at(page, "roll")).to_be_visible()
    go(page, "daily?rules=chaser")
    tap(page, "play")
    filled = {}
    while len(filled) < len(CHASER.boxes):
        play_turn(page, filled)
    expect(at(page, "result-streak")).to_have_text("1 day in a row")
    expect(at(page, "daily-grid").locator("svg")).to_have_count(len(CHASER.boxes))
    expect(at(page, "rank-change")).to_contain_text("First rank")
    tap(page, "daily-result", "play")
    play_turn(page, {})
    go(page, "daily?rules=chaser")
    meis, mings = sum(filled.values()), NAMELESS.game.totals[0]
    assert {(game.seed, game.players[0].name) for game in stored_games(page)} == {(SEED, "Mei")}
    perfect = play_out(table_of(CHASER), new_game(CHASER, [""], seed=SEED), "perfect").totals[0]
    expect(page.locator(".daily-scores dd, [data-testid=streak]")).to_have_text([str(meis), str(perfect), "1"])
    first = at(page, "share-text").input_value()
    assert first.startswith(f"🎲 Five Dice daily, Mar 2, 2026, Chaser\nI scored {meis}; perfect play made {perfect}.\n")

    ming = device(open_page, **PHONE)
    open_link(ming, first)
    expect_ranked(ming, meis)
    bring(ming, NAMELESS, to="daily?rules=chaser")
    second = sign(ming, "阿明")
    assert second.splitlines()[-4:-2] == [f"1. 阿明 {mings}", f"2. Mei {meis}"]

    # The newest link is enough, and an older or a repeated one adds nothing and takes nothing away.
    third = device(open_page)
    for message in (second, first, second):
        go(third, "")
        expect(at(third, "to-daily")).to_be_visible()
        open_link(third, message)
        expect_ranked(third, meis, mings)
    expect(at(third, "play")).to_have_text("Play today's dice")
    # No dice are drawn, and no link leads to a game that has them.
    expect(third.locator("main").locator(".cube, .die, .scorecard, [href^='#/l/'], [href^='#/review']")).to_have_count(
        0
    )
    assert (len(stored(third, "replies")), stored_games(third)) == (2, [])

    # A day later, Mei's own result comes back in the link, and is still one row.
    stop_clock_at(page, "2026-03-02T17:00Z")
    open_link(page, second)
    expect_ranked(page, meis, mings)
    expect(at(page, "daily-place")).to_contain_text("Place 2 of 2")
    tap(page, "to-week")
    expect(at(page, "versus").locator("tbody tr > *")).to_contain_text(["阿明", "0", "0", "1"])
    for moment, streak in (("2026-03-02T17:00Z", "1"), ("2026-03-03T17:00Z", "0")):
        stop_clock_at(page, moment)
        go(page, "daily")
        expect(page.locator(".daily-scores dd, [data-testid=streak]")).to_have_text([streak])


def test_twelve_long_names_fit_a_message_and_a_phone_and_an_old_link_leads_to_todays_dice(open_page):
    friends = [friend(number, chr(0x9F00 + number) * 30, DAY, renamed=2**41) for number in range(1, 12)]
    totals = [each.game.totals[0] for each in (*friends, NAMELESS)]
    page = device(open_page, locale="zh-TW", **PHONE)
    bring(page, NAMELESS, to=f"l/{chain_of(*friends)}")
    expect(at(page, "daily-grid")).to_be_visible()
    message = sign(page, "龘" * 30)
    assert len(message.encode("utf-16-be")) // 2 <= 1600
    assert list(map(int, re.findall(r"(?m)^\d+\. \S{16,} (\d+)$", message))) == sorted(totals, reverse=True)
    expect(at(page, "copy")).to_be_in_viewport(ratio=1)
    check_text_holds(page)

    late = friend(1, "Al", "2026-03-01")
    go(page, "friends")
    at(page, "paste-link").fill(message.replace(message.rsplit("/", 1)[1], chain_of(late)))
    stop_clock_at(page, "2026-03-03T12:00Z")
    tap(page, "open-link")
    expect_ranked(page, late.game.totals[0])
    tap(page, "to-week")
    expect_ranked(page, totals[0] + late.game.totals[0], *totals[1:])
    page.go_back()
    tap(page, "play")
    expect(at(page, "talk")).to_contain_text("3月3日的每日一局")
