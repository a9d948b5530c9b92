// How a worker fetches Python's files, and keeps the snapshot of its memory.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "node:test";
import { BASE, host, load, setGlobals } from "./support/browser.js";

const SOURCE = { base: BASE, runtime: { snapshot: "new" } };
const CACHE = "fivedice:/dice/:snapshot";
const MEMORY = Uint8Array.from({ length: 5 * 4096 }, (_, index) => (index > 9000 && index < 13_000 ? index : 0));
const EMPTY_MODULE = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0);
const FILE = { path: "file", size: 8, sha256: createHash("sha256").update(EMPTY_MODULE).digest("hex") };

async function withSnapshot() {
  const snapshots = await load("platform/worker/snapshots.js");
  await snapshots.storeSnapshot(SOURCE, MEMORY);
  return snapshots;
}

test("a snapshot comes back as it was stored", async () => {
  const { memory, filled } = await (await withSnapshot()).openSnapshot(SOURCE);
  await filled;
  assert.deepEqual(memory, MEMORY);
});

for (const [damage, spoil] of [
  ["one flipped bit", (bytes) => bytes.with(5000, bytes[5000] ^ 1)],
  ["a missing end", (bytes) => bytes.slice(0, -1)],
  ["other content", () => "damaged"],
]) {
  test(`${damage} in a snapshot is noticed`, async () => {
    const { openSnapshot } = await withSnapshot();
    const url = `${BASE}snapshot-new`;
    const stored = await caches.match(url);
    const spoiled = spoil(new Uint8Array(await stored.arrayBuffer()));
    await (await caches.open(CACHE)).put(url, new Response(spoiled, { headers: stored.headers }));
    await assert.rejects((await openSnapshot(SOURCE)).filled, /damaged/);
  });
}

for (const [other, source] of [
  ["another engine", { ...SOURCE, runtime: { snapshot: "newer" } }],
  ["a start without GC", { ...SOURCE, withoutGc: true }],
]) {
  test(`${other} ignores the snapshot, and replaces it`, async () => {
    const { openSnapshot, storeSnapshot } = await withSnapshot();
    assert.equal(await openSnapshot(source), undefined);
    await storeSnapshot(source, MEMORY);
    await (await openSnapshot(source)).filled;
    assert.equal((await (await caches.open(CACHE)).keys()).length, 1);
  });
}

test("with storage blocked or absent there is no snapshot", async () => {
  const { openSnapshot } = await withSnapshot();
  for (const caches of [{ match: () => Promise.reject(new Error("blocked")) }, undefined]) {
    setGlobals({ caches });
    assert.equal(await openSnapshot(SOURCE), undefined);
  }
});

test("a missing file is the network's fault, and a damaged one a crash, after which another start is tried", async () => {
  const { Downloads } = await load("platform/worker/downloads.js");
  const downloads = new Downloads(SOURCE);
  await assert.rejects(downloads.bytes(FILE), { fault: "network" });
  for (const content of ["short", "8 others"]) {
    host.file = content;
    await assert.rejects(downloads.bytes(FILE), { fault: "crash" });
  }
  host.file = () => new Response(new ReadableStream({ pull: (stream) => stream.error(new Error("cut")) }));
  await assert.rejects(downloads.bytes(FILE), { fault: "network" });
});

test("a fresh start passes by a cache that holds a damaged interpreter", async () => {
  const { Downloads } = await load("platform/worker/downloads.js");
  host.file = ({ cache }) => new Response(cache === "reload" ? EMPTY_MODULE : "damaged");
  await assert.rejects(new Downloads(SOURCE).wasm(FILE), WebAssembly.CompileError);
  assert.ok((await new Downloads({ ...SOURCE, fresh: true }).wasm(FILE)) instanceof WebAssembly.Module);
});
