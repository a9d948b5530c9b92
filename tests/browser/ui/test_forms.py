"""What was typed or chosen in a form outlasts a look at another screen."""

from playwright.sync_api import expect

from support.picking import pick_rules
from support.screens import at, go, tap


def names(page) -> list[str]:
    return page.locator(".seats input").evaluate_all("fields => fields.map((field) => field.value)")


def test_forms_are_as_they_were_after_a_look_elsewhere(open_page):
    page = open_page("#/setup/pad?rules=yacht")
    tap(page, *["add-player"] * 3)
    at(page, "name-5").fill("阿明")
    pick_rules(page, "Chaser")
    tap(page, "to-print")
    expect(page.locator(".paper .total td:not(.reminder)")).to_have_count(5)
    page.go_back()
    tap(page, "read-rules")
    expect(at(page, "rule-straight")).to_be_visible()
    page.go_back()
    expect(at(page, "rules-picker")).to_have_value("rules=chaser")
    assert names(page) == ["", "", "", "", "阿明"]

    go(page, "house?rules=bga")
    tap(page, "advanced")
    page.locator("[name=joker][value=none]").check()
    at(page, "rules-title").fill("阿嬤家")
    tap(page, "play-rules")
    at(page, "name-1").fill("Mei")
    page.go_back()
    expect(page.locator("[name=joker][value=none]")).to_be_checked()
    expect(at(page, "rules-title")).to_have_value("阿嬤家")
    page.go_forward()
    expect(at(page, "name-1")).to_have_value("Mei")

    go(page, "analyse?rules=chaser")
    at(page, "filled-ones").fill("3")
    at(page, "dice-text").fill("12333")
    expect(at(page, "advice")).to_be_visible()
    tap(page, "erase", "erase")
    expect(page.locator(".shown-dice .face-0")).to_have_count(2)
    page.wait_for_url(lambda url: "dice=123&" in url)
    page.reload()
    expect(at(page, "dice-text")).to_have_value("123")
    expect(at(page, "filled-ones")).to_have_value("3")
