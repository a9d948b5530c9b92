// Keeps a copy of Python's memory, taken on this device just after a start, in Cache Storage.
// Most of the memory is zeros. What is stored is Pyodide's header, a kept-or-not byte for each page, and the kept pages.

import { sha256 } from "./sha256.js";

/**
 * @typedef {object} Snapshot
 * @property {Uint8Array} header Pyodide's; all zeros until `filled` resolves
 * @property {number} size of the memory, in bytes
 * @property {Promise<(memory: Uint8Array) => void>} filled gives the function that puts the pages back, in a
 *   memory where Python has not run
 */

const PAGE = 4096;
const HASHED_AT_ONCE = 2 ** 18;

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
  const header = new Uint8Array(Number(stored.headers.get("Header-Size")));
  const size = Number(stored.headers.get("Memory-Size"));
  return { header, size, filled: read(stored, header, size / PAGE) };
}

/**
 * Replaces whatever snapshot there was.
 * @param {PythonSource} source
 * @param {Uint8Array} snapshot Pyodide's: a header, whose second word is its length, and then the memory
 * @param {boolean[]} usedAtFirst the pages that aren't all zeros before Python runs, and so must be written over
 */
export async function storeSnapshot(source, snapshot, usedAtFirst) {
  const { cacheName, url } = address(source);
  const headerSize = new DataView(snapshot.buffer).getUint32(4, true);
  const memory = snapshot.subarray(headerSize);
  const isKept = Uint8Array.from(pagesInUse(memory), (isUsed, page) => Number(isUsed || Boolean(usedAtFirst[page])));
  const parts = [snapshot.slice(0, headerSize), isKept, ...runsOf(isKept).map((run) => memory.slice(...run))];
  const packed = new Uint8Array(await new Blob(parts).arrayBuffer());
  const headers = {
    Checksum: await checksum(packed),
    "Header-Size": `${headerSize}`,
    "Memory-Size": `${memory.length}`,
  };
  const cache = await caches.open(cacheName);
  for (const old of await cache.keys()) await cache.delete(old);
  await cache.put(url, new Response(packed, { headers }));
}

/**
 * For each page, whether it holds anything but zeros.
 * @param {Uint8Array} memory
 */
export function pagesInUse(memory) {
  const wordsOf = (/** @type {number} */ page) =>
    new Int32Array(memory.buffer, memory.byteOffset + page * PAGE, PAGE / 4);
  return Array.from({ length: memory.length / PAGE }, (_, page) => wordsOf(page).some((word) => word !== 0));
}

/**
 * @param {Response} stored
 * @param {Uint8Array} header is filled in
 * @param {number} pages
 */
async function read(stored, header, pages) {
  const packed = new Uint8Array(await stored.arrayBuffer());
  const runs = runsOf(packed.subarray(header.length, header.length + pages));
  const size = runs.reduce((sum, [start, end]) => sum + end - start, header.length + pages);
  // Damaged memory might well start, and then give wrong answers.
  if (size !== packed.length || (await checksum(packed)) !== stored.headers.get("Checksum")) {
    throw new Error("The snapshot is damaged");
  }
  header.set(packed.subarray(0, header.length));
  return (/** @type {Uint8Array} */ memory) => {
    let next = header.length + pages;
    for (const [start, end] of runs) {
      memory.set(packed.subarray(next, next + end - start), start);
      next += end - start;
    }
  };
}

/**
 * A hash of the pieces' hashes. The browser copies what it hashes, and one large copy takes longer than the hashing.
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
async function checksum(bytes) {
  const hashes = [];
  for (let at = 0; at < bytes.length; at += HASHED_AT_ONCE) {
    hashes.push(await crypto.subtle.digest("SHA-256", bytes.subarray(at, at + HASHED_AT_ONCE)));
  }
  return sha256(Uint8Array.from(hashes.flatMap((hash) => [...new Uint8Array(hash)])));
}

/**
 * Where each stretch of kept pages starts and ends in the memory.
 * @param {Uint8Array} isKept
 */
function runsOf(isKept) {
  /** @type {[number, number][]} */
  const runs = [];
  for (let start = isKept.indexOf(1); start >= 0; ) {
    const gap = isKept.indexOf(0, start);
    const end = gap < 0 ? isKept.length : gap;
    runs.push([start * PAGE, end * PAGE]);
    start = isKept.indexOf(1, end);
  }
  return runs;
}
