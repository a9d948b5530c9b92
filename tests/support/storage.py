"""The browser's storage with faults, or as an older release left it."""

import json
from urllib.parse import urlsplit

from support.games import FIXTURES

FAULTS = """window.fault = null;
const fail = (name) => { throw new DOMException(name, name) };
const before = (owner, name, check) => {
  const real = owner[name];
  owner[name] = function (...what) { check(this); return real.apply(this, what) };
};
before(IDBFactory.prototype, "open", () => fault === "lost" && fail("UnknownError"));
before(IDBDatabase.prototype, "transaction", () => fault === "lost" && fail("UnknownError"));
// With little room, a move fits but an import doesn't.
before(IDBObjectStore.prototype, "put", ({ transaction }) => {
  transaction.puts = (transaction.puts ?? 0) + 1;
  if (fault === "full" || (fault === "little room" && transaction.puts > 9)) fail("QuotaExceededError");
});"""


def set_fault(page, fault: str | None) -> None:
    """`lost`, `full` or `little room`. The page needs FAULTS as its init script."""
    page.evaluate("name => { window.fault = name }", fault)


PLANT_VERSION_1 = """async ([name, stores, settings]) => {
  const done = (request) => new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
  await done(indexedDB.deleteDatabase(name));
  const opening = indexedDB.open(name, 1);
  opening.onupgradeneeded = () => {
    for (const [store, rows] of Object.entries(stores)) {
      const made = opening.result.createObjectStore(store);
      for (const [key, value] of Object.entries(rows)) made.put(value, key);
    }
  };
  window.oldDatabase = await done(opening);
  localStorage.removeItem(`${name}:people`);
  localStorage.setItem(`${name}:settings`, JSON.stringify(settings));
}"""
DEVICE_1 = json.loads((FIXTURES / "device-1.json").read_text(encoding="utf-8"))


def plant_version_1(page, site, *, settings=DEVICE_1["settings"], **rows) -> None:
    """Leaves the page beside the game, holding version 1 of the database open as an older release's tab would."""
    page.goto(f"{site.url}licences.txt")
    stores = DEVICE_1["indexedDB"] | rows
    page.evaluate(PLANT_VERSION_1, [f"fivedice:{urlsplit(site.url).path}", stores, settings])
