"""The screen "Your data" tells whether the game would open offline."""

import pytest
from playwright.sync_api import expect

from support.runtime import go_offline, go_online, spoil_cached
from support.screens import at
from support.watch import NETWORK_ERRORS


@pytest.mark.service_worker
@pytest.mark.host_engine
def test_the_page_says_whether_the_game_is_ready_for_offline_play(open_page, site):
    site.hold("tables/")
    page = open_page("#/data", expected_errors=NETWORK_ERRORS)
    status = at(page, "offline")
    expect(status).to_have_text("Getting ready to play offline…")
    site.release()
    expect(status).to_have_text("Ready to play offline")
    go_offline(page, site)
    spoil_cached(page, "tables/", None)
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(status).to_have_attribute("data-status", "incomplete")
    go_online(page, site)
    expect(status).to_have_text("Ready to play offline")


@pytest.mark.service_worker
@pytest.mark.host_engine
def test_offline_play_gets_ready_though_the_line_comes_back_later_than_the_browser_says(open_page, site):
    page = open_page("#/data", expected_errors=NETWORK_ERRORS)
    status = at(page, "offline")
    expect(status).to_have_text("Ready to play offline")
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    site.down = True
    spoil_cached(page, "tables/", None)
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(status).to_have_attribute("data-status", "incomplete")
    site.down = False
    expect(status).to_have_text("Ready to play offline")
