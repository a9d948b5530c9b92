"""A new release on the host: it arrives whole, is offered rather than forced, and keeps the game."""

import pytest
from playwright.sync_api import expect

from sitebuild.paths import ROOT
from support.playing import NEW_GAME, play_turn, press, roll, table, write_best_box
from support.runtime import cached_paths, go_offline, spoil_cached, until, wait_for_snapshot, wait_until_cached
from support.sites import build_variant
from support.watch import ENGINE_RESTARTS, NETWORK_ERRORS

pytestmark = pytest.mark.service_worker

# Resolves to how the attempt ended: "installed", or "redundant" if the browser threw the new release away.
LOOK_FOR_UPDATE = """async () => {
  const registration = await navigator.serviceWorker.getRegistration();
  await registration.update();
  const worker = registration.installing ?? registration.waiting;
  while (worker?.state === "installing") await new Promise((done) => worker.addEventListener("statechange", done));
  return worker?.state ?? "redundant";
}"""


@pytest.fixture(scope="session")
def next_release(tmp_path_factory):
    """A release whose page, style sheet and engine worker all differ from the built one's."""
    additions = {
        "js/main.js": "window.isNextRelease = true;",
        "js/platform/worker/engine-worker.js": "self.isNextRelease = true;",
        "css/main.css": ".next-release { color: red }",
    }
    files = {name: (ROOT / name).read_text(encoding="utf-8") + added for name, added in additions.items()}
    return build_variant(tmp_path_factory.mktemp("next"), files)


@pytest.fixture
def playing(open_page):
    """A cached page in mid-turn, with its filled boxes."""
    page = open_page(NEW_GAME)
    filled = {}
    play_turn(page, filled)
    roll(page)
    wait_until_cached(page)
    return page, filled


def is_next(page) -> bool:
    table(page)
    return page.evaluate("Boolean(window.isNextRelease)")


def accept_update(page) -> None:
    with page.expect_event("load"):
        page.get_by_test_id("update").click()
    assert is_next(page)


def release_caches(page) -> list[str]:
    return [name for name in cached_paths(page) if name.startswith("fivedice:/five-dice/:release:")]


def test_a_release_in_mid_game_is_offered_and_keeps_the_game(playing, site, next_release):
    page, filled = playing
    expect(page.get_by_test_id("update")).to_be_hidden()
    page.evaluate("window.neverReloaded = true")
    site.root = next_release
    site.requests.clear()
    # What a phone does when the player comes back to the tab.
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(page.get_by_test_id("update")).to_be_visible()
    write_best_box(page, filled)
    rolled = roll(page)
    assert page.evaluate("window.neverReloaded")
    assert not [path for path in site.requests if "/python/" in path or "/tables/" in path]

    # It has arrived whole, so the switch needs no network.
    go_offline(page, site)
    accept_update(page)
    assert table(page) == rolled
    write_best_box(page, filled)
    assert len(release_caches(page)) == 1
    expect(page.get_by_test_id("update")).to_be_hidden()


@pytest.mark.host_engine
def test_a_release_that_does_not_arrive_whole_changes_nothing(playing, site, watch, next_release, built):
    page, filled = playing
    watch.expected += NETWORK_ERRORS
    rolled = table(page)
    site.root = next_release
    # The download breaks off, a file is missing, a file is the old one.
    old_worker = next(built.glob("assets/engine-worker*"))
    for cut, swapped in (("engine-worker", {}), (None, {"engine-worker": None}), (None, {"engine-worker": old_worker})):
        site.cut, site.swapped = cut, swapped
        assert page.evaluate(LOOK_FOR_UPDATE) == "redundant", (cut, swapped)

    site.down = True
    page.reload()
    assert not is_next(page)
    assert table(page) == rolled
    write_best_box(page, filled)
    expect(page.get_by_test_id("update")).to_be_hidden()

    site.down, site.cut, site.swapped = False, None, {}
    assert page.evaluate(LOOK_FOR_UPDATE) == "installed"
    accept_update(page)
    play_turn(page, filled)


@pytest.mark.host_engine
def test_a_reload_does_not_force_the_update_and_an_old_page_cannot_get_into_it(playing, site, next_release, built):
    page, filled = playing
    site.root = next_release
    site.swapped[r"/$|index\.html"] = built / "index.html"
    page.reload()
    expect(page.get_by_test_id("update")).to_be_visible()
    site.swapped.clear()
    page.reload()
    assert not is_next(page)
    accept_update(page)
    write_best_box(page, filled)


@pytest.mark.host_engine
def test_a_first_visit_that_gets_an_old_page_and_new_files_recovers(open_page, site, next_release, built):
    site.root = next_release
    site.swapped[r"/$"] = built / "index.html"
    page = open_page(NEW_GAME, expected_errors=[*NETWORK_ERRORS, "MIME type"])
    expect(page.get_by_test_id("boot-failed")).to_be_visible()
    site.swapped.clear()
    with page.expect_event("load"):
        press(page, "boot-retry")
    assert is_next(page)
    play_turn(page, {})


def test_a_release_deployed_during_the_first_load_is_reached_by_a_retry(open_page, site, next_release):
    site.hold("engine-worker")
    page = open_page(NEW_GAME, expected_errors=ENGINE_RESTARTS + NETWORK_ERRORS)
    table(page)
    site.root = next_release
    site.release()
    with page.expect_event("load"):
        press(page, "retry")
    assert is_next(page)
    play_turn(page, {})


@pytest.mark.host_engine
def test_evicted_files_that_the_host_no_longer_has_lead_to_the_new_release(playing, site, watch, next_release):
    page, filled = playing
    watch.expected += NETWORK_ERRORS
    rolled = table(page)
    spoil_cached(page, "/assets/", None)
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    site.root = next_release
    page.reload()
    assert is_next(page)
    assert table(page) == rolled
    write_best_box(page, filled)


@pytest.mark.host_engine
def test_a_tab_that_stays_on_the_old_release_keeps_its_files(playing, site, next_release):
    page, _ = playing
    other = page.context.new_page()
    other.goto(site.url)
    old_script = other.evaluate("document.querySelector('script[src*=main]').src")
    site.root = next_release
    assert page.evaluate(LOOK_FOR_UPDATE) == "installed"
    accept_update(page)
    go_offline(other, site)
    assert not other.evaluate("Boolean(window.isNextRelease)")
    assert other.evaluate("async (url) => (await fetch(url)).ok", old_script)
    with other.expect_event("load"):
        other.get_by_test_id("update").click()
    until(other, "() => window.isNextRelease")


def test_other_sites_on_the_origin_are_left_alone(open_page, site, next_release):
    site.hold()
    page = open_page(NEW_GAME)
    names = ["blog", "fivedice:/:release:1", "fivedice:/five-dice/beta/:release:1", "fivedice:/five-dice-2/:snapshot"]
    page.evaluate(
        """async (names) => {
          for (const name of names) await (await caches.open(name)).put("/theirs", new Response(name));
          localStorage.setItem("blog", "kept");
          await new Promise((done) => { indexedDB.open("blog").onsuccess = done; });
        }""",
        names,
    )
    site.release()
    wait_until_cached(page)
    wait_for_snapshot(page)
    site.root = next_release
    assert page.evaluate(LOOK_FOR_UPDATE) == "installed"
    accept_update(page)
    wait_for_snapshot(page)
    kept = cached_paths(page)
    assert {name: kept[name] for name in names} == {name: ["/theirs"] for name in names}
    assert page.evaluate("localStorage.getItem('blog')") == "kept"
    assert "blog" in page.evaluate("async () => (await indexedDB.databases()).map(({ name }) => name)")
