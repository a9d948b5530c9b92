"""Browser profiles that outlive a test, with Python already running in them.

Starting Python costs more than most tests do. The engine keeps nothing between requests but its tables, so a real
worker can serve one page after another: lend_engines.js keeps the workers, and borrow_engine.js hands them to the page.
"""

import re
from contextlib import ExitStack
from http import HTTPStatus
from pathlib import Path

from playwright.sync_api import Browser, Page

from fivedice.solver import solve_packed
from support.head_start import Snapshot
from support.host import FaultyHandler, Host
from support.runtime import PATIENCE_SECONDS
from support.watch import Watch

HERE = Path(__file__).parent
# What can be changed in an open tab, and its usual value.
ADJUSTABLE = {
    "locale": "en-US",
    "viewport": {"width": 1280, "height": 720},
    "color_scheme": "light",
    "forced_colors": "none",
    "reduced_motion": "reduce",
}
MEDIA = ("color_scheme", "forced_colors", "reduced_motion")
# Each profile holds a few hundred megabytes.
MOST_KEPT = 7
# The browser then keeps their compiled code too. A test that interferes with one of them needs a new profile.
KEPT_BETWEEN_TESTS = re.compile(r"/assets/(?!mqtt|\w+-worker)")
IMPORT = "from fivedice.api import handle"
# The same file gives the same object, so what the engine has worked out from a table is of use to the next test too.
FORGETFUL = """import functools, importlib, fivedice.api, fivedice.table
tables = importlib.import_module("fivedice.api." + fivedice.api.OPERATIONS["load_table"])
fivedice.table.Table.from_bytes = functools.lru_cache(8)(fivedice.table.Table.from_bytes)
def handle(request, attachment):
    if request == "forget tables":
        tables._loaded.clear()
        tables._sizes.clear()
        return "forgotten"
    return fivedice.api.handle(request, attachment)"""

# The browser's own command for this would also part the lender's locks from those of the next page.
EMPTY_STORAGE = """async () => {
  localStorage.clear();
  sessionStorage.clear();
  for (const name of await caches.keys()) if (!name.endsWith(":snapshot")) await caches.delete(name);
  for (const { name } of await indexedDB.databases())
    await new Promise((onsuccess, onerror) => Object.assign(indexedDB.deleteDatabase(name), { onsuccess, onerror }));
}"""


class SharedHandler(FaultyHandler):
    def send_header(self, name, value):
        is_stored = name != "Cache-Control" or KEPT_BETWEEN_TESTS.search(self.path)
        super().send_header(name, value if is_stored else "no-store")

    def do_POST(self):
        """Answers host_solver.js."""
        table = solve_packed(self.rfile.read(int(self.headers["Content-Length"])).decode())
        self._respond(HTTPStatus.OK, {"Content-Length": str(len(table))}, table)


class SharedHost(Host):
    """One address for every test of a process, since a profile's workers belong to their origin."""

    poll_seconds = 0.5

    def __init__(self, built: Path, folder: Path):
        super().__init__(built)
        script = next(built.glob("assets/engine-worker-*")).read_text(encoding="utf-8")
        assert IMPORT in script
        (folder / "lent-worker.js").write_text(script.replace(IMPORT, FORGETFUL), encoding="utf-8")
        (folder / "lender.html").write_text('<link rel="icon" href="data:,"><script src="lend_engines.js"></script>')
        self.extra = {
            file.name: file for file in [*folder.iterdir(), HERE / "lend_engines.js", HERE / "host_solver.js"]
        }
        self.RequestHandlerClass = SharedHandler
        self._built = built

    def hold(self, pattern: str = r"\.wasm$") -> None:
        assert "wasm" not in pattern, "Python is already running here: mark the test new_profile"
        super().hold(pattern)

    def mend(self) -> None:
        """Undo whatever a test did to it."""
        self.root, self.down, self.cut, self.swapped, self.requests = self._built, False, None, {}, []
        self.bits_per_second = self.latency = self.bytes_sent = 0
        self.release()


class Profile:
    """One tab for the tests, and one for the workers."""

    def __init__(self, browser: Browser, host: SharedHost, snapshot: Snapshot, options: dict):
        self.options = options
        self.context = browser.new_context(service_workers="block", **options)
        self.context.set_default_timeout(PATIENCE_SECONDS * 1000 / 2)
        self._host = host
        self._lender = self.context.new_page()
        snapshot.plant(self._lender, host)
        self._lender.goto(host.url + "lender.html")
        self.context.add_init_script(path=HERE / "borrow_engine.js")
        self._undo = ExitStack()
        self._open_tab()
        self.page.goto(host.url + "blank.html")

    def _open_tab(self) -> None:
        self.page = self.context.new_page()
        self._devtools = self.context.new_cdp_session(self.page)

    def prepare(self, looks: dict, script: str, watch: Watch) -> Page:
        """The tab, ready to be sent to the site."""

        def adjust(tab: Page) -> None:
            tab.set_viewport_size(looks["viewport"])
            tab.emulate_media(media="null", **{name: looks[name] for name in MEDIA})

        adjust(self.page)
        self.context.on("page", adjust)
        self._undo.callback(self.context.remove_listener, "page", adjust)
        self._undo.callback(watch.follow(self.context, self._host.url))
        # All that the page asks about the browser's language.
        language = f"Object.defineProperty(navigator, 'languages', {{ value: ['{looks['locale']}'] }})"
        self._undo.enter_context(self.context.add_init_script(f"{language};\n{script}"))
        return self.page

    def wipe(self) -> bool:
        """Leave nothing of the last test, and say whether that could be done."""
        # Playwright can't take its clock out again.
        if self._lender.evaluate("'__pwClock' in window"):
            return False
        self._undo.close()
        if self.page.is_closed():
            self._open_tab()
        for tab in set(self.context.pages) - {self.page, self._lender}:
            tab.close()
        for routed in (self.page, self.context):
            routed.unroute_all(behavior="ignoreErrors")
        self.context.set_offline(False)
        self.page.goto(self._host.url + "blank.html")
        self.page.evaluate(EMPTY_STORAGE)
        self._devtools.send("Page.resetNavigationHistory")
        self.page.mouse.move(0, 0)
        self.page.bring_to_front()
        return True


class Profiles:
    """The profiles that are not in use, by the options that are fixed when one is made."""

    def __init__(self, browser: Browser, host: SharedHost, snapshot: Snapshot):
        self._browser, self._host, self._snapshot = browser, host, snapshot
        self._idle: list[Profile] = []

    def take(self, options: dict) -> Profile:
        for profile in reversed(self._idle):
            if profile.options == options:
                self._idle.remove(profile)
                return profile
        return Profile(self._browser, self._host, self._snapshot, options)

    def give_back(self, profile: Profile) -> None:
        if profile.wipe():
            self._idle.append(profile)
        else:
            profile.context.close()
        if len(self._idle) > MOST_KEPT:
            self._idle.pop(0).context.close()
