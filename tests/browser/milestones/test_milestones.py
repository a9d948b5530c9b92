"""Milestones follow the history."""

from dataclasses import replace

from playwright.sync_api import expect

from fivedice import Record, new_game, ruleset
from support.games import played, rolled, with_turns
from support.screens import CHEERS, NOON, at, bring, check_accessible, go, overwrite, second_tab, stored, tap

# Each of these two scores five alike.
PAIR = played("bga", ["Mei", "Bo"], luck=3)
DAY = "2026-01-01"


def test_they_count_old_and_imported_games_but_no_repeat_or_friends_seat_and_go_with_a_deleted_game(page):
    assert all(sheet.filled["five_of_a_kind"] for sheet in PAIR.sheets)
    solo = played(seed=f"daily/{DAY}/bga")
    begun = Record(played(seed=solo.seed, moves=1), "begun", 1, 1, daily=DAY)
    repeat = Record(solo, "repeat", 2, 2, daily=DAY)
    go(page, "milestones")
    expect(at(page, "milestones-earned")).to_have_text("0 of 14 earned")
    other = second_tab(page, "")
    live = Record(replace(PAIR, elsewhere=frozenset({0})), "live", NOON, NOON)
    bring(other, begun, repeat, live, to="history", settings={"myName": "Bo"})
    five_alike = at(page, "milestone-five_alike")
    expect(five_alike.get_by_role("link")).to_have_text("Jan 1, 2026")
    expect(at(page, "milestone-many_games")).to_contain_text("1 / 50")
    [summary] = [each for each in stored(page, "finished") if each["id"] == "live"]
    overwrite(
        page, "finished", "live", {key: summary[key] for key in summary.keys() - {"version", "again", "challenge"}}
    )
    page.bring_to_front()
    page.reload()
    expect(five_alike.get_by_role("link")).to_have_attribute("href", "#/game/live")
    check_accessible(page)
    other.bring_to_front()
    tap(other.locator("li", has_text="Bo"), "delete")
    tap(other, "dialog-yes")
    expect(five_alike).to_contain_text("Not yet")


def test_the_result_shows_what_a_game_earned_and_a_best_is_celebrated_once(open_page):
    page = open_page(init_script=CHEERS)
    rules = ruleset("chaser")
    *boxes, last = rules.index

    def last_turn(dice: str):
        return rolled(with_turns(new_game(rules, ["Mei"]), *(f"{dice} {box}" for box in boxes)), dice)

    bring(page, last_turn("11223"), last_turn("66666"))
    totals = []
    for number, badge in enumerate(["first_game", "five_alike"]):
        go(page, f"game/g{number}")
        tap(page, f"box-{last}", "confirm")
        totals.append(page.locator(".final-score").inner_text())
        expect(at(page, f"badge-{badge}")).to_be_visible()
    go(page, "")
    go(page, "game/g1")
    expect(at(page, "personal-best")).to_have_text(f"Personal best! Your old best was {totals[0]}.")
    expect(at(page, "badge-first_game")).to_have_count(0)
    check_accessible(page)
    assert page.evaluate("cheers") == ["best"]
