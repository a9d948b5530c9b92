// The solutions that were worked out on this device. Any can be made again, so those longest unused make room.

import { Cache } from "../cache.js";
import * as database from "../storage/database.js";
import { isStill } from "../storage/transaction.js";

const store = /** @type {const} */ ("tables");
/** Lists each solution's key and size, the last used first, so that none has to be read to learn its size. */
const INDEX = "shelf";
const MOST_BYTES = 100_000_000;
const MOST_SOLUTIONS = 50;

/** @param {string} fingerprint */
export async function storedSolution(fingerprint) {
  const file = await database.get(store, fingerprint).catch(() => undefined);
  if (!(file instanceof Uint8Array)) return null;
  await markUsed(fingerprint, file.length).catch(() => {});
  return file;
}

/**
 * One that finds no room doesn't wait in memory, where it would hold up the moves.
 * @param {string} fingerprint
 * @param {Uint8Array} file
 */
export function storeSolution(fingerprint, file) {
  return markUsed(fingerprint, file.length, [{ store, key: fingerprint, value: file }]).catch(() => {});
}

/**
 * @param {string} key
 * @param {number} bytes
 * @param {RowChange[]} changes made in the same transaction
 * @returns {Promise<void>}
 */
async function markUsed(key, bytes, changes = []) {
  const stored = await database.get(store, INDEX);
  const listed = (Array.isArray(stored) ? stored : []).filter((each) => each?.bytes > 0);
  const oldestFirst = new Map(listed.toReversed().map((each) => [each.key, each]));
  const kept = new Cache(MOST_BYTES, oldestFirst, (each) => Math.max(each.bytes, MOST_BYTES / MOST_SOLUTIONS));
  kept.set(key, { key, bytes });
  const dropped = listed.filter((each) => !kept.has(each.key)).map((each) => ({ store, key: each.key }));
  const index = { store, key: INDEX, value: [...kept.values()].reverse() };
  const isSaved = await database.commit([...dropped, ...changes, index], [{ ...index, holds: isStill(stored) }]);
  if (!isSaved) await markUsed(key, bytes, changes);
}
