// How a worker fetches Python's files, and keeps the snapshot of its memory.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "node:test";
import { BASE, host, load, setGlobals } from "./support/browser.js";

const SOURCE = { base: BASE, runtime: { snapshot: "new" } };
const CACHE = "fivedice:/dice/:snapshot";
const HEADER = Uint8Array.of(9, 9, 9, 9, 8, 0, 0, 0);
// Only pages 2, 3 and 5 hold anything.
const isUsed = (index) => (index > 9000 && index < 13_000) || index === 6 * 4096 - 1;
const MEMORY = Uint8Array.from({ length: 6 * 4096 }, (_, index) => (isUsed(index) ? index : 0));
const TAKEN = Uint8Array.from([...HEADER, ...MEMORY]);
const EMPTY_MODULE = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0);
const FILE = { path: "file", size: 8, sha256: createHash("sha256").update(EMPTY_MODULE).digest("hex") };

async function withSnapshot() {
  const snapshots = await load("platform/worker/snapshots.js");
  await snapshots.storeSnapshot(SOURCE, TAKEN, [true]);
  return snapshots;
}

test("a snapshot comes back as it was stored, with zeros over what was there before Python ran", async () => {
  const { header, size, filled } = await (await withSnapshot()).openSnapshot(SOURCE);
  const memory = new Uint8Array(size).fill(7, 0, 100);
  (await filled)(memory);
  assert.deepEqual([header, memory], [HEADER, MEMORY]);
  assert.equal((await (await caches.match(`${BASE}snapshot-new`)).arrayBuffer()).byteLength, 8 + 6 + 4 * 4096);
});

for (const [damage, spoil] of [
  ["one flipped bit", (bytes) => bytes.with(5000, bytes[5000] ^ 1)],
  ["a page moved", (bytes) => bytes.with(8, 0).with(9, 1)],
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

for (const [name, value] of [
  ["Header-Size", "9"],
  ["Memory-Size", "4096"],
  ["Memory-Size", "many"],
]) {
  test(`a ${name} of ${value} is noticed`, async () => {
    const { openSnapshot } = await withSnapshot();
    const stored = await caches.match(`${BASE}snapshot-new`);
    const headers = new Headers(stored.headers);
    headers.set(name, value);
    await (await caches.open(CACHE)).put(`${BASE}snapshot-new`, new Response(stored.body, { headers }));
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
    await storeSnapshot(source, TAKEN, []);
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
