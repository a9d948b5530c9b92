"""Choosing rules in the picker, as a player would. Playwright only."""

from playwright.sync_api import expect

from support.screens import at, tap


def pick_rules(page, name: str) -> None:
    """From the list of them all, since which few the picker itself shows depends on what was played."""
    tap(page, "more-rules")
    at(page, "rules-tile").filter(has=page.get_by_text(name, exact=True)).click()
    expect(page.locator("dialog")).to_have_count(0)
