"""The three ways to start Python, and how each falls back to the next. These run on the probe page.

tests/node has every kind of damage and every step of falling back; here, real starts go through each way once.
"""

import hashlib
import json
import shutil

import pytest

from fivedice.api import handle
from support.host import Host
from support.runtime import (
    go_offline,
    go_online,
    kill_engine,
    spoil_cached,
    until,
    wait_for_engine,
    wait_for_snapshot,
    wait_until_cached,
)
from support.sites import image_without
from support.watch import ENGINE_RESTARTS, NETWORK_ERRORS

NEW_GAME = {"op": "new", "rules": {"id": "bga"}, "players": [{"name": "Ann"}, {"name": "Bo"}], "now": 0}
SAME_DICE = {**NEW_GAME, "players": [{"name": "Ann"}], "seed": "start-up"}
FIRST_ROLL = """async (request) => {
  const { record } = await probe.ask(request);
  return (await probe.ask({ op: "roll", record, held: [], now: 0 })).view.dice;
}"""


@pytest.fixture
def site(built_probe):
    with Host(built_probe) as host:
        yield host


@pytest.fixture
def prepared(page):
    """A page as a first visit leaves it, with all its background work done."""
    wait_until_cached(page)
    assert wait_for_engine(page) == "snapshot"
    return page


@pytest.fixture
def unopened(open_page):
    """A blank page in a profile that has a snapshot, which the test can spoil before Python starts."""
    return open_page("blank.html")


def assert_plays_like_the_host(page, request=SAME_DICE):
    record = json.loads(handle(json.dumps(request)))["ok"]["record"]
    rolled = json.loads(handle(json.dumps({"op": "roll", "record": record, "held": [], "now": 0})))
    assert page.evaluate(FIRST_ROLL, request) == rolled["ok"]["view"]["dice"]


@pytest.mark.first_visit
@pytest.mark.service_worker
def test_a_first_visit_shows_progress_and_starts_quickly_without_the_files_of_the_ordinary_start(open_page, site):
    site.hold(r"stdlib|\.whl|tables/")
    site.bits_per_second = 20e6
    page = open_page()
    assert wait_for_engine(page) == "quick"
    assert_plays_like_the_host(page)
    progress = [status["progress"] for status in page.evaluate("probe.statuses")]
    assert progress == sorted(progress)
    assert len({value for value in progress if 0 < value < 0.9}) >= 5
    assert progress[-1] == 1


def test_two_starts_from_one_snapshot_roll_different_dice(unopened, site):
    starts = []
    for _ in range(2):
        unopened.goto(site.url)
        assert wait_for_engine(unopened) == "snapshot"
        assert_plays_like_the_host(unopened)
        # A game for two takes each face from the system's entropy, and a game for one takes its seed from there.
        games = [NEW_GAME, {**SAME_DICE, "seed": None}]
        starts.append([[unopened.evaluate(FIRST_ROLL, game) for _ in range(4)] for game in games])
    for first, second in zip(*starts, strict=True):
        assert first != second


def test_a_damaged_snapshot_gives_a_quick_start_and_is_made_again(unopened, site, watch):
    watch.expected += ENGINE_RESTARTS
    unopened.evaluate("""async () => {
      const cache = await caches.open((await caches.keys()).find((name) => name.endsWith(":snapshot")));
      const [request] = await cache.keys();
      const stored = await cache.match(request);
      const bytes = new Uint8Array(await stored.arrayBuffer());
      bytes[bytes.length >> 1] ^= 1;
      await cache.put(request, new Response(bytes, stored));
    }""")
    unopened.goto(site.url)
    assert wait_for_engine(unopened) == "quick"
    assert_plays_like_the_host(unopened)
    wait_for_snapshot(unopened)
    unopened.reload()
    assert wait_for_engine(unopened) == "snapshot"


def test_a_snapshot_of_a_memory_that_had_grown_is_used(unopened, site):
    unopened.evaluate("""async () => {
      const cache = await caches.open((await caches.keys()).find((name) => name.endsWith(":snapshot")));
      const [request] = await cache.keys();
      const stored = await cache.match(request);
      const [size, old] = [Number(stored.headers.get("Memory-Size")), await stored.arrayBuffer()];
      // A megabyte more, in pages that are marked as unused.
      const pages = Math.ceil(size / 4096);
      const grown = await new Blob([old.slice(0, pages), new Uint8Array(256), old.slice(pages)]).arrayBuffer();
      const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", grown));
      const Checksum = Array.from(hash, (byte) => byte.toString(16).padStart(2, "0")).join("");
      await cache.put(request, new Response(grown, { headers: { Checksum, "Memory-Size": size + 256 * 4096 } }));
    }""")
    unopened.goto(site.url)
    assert wait_for_engine(unopened) == "snapshot"
    assert_plays_like_the_host(unopened)


