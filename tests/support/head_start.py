"""What spares a test the parts of a visit that it is not about. Python is still the real Pyodide."""

import base64
import re
from dataclasses import dataclass
from pathlib import Path

from sitebuild.browsers import CHROMIUM_FLAGS, find_light_chromium
from support.host import Host
from support.runtime import wait_for_snapshot

NO_PAUSES = "window.fiveDicePauses = { tumble: 0, rest: 0, secondTap: 0, headStart: 0 }"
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
    flag = re.search(r"--disable-features=\S+", command)[0] + ",WebUIOmniboxPopup,WebUIOmniboxAimPopup"
    return chromium.launch(**options | {"args": [*CHROMIUM_FLAGS, flag]})


@dataclass(frozen=True)
class Snapshot:
    """Python's memory as one real first visit stored it. With it, a fresh profile starts as a return visit does."""

    folder: Path
    headers: dict[str, str]

    @staticmethod
    def make(browser, built: Path, folder: Path) -> "Snapshot":
        with Host(built) as host, browser.new_context(service_workers="block") as context:
            page = context.new_page()
            page.goto(host.url)
            wait_for_snapshot(page)
            headers, content = page.evaluate(READ)
        (folder / "memory.bin").write_bytes(base64.b64decode(content))
        (folder / "blank.html").write_text('<link rel="icon" href="data:,">')
        return Snapshot(folder, headers)

    def plant(self, page, site: Host) -> None:
        site.extra = {file.name: file for file in self.folder.iterdir()}
        # A variant of the site has the same Python, but looks for its snapshot under another name.
        scripts = "".join(file.read_text(encoding="utf-8") for file in site.root.glob("assets/*.js"))
        name = re.search(r'snapshot:"(\w+)"', scripts)[1]
        page.goto(site.url + "blank.html")
        page.evaluate(PLANT, [f"snapshot-{name}", self.headers])
