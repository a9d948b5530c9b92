"""A game as text: typed, put right, reviewed, counted once and copied."""

import re

import pytest
from playwright.sync_api import expect

from support.games import FIXTURES
from support.screens import PHONE, at, check_accessible, check_text_holds, go, stored, tap

DUEL = (FIXTURES / "typed-duel.txt").read_text(encoding="utf-8")


@pytest.mark.host_engine
def test_a_pasted_game_is_put_right_reviewed_counted_once_and_copied(open_page):
    page = open_page("#/history", **PHONE)
    tap(page, "paste-game")
    text = at(page, "game-text")
    text.fill("規則：追擊者\n12345 順子\n66612 66 346")
    tap(page, "word-full_house")
    expect(at(page, "last-turn")).to_contain_text("Full House for 0")
    text.fill(wrong := DUEL.replace("53441", "53471"))
    page.reload()
    expect(at(page, "problem")).to_contain_text(re.compile("Line 3: .*not 7. 53471"))
    tap(page, "clear-text", "put-back")
    expect(text).to_have_value(wrong)
    text.fill(DUEL)
    expect(at(page, "typed-seat")).to_have_count(2)
    check_accessible(page)
    check_text_holds(page)

    tap(page, "review")
    expect(page).to_have_url(re.compile("#/l/"))
    assert stored(page, "games") == []
    page.go_back()
    for is_first in (True, False):
        tap(page, "count-game")
        page.locator("[name=my-seat][value='1']").check()
        tap(page, "dialog-yes")
        if is_first:
            tap(page, "copy-as-text")
            expect(at(page, "share-text")).to_have_value(re.compile("Player 1: Mei"))
            copied = at(page, "share-text").input_value()
            go(page, "paste")
            text.fill(copied)
    expect(at(page, "already-here")).to_be_visible()
    [game] = stored(page, "finished")
    assert [(each["key"], each["elsewhere"]) for each in game["players"]] == [("away:mei", True), ("seat:1", False)]
