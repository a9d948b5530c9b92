// The tables that were solved on this device. Any can be solved again, so those longest unused make room for new ones.

import * as database from "../storage/database.js";
import { isStill } from "../storage/transaction.js";

const store = /** @type {const} */ ("tables");
/** Lists each table's key and size, the last used first, so that none has to be read to be weighed. */
const LIST = "shelf";
const MOST_BYTES = 100_000_000;
const MOST_TABLES = 50;

/**
 * A table that finds no room doesn't wait in memory, where it would hold up the moves.
 * @type {Parameters<typeof import("./solutions.js").startTables>[0]}
 */
export const tableShelf = {
  async get(key) {
    const table = await database.get(store, key).catch(() => undefined);
    if (table instanceof Uint8Array) await putFirst(key, table.length).catch(() => {});
    return table;
  },
  put: (key, value) => putFirst(key, value.length, [{ store, key, value }]).catch(() => {}),
};

/**
 * @param {string} key
 * @param {number} bytes
 * @param {import("../storage/transaction.js").Change[]} changes made in the same transaction
 * @returns {Promise<void>}
 */
async function putFirst(key, bytes, changes = []) {
  const stored = await database.get(store, LIST);
  const others = (Array.isArray(stored) ? stored : []).filter((each) => each?.bytes > 0 && each.key !== key);
  const kept = [{ key, bytes }];
  let total = bytes;
  const dropped = [];
  for (const other of others) {
    total += other.bytes;
    if (total <= MOST_BYTES && kept.length < MOST_TABLES) kept.push(other);
    else dropped.push({ store, key: other.key });
  }
  const guard = { store, key: LIST, holds: isStill(stored) };
  const isSaved = await database.commit([...dropped, ...changes, { store, key: LIST, value: kept }], [guard]);
  if (!isSaved) await putFirst(key, bytes, changes);
}
