"""The two languages."""

import pytest
from playwright.sync_api import expect

from support.playing import NEW_GAME, roll, table
from support.screens import DESKTOP, PHONE, at, choose_setting, held, hold, tap


@pytest.mark.parametrize(("locale", "word"), [("zh-TW", "擲骰"), ("zh-HK", "擲骰"), ("en-GB", "Roll"), ("fr", "Roll")])
@pytest.mark.new_profile
@pytest.mark.host_engine
def test_the_language_follows_the_browser(open_page, locale, word):
    expect(at(open_page(NEW_GAME, locale=locale), "roll")).to_have_text(word)


def test_switching_language_or_turning_the_phone_loses_nothing(open_page):
    page = open_page(NEW_GAME, **PHONE)
    before = roll(page)
    hold(page, 2)
    tap(page, "box-sixes")
    choose_setting(page, language="zh-Hant")
    names = "五同花 順子 次順子 四同 葫蘆 兩對 六豆 五豆 四豆 三豆 二豆 一豆"
    expect(page.locator(".box-name")).to_have_text(names.split())
    for size in ({"width": 640, "height": 360}, DESKTOP["viewport"]):
        page.set_viewport_size(size)
        expect(at(page, "box-sixes")).to_have_attribute("aria-pressed", "true")
        assert (table(page), held(page)) == (before, [2])
    page.reload()
    expect(page.locator("html")).to_have_attribute("lang", "zh-Hant")
