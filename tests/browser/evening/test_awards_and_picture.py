"""The awards on a result, and the three ways in which the podium's picture leaves the page."""

import struct

import pytest
from playwright.sync_api import expect

from fivedice import Player
from support.games import played
from support.screens import PHONE, at, bring, tap

GAME = played("chaser", ["Mei", "<b>阿明</b>", Player("", "good"), Player("", "good")])
SHARE_SHEET = """navigator.canShare = () => true;
navigator.share = async ({ files: [file] }) => {
  (window.shared ??= []).push(file.type);
  if (window.refusal) throw new DOMException("", window.refusal);
}"""
IN_LINE = "Object.defineProperty(navigator, 'userAgent', { get: () => 'Mozilla/5.0 Line/14.1.0' })"


@pytest.mark.host_engine
def test_everyone_has_an_award_and_the_picture_is_shared_or_else_saved(open_page):
    page = open_page(**PHONE)
    bring(page, GAME)
    expect(at(page, "award")).to_have_count(4)
    assert len(set(at(page, "award").locator("> b").all_text_contents())) == 4
    with page.expect_download() as coming:
        tap(page, "share-picture")
    picture = coming.value.path().read_bytes()
    assert (picture[1:4], *struct.unpack(">II", picture[16:24])) == (b"PNG", 1080, 1450)

    page.evaluate(f"() => {{ {SHARE_SHEET} }}")
    for refusal in ("", "AbortError", "NotAllowedError"):
        expect(page.locator("dialog")).to_have_count(0)
        page.evaluate("name => { window.refusal = name }", refusal)
        tap(page, "share-picture")
    expect(at(page, "podium-picture")).to_be_visible()
    assert page.evaluate("shared") == ["image/png"] * 3


@pytest.mark.host_engine
def test_in_line_the_picture_is_shown_to_press_and_hold(open_page):
    page = open_page(init_script=IN_LINE, **PHONE)
    bring(page, GAME)
    tap(page, "share-picture")
    expect(at(page, "podium-picture")).to_have_js_property("naturalWidth", 1080)
    assert at(page, "podium-picture").get_attribute("src").startswith("data:image/png")
