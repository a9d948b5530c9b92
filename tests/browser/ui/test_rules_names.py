"""What rule sets are called in titles, lists and shared texts."""

from playwright.sync_api import expect

from fivedice import Record
from support.games import played
from support.screens import at, bring, go


def test_the_default_rules_have_a_plain_name_that_no_others_can_pass_for(page):
    for query, name in [
        ("rules=bga", "Yatzy"),
        ("rules=bga&joker=none&name=Yatzy", "Yatzy, house rules"),
        ("rules=generala&name=yatzy", "yatzy, house rules"),
        ("rules=generala", "Generala"),
    ]:
        go(page, f"new?{query}&players=1")
        expect(page).to_have_title(f"{name} · Five Dice")
    go(page, "house")
    expect(at(page, "base").locator("option").first).to_have_text("Yatzy (Board Game Arena)")


def test_in_chinese_a_title_and_the_daily_text_name_the_game_once(open_page):
    page, day = open_page(locale="zh-TW"), "2026-03-03"
    bring(page, Record(played(players=[""], seed=f"daily/{day}/bga"), "g0", daily=day), to="game/g0")
    expect(at(page, "rules-name")).to_have_text("快艇骰子")
    expect(page).to_have_title("快艇骰子")
    go(page, f"daily?date={day}")
    assert at(page, "share-text").input_value().count("快艇骰子") == 1
