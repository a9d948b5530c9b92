// Reading and writing. A move that can't be saved waits in a backlog in memory, which reads take into account.

import { Refusal } from "../python/engine.js";
import { Queue } from "../queue.js";
import { withDatabase } from "./connection.js";
import { announceChange, storageListener } from "./events.js";
import { rowId, storesOf, transact } from "./transaction.js";

/** @import { Change, Guard, Store, Write } from "./transaction.js" */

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
 * If storage can't be read, only the rows that are in memory.
 * @template {Store} S
 * @param {S} store
 * @returns {Promise<Record<string, Stores[S]>>}
 */
export async function entries(store) {
  await writes.idle;
  const rows = await read(async (database) => {
    const transaction = database.transaction(store);
    return (await Promise.all([rowsIn(transaction.store), transaction.done]))[0];
  }).catch(() => Object.create(null));
  for (const { key, value } of [...unwritten.values()].filter((change) => change.store === store)) {
    if (value === undefined) delete rows[key];
    else rows[key] = value;
  }
  return rows;
}

/** @param {Pick<import("idb").IDBPObjectStore, "getAllKeys" | "getAll">} store */
async function rowsIn(store) {
  const keys = await store.getAllKeys();
  const firsts = keys.filter((_, index) => index % ROWS_AT_ONCE === 0);
  const pieces = firsts.map((first) => store.getAll(IDBKeyRange.bound(first, keys.at(-1)), ROWS_AT_ONCE));
  // With no prototype, a key such as "constructor" is like any other.
  const rows = Object.create(null);
  for (const [index, row] of (await Promise.all(pieces)).flat().entries()) rows[String(keys[index])] = row;
  return rows;
}

/** @type {<S extends Store>(store: S) => Promise<Stores[S][]>} */
export const values = async (store) => Object.values(await entries(store));

/**
 * With a `fault`, only those that are in memory.
 * @param {Store} store
 * @returns {Promise<{keys: string[], fault?: unknown}>}
 */
export async function keysOf(store) {
  await writes.idle;
  let fault;
  const stored = await read((database) => database.getAllKeys(store)).catch((error) => {
    fault = error;
  });
  const inMemory = [...unwritten.values()].filter((change) => change.store === store).map(({ key }) => key);
  return { keys: [...new Set([...(stored ?? []).map(String), ...inMemory])], fault };
}

/**
 * Some rows at one moment, each as JSON under its `rowId`. With a `fault`, only those that are in memory.
 * @param {{store: Store, key: string}[]} places
 * @returns {Promise<{texts: Record<string, string>, fault?: unknown}>}
 */
export async function textsAt(places) {
  await writes.idle;
  let fault;
  const found = await read(async (database) => {
    const transaction = database.transaction(storesOf(places));
    const reads = places.map(({ store, key }) => transaction.objectStore(store).get(key));
    return (await Promise.all([Promise.all(reads), transaction.done]))[0];
  }).catch((error) => {
    fault = error;
  });
  const rows = places.map((place, index) => [
    rowId(place),
    unwritten.has(rowId(place)) ? unwrittenAt(place) : found?.[index],
  ]);
  const present = rows.filter(([, row]) => row !== undefined);
  return { texts: Object.fromEntries(present.map(([id, row]) => [id, JSON.stringify(row)])), fault };
}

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
