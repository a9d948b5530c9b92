"""Finds out which workers give the browser WebAssembly GC. The judge is wabt, which knows nothing of Pyodide."""

import base64
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import Page

from sitebuild.shell import run
from support.host import Host

LISTEN = """
  window.modulesSeen = [];
  window.spyChannel = new BroadcastChannel("wasm");
  spyChannel.onmessage = ({ data }) => modulesSeen.push(data);
"""
TAKE = """() => Promise.all(modulesSeen.splice(0).map(async ({ worker, content }) => {
  if (typeof content === "string") return [worker, content];
  const reader = new FileReader();
  reader.readAsDataURL(new Blob([content]));
  await new Promise((done) => { reader.onload = done });
  return [worker, reader.result];
}))"""
# With GC off, wabt cannot read a module that needs it. Any other module that it cannot read counts too, to be safe.
JUDGE = """
  const { readWasm } = await (await import("wabt")).default();
  for await (const line of (await import("node:readline")).createInterface(process.stdin)) {
    try {
      readWasm(new Uint8Array(Buffer.from(line, "base64")), { exceptions: true }).destroy();
      console.log("plain");
    } catch {
      console.log("gc");
    }
  }
"""
# By module in Base64. Kept, since reading the interpreter takes a second.
_needs_gc: dict[str, bool] = {}


def spy_on_workers(site: Host, folder: Path) -> None:
    """Have the workers report to a page that ran LISTEN."""
    spy = Path(__file__).with_name("wasm_spy.js").read_bytes()
    for script in site.root.glob("assets/*-worker-*.js"):
        site.swapped[script.name] = folder / script.name
        (folder / script.name).write_bytes(spy + script.read_bytes())


def gc_modules_by_worker(page: Page, site: Host) -> dict[str, int]:
    """For each worker that has compiled anything since the last call, how many of its modules need GC."""
    seen = [(worker, _encoded(address, site)) for worker, address in page.evaluate(TAKE)]
    if new := list({module for _, module in seen} - set(_needs_gc)):
        verdicts = run("node", "--input-type=module", "--eval", JUDGE, stdin="\n".join(new)).split()
        _needs_gc.update((module, verdict == "gc") for module, verdict in zip(new, verdicts, strict=True))
    return {worker: sum(_needs_gc[module] for name, module in seen if name == worker) for worker, _ in seen}


def _encoded(address: str, site: Host) -> str:
    if address.startswith("data:"):
        return address.partition(",")[2]
    return base64.b64encode(site.find(urlsplit(address).path).read_bytes()).decode()