def test_a_snapshot_that_pyodide_refuses_gives_a_quick_start(unopened, site, watch):
    watch.expected += ENGINE_RESTARTS
    unopened.evaluate("""async () => {
      const cache = await caches.open((await caches.keys()).find((name) => name.endsWith(":snapshot")));
      const [request] = await cache.keys();
      // One page, marked as unused, with the right checksum.
      const empty = new Uint8Array(1);
      const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", empty));
      const Checksum = Array.from(hash, (byte) => byte.toString(16).padStart(2, "0")).join("");
      await cache.put(request, new Response(empty, { headers: { Checksum, "Memory-Size": 4096 } }));
    }""")
    unopened.goto(site.url)
    assert wait_for_engine(unopened) == "quick"
    assert any("magic number" in line for line in watch.seen)


@pytest.mark.service_worker
def test_with_the_image_damaged_or_missing_the_ordinary_start_is_fetched_and_then_works_offline(prepared, site, watch):
    watch.expected += ENGINE_RESTARTS + NETWORK_ERRORS
    site.swapped["image-"] = None
    spoil_cached(prepared, "/image-", "damaged")
    spoil_cached(prepared, "/snapshot-", None)
    go_offline(prepared, site)
    prepared.reload()
    until(prepared, "() => probe.engineStatus().reason === 'network'")
    go_online(prepared, site)
    prepared.evaluate("probe.retryEngine()")
    assert wait_for_engine(prepared) == "ordinary"
    spoil_cached(prepared, "/image-", None)
    go_offline(prepared, site)
    prepared.reload()
    assert wait_for_engine(prepared) == "ordinary"
    assert_plays_like_the_host(prepared)


def test_a_request_that_needs_a_module_left_out_of_the_image_is_answered_after_an_ordinary_start(
    open_page, site, tmp_path
):
    image = image_without(next(site.root.glob("python/image-*")).read_bytes(), "datetime")
    site.swapped["thinner"] = tmp_path / "thinner.bin"
    site.swapped["thinner"].write_bytes(image)
    page = open_page(expected_errors=ENGINE_RESTARTS)
    described = {"path": "thinner.bin", "size": len(image), "sha256": hashlib.sha256(image).hexdigest()}
    wait_for_snapshot(page)
    page.evaluate("image => Object.assign(probe.pythonSource().runtime, { image, snapshot: 'none' })", described)
    kill_engine(page)
    assert wait_for_engine(page, starts=2) == "quick"
    assert_plays_like_the_host(page, {**SAME_DICE, "seed": None, "daily": "2027-01-01"})
    assert wait_for_engine(page, starts=3) == "ordinary"


@pytest.mark.service_worker
def test_a_damaged_copy_of_the_interpreter_is_fetched_again(prepared, watch):
    watch.expected += ENGINE_RESTARTS
    spoil_cached(prepared, r"\.wasm$|\.asm\.js$", "@ damaged @")
    prepared.reload()
    assert wait_for_engine(prepared) == "ordinary"
    prepared.reload()
    assert wait_for_engine(prepared) == "snapshot"


@pytest.mark.first_visit
@pytest.mark.service_worker
def test_with_no_room_for_a_cache_or_a_snapshot_every_visit_is_a_first_visit(open_page, site, tmp_path):
    # Nor is it an obstacle that this host gives WebAssembly the wrong type.
    site.swapped[r"\.wasm$"] = shutil.copyfile(next(site.root.glob("python/*.wasm")), tmp_path / "untyped")
    site.hold()
    page = open_page()
    devtools = page.context.new_cdp_session(page)
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": page.evaluate("origin"), "quotaSize": 1000})
    with page.expect_console_message(lambda message: "No snapshot was made" in message.text):
        site.release()
    page.reload()
    assert wait_for_engine(page) == "quick"
    assert_plays_like_the_host(page)
    assert until(page, "() => navigator.serviceWorker.controller === null")
