// Reading and writing. A move that can't be saved waits in a backlog in memory, which reads take into account.

import { Refusal } from "../python/engine.js";
import { Queue } from "../queue.js";
import { withDatabase } from "./connection.js";
import { announceChange, storageListener } from "./events.js";
import { rowId, transact } from "./transaction.js";

/** @import { Change, Guard, Store, Write } from "./transaction.js" */

/**
 * Each store's rows, by key.
 * @template {Store} S
 * @typedef {{[Name in S]: Record<string, Stores[Name]>}} Rows
 */

const RETRY_MS = 5000;
// Thousands of rows in one task would stall the page.
const ROWS_AT_ONCE = 400;

/** @type {Write[]} Each keeps its guards, since another tab may write before this one can. */
let backlog = [];
/** @type {Map<string, Change>} What the backlog would leave, by `rowId`. */
const unwritten = new Map();
/** This tab's writes go one at a time, and its reads follow them. */
const writes = new Queue();
/** @type {ReturnType<typeof setTimeout> | undefined} */
let retry;

/**
 * Rejects if storage can't be read, which is not the same as having nothing.
 * @template {Store} S
 * @param {S} store
 * @param {string} key
 * @returns {Promise<Stores[S] | undefined>}
 */
export async function get(store, key) {
  await writes.idle;
  const place = { store, key };
  return unwritten.has(rowId(place)) ? unwrittenAt(place) : read((database) => database.get(store, key));
}

/**
 * Several stores at one moment. With a `fault`, they hold only what is in memory.
 * @template {Store} S
 * @param {S[]} names
 * @param {string} [prefix] only the keys that begin with it
 * @returns {Promise<{stores: Rows<S>, fault?: unknown}>}
 */
export async function snapshot(names, prefix = "") {
  await writes.idle;
  let fault;
  const found = await read(async (database) => {
    const transaction = database.transaction(names);
    const reads = names.map((name) => rowsIn(transaction.objectStore(name), prefix));
    return (await Promise.all([Promise.all(reads), transaction.done]))[0];
  }).catch((error) => {
    fault = error;
  });
  const stores = Object.fromEntries(names.map((name, index) => [name, found?.[index] ?? Object.create(null)]));
  for (const { store, key, value } of unwritten.values()) {
    if (!stores[store] || !key.startsWith(prefix)) continue;
    if (value === undefined) delete stores[store][key];
    else stores[store][key] = value;
  }
  return { stores: /** @type {Rows<S>} */ (stores), fault };
}

/**
 * @param {Pick<import("idb").IDBPObjectStore, "getAllKeys" | "getAll">} store
 * @param {string} prefix
 */
async function rowsIn(store, prefix) {
  const keys = await store.getAllKeys(prefix ? IDBKeyRange.bound(prefix, `${prefix}\uffff`) : null);
  const firsts = keys.filter((_, index) => index % ROWS_AT_ONCE === 0);
  const pieces = firsts.map((first) => store.getAll(IDBKeyRange.bound(first, keys.at(-1)), ROWS_AT_ONCE));
  // With no prototype, a key such as "constructor" is like any other.
  const rows = Object.create(null);
  for (const [index, row] of (await Promise.all(pieces)).flat().entries()) rows[String(keys[index])] = row;
  return rows;
}

/** @type {<S extends Store>(store: S, prefix?: string) => Promise<Record<string, Stores[S]>>} */
export const entries = async (store, prefix) => (await snapshot([store], prefix)).stores[store];

/** @type {<S extends Store>(store: S, prefix?: string) => Promise<Stores[S][]>} */
export const values = async (store, prefix) => Object.values(await entries(store, prefix));

/** @param {Store} store */
export function count(store) {
  return read((database) => database.count(store)).catch(() => 0);
}

/**
 * For play, which must go on: what can't be written waits in memory, and the player is warned.
 * @param {Change[]} changes
 * @param {Guard[]} guards
 * @param {Change} [rescue] made instead, if the write goes into the backlog and a guard fails later
 * @returns {Promise<boolean>} false if a guard didn't hold
 */
export function write(changes, guards = [], rescue = undefined) {
  return writes.run(() =>
    flush({ changes, guards }).catch((error) => {
      if (!guards.every((guard) => passesInMemory(guard, guard.holds))) return false;
      backlog.push({ changes, guards, rescue });
      for (const change of changes) if (passesInMemory(change, change.onlyIf)) unwritten.set(rowId(change), change);
      warn(error);
      return true;
    }),
  );
}

/**
 * For whatever is reported as done: it is written now, or refused whole with `storage_full` or `storage_blocked`.
 * @param {Change[]} changes
 * @param {Guard[]} guards
 * @returns {Promise<boolean>} false if a guard didn't hold
 */
export function commit(changes, guards = []) {
  return writes.run(() => flush({ changes, guards }));
}

export function saveBacklog() {
  writes.run(async () => backlog.length && flush({ changes: [], guards: [] })).catch(warn);
}

/** @type {<S extends Store>(place: {store: S, key: string}) => Stores[S] | undefined} */
const unwrittenAt = (place) => /** @type {never} */ (unwritten.get(rowId(place))?.value);

/**
 * What isn't in memory can't be read just now, and is tested when the backlog is written.
 * @param {Change | Guard} place
 * @param {(stored: never) => boolean} [test]
 */
function passesInMemory(place, test) {
  return !test || !unwritten.has(rowId(place)) || test(/** @type {never} */ (unwrittenAt(place)));
}

/** @param {Write} own written after the backlog, in one transaction with it */
async function flush(own) {
  let held;
  try {
    held = await withDatabase((database) => transact(database, [...backlog, own]));
  } catch (error) {
    // A backlog that fails must not hold up a write to other rows, such as a deletion that would make room.
    const isUnrelated =
      own.changes.length && ![...own.changes, ...own.guards].some((each) => unwritten.has(rowId(each)));
    if (!backlog.length || !isUnrelated) throw error;
    return (await withDatabase((database) => transact(database, [own])))[0];
  }
  if (backlog.some(({ rescue }, index) => rescue && !held[index])) storageListener.setAside("unsaved");
  if (backlog.length) announceChange();
  backlog = [];
  unwritten.clear();
  storageListener.trouble(null);
  return held[held.length - 1];
}

/**
 * @template T
 * @param {(database: import("./connection.js").Database) => Promise<T>} work
 */
async function read(work) {
  try {
    const found = await withDatabase(work);
    if (!backlog.length) storageListener.trouble(null);
    return found;
  } catch (error) {
    warn(error);
    throw error;
  }
}

/** @param {unknown} error */
function warn(error) {
  storageListener.trouble(error instanceof Refusal && error.code === "storage_full" ? "full" : "blocked");
  // The backlog goes with the next write, but after a game's last move there may be none.
  clearTimeout(retry);
  retry = setTimeout(saveBacklog, RETRY_MS);
}
