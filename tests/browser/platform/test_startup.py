"""The three ways to start Python, and how each falls back to the next. These run on the probe page.

tests/node has every kind of damage and every step of falling back; here, real starts go through each way once.
"""

import gzip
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
from support.sites import image_without, whole_image
from support.watch import ENGINE_RESTARTS, NETWORK_ERRORS

NEW_GAME = {"op": "new", "rules": {"id": "bga"}, "players": [{"name": "Ann"}, {"name": "Bo"}], "now": 0}
SAME_DICE = {**NEW_GAME, "players": [{"name": "Ann"}], "seed": "start-up"}
NEEDS_THE_REST = {"op": "read_dice", "text": "12345", "partial": False}
FIRST_ROLL = """async (request) => {
  const { record } = await probe.ask(request);
  return (await probe.ask({ op: "roll", record, held: [], now: 0 })).view.dice;
}"""
# `change` gives the new content's parts and its memory's size. The checksum is made to fit.
REWRITE_SNAPSHOT = """async (change) => {
  const cache = await caches.open((await caches.keys()).find((name) => name.endsWith(":snapshot")));
  const [request] = await cache.keys();
  const stored = await cache.match(request);
  const headers = new Headers(stored.headers);
  const [parts, size] = change(await stored.blob(), +headers.get("Header-Size"), +headers.get("Memory-Size"));
  const [content, hashes] = [new Blob(parts), []];
  const hash = async (blob) => new Uint8Array(await crypto.subtle.digest("SHA-256", await blob.arrayBuffer()));
  for (let at = 0; at < content.size; at += 2 ** 18) hashes.push(await hash(content.slice(at, at + 2 ** 18)));
  headers.set("Checksum", (await hash(new Blob(hashes))).toHex());
  headers.set("Memory-Size", size);
  await cache.put(request, new Response(content, { headers }));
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
    site.hold(r"stdlib|\.whl|tables/|rest-")
    site.bits_per_second = 20e6
    page = open_page()
    assert wait_for_engine(page) == "quick"
    assert_plays_like_the_host(page)
    progress = [status["progress"] for status in page.evaluate("probe.statuses")]
    assert progress == sorted(progress)
    assert len({value for value in progress if 0 < value < 0.9}) >= 5
    assert progress[-1] == 1
    # The worker that the page itself started is the one in use.
    assert len(page.workers) == 1

    # No roll waits behind a request that needs the rest of the image.
    page.evaluate("request => { probe.ask(request).then((reply) => (window.late = reply)) }", NEEDS_THE_REST)
    assert_plays_like_the_host(page)
    assert page.evaluate("window.late") is None
    site.release()
    assert until(page, "() => window.late") == json.loads(handle(json.dumps(NEEDS_THE_REST)))["ok"]
    assert page.evaluate("probe.startMode()") == "quick"


@pytest.mark.first_visit
def test_without_the_rest_of_the_image_a_request_that_needs_it_gets_an_ordinary_start(open_page, site):
    site.swapped["rest-"] = None
    page = open_page(expected_errors=ENGINE_RESTARTS + NETWORK_ERRORS)
    assert wait_for_engine(page) == "quick"
    reply = page.evaluate("request => probe.ask(request)", NEEDS_THE_REST)
    assert reply == json.loads(handle(json.dumps(NEEDS_THE_REST)))["ok"]
    assert wait_for_engine(page, starts=2) == "ordinary"


@pytest.mark.first_visit
def test_while_the_rest_of_the_image_breaks_off_the_engine_plays_on_and_keeps_asking(open_page, site):
    site.cut = "rest-"
    page = open_page(expected_errors=NETWORK_ERRORS)
    page.evaluate("request => void (window.postponed = probe.ask(request))", NEEDS_THE_REST)
    for _ in range(300):
        assert len(page.evaluate(FIRST_ROLL, NEW_GAME)) == 5
        if tried_again := sum("rest-" in path for path in site.requests) > 1:
            break
        page.wait_for_timeout(200)
    assert tried_again
    site.cut = None
    assert page.evaluate("postponed") == json.loads(handle(json.dumps(NEEDS_THE_REST)))["ok"]
    assert page.evaluate("performance.getEntriesByName('engine-ready').map(({ detail }) => detail)") == ["quick"]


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
    # A megabyte more, in pages that are marked as unused.
    grow = """(old, headerSize, size) => {
      const end = headerSize + size / 4096;
      return [[old.slice(0, end), new Uint8Array(256), old.slice(end)], size + 256 * 4096];
    }"""
    unopened.evaluate(f"({REWRITE_SNAPSHOT})({grow})")
    unopened.goto(site.url)
    assert wait_for_engine(unopened) == "snapshot"
    assert_plays_like_the_host(unopened)


def test_a_snapshot_that_pyodide_refuses_gives_a_quick_start(unopened, site, watch):
    watch.expected += ENGINE_RESTARTS
    blank_header = "(old, headerSize, size) => [[new Uint8Array(headerSize), old.slice(headerSize)], size]"
    unopened.evaluate(f"({REWRITE_SNAPSHOT})({blank_header})")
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
    image = gzip.compress(image_without(whole_image(site.root), "datetime"), compresslevel=1)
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
