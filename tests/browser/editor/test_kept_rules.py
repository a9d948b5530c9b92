"""House rules that are kept on the device."""

from playwright.sync_api import expect

from fivedice import Record, ruleset
from support.games import played
from support.playing import table, wait_for_rolls_left
from support.screens import NOON, at, bring, go, second_tab, stored, stored_games, tap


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
    new_game_is("Yatzy", ruleset("bga"))
    assert stored(page, "houseRules") == []


def test_an_older_version_has_one_label_everywhere_and_a_rematch_says_that_it_is_old(open_page):
    page = open_page("#/house?rules=bga&joker=none&name=Ours")
    tap(page, "keep-rules")
    expect(at(page, "kept-rules")).to_contain_text("Ours")
    go(page, "house")
    tap(page, "edit-rules", "advanced")
    page.locator("[name=joker][value=forced]").check()
    tap(page, "keep-rules", "dialog-yes")
    expect(at(page, "kept-rules")).to_contain_text("Earlier versions")
    versions = [ruleset("bga", joker=joker) for joker in ("none", "forced")]
    games = (Record(played(rules), f"g{n}", NOON + n, NOON + n, rules_name="Ours") for n, rules in enumerate(versions))
    bring(page, *games, to="history")
    labels = ["Ours", "Ours, version 1"]
    expect(at(page, "game-over").locator("small bdi")).to_have_text(labels)
    go(page, "stats")
    expect(at(page, "rules-picker").locator("option")).to_have_text(labels)
    go(page, "setup?rules=bga&joker=none&name=Ours")
    expect(at(page, "rules-picker").locator("option", has_text="Ours")).to_have_text(labels)
    go(page, "game/g0")
    expect(at(page, "older-rules")).to_contain_text("A rematch uses Ours, version 1.")
    tap(page, "rematch-kept")
    table(page)
    assert stored_games(page)[-1].rules == versions[1]
