// Keeps a copy of Python's memory, taken on this device just after a start, in Cache Storage.

import { sha256 } from "./sha256.js";

/**
 * @typedef {object} Snapshot
 * @property {Uint8Array} memory all zeros until `filled` resolves
 * @property {Promise<void>} filled
 */

const PAGE = 4096;

/** @param {PythonSource} source */
function address({ base, runtime, withoutGc }) {
  // Memory from a start with GC points to a function that a start without it lacks.
  const url = `${base}snapshot-${runtime.snapshot}${withoutGc ? "-without-gc" : ""}`;
  return { cacheName: `fivedice:${new URL(base).pathname}:snapshot`, url };
}

/**
 * @param {PythonSource} source
 * @returns {Promise<Snapshot | undefined>}
 */
export async function openSnapshot(source) {
  const { cacheName, url } = address(source);
  // There is none if storage is blocked, or if the page is served over plain HTTP.
  const stored = await globalThis.caches?.match(url, { cacheName }).catch(() => undefined);
  if (!stored) return undefined;
  const memory = new Uint8Array(Number(stored.headers.get("Memory-Size")));
  return { memory, filled: fill(memory, stored) };
}

/**
 * Replaces whatever snapshot there was.
 * @param {PythonSource} source
 * @param {Uint8Array} memory
 */
export async function storeSnapshot(source, memory) {
  const { cacheName, url } = address(source);
  const packed = pack(memory);
  const headers = { Checksum: await sha256(packed), "Memory-Size": String(memory.length) };
  const cache = await caches.open(cacheName);
  for (const old of await cache.keys()) await cache.delete(old);
  await cache.put(url, new Response(packed, { headers }));
}

/**
 * Most of the memory is zeros. This gives a used-or-not byte for each page, and then the used pages.
 * @param {Uint8Array} memory
 */
function pack(memory) {
  const pages = pagesOf(memory);
  const used = pages.map((page) => Number(page.some((byte) => byte !== 0)));
  const kept = pages.filter((_, index) => used[index]);
  const packed = new Uint8Array(pages.length + kept.length * PAGE);
  packed.set(used);
  for (const [index, page] of kept.entries()) packed.set(page, pages.length + index * PAGE);
  return packed;
}

/**
 * @param {Uint8Array} memory
 * @param {Response} stored
 */
async function fill(memory, stored) {
  const packed = new Uint8Array(await stored.arrayBuffer());
  const checksum = sha256(packed);
  const pages = pagesOf(memory);
  let next = pages.length;
  for (const page of pages.filter((_, index) => packed[index])) {
    page.set(packed.subarray(next, next + page.length));
    next += PAGE;
  }
  // Damaged memory might well start, and then give wrong answers.
  if (next !== packed.length || (await checksum) !== stored.headers.get("Checksum")) {
    throw new Error("The snapshot is damaged");
  }
}

/** @param {Uint8Array} memory */
function pagesOf(memory) {
  const length = Math.ceil(memory.length / PAGE);
  return Array.from({ length }, (_, index) => memory.subarray(index * PAGE, (index + 1) * PAGE));
}
