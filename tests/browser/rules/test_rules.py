"""The rules page."""

from playwright.sync_api import expect

from fivedice import BUILT_IN
from support.picking import pick_rules
from support.screens import at


def test_the_rules_page_has_scored_examples_and_the_differences(open_page):
    page = open_page("#/rules?rules=bga-rigole")
    expect(at(page, "rule-rigole").locator(".example b")).to_have_text(["50", "0"])
    expect(at(page, "readings")).to_contain_text("not confirmed at the source")
    shown_first = sorted(BUILT_IN.values(), key=lambda rules: rules.id != "bga-rigole")
    rounds = [str(len(rules.boxes)) for rules in shown_first]
    expect(page.get_by_role("row", name="Rounds").locator("td")).to_have_text(rounds)
    pick_rules(page, "Chaser")
    expect(at(page, "rule-even_straight")).to_contain_text("Exactly 2-3-4-5-6 → 30 points")
