"""Waiting for, and interfering with, the engine's worker and the service worker."""

import time

PATIENCE_SECONDS = 90
SECOND = "second engine"
STAND_IN = "[...Worker.standIns].find((worker) => worker.name === name)"


def until(page, script: str, argument=None):
    """Wait for `script` to give something true. Unlike `wait_for_function`, it awaits promises and needs no eval."""
    began = time.monotonic()
    while not (result := page.evaluate(script, argument)):
        waited = time.monotonic() - began
        assert waited < PATIENCE_SECONDS, f"never became true: {script}"
        # Each look costs processor time, which a long wait would take from the work that it waits for.
        page.wait_for_timeout(min(20 + waited * 200, 200))
    return result


def wait_for_engine(page, starts: int = 1) -> str:
    """Wait until the engine has become ready `starts` times since the page loaded, and say how it last started."""
    return until(page, "n => performance.getEntriesByName('engine-ready')[n - 1]?.detail", starts)


def wait_until_cached(page) -> None:
    """Wait until the game would work offline."""
    until(page, "() => navigator.serviceWorker.controller?.state === 'activated'")


def wait_for_snapshot(page) -> None:
    """Wait until the next visit can start from a snapshot."""
    if wait_for_engine(page) != "snapshot":
        until(page, "() => performance.getEntriesByName('snapshot-made').length")


def go_offline(page, site) -> None:
    """Cut the line, and empty the HTTP cache, which for ten minutes could hide a file that was never stored."""
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    site.down = True
    page.context.set_offline(True)


def go_online(page, site) -> None:
    site.down = False
    page.context.set_offline(False)


def cached_paths(page) -> dict[str, list[str]]:
    """The URL paths in each of the origin's caches."""
    return page.evaluate("""async () => {
      const paths = async (name) => (await (await caches.open(name)).keys()).map(({ url }) => new URL(url).pathname);
      const names = await caches.keys();
      return Object.fromEntries(await Promise.all(names.map(async (name) => [name, await paths(name)])));
    }""")


def spoil_cached(page, pattern: str, content: str | None) -> None:
    """Replace each cached file whose URL matches `pattern` with `content`, or evict it if that is None."""
    spoiled = page.evaluate(
        """async ([pattern, content]) => {
          let spoiled = 0;
          for (const cache of await Promise.all((await caches.keys()).map((name) => caches.open(name)))) {
            for (const request of (await cache.keys()).filter(({ url }) => url.match(pattern))) {
              const { headers } = await cache.match(request);
              await (content === null ? cache.delete(request) : cache.put(request, new Response(content, { headers })));
              spoiled++;
            }
          }
          return spoiled;
        }""",
        [pattern, content],
    )
    assert spoiled, f"nothing cached matches {pattern}"


def _has_stand_ins(page) -> bool:
    """Whether its engines are those of borrow_engine.js or host_engine.js."""
    return page.evaluate("'standIns' in Worker")


def engine_names(page) -> list[str]:
    """Of the engines that a page with stand-ins has running."""
    return page.evaluate("[...Worker.standIns].map((worker) => worker.name)")


def engine_worker(page, name: str = "engine"):
    """The running engine. The worker that makes the snapshot has the same script but another name."""
    assert not _has_stand_ins(page), "This page has no worker of its own: mark the test new_profile"
    wait_for_engine(page)
    deadline = time.monotonic() + PATIENCE_SECONDS
    while time.monotonic() < deadline:
        for worker in reversed(page.workers):
            try:
                # One that was killed before its first word would look like a download that hangs.
                if worker.evaluate("name => self.name === name && 'pythonMemory' in self", name):
                    return worker
            except Exception as error:
                if "closed" not in str(error) and "destroyed" not in str(error):
                    raise
        page.wait_for_timeout(25)
    raise AssertionError("the engine has no worker")


def kill_engine(page, name: str = "engine") -> None:
    """End the engine's worker with no word to the page; a stand-in only says so. Expect ENGINE_RESTARTS."""
    if _has_stand_ins(page):
        wait_for_engine(page)
        death = "new MessageEvent('message', { data: { type: 'failed', fault: 'killed', detail: '' } })"
        until(page, f"name => {STAND_IN}?.dispatchEvent({death})", name)
        return
    worker = engine_worker(page, name)
    with worker.expect_event("close"):
        worker.evaluate("setTimeout(() => close())")


def hang_next_reply(page, name: str) -> None:
    """Have a stand-in say "hanging" on the console, in place of its next reply."""
    hang = """(worker) => {
      const say = worker.dispatchEvent.bind(worker);
      worker.dispatchEvent = (event) => (event.data.type === "reply" ? console.log("hanging") : say(event));
    }"""
    page.evaluate(f"name => ({hang})({STAND_IN})", name)
