"""Playing with no network, and sharing an origin with other sites."""

from urllib.parse import unquote

import pytest
from playwright.sync_api import expect

from support.host import Host
from support.host_engine import use_host_engine
from support.playing import NEW_GAME, RULES, play_turn, press, roll, table, write_best_box
from support.runtime import (
    cached_paths,
    go_offline,
    go_online,
    spoil_cached,
    until,
    wait_for_engine,
    wait_for_snapshot,
    wait_until_cached,
)
from support.watch import ENGINE_RESTARTS, NETWORK_ERRORS

pytestmark = pytest.mark.service_worker


def cached_files(page) -> set[str]:
    return {path for name, paths in cached_paths(page).items() if ":release:" in name for path in paths}


def wait_for_cached_files(page, files: set[str]) -> None:
    until(
        page, "async (files) => (await Promise.all(files.map((file) => caches.match(file)))).every(Boolean)", [*files]
    )


@pytest.mark.first_visit
def test_opening_the_home_page_is_enough_for_a_whole_game_offline_within_8_mb(page, site):
    wait_until_cached(page)
    wait_for_snapshot(page)
    assert 4e6 < site.bytes_sent < 8e6
    nested = {
        site.base + file.relative_to(site.root).as_posix() for file in site.root.glob("*/**/*.*") if file.is_file()
    }
    left = nested - cached_files(page)
    on_demand = {"stdlib", "micropip", "fivedice", "numpy", "solver", "mqtt", "preview", "language"}
    assert {path.split("/")[-1].split("-")[0] for path in left} == on_demand
    assert not left & set(site.requests)

    go_offline(page, site)
    context = page.context
    page.close()
    page = context.new_page()
    page.goto(site.url + "?from=chat" + NEW_GAME)
    assert wait_for_engine(page) == "snapshot"
    filled = {}
    rolled = roll(page)
    page.reload()
    page.reload()
    assert table(page) == rolled
    write_best_box(page, filled)
    while len(filled) < len(RULES.boxes):
        play_turn(page, filled)


@pytest.mark.host_engine
def test_the_browser_would_install_it(page):
    wait_until_cached(page)
    devtools = page.context.new_cdp_session(page)
    manifest = devtools.send("Page.getAppManifest")
    assert manifest["errors"] == []
    assert manifest["manifest"]["scope"] == page.url.partition("#")[0]
    sizes = page.evaluate("""async () => {
      const { icons } = await (await fetch("manifest.webmanifest")).json();
      return Promise.all(icons.filter(({ type }) => type === "image/png").map(async ({ src, sizes }) => {
        const { width, height } = await createImageBitmap(await (await fetch(src)).blob());
        return [sizes, `${width}x${height}`];
      }));
    }""")
    assert {declared for declared, real in sizes if declared == real} == {"192x192", "512x512"}
    # Test profiles are private ones, where nothing can be installed.
    errors = {error["errorId"] for error in devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]}
    assert errors <= {"in-incognito"}


@pytest.mark.parametrize(("base", "in_pyodide"), [("/", False), ("/a/b.c/%E9%AA%B0%E5%AD%90/", True)])
def test_it_works_at_any_path(browser, built, watch, base, in_pyodide):
    with Host(built, unquote(base)) as host, browser.new_context() as context:
        watch.follow(context, host.url)
        if not in_pyodide:
            use_host_engine(context)
        page = context.new_page()
        page.goto(host.url + "index.html" + NEW_GAME)
        rolled = roll(page)
        wait_until_cached(page)
        assert [path for path in host.requests if not path.startswith(base)] == []
        go_offline(page, host)
        page.reload()
        assert table(page) == rolled
        write_best_box(page, {})
        assert watch.unexpected() == []


def test_a_partly_evicted_cache_is_mended_on_the_next_visit(open_page, site):
    page = open_page(NEW_GAME)
    rolled = roll(page)
    wait_until_cached(page)
    wait_for_snapshot(page)
    whole = cached_files(page)
    spoil_cached(page, r"\.wasm$|/assets/|/tables/|/icons/", None)
    page.reload()
    wait_for_cached_files(page, whole)
    wait_for_engine(page)
    go_offline(page, site)
    page.reload()
    assert table(page) == rolled
    write_best_box(page, {})


def test_with_python_evicted_and_no_network_the_game_is_shown_and_waits(open_page, site):
    page = open_page(NEW_GAME, expected_errors=ENGINE_RESTARTS + NETWORK_ERRORS)
    rolled = roll(page)
    wait_until_cached(page)
    wait_for_snapshot(page)
    spoil_cached(page, r"\.wasm$", None)
    go_offline(page, site)
    page.reload()
    expect(page.get_by_test_id("load-failed")).to_be_visible()
    assert table(page) == rolled
    go_online(page, site)
    # Emulated offline mode sends no such event to a page that was loaded under it.
    page.evaluate("dispatchEvent(new Event('online'))")
    write_best_box(page, {})


@pytest.mark.host_engine
def test_a_damaged_script_in_the_cache_is_replaced_by_a_retry(open_page):
    page = open_page(NEW_GAME, expected_errors=["Invalid or unexpected token"])
    rolled = roll(page)
    wait_until_cached(page)
    spoil_cached(page, r"/main-\w+\.js", "@ damaged @")
    page.reload()
    with page.expect_event("load"):
        press(page, "boot-retry")
    assert table(page) == rolled


@pytest.mark.host_engine
def test_caching_that_broke_off_is_finished_later(open_page, site):
    site.hold("tables/")
    page = open_page(NEW_GAME, expected_errors=NETWORK_ERRORS)
    rolled = roll(page)
    until(page, "async () => (await navigator.serviceWorker.getRegistration())?.installing?.state")
    go_offline(page, site)
    site.release()
    until(page, "async () => !(await navigator.serviceWorker.getRegistration())?.installing")
    assert page.evaluate("navigator.serviceWorker.controller") is None
    go_online(page, site)
    wait_until_cached(page)
    go_offline(page, site)
    page.reload()
    assert table(page) == rolled
