"""The rules page."""

from playwright.sync_api import expect

from support.screens import at


def test_the_rules_page_has_scored_examples_and_the_differences(open_page):
    page = open_page("#/rules?rules=bga-rigole")
    expect(at(page, "rule-rigole").locator(".example b")).to_have_text(["50", "0"])
    expect(at(page, "readings")).to_contain_text("not confirmed at the source")
    expect(page.get_by_role("row", name="Rounds").locator("td")).to_have_text(["13", "14", "12", "13", "15", "12"])
    at(page, "rules-picker").select_option(label="Chaser")
    expect(at(page, "rule-even_straight")).to_contain_text("Exactly 2-3-4-5-6 → 30 points")
