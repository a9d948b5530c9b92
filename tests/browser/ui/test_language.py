"""Choosing a language, and getting its file."""

import re

import pytest
from playwright.sync_api import expect

from support.playing import NEW_GAME, roll, table
from support.runtime import go_offline, go_online, wait_until_cached
from support.screens import DESKTOP, PHONE, at, check_accessible, choose_setting, held, hold, store_language, tap
from support.watch import NETWORK_ERRORS

# The page notes its language in Cache Storage, which may answer later than a service worker would start.
SLOW_CACHES = """{
  const { has } = CacheStorage.prototype;
  CacheStorage.prototype.has = (name) =>
    new Promise((later) => setTimeout(later, 800)).then(() => has.call(caches, name));
}"""


def languages_fetched(site) -> set[str]:
    return {found[1] for path in site.requests if (found := re.search(r"language-(.+)-\w+\.json", path))}


@pytest.mark.service_worker
@pytest.mark.host_engine
def test_only_the_languages_that_were_used_are_downloaded_and_those_work_offline(open_page, site):
    page = open_page(locale="de-AT", init_script=SLOW_CACHES, expected_errors=NETWORK_ERRORS)
    wait_until_cached(page)
    expect(page.locator("html")).to_have_attribute("lang", "de")
    assert languages_fetched(site) == {"de"}
    tap(page, "language")
    expect(page.locator(".language-menu [lang]")).to_have_text(["English", "Deutsch", "日本語", "简体中文", "繁體中文"])
    check_accessible(page)
    tap(page, "language-ja")
    expect(page.locator("body")).to_have_css("font-family", re.compile("Noto Sans JP"))
    assert languages_fetched(site) == {"de", "ja"}

    go_offline(page, site)
    page.reload()
    expect(page.locator("html")).to_have_attribute("lang", "ja")
    tap(page, "language")
    tap(page, "language-zh-Hans")
    expect(at(page, "language-missing")).to_contain_text("简体中文")
    expect(at(page, "language-ja")).to_have_attribute("aria-current", "true")
    tap(page, "language-auto")
    expect(page.locator("html")).to_have_attribute("lang", "de")

    # Another device's choice may come by an import, when its file can't be had.
    store_language(page, "zh-Hans")
    page.reload()
    expect(page.locator("html")).to_have_attribute("lang", "de")
    go_online(page, site)
    expect(page.locator("body")).to_have_css("font-family", re.compile("Noto Sans SC"))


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
