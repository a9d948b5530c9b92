"""The analyser: a position alone, with rivals' sheets or with a target."""

import re

import pytest
from playwright.sync_api import expect

from support.duels import BGA
from support.screens import PHONE, at, check_accessible, check_text_holds, fragment, go, shared_link, tap

LAST_BOX = "&".join(f"box.{box}=0" for box in BGA.index if box != "chance")


def play_for(page, aim):
    page.locator(f"[name=against][value={aim}]").check()


def test_a_target_is_typed_refused_put_right_and_kept(open_page):
    page = open_page(f"#/analyse?rules=bga&{LAST_BOX}&dice=66644&rerolls=1", **PHONE)
    best = at(page, "advised-move").first
    expect(best).to_contain_text("Chance for 26")
    play_for(page, "need")
    expect(page).to_have_url(re.compile("need="))
    page.reload()
    expect(page.locator(".answer")).to_have_text("Type how many more points you need.")
    at(page, "need").fill("lots")
    expect(at(page, "problem")).to_contain_text("“lots” won't do")
    at(page, "need").fill(" ２９ ")
    expect(best).to_contain_text("8.3%")
    check_accessible(page)
    play_for(page, "points")
    expect(best).to_contain_text("Chance for 26")
    play_for(page, "need")
    expect(best).to_contain_text("8.3%")
    tap(page, "position-link")
    other = open_page(fragment(shared_link(page)))
    expect(at(other, "need")).to_have_value("29")
    expect(at(other, "stakes")).to_contain_text("You need 29 more")


@pytest.mark.host_engine
def test_rivals_are_added_named_in_a_refusal_and_removed_and_survive_reload_and_back(open_page):
    page = open_page("#/analyse?rules=yahtzee&dice=66644", **PHONE)
    play_for(page, "rivals")
    at(page, "rival-filled-fives").fill("15")
    tap(page, "add-rival")
    at(page, "rival-filled-fours").fill("7")
    expect(at(page, "problem")).to_contain_text("Rival 2: Fours can't hold 7")
    page.reload()
    expect(at(page, "rival-filled-fives")).to_have_value("15")
    page.locator("[name=rival][value='2']").check()
    at(page, "rival-filled-fours").fill("２０")
    at(page, "rival-extra").fill("100")
    expect(at(page, "problem")).to_contain_text("Rival 2: There can't be an extra bonus yet")
    at(page, "rival-filled-five_of_a_kind").fill("50")
    expect(at(page, "advised-move").first).to_contain_text("≈")
    expect(page).to_have_url(re.compile("#/l/3"))
    check_accessible(page)

    go(page, "rules")
    expect(at(page, "add-rival")).to_have_count(0)
    page.go_back()
    tap(page, "remove-rival")
    expect(at(page, "rival-extra")).to_have_value("100")
    expect(at(page, "rival-filled-fours")).to_have_value("20")
    expect(at(page, "remove-rival")).to_have_count(0)
    for _ in range(6):
        tap(page, "add-rival")
    expect(page.locator("[name=rival]")).to_have_count(7)
    expect(at(page, "add-rival")).to_be_disabled()
    check_text_holds(page)


def test_the_analyser_ranks_a_position_refuses_an_impossible_one_and_has_a_link(open_page):
    page = open_page("#/analyse?rules=chaser")
    at(page, "filled-full_house").fill("6")
    at(page, "filled-two_pairs").fill("１６")
    at(page, "dice-text").fill("四 五 五 六 六")
    page.locator("[name=rerolls][value='0']").check()
    expect(at(page, "problem")).to_contain_text("Full House can't hold 6")
    at(page, "filled-full_house").fill("12")
    tap(page, "position-link")
    for shown in (page, open_page(fragment(shared_link(page)))):
        expect(at(shown, "advised-move")).to_contain_text(["Five Beans", "Six Beans", "Aces"])
        expect(shown.locator(".figure b")).to_contain_text(["146.93", "146.27", "145.75"])


@pytest.mark.host_engine
def test_moves_are_played_and_undone(open_page):
    page = open_page("#/analyse?rules=bga&dice=66612", **PHONE)
    moves, dice = at(page, "advised-move"), at(page, "dice-text")
    moves.first.click()
    expect(at(page, "last-step")).to_contain_text("Holding 6, 6, 6,")
    expect(at(page, "roll-rest")).to_be_in_viewport()
    page.reload()
    expect(page.locator("[name=rerolls][value='1']")).to_be_checked()
    tap(page, "key-6", "key-6")
    moves.filter(has_text="Yatzy for 50").click()
    expect(at(page, "filled-five_of_a_kind")).to_have_value("50")
    tap(page, "roll-rest")
    expect(moves.first).to_be_visible()
    check_accessible(page)
    tap(page, "undo-step")
    expect(dice).to_have_value("66666")
    expect(at(page, "filled-five_of_a_kind")).to_have_value("")
    tap(page, "undo-step")
    expect(dice).to_have_value("66612")
    expect(at(page, "undo-step")).to_have_count(0)
    page.go_forward()
    expect(dice).to_have_value("66666")
