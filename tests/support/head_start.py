"""What spares a test the parts of a visit that it is not about. Python is still the real Pyodide."""

import base64
import json
import re
import shutil
from dataclasses import dataclass
from pathlib import Path

from sitebuild.browsers import CHROMIUM_FLAGS, find_light_chromium
from sitebuild.cache import cached
from support.host import Host
from support.runtime import wait_for_snapshot

NO_PAUSES = "window.fiveDicePauses = { tumble: 0, rest: 0, secondTap: 0, flight: 0, headStart: 0 }"
# Sounds are put together as ever, but no device is opened and no sample is worked out.
NO_SPEAKERS = """window.AudioContext = class extends OfflineAudioContext {
  constructor() { super(2, 128, 48000) }
  async resume() {}
  async suspend() {}
};
if (navigator.mediaDevices) navigator.mediaDevices.enumerateDevices = async () => []"""
# With no memory for tiles, the page is laid out and hit by taps as ever, but few pixels are filled in: a quarter of
# the work of a turn. Leave the first flag out to take a screenshot.
UNSEEN_AND_UNHEARD = ["--force-gpu-mem-available-mb=1", "--disable-audio-output"]
# No test needs WebGL, or a process that is started ahead of need.
FEWER_PROCESSES = ["--disable-gpu", "--disable-software-rasterizer", "--in-process-gpu", "--num-raster-threads=1"]
# A test is over before optimised code has paid for its compiling, above all that of Python's interpreter.
NO_OPTIMISING = "--js-flags=--disable-optimizing-compilers --wasm-lazy-validation --single-threaded-gc"
UNUSED_FEATURES = "WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess"
READ = """async () => {
  const cache = await caches.open(`fivedice:${location.pathname}:snapshot`);
  const [request] = await cache.keys();
  const stored = await cache.match(request);
  const reader = new FileReader();
  reader.readAsDataURL(await stored.blob());
  await new Promise((done) => { reader.onload = done });
  return [Object.fromEntries(stored.headers), reader.result.split(",")[1]];
}"""
PLANT = """async ([name, headers]) => {
  const cache = await caches.open(`fivedice:${new URL(".", location).pathname}:snapshot`);
  await cache.put(name, new Response((await fetch("memory.bin", { cache: "no-store" })).body, { headers }));
}"""


def launch_without_popups(chromium):
    """Each new profile would load the address bar's pop-ups, unseen, which costs nearly as much as starting Python."""
    options = {"executable_path": find_light_chromium(), "args": CHROMIUM_FLAGS}
    # A second --disable-features replaces the first, so Playwright's own list has to be repeated.
    with chromium.launch(**options) as usual:
        command = usual.new_browser_cdp_session().send("SystemInfo.getInfo")["commandLine"]
    flag = re.search(r"--disable-features=\S+", command)[0] + "," + UNUSED_FEATURES
    flags = [*CHROMIUM_FLAGS, *UNSEEN_AND_UNHEARD, *FEWER_PROCESSES, NO_OPTIMISING, flag]
    return chromium.launch(**options | {"args": flags})


@dataclass(frozen=True)
class Snapshot:
    """Python's memory as one real first visit stored it. With it, a fresh profile starts as a return visit does."""

    folder: Path
    headers: dict[str, str]

    @staticmethod
    def of(browser, built: Path, folder: Path) -> "Snapshot":
        """Made once for all test processes, and copied to `folder`."""

        def make(shared: Path) -> None:
            with Host(built) as host, browser.new_context(service_workers="block") as context:
                page = context.new_page()
                page.goto(host.url)
                wait_for_snapshot(page)
                headers, content = page.evaluate(READ)
            (shared / "memory.bin").write_bytes(base64.b64decode(content))
            (shared / "headers.json").write_text(json.dumps(headers))

        shutil.copytree(cached("test-snapshot", [_snapshot_name(built), browser.version], make), folder)
        (folder / "blank.html").write_text('<link rel="icon" href="data:,">')
        return Snapshot(folder, json.loads((folder / "headers.json").read_text()))

    def plant(self, page, site: Host) -> None:
        site.extra |= {file.name: file for file in self.folder.iterdir()}
        page.goto(site.url + "blank.html")
        # A variant of the site has the same Python, but looks for its snapshot under another name.
        page.evaluate(PLANT, [f"snapshot-{_snapshot_name(site.root)}", self.headers])


def _snapshot_name(site: Path) -> str:
    scripts = "".join(file.read_text(encoding="utf-8") for file in site.glob("assets/*.js"))
    return re.search(r'snapshot:"(\w+)"', scripts)[1]
