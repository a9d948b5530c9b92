"""House rules that are kept on the device."""

from playwright.sync_api import expect

from fivedice import ruleset
from support.playing import table, wait_for_rolls_left
from support.screens import at, go, second_tab, stored, stored_games, tap


def test_new_games_follow_house_rules_that_are_replaced_renamed_and_deleted(open_page):
    page = open_page("#/house?rules=bga&joker=none&name=Ours")

    def edit(change):
        go(page, "house")
        tap(page, "edit-rules")
        expect(page.locator("[name=joker][value=free]")).not_to_be_checked()
        tap(page, "advanced")
        change()
        tap(page, "keep-rules")

    def new_game_is(name, rules):
        go(page, "")
        expect(at(page, "play")).to_contain_text(name)
        tap(page, "play")
        wait_for_rolls_left(page, 2)
        assert stored_games(page)[-1].rules == rules

    tap(page, "keep-rules")
    at(page, "kept-rules").get_by_role("link").click()
    tap(page, "start")
    table(page)
    other = second_tab(page, "setup?rules=bga&joker=none&name=Ours")
    expect(at(other, "rules-picker")).to_have_value("rules=bga&joker=none&name=Ours")
    edit(page.locator("[name=joker][value=forced]").check)
    tap(page, "dialog-yes")
    for _ in range(2):
        expect(at(other, "rules-picker")).to_have_value("rules=bga&joker=forced&name=Ours")
        other.reload()
    new_game_is("Ours", ruleset("bga", joker="forced"))
    edit(lambda: at(page, "rules-title").fill("Theirs"))
    expect(at(page, "kept-rules").locator("bdi")).to_have_text(["Theirs"])
    new_game_is("Theirs", ruleset("bga", joker="forced"))
    go(page, "house")
    tap(page, "delete-rules", "dialog-yes")
    expect(at(page, "kept-rules")).to_have_count(0)
    new_game_is("Yatzy (BGA)", ruleset("bga"))
    assert stored(page, "houseRules") == []
