"""The editor's controls for Double Generala and for the German extra bonus."""

import pytest
from playwright.sync_api import expect

from support.screens import SMALL_PHONE, at, go, stored_games, tap
from support.sheets import DOUBLE_GENERALA


@pytest.mark.host_engine
def test_double_generala_takes_one_tap_and_explains_its_zero(open_page):
    page = open_page("#/house?rules=yahtzee", **SMALL_PHONE)
    tap(page, "advanced")
    at(page, "extra-bonus").fill("50")
    at(page, "extra-in-upper").check()
    expect(at(page, "par")).to_contain_text("248.3")

    go(page, "house?rules=generala")
    tap(page, "add-suggested")
    expect(at(page, "after-five-alike")).to_be_checked()
    expect(at(page, "box-examples").locator("b")).to_have_text(["100", "0"])
    expect(at(page, "add-suggested")).to_have_count(0)
    tap(page, "play-rules", "start", "roll")
    said = "Double Generala: 0 points. This box pays only once Generala has paid."
    expect(at(page, "box-five_of_a_kind_again")).to_have_attribute("aria-label", said)
    assert stored_games(page)[-1].rules.fingerprint == DOUBLE_GENERALA.fingerprint
