"""Faults of the browser's storage, to switch on and off. The page needs FAULTS as its init script."""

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
    """`lost`, `full` or `little room`."""
    page.evaluate("name => { window.fault = name }", fault)
